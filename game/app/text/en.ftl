## What to press. The id of a gamepad's message ends in -pad.

hint-screen = Arrows: choose  ·  Enter: confirm  ·  Esc: back
hint-screen-pad = Stick: choose  ·  A: confirm  ·  B: back
hint-first-screen = Arrows: choose  ·  Enter: confirm
hint-first-screen-pad = Stick: choose  ·  A: confirm
hint-settings = Up, Down: choose  ·  Left, Right: change  ·  Esc: back
hint-settings-pad = Up, Down: choose  ·  Left, Right: change  ·  B: back
hint-cards = Click a card, or press its number
hint-cards-pad = Left, Right: choose  ·  A: take
hint-listening = Press a key or a mouse button  ·  Delete: no key  ·  Esc: cancel
hint-listening-pad = Press a key  ·  B: cancel
prompt-common = { $bag }: bag  ·  { $use }: use an item  ·  { $speed }: double speed  ·  { $pause }: pause
prompt-either = { $one } or { $other }
prompt-arrows = arrows
prompt-no-key = No key
prompt-left-stick = Left stick
prompt-right-stick = Right stick
prompt-use = 1-9
prompt-use-pad = LB, RB, then X

## In a level

level-up = Level { $level }!
card-new = New
card-rank = Rank { $rank }
item-gained = +{ $count } { $item }
metres = { $count } m
stats-frame = { $time } ms  ·  { $rate } a second
stats-tick = { $time } ms  ·  longest { $longest } ms
stats-keys = [Q]: clear the pools  ·  [E]: refill them
stats-batched = { $pool } (batched)
stats-more = { $count } more

## Between levels

level-best = Best { $score }
level-unplayed = Not played yet
next-level = Next: { $level }
shop-bought = Bought { $item } for { $coins }
shop-sold = Sold { $count } × { $item } for { $coins }

## Settings

setting-master = Volume
setting-master-help = How loud everything is.
setting-music = Music
setting-music-help = How loud the music is.
setting-effects = Effects
setting-effects-help = How loud shots, hits and clicks are.
setting-full-screen = Full screen
setting-full-screen-help = F11 switches it at any time.
setting-quality = Graphics
setting-ui-scale = UI size
setting-ui-scale-help = The size of the HUD and the bag, and of menus that fit.
setting-less-flashing = Less flashing
setting-less-flashing-help = No flashes, blinking or shaking.
setting-language = Language
setting-language-help = The language of the game's words.
setting-language-of-system = System
setting-on = On
setting-off = Off
quality-lowest = Lowest
quality-lowest-help = No shadows and few pixels, for a machine with no GPU.
quality-low = Low
quality-low-help = No shadows, and fewer pixels in a large window.
quality-medium = Medium
quality-medium-help = Hard shadows.
quality-high = High
quality-high-help = Soft shadows and smooth edges.

## Keys

keys-waiting = Press a key
keys-reset = Every control has its first keys again
keys-pad-fixed = The gamepad's buttons are fixed
keys-reserved = { $key } cannot be given another job
keys-only-one = { $key } is the only key for { $control }: change that first
keys-swapped = { $control } now has { $new } in place of { $old }
keys-taken = { $control } no longer has { $key }
keys-needs-one = { $control } needs at least one key

## Trouble with the player's files

save-failed = Not saved to { $file }: { $cause }.
save-failed-for-now = Not saved to { $file }: { $cause }. Trying again.
save-newer = the save is from a newer version of the game, and is left untouched
save-in-use = another copy of the game is using the save
save-unreadable = the save cannot be read, and is left untouched: { $cause }
save-unwritable = the save cannot be written: { $cause }
save-too-large = the save would be larger than the limit of 16 MB
save-restored = Your save was damaged: { $file } is kept aside in its folder. The last good one was loaded.
save-started-anew = Your save was damaged: { $file } is kept aside in its folder. A new one was started.
settings-damaged = { $problem }. The file is kept, and defaults stand in for what is wrong.
settings-unwritable = { $file } cannot be written: { $cause }

## The texts of the .ui files and of the F3 overlay, by the ids that are made from them

Play = Play
Settings = Settings
Quit = Quit
Back = Back
Keys = Keys
More = More
Reset-all = Reset all
Done = Done
Choose-a-level = Choose a level
Won = Won
Level = Level
Setting = Setting
Control = Control
Level-2-13de = Level 2!
Paused = Paused
Resume = Resume
Restart = Restart
Levels = Levels
Save-and-quit = Save and quit
A-boss-is-coming-ae4c = A boss is coming!
Victory-e171 = Victory!
Defeat = Defeat
Run-over = Run over
Score = Score
New-best-score-7e85 = New best score!
Best = Best
Kills = Kills
Time = Time
Coins = Coins
Next-level = Next level
Retry = Retry
The-End = The End
You-have-won-every-level-b1f6 = You have won every level!
Best-scores-in-all = Best scores in all
Continue = Continue
Always-1-9-use-an-item-Esc-45c097a0 = Always:  1-9: use an item  ·  Esc: pause  ·  F11: full screen
Frame = Frame
Tick = Tick
Draw-calls = Draw calls
Pool = Pool
Live = Live
Free = Free
Peak = Peak

## Replays

Watch = Watch
Save-replay = Save replay
replay-speed = Replay at ×{ $speed }  ·  Left and Right: speed  ·  Esc: pause
replay-over = The replay ends here.
replay-taken-over = The controls are yours. Nothing of this run goes into your profile.
replay-saved = The replay is in { $file }
replay-not-saved = The replay could not be saved to { $file }: { $cause }
