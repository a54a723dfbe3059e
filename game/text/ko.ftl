# Korean, written by a language model. No native speaker has reviewed it.

## Goals and the HUD

goal-wave = { $name } { $wave } / { $last }
goal-cleared = 소탕 { $count } / { $all }
goal-hunted = 사냥 { $count } / { $all }
goal-return = 안전지대로 귀환
player-level = 레벨 { $level }
item-broke = { $item } 파손
Wave = 웨이브
Stage = 스테이지

## Controls

Move-up = 위로 이동
Move-left = 왼쪽 이동
Move-down = 아래로 이동
Move-right = 오른쪽 이동
Aim-up = 위로 조준
Aim-left = 왼쪽 조준
Aim-down = 아래로 조준
Aim-right = 오른쪽 조준
Fire = 발사
Strong-shot = 강한 공격
Jump = 점프
Run = 달리기
Bomb = 폭탄
Double-speed = 2배속
Pause = 일시 정지

## Building

Nothing-can-be-built-in-this-82ed = 이 레벨에서는 지을 수 없습니다
That-is-not-ready-yet = 아직 준비되지 않았습니다
There-is-no-room-there = 자리가 없습니다
Someone-is-in-the-way = 누군가 서 있습니다
That-would-close-the-way = 길이 막히게 됩니다
No-more-of-those-can-be-d22d = 더 지을 수 없습니다

## Stats

health = 체력
speed = 속도
damage = 피해
power = 공격력
defence = 방어력
fire-rate = 연사 속도
range = 사거리
bullet-count = 탄환 수
critical-chance = 치명타 확률
critical-damage = 치명타 피해
pickup-range = 획득 범위
luck = 행운
resistance = 저항
fire-resistance = 화염 저항
cold-resistance = 냉기 저항
poison-resistance = 독 저항

## What the templates say

First-level = 첫 번째 레벨
Thank-you-for-playing-196b = 플레이해 주셔서 감사합니다.
Keep-the-robots-off-the-barrier-6957 = 로봇이 방벽에 닿지 못하게 하세요.
Shoot-them-down-5a9a = 모두 격추하세요.
Stay-alive-for-a-minute-7087 = 1분 동안 살아남으세요.
Clear-each-camp-of-robots-c67f = 로봇 진지를 모두 소탕하세요.
Stop-5-robots-then-return-to-0baf = 로봇 5대를 멈춘 뒤 착륙장으로 돌아오세요.
Find-the-keycard-and-clear-both-2013 = 카드 키를 찾아 두 층을 모두 소탕하세요.
Hold-the-base-Drag-turrets-from-127c = 기지를 지키세요. 단축 칸의 포탑을 지도 위로 끌어 놓으세요.
aim-aim-fire-fire-up_down-walk-5bc1a54a = { $aim }: 조준  ·  { $fire }: 발사  ·  { $up_down }: 이동
move-fly-fire-fire-91a0ebbc = { $move }: 비행  ·  { $fire }: 발사
move-walk-Your-weapons-fire-by-34b82beb = { $move }: 이동  ·  무기는 자동으로 발사됩니다
move-walk-aim-look-fire-fire-ea466e87 = { $move }: 이동  ·  { $aim }: 시점  ·  { $fire }: 발사
move-walk-aim-look-fire-fire-8d9fcbae =
    { $move }: 이동  ·  { $aim }: 시점  ·  { $fire }: 발사
    { $run }: 달리기  ·  { $jump }: 점프
move-walk-fire-shoot-bag-buy-e4595538 = { $move }: 이동  ·  { $fire }: 발사  ·  { $bag }: 탑 구매
Credit = 크레딧
Goes-into-your-purse-4626 = 지갑에 들어갑니다.
Medkit = 구급상자
Gives-50-health-to-what-you-bf51 = 지키는 대상의 체력을 50 회복합니다.
Crystal = 수정
Counts-towards-your-next-level-0553 = 다음 레벨에 필요한 경험치입니다.
Keycard = 카드 키
It-opens-the-door-to-the-7d49 = 계단으로 가는 문을 엽니다.
Turret = 포탑
Quick-shots-Drag-it-onto-the-1697 = 빠르게 쏩니다. 지도 위로 끌어 놓으세요.
Mortar = 박격포
Slow-shells-that-burst-Drag-it-cb25 = 느리지만 폭발하는 포탄을 쏩니다. 지도 위로 끌어 놓으세요.
Towers = 탑
Locker = 보관함
Robot = 로봇
It-is-locked = 잠겨 있습니다
money = 화폐
potion = 물약
boost = 강화
key = 열쇠
tower = 탑
Laser = 레이저
Shoots-at-the-nearest-enemy-Each-c68d = 가장 가까운 적을 쏩니다. 등급마다 더 많이 쏩니다.
Orbs = 구체
Circle-you-and-throw-enemies-back-0c5e = 주위를 돌며 적을 밀어냅니다. 등급마다 하나씩 늘어납니다.
Thrusters = 추진기
Walk-6-faster-94c9 = 이동 속도가 6% 빨라집니다.
Plating = 장갑판
Gain-10-more-health-and-heal-c2b6 = 최대 체력이 10 늘고 40을 회복합니다.

## Replays

replay-other-version = 이 리플레이는 { $then } 버전에서 만들어졌고, 지금 버전은 { $now }입니다.
replay-other-data =
    { $others ->
        [0] 이 리플레이를 만든 뒤에 { $file } 파일이 바뀌었습니다.
       *[other] 이 리플레이를 만든 뒤에 { $file } 외 { $others }개 파일이 바뀌었습니다.
    }
replay-differs = { $tick }번째 틱({ $seconds }초)부터 리플레이와 다르게 진행됩니다.
