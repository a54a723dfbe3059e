<?xml version="1.0" encoding="UTF-8"?>
<EnemyWaveDatas>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>6</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>3</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>5</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>9</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Raccoon</type><spawnPosition>1</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>boss</tagName><MS>1.7</MS><AD>5</AD><HP>12</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>boss</tagName><MS>1.7</MS><AD>5</AD><HP>12</HP></EnemyWaveData>
  <EnemyWaveData waveNo="3"><type>B</type><spawnPosition>4</spawnPosition><tagName>boss</tagName><MS>1.7</MS><AD>1</AD><HP>70</HP></EnemyWaveData>
</EnemyWaveDatas>
