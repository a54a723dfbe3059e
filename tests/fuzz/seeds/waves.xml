<Level>
  <EnemyWaveData waveNo="1" type="Rat" spawnPosition="5" MS="2" AD="1" HP="3"/>
  <EnemyWaveData waveNo="2"><type>pig</type><spawnPosition>1</spawnPosition><MS>1.5</MS><AD>2</AD><HP>9</HP><tagName>boss</tagName></EnemyWaveData>
</Level>
