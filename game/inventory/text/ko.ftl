# Korean, written by a language model. No native speaker has reviewed it.

## The keys. A letter in brackets becomes what the player's keyboard has in its place.

bag-help =
    끌기: 옮기기  ·  우클릭 끌기: 절반  ·  우클릭: 사용, 착용, 제작  ·  Shift+클릭: 보내기  ·  더블클릭: 모으기  ·  밖으로 끌기: 버리기
    방향키: 선택  ·  Enter: 옮기기  ·  [H]: 절반  ·  [U]: 사용  ·  Shift+Enter: 보내기  ·  [G]: 모으기  ·  [R]: 정렬  ·  [Q]: 버리기  ·  [F]: 검색  ·  Tab: 다른 창
bag-help-pad =
    스틱: 선택  ·  A: 집기와 놓기  ·  X: 사용  ·  B: 닫기
    RB: 절반  ·  LT: 모으기  ·  RT: 정렬  ·  Back: 버리기  ·  오른쪽 스틱: 검색
chest-help-pad =
    스틱: 선택  ·  A: 집기와 놓기  ·  X: 사용  ·  Y: 보내기  ·  B: 닫기
    LB: 다른 창  ·  RB: 절반  ·  LT: 모으기  ·  RT: 정렬  ·  Back: 버리기  ·  오른쪽 스틱: 검색
shop-help =
    가방으로 끌기: 구매  ·  상점으로 끌기: 판매  ·  우클릭: 하나 사고팔기  ·  Shift+클릭: 묶음 판매
    방향키: 선택  ·  Enter: 집기와 놓기  ·  [U]: 하나 사고팔기  ·  Shift+Enter: 묶음 판매  ·  Tab: 다른 창  ·  Esc: 나가기
shop-help-pad =
    스틱: 선택  ·  X: 하나 사고팔기  ·  Y: 묶음 판매  ·  B: 나가기
    A: 집기와 놓기  ·  LB: 다른 창  ·  RB: 절반  ·  RT: 정렬

## Tooltips

item-count = { $count } / { $most }
item-rank = 등급 { $rank } / { $most }
item-owned = { $count }개 보유
item-also-makes = 함께 만들어짐: { $item } { $count }개
item-sells-for = 개당 { $coins }에 판매
item-worth = 상점 판매가 { $coins }
item-to-craft = { $key }: 제작
item-to-buy = { $key }: 구매
item-to-wear = { $key }: 착용
item-to-take-off = { $key }: 해제
item-to-use = { $key }: 사용
item-property = { $name } { $amount }
item-range = { $name } { $least } ~ { $most }
item-lacks = { $name } 없음
item-against = 비교 대상: { $item }

## Words and phrases, by the ids that are made from them

Bag = 가방
Chest = 상자
Shop = 상점
Equipment = 장비
Crafting = 제작
Search = 검색
Drop = 버리기
Sold-out = 품절
Charges = 사용 횟수
Durability = 내구도
Uncommon = 고급
Rare = 희귀
Epic = 영웅
Legendary = 전설
loot = 전리품
Not-enough-coins = 동전이 부족합니다
The-bag-is-full = 가방이 가득 찼습니다
You-have-all-there-is = 이미 모두 가지고 있습니다
The-shop-does-not-buy-that = 상점에서 사지 않는 물건입니다
Something-is-missing = 재료가 부족합니다
