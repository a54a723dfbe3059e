# Korean, written by a language model. No native speaker has reviewed it.

## The game

They-just-keep-coming-bc23 = 끝도 없이 몰려온다.
The-farm-stands-the-skies-are-aaa0 =
    농장은 무사하고, 하늘은 맑고, 거리는 조용합니다.
    하지만 곧 다시 몰려오겠지요. 플레이해 주셔서 감사합니다.

## Levels

Farm = 농장
Keep-the-pests-off-the-fence-700f = 열 번의 웨이브 동안 울타리를 지키세요.
Skies = 하늘
Fly-through-three-stages-and-down-2281 = 세 스테이지를 돌파하고 보스를 격추하세요.
Horde = 대군
Stay-alive-for-five-minutes-Gems-b23e = 5분 동안 살아남으세요. 보석을 모으면 강해집니다.
Meadow = 초원
Clear-each-of-the-imps-camps-d4da = 임프 야영지를 한 번씩 모두 소탕하세요.
City = 도시
Hunt-30-monsters-then-return-to-2447 = 괴물 30마리를 사냥하고 야영지로 돌아오세요.
Siege = 포위전
Hold-out-against-crows-pests-and-35a1 = 까마귀와 들짐승, 비행선의 공격을 버텨 내세요.
Crossroads = 갈림길
Hold-the-keep-Drag-towers-from-15ea = 성채를 지키세요. 탑은 지도로 끌어 놓고, 가방에서 더 사세요.
Crypt = 지하 묘지
Find-the-keys-cross-the-bridge-94ca = 열쇠를 찾고 다리를 건너 리치를 쓰러뜨리세요.
City-by-Night = 도시의 밤
Twenty-thousand-are-coming-Hold-out-5144 = 2만 마리가 몰려옵니다. 동이 틀 때까지 버티세요.
Endless-Horde = 끝없는 대군
They-never-stop-coming-Kills-make-f6d1 = 적은 끝없이 몰려옵니다. 처치할수록 강해집니다. 보라색 적은 피하세요.
aim-aim-fire-fire-up_down-walk-7697b0af =
    { $aim }: 조준  ·  { $fire }: 발사  ·  { $up_down }: 이동
    { $special }: 바위  ·  { $bomb }: 폭탄
move-fly-fire-fire-bomb-bomb-4a6b33ad = { $move }: 비행  ·  { $fire }: 발사  ·  { $bomb }: 폭탄
move-walk-aim-look-fire-fire-516547c7 =
    { $move }: 이동  ·  { $aim }: 시점  ·  { $fire }: 발사
    { $run }: 달리기  ·  { $jump }: 점프  ·  { $bomb }: 폭탄
move-walk-aim-look-fire-fire-af826551 =
    { $move }: 이동  ·  { $aim }: 시점  ·  { $fire }: 발사
    { $special }: 혜성  ·  { $bomb }: 폭탄
The-burrows-are-stirring-Build-cannons-4f30 = 땅굴이 들썩입니다. 대포를 지으세요!
It-needs-the-iron-key = 쇠 열쇠가 필요합니다
It-needs-the-gold-key = 황금 열쇠가 필요합니다
The-Scarecrow-calls-its-flock = 허수아비가 까마귀 떼를 부릅니다
The-Scarecrow-rages = 허수아비가 분노합니다

## Enemies

Brute = 야수
Ghoul = 구울
Hound = 사냥개
Imp = 임프
Skeleton = 해골
Lich = 리치
Sentry = 보초
Warden = 묘지기

## Upgrades

Bolt = 마법탄
Shoots-at-the-nearest-enemy-Each-c3d3 = 가장 가까운 적을 쏩니다. 등급마다 더 많이 쏩니다. 진화: 모래시계
Blades = 칼날
Circle-you-and-throw-enemies-back-0ec2 = 주위를 돌며 적을 밀어냅니다. 등급마다 하나씩 늘어납니다. 진화: 장화
Lance = 창
Pierces-everything-in-a-line-Each-a15e = 일직선의 모든 적을 꿰뚫습니다. 등급마다 강해집니다. 진화: 클로버
Aura = 오라
Burns-and-repels-all-who-come-1df7 = 다가오는 적을 태우고 밀어냅니다. 등급마다 넓어집니다. 진화: 활력
Darts = 독침
Poison-what-they-pierce-Each-rank-ff37 = 꿰뚫은 적을 중독시킵니다. 등급마다 더 많이 던집니다. 진화: 자석
Frost = 서리
Slows-and-then-freezes-Each-rank-a4e1 = 적을 느리게 한 뒤 얼립니다. 등급마다 더 많이 던집니다. 진화: 장화
Lightning = 번개
Jumps-from-foe-to-foe-Each-5ea3 = 적에서 적으로 튑니다. 등급마다 더 자주 칩니다. 진화: 자석
Fireworks = 폭죽
Seek-a-foe-and-burst-Each-6fa9 = 적을 쫓아가 터집니다. 등급마다 더 많이 쏩니다. 진화: 클로버
Boots = 장화
Magnet = 자석
Gems-fly-to-you-from-35-ef11 = 보석을 35% 더 먼 곳에서 끌어옵니다.
Vigour = 활력
Clover = 클로버
text-8-more-of-your-hits-do-bfc8 = 두 배 피해를 줄 확률이 8% 늘어납니다.
Hourglass = 모래시계
All-your-weapons-fire-8-faster-5280 = 모든 무기가 8% 빠르게 발사됩니다.
Might = 괴력
Power = 파워
Sunburst = 햇살 폭발
Evolved-Meteors-b6be = 진화: 유성!
Evolved-Boomerangs-b2ed = 진화: 부메랑!
Evolved-Sunlances-a571 = 진화: 태양의 창!
Evolved-Inferno-90fd = 진화: 지옥불!
Evolved-Plague-2e81 = 진화: 역병!
Evolved-Hail-380e = 진화: 우박!
Evolved-Storm-4fad = 진화: 폭풍!
Evolved-Pumpkins-b1da = 진화: 호박!

## Items

Bone-amulet = 뼈 부적
Each-kill-heals-you-by-2-3f4f = 적을 처치할 때마다 체력을 2 회복합니다.
Deals-30-to-every-enemy-and-cb45 = 모든 적에게 30의 피해를 주고 탄환을 없앱니다.
Bone = 뼈
Its-owner-managed-without-it-for-307e = 주인은 이것 없이도 한동안 버텼습니다.
Swift-boots = 날쌘 장화
Each-rank-makes-you-5-faster-1a34 = 등급마다 모든 레벨에서 5% 빨라집니다.
Hunter-s-cap-1c79 = 사냥꾼의 모자
Light-on-the-head-and-lucky-2fa3 = 가볍고, 행운을 부릅니다.
Carrot = 당근
One-of-yours-by-the-look-b1d2 = 보아하니 우리 밭의 것입니다.
Heart-charm = 하트 부적
Each-rank-gives-you-and-what-eed2 = 등급마다 모든 레벨에서 자신과 지키는 대상의 체력이 20% 늘어납니다.
Cheese = 치즈
Taken-back-from-a-rat-Only-eb2b = 쥐에게서 되찾았습니다. 조금만 갉아 먹었습니다.
Coin = 동전
Egg = 달걀
Still-warm-Gives-20-health-to-2e18 = 아직 따뜻합니다. 지키는 대상의 체력을 20 회복합니다.
Feather = 깃털
Once-the-pride-of-a-hen-fefe = 한때 암탉의 자랑이었습니다.
Gem = 보석
Health-potion = 체력 물약
Mana-potion = 마나 물약
Gives-50-mana-which-pays-for-090e = 강한 공격에 쓰는 마나를 50 회복합니다.
Omelette = 오믈렛
Gives-80-health-3901 = 체력을 80 회복합니다.
Power-up = 파워 업
Makes-your-shot-one-step-stronger-fcae = 공격이 한 단계 강해집니다.
Ring-of-might = 괴력의 반지
Every-shot-lands-harder-04f5 = 모든 공격이 더 강해집니다.
Scrap = 고철
A-bent-piece-of-something-that-c983 = 날아다니던 무언가의 휘어진 조각입니다.
Stew = 스튜
Gives-150-health-0552 = 체력을 150 회복합니다.
Truffle = 송로버섯
The-pig-found-it-first-7d8a = 돼지가 먼저 찾아냈습니다.
Scrap-vest = 고철 조끼
It-takes-the-blows-until-it-96ee = 부서질 때까지 공격을 막아 줍니다.
Snaring-wand = 속박의 마법봉
Roots-every-foe-within-10-m-f16a = 10 m 안의 모든 적을 제자리에 묶습니다.
Whetstone = 숫돌
Each-rank-makes-your-shots-10-6288 = 등급마다 모든 레벨에서 공격이 10% 강해집니다.
Knight-s-gauntlets-4047 = 기사의 건틀릿
With-all-three-pieces-50-health-fd78 = 세 부위를 모두 착용하면 체력 +50, 속도 +25%.
Knight-s-helmet-5d8c = 기사의 투구
Knight-s-mail-06a5 = 기사의 갑옷
Key = 열쇠
Opens-one-gate-6cd5 = 문 하나를 엽니다.
Sword = 검
Cuts-all-who-stand-before-you-1682 = 앞에 선 모든 적을 벱니다.
Shield = 보호막
Nothing-hurts-you-for-five-seconds-768d = 5초 동안 피해를 입지 않습니다.
Arrow-tower = 화살 탑
Quick-arrows-that-pass-through-three-c838 = 셋을 꿰뚫는 빠른 화살을 쏩니다. 지도 위로 끌어 놓으세요.
Cannon-tower = 대포 탑
Slow-shells-that-burst-in-a-c4b4 = 무리 속에서 터지는 느린 포탄을 쏩니다. 지도 위로 끌어 놓으세요.
Frost-tower = 서리 탑
Chills-all-in-a-line-until-8d26 = 일직선의 적을 식혀서 얼립니다. 지도 위로 끌어 놓으세요.
Gold-key = 황금 열쇠
It-opens-the-lich-s-gate-82e3 = 리치의 문을 엽니다.
Iron-key = 쇠 열쇠
Warden-s-staff-180a = 묘지기의 지팡이
Its-orbs-pass-through-three-foes-c0fe = 구체가 적 셋을 꿰뚫습니다.
trinket = 장신구
weapon = 무기
upgrade = 영구 강화
head = 머리
body = 몸통
hands = 손
food = 음식
tool = 도구

## The cookbook

move-walk-134d = { $move }: 이동
move-walk-fire-shoot-42c0a9c7 = { $move }: 이동  ·  { $fire }: 발사
move-walk-special-dash-be847c17 = { $move }: 이동  ·  { $special }: 돌진
move-walk-fire-attack-38537684 = { $move }: 이동  ·  { $fire }: 공격
move-walk-special-place-a-turret-42322a09 = { $move }: 이동  ·  { $special }: 포탑 설치
An-ambush = 매복
Walk-into-the-circle-3de2 = 원 안으로 들어가세요.
Ambush-cff2 = 매복이다!
Keeps-its-distance = 거리를 두는 적
It-backs-off-and-shoots-from-a565 = 물러나서 6미터 거리에서 쏩니다.
A-set-of-three = 세 부위 세트
Wear-all-three-pieces-for-a-22bb = 세 부위를 모두 착용하면 보너스를 얻습니다.
Barrels = 화약통
Shoot-the-first-keg-3733 = 첫 번째 통을 쏘세요.
A-beam = 광선
It-burns-all-along-its-eight-32a0 = 8미터에 걸쳐 모두 태웁니다.
Explodes-near-you = 자폭하는 적
Get-out-of-the-ring-283d = 원 밖으로 피하세요.
A-boss-of-three-phases = 3단계 보스
It-stalks-then-casts-then-rampages-2de6 = 쫓아오다가, 주문을 쓰고, 날뜁니다.
Chain-lightning = 연쇄 번개
A-bolt-jumps-on-up-to-114c = 번개가 최대 네 번 튑니다.
Charges-after-a-warning = 예고 후 돌진하는 적
Step-out-of-the-lane-c7cd = 돌진 경로에서 비켜서세요.
Critical-hits = 치명타
One-hit-in-four-is-tripled-6deb = 네 번에 한 번 세 배의 피해를 주고, 그 절반만큼 회복합니다.
A-dash = 돌진
Nothing-hurts-you-while-you-dash-48d4 = 돌진하는 동안에는 피해를 입지 않습니다.
An-elite-s-aura-848b = 정예의 오라
Those-in-its-ring-walk-half-6183 = 원 안의 적은 1.5배 빠르게 걷습니다.
A-weapon-that-evolves = 진화하는 무기
Collect-the-three-power-ups-643e = 파워 업 세 개를 모으세요.
Sling = 새총
Reach = 사거리
The-sling-evolves-91d1 = 새총이 진화합니다!
Each-shard-slows-and-the-fourth-cf09 = 조각마다 느려지고, 네 번째에 업니다.
A-grenade = 수류탄
It-is-lobbed-and-bursts-where-8ea1 = 던지면 떨어진 곳에서 터집니다.
Heals-its-friends = 동료를 치료하는 적
Deal-with-the-witch-first-3d1f = 마녀부터 처치하세요.
A-homing-missile = 유도 미사일
Rockets-leave-the-way-that-you-ea27 = 로켓이 바라보는 쪽으로 나간 뒤 방향을 틉니다.
A-key-and-a-door = 열쇠와 문
Find-the-key-and-go-through-9ba2 = 열쇠를 찾아 문을 지나가세요.
A-room-that-locks = 잠기는 방
The-gates-open-when-it-is-2045 = 적을 모두 처치하면 문이 열립니다.
The-gates-open = 문이 열립니다
A-merchant = 상인
Take-the-coins-and-open-the-9258 = 동전을 줍고 상인 옆에서 가방을 여세요.
A-pet = 반려동물
The-dog-follows-you-and-bites-a5ce = 개가 따라다니며 다가오는 적을 뭅니다.
Poison-that-stacks = 중첩되는 독
Each-dart-adds-a-stack-up-6435 = 독침마다 최대 다섯 번까지 중첩됩니다.
A-ricochet = 도탄
A-horseshoe-bounces-three-times-0d5e = 편자가 세 번 튕깁니다.
A-shield-pickup = 보호막 아이템
It-keeps-you-safe-for-five-fc7a = 5초 동안 지켜 줍니다.
Splits-when-killed = 분열하는 적
One-big-blob-makes-two-and-8c2e = 큰 덩어리 하나가 둘로, 다시 넷으로 나뉩니다.
A-summoner = 소환사
Three-skeletons-rise-every-three-seconds-785b = 3초마다 해골 셋이 일어납니다.
A-sword = 검
Pick-it-up-and-wear-it-5bed = 주워서 착용하세요.
Spikes-and-lava = 가시와 용암
Both-hurt-friend-and-foe-ddec = 아군과 적 모두에게 피해를 줍니다.
A-chest-with-rare-rolls = 희귀품이 나오는 상자
Open-the-bag-beside-it-b73b = 상자 옆에서 가방을 여세요.
A-turret = 포탑
Each-one-stands-for-eight-seconds-5afe = 하나가 8초 동안 유지됩니다.
A-workbench = 작업대
Gather-the-scrap-and-open-the-e9c1 = 고철을 모아 작업대 옆에서 가방을 여세요.
Hoard = 보물
Pedlar = 행상인
Workbench = 작업대
