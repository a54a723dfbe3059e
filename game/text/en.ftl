## Goals and the HUD

goal-wave = { $name } { $wave } / { $last }
goal-cleared = Cleared { $count } / { $all }
goal-hunted = Hunted { $count } / { $all }
goal-return = Return to safety
player-level = Level { $level }
item-broke = { $item } broke
Wave = Wave
Stage = Stage

## Controls

Move-up = Move up
Move-left = Move left
Move-down = Move down
Move-right = Move right
Aim-up = Aim up
Aim-left = Aim left
Aim-down = Aim down
Aim-right = Aim right
Fire = Fire
Strong-shot = Strong shot
Jump = Jump
Run = Run
Bomb = Bomb
Double-speed = Double speed
Pause = Pause

## Building

Nothing-can-be-built-in-this-82ed = Nothing can be built in this level
That-is-not-ready-yet = That is not ready yet
There-is-no-room-there = There is no room there
Someone-is-in-the-way = Someone is in the way
That-would-close-the-way = That would close the way
No-more-of-those-can-be-d22d = No more of those can be built

## Stats

health = health
speed = speed
damage = damage
power = power
defence = defence
fire-rate = fire rate
range = range
bullet-count = bullet count
critical-chance = critical chance
critical-damage = critical damage
pickup-range = pickup range
luck = luck
resistance = resistance
fire-resistance = fire resistance
cold-resistance = cold resistance
poison-resistance = poison resistance

## Replays

replay-other-version = This replay was made by version { $then }, and this is { $now }.
replay-other-data =
    { $others ->
        [0] { $file } has changed since this replay was made.
       *[other] { $file } and { $others } more have changed since this replay was made.
    }
replay-differs = The run differs from the replay from tick { $tick }, at { $seconds } s.
