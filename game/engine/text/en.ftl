## The language itself

language-name = English

## Keys. Any key may have a message, whose id is its name in lower case.

key-click = Click
key-right-click = Right-click
key-middle-click = Middle-click
key-mouse = Mouse
key-mouse-4 = Mouse 4
key-mouse-5 = Mouse 5
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-space = Space
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-left-alt = Left Alt
key-right-alt = Right Alt
key-back = Back
key-d-pad = D-pad
key-press-left-stick = Press left stick
key-press-right-stick = Press right stick
