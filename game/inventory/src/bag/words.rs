//! What the inventory says: its list of keys, and each item's tooltip.

use super::InventoryWidget;
use crate::{
    draw::*,
    items::{SlotId, Stack, Storage},
    prelude::*,
};

const TOOLTIP_WIDTH: f32 = 230.0;

impl InventoryWidget {
    pub(super) fn paint_help(&self, paint: &mut Painter, storage: &Storage) {
        let lines = match (self.is_shopping(storage), self.uses_pad) {
            (false, false) => [
                "Drag: move  ·  Right-drag: half  ·  Right-click: use  ·  Shift-click: send across  ·  Double-click: gather  ·  Drag out: drop",
                "Arrows: select  ·  Enter: move  ·  [H]: half  ·  [U]: use  ·  Shift+Enter: send across  ·  [G]: gather  ·  [R]: sort  ·  [Q]: drop  ·  Tab: other panel",
            ],
            (false, true) if self.panels.len() == 1 => [
                "Stick: select  ·  A: lift and put down  ·  X: use  ·  B: close",
                "RB: half  ·  LT: gather  ·  RT: sort  ·  Back: drop",
            ],
            (false, true) => [
                "Stick: select  ·  A: lift and put down  ·  X: use  ·  Y: send across  ·  B: close",
                "LB: other panel  ·  RB: half  ·  LT: gather  ·  RT: sort  ·  Back: drop",
            ],
            (true, false) => [
                "Drag into your bag: buy  ·  Drag into the shop: sell  ·  Right-click: buy or sell one  ·  Shift-click: sell the stack",
                "Arrows: select  ·  Enter: lift and put down  ·  [U]: buy or sell one  ·  Shift+Enter: sell the stack  ·  Tab: other panel  ·  Esc: leave",
            ],
            (true, true) => [
                "Stick: select  ·  X: buy or sell one  ·  Y: sell the stack  ·  B: leave",
                "A: lift and put down  ·  LB: other panel  ·  RB: half  ·  RT: sort",
            ],
        };
        let screen = paint.screen;
        paint.fill(Rect::new(0.0, screen.h() - 56.0, screen.w() + 1.0, 57.0), 0.0, INK);
        for (line, up) in lines.into_iter().zip([50.0, 28.0]) {
            let area = Rect::new(8.0, screen.h() - up, screen.w() - 16.0, 22.0);
            paint.text(area, self.key_labels.fill_in(line), TextStyle::of(14.0).colored(CREAM));
        }
    }

    /// The two ends of a tooltip's last line: how many there are, and what can be done.
    fn footnotes(&self, id: SlotId, stack: &Stack, storage: &Storage) -> [String; 2] {
        let (item, press) = (&stack.item, if self.uses_pad { "X" } else { "Right-click" });
        if storage.is_stall(id.container) {
            let owned = if item.is_upgrade() {
                format!("Rank {} of {}", storage.rank(item), item.limit())
            } else {
                format!("You have {}", storage.totals().get(&item.id).unwrap_or(&0))
            };
            return [
                owned,
                storage.price(item).map(|_| format!("{press} to buy")).unwrap_or_default(),
            ];
        }
        let deed = match (self.is_shopping(storage), item.resale()) {
            (true, 0) => "The shop won't buy it".into(),
            (true, coins) => format!("Sells for {coins} each"),
            (false, _) if item.behaviour.is_usable() => format!("{press} to use"),
            (false, 0) => String::new(),
            (false, coins) => format!("Worth {coins} at the shop"),
        };
        [format!("{} of {}", stack.count, item.limit()), deed]
    }

    pub(super) fn paint_tooltip(
        &self,
        paint: &mut Painter,
        slot: Rect,
        id: SlotId,
        storage: &Storage,
    ) {
        let Some(stack) = storage.stack(id) else { return };
        let (item, body) = (&stack.item, TextStyle::of(15.0).colored(CREAM).left().wrapped());
        let height = paint.measure(&item.description, body, TOOLTIP_WIDTH).y;
        let size = Vec2::new(TOOLTIP_WIDTH + 24.0, height + 68.0);
        // In a shop it keeps to one place, where it hides no ware.
        let stall =
            self.layouts(storage).into_iter().find(|layout| storage.is_stall(layout.container));
        let anchor = stall.map_or(slot, |stall| stall.frame.inflate(0.0, 4.0));
        let below = anchor.y() + anchor.h() + 10.0;
        let top =
            if below + size.y < paint.screen.h() - 6.0 { below } else { slot.y() - size.y - 12.0 };
        let left = anchor.x().min(paint.screen.w() - size.x - 6.0).max(6.0);
        paint.card(Rect::new(left, top, size.x, size.y), 8.0, NIGHT);

        let line =
            |down: f32, height: f32| Rect::new(left + 12.0, top + down, TOOLTIP_WIDTH, height);
        paint.text(line(8.0, 24.0), &item.name, TextStyle::of(19.0).colored(STRAW).left());
        paint.text(line(35.0, height), &item.description, body);
        let (small, [amount, deed]) =
            (TextStyle::of(13.0).colored(TAN), self.footnotes(id, stack, storage));
        paint.text(line(height + 42.0, 18.0), amount, small.left());
        paint.text(line(height + 42.0, 18.0), deed, small.right());
    }
}
