<?xml version="1.0" encoding="UTF-8"?>
<EnemyWaveDatas>
  <EnemyWaveData waveNo="1"><type>Marcher</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Marcher</type><spawnPosition>9</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Racer</type><spawnPosition>1</spawnPosition><tagName>enemy</tagName><MS>3</MS><AD>3</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Stomper</type><spawnPosition>4</spawnPosition><tagName>boss</tagName><MS>1.7</MS><AD>5</AD><HP>36</HP></EnemyWaveData>
</EnemyWaveDatas>
