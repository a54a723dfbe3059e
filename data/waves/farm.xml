<?xml version="1.0" encoding="UTF-8"?>
<EnemyWaveDatas>
  <!-- A few rats find the way in. -->
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.3</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>2.3</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>1</spawnPosition><tagName>enemy</tagName><MS>2.3</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>2.3</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.3</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>1</spawnPosition><tagName>enemy</tagName><MS>2.3</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>2.3</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>2.3</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <!-- They come in pairs. -->
  <EnemyWaveData waveNo="2"><type>Rat</type><spawnPosition>1</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Rat</type><spawnPosition>5</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Rat</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Rat</type><spawnPosition>6</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Rat</type><spawnPosition>3</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Rat</type><spawnPosition>6</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="2"><type>Rat</type><spawnPosition>3</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <!-- Pigs are slow and take a lot of stones. -->
  <EnemyWaveData waveNo="3"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="3"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="3"><type>Rat</type><spawnPosition>5</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="3"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="3"><type>Rat</type><spawnPosition>1</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="3"><type>Rat</type><spawnPosition>10</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="3"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="3"><type>Rat</type><spawnPosition>12</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="3"><type>Rat</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>2.5</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <!-- Raccoons stop short and throw. -->
  <EnemyWaveData waveNo="4"><type>Raccoon</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="4"><type>Rat</type><spawnPosition>5</spawnPosition><tagName>enemy</tagName><MS>2.6</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="4"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.6</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="4"><type>Raccoon</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="4"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="4"><type>Rat</type><spawnPosition>3</spawnPosition><tagName>enemy</tagName><MS>2.6</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="4"><type>Raccoon</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="4"><type>Rat</type><spawnPosition>3</spawnPosition><tagName>enemy</tagName><MS>2.6</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="4"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="4"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.6</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <!-- The first boss. -->
  <EnemyWaveData waveNo="5"><type>Rat</type><spawnPosition>9</spawnPosition><tagName>enemy</tagName><MS>2.7</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="5"><type>Pig</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="5"><type>Rat</type><spawnPosition>13</spawnPosition><tagName>enemy</tagName><MS>2.7</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="5"><type>Raccoon</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="5"><type>Rat</type><spawnPosition>9</spawnPosition><tagName>enemy</tagName><MS>2.7</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="5"><type>Pig</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="5"><type>Rat</type><spawnPosition>5</spawnPosition><tagName>enemy</tagName><MS>2.7</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="5"><type>Raccoon</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="5"><type>Boar</type><spawnPosition>4</spawnPosition><tagName>boss</tagName><MS>1.5</MS><AD>14</AD><HP>55</HP></EnemyWaveData>
  <!-- Runners. -->
  <EnemyWaveData waveNo="6"><type>Rat</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="6"><type>Rat</type><spawnPosition>3</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="6"><type>Rat</type><spawnPosition>9</spawnPosition><tagName>enemy</tagName><MS>2.8</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="6"><type>Rat</type><spawnPosition>12</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="6"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>6</HP></EnemyWaveData>
  <EnemyWaveData waveNo="6"><type>Rat</type><spawnPosition>10</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="6"><type>Raccoon</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="6"><type>Rat</type><spawnPosition>13</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="6"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.8</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="6"><type>Rat</type><spawnPosition>12</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <!-- A sounder of pigs. -->
  <EnemyWaveData waveNo="7"><type>Pig</type><spawnPosition>5</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <EnemyWaveData waveNo="7"><type>Rat</type><spawnPosition>1</spawnPosition><tagName>enemy</tagName><MS>2.9</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="7"><type>Pig</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <EnemyWaveData waveNo="7"><type>Raccoon</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="7"><type>Pig</type><spawnPosition>12</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <EnemyWaveData waveNo="7"><type>Rat</type><spawnPosition>9</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="7"><type>Rat</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>2.9</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="7"><type>Pig</type><spawnPosition>5</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <EnemyWaveData waveNo="7"><type>Rat</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>2.9</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="7"><type>Raccoon</type><spawnPosition>8</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <!-- A barrage. -->
  <EnemyWaveData waveNo="8"><type>Raccoon</type><spawnPosition>12</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="8"><type>Rat</type><spawnPosition>10</spawnPosition><tagName>enemy</tagName><MS>3</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="8"><type>Raccoon</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="8"><type>Rat</type><spawnPosition>12</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="8"><type>Raccoon</type><spawnPosition>10</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="8"><type>Pig</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <EnemyWaveData waveNo="8"><type>Rat</type><spawnPosition>13</spawnPosition><tagName>enemy</tagName><MS>3</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="8"><type>Raccoon</type><spawnPosition>3</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="8"><type>Rat</type><spawnPosition>12</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="8"><type>Rat</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>3</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <!-- Everything at once. -->
  <EnemyWaveData waveNo="9"><type>Rat</type><spawnPosition>15</spawnPosition><tagName>enemy</tagName><MS>3.1</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="9"><type>Pig</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <EnemyWaveData waveNo="9"><type>Raccoon</type><spawnPosition>1</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="9"><type>Rat</type><spawnPosition>13</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="9"><type>Pig</type><spawnPosition>5</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <EnemyWaveData waveNo="9"><type>Rat</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>3.1</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="9"><type>Raccoon</type><spawnPosition>9</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="9"><type>Rat</type><spawnPosition>7</spawnPosition><tagName>enemy</tagName><MS>3.1</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="9"><type>Rat</type><spawnPosition>3</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="9"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <!-- Two bosses. -->
  <EnemyWaveData waveNo="10"><type>Rat</type><spawnPosition>15</spawnPosition><tagName>enemy</tagName><MS>3.2</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="10"><type>Rat</type><spawnPosition>6</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="10"><type>Pig</type><spawnPosition>12</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <EnemyWaveData waveNo="10"><type>Raccoon</type><spawnPosition>6</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="10"><type>Rat</type><spawnPosition>7</spawnPosition><tagName>enemy</tagName><MS>3.2</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="10"><type>Rat</type><spawnPosition>13</spawnPosition><tagName>enemy</tagName><MS>4.6</MS><AD>2</AD><HP>2</HP></EnemyWaveData>
  <EnemyWaveData waveNo="10"><type>Pig</type><spawnPosition>4</spawnPosition><tagName>enemy</tagName><MS>1.7</MS><AD>5</AD><HP>7</HP></EnemyWaveData>
  <EnemyWaveData waveNo="10"><type>Raccoon</type><spawnPosition>2</spawnPosition><tagName>enemy</tagName><MS>2.4</MS><AD>3</AD><HP>4</HP></EnemyWaveData>
  <EnemyWaveData waveNo="10"><type>Rat</type><spawnPosition>12</spawnPosition><tagName>enemy</tagName><MS>3.2</MS><AD>2</AD><HP>3</HP></EnemyWaveData>
  <EnemyWaveData waveNo="10"><type>Boar</type><spawnPosition>10</spawnPosition><tagName>boss</tagName><MS>1.5</MS><AD>14</AD><HP>55</HP></EnemyWaveData>
</EnemyWaveDatas>
