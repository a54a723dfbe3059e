## The keys. A letter in brackets becomes what the player's keyboard has in its place.

bag-help =
    Drag: move  ·  Right-drag: half  ·  Right-click: use, wear or craft  ·  Shift-click: send  ·  Double-click: gather  ·  Drag out: drop
    Arrows: select  ·  Enter: move  ·  [H]: half  ·  [U]: use  ·  Shift+Enter: send across  ·  [G]: gather  ·  [R]: sort  ·  [Q]: drop  ·  [F]: search  ·  Tab: other panel
bag-help-pad =
    Stick: select  ·  A: lift and put down  ·  X: use  ·  B: close
    RB: half  ·  LT: gather  ·  RT: sort  ·  Back: drop  ·  Right stick: search
chest-help-pad =
    Stick: select  ·  A: lift and put down  ·  X: use  ·  Y: send across  ·  B: close
    LB: other panel  ·  RB: half  ·  LT: gather  ·  RT: sort  ·  Back: drop  ·  Right stick: search
shop-help =
    Drag into your bag: buy  ·  Drag into the shop: sell  ·  Right-click: buy or sell one  ·  Shift-click: sell the stack
    Arrows: select  ·  Enter: lift and put down  ·  [U]: buy or sell one  ·  Shift+Enter: sell the stack  ·  Tab: other panel  ·  Esc: leave
shop-help-pad =
    Stick: select  ·  X: buy or sell one  ·  Y: sell the stack  ·  B: leave
    A: lift and put down  ·  LB: other panel  ·  RB: half  ·  RT: sort

## Tooltips

item-count = { $count } of { $most }
item-rank = Rank { $rank } of { $most }
item-owned = You have { $count }
item-also-makes = Also makes { $count } × { $item }
item-sells-for = Sells for { $coins } each
item-worth = Worth { $coins } at the shop
item-to-craft = { $key } to craft
item-to-buy = { $key } to buy
item-to-wear = { $key } to wear
item-to-take-off = { $key } to take off
item-to-use = { $key } to use
item-property = { $amount } { $name }
item-range = { $least } to { $most } { $name }
item-lacks = no { $name }
item-against = Against your { $item }

## Words and phrases, by the ids that are made from them

Bag = Bag
Chest = Chest
Shop = Shop
Equipment = Equipment
Crafting = Crafting
Search = Search
Drop = Drop
Sold-out = Sold out
Charges = Charges
Durability = Durability
Uncommon = Uncommon
Rare = Rare
Epic = Epic
Legendary = Legendary
loot = loot
Not-enough-coins = Not enough coins
The-bag-is-full = The bag is full
You-have-all-there-is = You have all there is
The-shop-does-not-buy-that = The shop does not buy that
Something-is-missing = Something is missing
