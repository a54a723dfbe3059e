# Korean, written by a language model. No native speaker has reviewed it.

## What to press. The id of a gamepad's message ends in -pad.

hint-screen = 방향키: 선택  ·  Enter: 확인  ·  Esc: 뒤로
hint-screen-pad = 스틱: 선택  ·  A: 확인  ·  B: 뒤로
hint-first-screen = 방향키: 선택  ·  Enter: 확인
hint-first-screen-pad = 스틱: 선택  ·  A: 확인
hint-settings = 위, 아래: 선택  ·  왼쪽, 오른쪽: 변경  ·  Esc: 뒤로
hint-settings-pad = 위, 아래: 선택  ·  왼쪽, 오른쪽: 변경  ·  B: 뒤로
hint-cards = 카드를 클릭하거나 번호를 누르세요
hint-cards-pad = 왼쪽, 오른쪽: 선택  ·  A: 받기
hint-listening = 키나 마우스 버튼을 누르세요  ·  Delete: 비우기  ·  Esc: 취소
hint-listening-pad = 키를 누르세요  ·  B: 취소
prompt-common = { $bag }: 가방  ·  { $use }: 아이템 사용  ·  { $speed }: 2배속  ·  { $pause }: 일시 정지
prompt-either = { $one } 또는 { $other }
prompt-arrows = 방향키
prompt-no-key = 키 없음
prompt-left-stick = 왼쪽 스틱
prompt-right-stick = 오른쪽 스틱
prompt-use = 1-9
prompt-use-pad = LB, RB로 고른 뒤 X

## In a level

level-up = 레벨 { $level }!
card-new = 신규
card-rank = { $rank }등급
item-gained = { $item } +{ $count }
metres = { $count } m
stats-frame = { $time } ms  ·  초당 { $rate }
stats-tick = { $time } ms  ·  최장 { $longest } ms
stats-keys = 풀 비우기: [Q]  ·  다시 채우기: [E]
stats-batched = { $pool } (일괄)
stats-more = 그 외 { $count }개

## Between levels

level-best = 최고 { $score }
level-unplayed = 기록 없음
next-level = 다음: { $level }
shop-bought = { $item } 구매, 동전 { $coins }개
shop-sold = { $item } { $count }개 판매, 동전 { $coins }개

## Settings

setting-master = 전체 음량
setting-master-help = 모든 소리의 크기입니다.
setting-music = 음악
setting-music-help = 음악의 크기입니다.
setting-effects = 효과음
setting-effects-help = 발사음, 타격음, 클릭음의 크기입니다.
setting-full-screen = 전체 화면
setting-full-screen-help = F11로 언제든 바꿀 수 있습니다.
setting-quality = 그래픽
setting-ui-scale = UI 크기
setting-ui-scale-help = HUD와 가방, 화면에 들어가는 메뉴의 크기입니다.
setting-less-flashing = 번쩍임 줄이기
setting-less-flashing-help = 번쩍임, 깜박임, 흔들림을 없앱니다.
setting-language = 언어 (Language)
setting-language-help = 게임에 표시되는 언어입니다.
setting-language-of-system = 시스템 설정
setting-on = 켜짐
setting-off = 꺼짐
quality-lowest = 최저
quality-lowest-help = 그림자 없이 낮은 해상도로 그립니다. GPU가 없는 컴퓨터용입니다.
quality-low = 낮음
quality-low-help = 그림자가 없고, 큰 창에서는 해상도를 낮춥니다.
quality-medium = 보통
quality-medium-help = 또렷한 그림자를 그립니다.
quality-high = 높음
quality-high-help = 부드러운 그림자와 매끄러운 가장자리를 그립니다.

## Keys

keys-waiting = 키 입력
keys-reset = 모든 조작을 처음 키로 되돌렸습니다
keys-pad-fixed = 게임패드 버튼은 바꿀 수 없습니다
keys-reserved = { $key } 키에는 다른 기능을 지정할 수 없습니다
keys-only-one = { $key } 키는 { $control }의 유일한 키입니다. 그것부터 바꾸세요
keys-swapped = { $control }: 이제 { $old } 대신 { $new } 키를 씁니다
keys-taken = { $control }: { $key } 키가 해제되었습니다
keys-needs-one = { $control }에는 키가 하나 이상 필요합니다

## Trouble with the player's files

save-failed = { $file }에 저장하지 못했습니다: { $cause }.
save-failed-for-now = { $file }에 저장하지 못했습니다: { $cause }. 다시 시도합니다.
save-newer = 더 새로운 버전의 저장 파일이므로 그대로 둡니다
save-in-use = 실행 중인 다른 게임이 저장 파일을 쓰고 있습니다
save-unreadable = 저장 파일을 읽을 수 없어 그대로 둡니다: { $cause }
save-unwritable = 저장 파일을 쓸 수 없습니다: { $cause }
save-too-large = 저장 파일이 한도인 16 MB를 넘습니다
save-restored = 저장 파일이 손상되어 { $file } 파일을 폴더에 따로 보관합니다. 마지막으로 정상이던 저장을 불러왔습니다.
save-started-anew = 저장 파일이 손상되어 { $file } 파일을 폴더에 따로 보관합니다. 새로 시작합니다.
settings-damaged = { $problem }. 파일은 그대로 두고, 잘못된 값에는 기본값을 씁니다.
settings-unwritable = { $file } 파일을 쓸 수 없습니다: { $cause }

## The texts of the .ui files and of the F3 overlay, by the ids that are made from them

Play = 게임 시작
Settings = 설정
Quit = 종료
Back = 뒤로
Keys = 키 설정
More = 더 보기
Reset-all = 모두 초기화
Done = 완료
Choose-a-level = 레벨 선택
Won = 승리
Level = 레벨
Setting = 설정
Control = 조작
Level-2-13de = 레벨 2!
Paused = 일시 정지
Resume = 계속하기
Restart = 다시 시작
Levels = 레벨 선택
Save-and-quit = 저장 후 종료
A-boss-is-coming-ae4c = 보스가 나타납니다!
Victory-e171 = 승리!
Defeat = 패배
Run-over = 도전 종료
Score = 점수
New-best-score-7e85 = 최고 기록 경신!
Best = 최고 기록
Kills = 처치
Time = 시간
Coins = 동전
Next-level = 다음 레벨
Retry = 다시 도전
The-End = 끝
You-have-won-every-level-b1f6 = 모든 레벨에서 승리했습니다!
Best-scores-in-all = 최고 점수 합계
Continue = 계속
Always-1-9-use-an-item-Esc-45c097a0 = 고정 키:  1-9: 아이템 사용  ·  Esc: 일시 정지  ·  F11: 전체 화면
Frame = 프레임
Tick = 틱
Draw-calls = 드로우 콜
Pool = 풀
Live = 사용
Free = 대기
Peak = 최대

## Replays

Watch = 다시 보기
Save-replay = 기록 저장
replay-speed = 리플레이 ×{ $speed }  ·  왼쪽·오른쪽: 속도  ·  Esc: 일시 정지
replay-over = 리플레이는 여기서 끝납니다.
replay-taken-over = 이제 직접 조작합니다. 이번 판은 프로필에 저장되지 않습니다.
replay-saved = 리플레이를 저장했습니다: { $file }
replay-not-saved = 리플레이를 { $file }에 저장하지 못했습니다: { $cause }
