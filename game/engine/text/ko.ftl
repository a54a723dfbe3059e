# Korean, written by a language model. No native speaker has reviewed it.

## The language itself

language-name = 한국어

## Keys. Any key may have a message, whose id is its name in lower case.

key-click = 클릭
key-right-click = 우클릭
key-middle-click = 휠 클릭
key-mouse = 마우스
key-mouse-4 = 마우스 4
key-mouse-5 = 마우스 5
key-up = 위쪽
key-down = 아래쪽
key-left = 왼쪽
key-right = 오른쪽
key-space = 스페이스
key-left-shift = 왼 Shift
key-right-shift = 오른 Shift
key-left-ctrl = 왼 Ctrl
key-right-ctrl = 오른 Ctrl
key-left-alt = 왼 Alt
key-right-alt = 오른 Alt
key-back = Back 버튼
key-d-pad = 방향 패드
key-press-left-stick = 왼쪽 스틱 누르기
key-press-right-stick = 오른쪽 스틱 누르기
