//! How the inventory looks.

use super::{Drag, Gesture, InventoryWidget, Layout, layout::HOTBAR};
use crate::{
    draw::*,
    items::{Container, Item, SlotId, Stack, Storage},
    prelude::*,
};
use fyrox::core::color::Color;

/// The share of a slot's side that an icon takes, and that the count's font does.
const ICON: f32 = 0.7;
const COUNT: f32 = 0.5;
const MOST_PIPS: u32 = 5;

impl InventoryWidget {
    /// One container's panel on its own, as in a 960 by 600 window, and its size.
    pub fn picture(theme: &Theme, container: Container) -> (Vec<Shape>, Vec2) {
        let (window, margin) = (Vec2::new(960.0, 600.0), Vec2::repeat(8.0));
        let storage = Storage { containers: vec![container], ..Storage::default() };
        let (mut widget, mut paint) = (
            Self { window, scale: theme.scale(window), ..Self::default() },
            Painter::new(theme, window),
        );
        widget.open(&storage, Some(0));
        widget.move_panel(0, margin, &storage);
        let layout = widget.layouts(&storage)[0];
        paint_frame(&mut paint, &layout, &storage);
        paint_slots(&mut paint, &layout, &storage, None);
        (paint.shapes, layout.frame.size + 2.0 * margin)
    }

    pub(super) fn paint(&self, theme: &Theme, storage: &Storage) -> [Vec<Shape>; 2] {
        let [mut panels, mut above] = [(); 2].map(|()| Painter::new(theme, self.window));
        let drag = if let Gesture::Dragging(drag) = &self.gesture { Some(drag) } else { None };
        if self.is_open {
            // A shop has a page of its own behind it.
            if !self.is_shopping(storage) {
                panels.fill(panels.screen.inflate(1.0, 1.0), 0.0, SHADE);
            }
            self.paint_help(&mut panels, storage);
        }
        for layout in self.layouts(storage) {
            paint_frame(&mut panels, &layout, storage);
            paint_slots(&mut panels, &layout, storage, drag);
        }
        if let Some(id) = self.hotbar_choice(storage).filter(|_| self.uses_pad && !self.is_open)
            && let Some(hotbar) = self.layout_of(id.container, storage)
        {
            paint_ring(&mut panels, hotbar.slot(id.slot), STRAW);
        }
        self.paint_target(&mut above, storage, drag);
        [panels.shapes, above.shapes]
    }

    fn paint_target(&self, paint: &mut Painter, storage: &Storage, drag: Option<&Drag>) {
        let target =
            self.target(storage).and_then(|id| Some((id, self.layout_of(id.container, storage)?)));
        let mut anchor = self.pointer;
        if let Some((id, layout)) = target {
            let light = match drag {
                Some(drag) if storage.can_move(drag.from, id, drag.count) => LIME,
                Some(drag) if drag.from != id => RED,
                _ => STRAW,
            };
            paint.clip(layout.viewport);
            paint_ring(paint, layout.slot(id.slot), light);
            paint.clip(paint.screen);
            if self.cursor.is_some() {
                anchor = layout.slot(id.slot).center() + Vec2::new(10.0, -14.0);
            }
        } else if let Some(buttons) =
            self.layout_under_pointer(storage).and_then(|layout| layout.buttons())
        {
            let hovered = buttons.into_iter().filter(|button| button.contains(self.pointer));
            hovered.for_each(|button| paint.fill(button, 6.0, WHITE.with_new_alpha(70)));
        }

        if let Some((drag, stack)) = drag.and_then(|drag| Some((drag, storage.stack(drag.from)?))) {
            let size = storage.containers[drag.from.container].slot_size.min(64.0) * 1.15;
            paint_stack(
                paint,
                around(anchor, size, size),
                &stack.with_count(drag.count.min(stack.count)),
                255,
            );
            if target.is_none() && self.is_over_the_world(storage) {
                paint.text(
                    around(anchor + Vec2::y() * size * 0.7, 80.0, 20.0),
                    "Drop",
                    TextStyle::of(16.0).light(STRAW),
                );
            }
        } else if let Some((id, layout)) = target {
            self.paint_tooltip(paint, layout.slot(id.slot), id, storage);
        }
    }
}

fn paint_frame(paint: &mut Painter, layout: &Layout, storage: &Storage) {
    let (Some(title), Some([sort, close])) = (layout.title, layout.buttons()) else {
        return paint.card(layout.frame, 8.0, CREAM);
    };
    paint.panel(layout.frame, CREAM);
    paint.fill(title, 10.0, WOOD);
    paint.fill(
        Rect::new(title.x(), title.y() + title.h() / 2.0, title.w(), title.h() / 2.0),
        0.0,
        WOOD,
    );
    paint.fill(Rect::new(title.x(), title.y() + title.h(), title.w(), 3.0), 0.0, INK);
    let name = Rect::new(title.x() + 14.0, title.y(), title.w() - 86.0, title.h());
    paint.text(
        name,
        &storage.containers[layout.container].title,
        TextStyle::of(20.0).light(WHITE).left(),
    );
    if !storage.is_stall(layout.container) {
        paint.card(sort.inflate(-4.0, -4.0), 5.0, CREAM);
        for (row, width) in [(-5.0, 13.0), (0.0, 9.0), (5.0, 5.0)] {
            let start = sort.center() + Vec2::new(-6.5, row - 1.5);
            paint.fill(Rect::new(start.x, start.y, width, 3.0), 0.0, INK);
        }
    }
    paint.card(close.inflate(-4.0, -4.0), 5.0, RED);
    paint.text(close.translate(-Vec2::y()), "×", TextStyle::of(26.0).colored(WHITE));
    for [track, thumb] in (0..2).filter_map(|axis| layout.scroll_bar(axis)) {
        paint.fill(track, 5.0, TAN);
        paint.fill(thumb, 5.0, BARK);
    }
}

fn paint_slots(paint: &mut Painter, layout: &Layout, storage: &Storage, drag: Option<&Drag>) {
    paint.clip(layout.viewport);
    let slots = &storage.containers[layout.container].slots;
    let visible = || {
        layout.visible().filter_map(|index| Some((index, slots.get(index)?, layout.slot(index))))
    };
    for (_, slot, area) in visible() {
        paint.fill(area, 6.0, if slot.filter.0.is_empty() { WOOD } else { NAVY });
    }
    let keys = if Some(layout.container) == storage.bag() { layout.columns.min(HOTBAR) } else { 0 };
    for (index, slot, area) in visible() {
        let id = SlotId { container: layout.container, slot: index };
        let lifted = drag.filter(|drag| drag.from == id).map_or(0, |drag| drag.count);
        match (&slot.stack, slot.filter.0.first()) {
            (Some(ware), _) if storage.is_stall(id.container) => {
                paint_ware(paint, area, &ware.item, storage)
            }
            (Some(stack), _) if lifted >= stack.count => {
                paint_stack(paint, area, &stack.with_count(1), 70)
            }
            (Some(stack), _) => {
                paint_stack(paint, area, &stack.with_count(stack.count - lifted), 255)
            }
            (None, Some(accepted)) => paint.text(
                area.inflate(-3.0, 0.0),
                accepted,
                TextStyle::of(area.h() * 0.26).colored(CREAM),
            ),
            (None, None) => {}
        }
        if index < keys {
            let corner = Rect::new(area.x() + 3.0, area.y() + 1.0, area.w() / 2.0, area.h() * 0.3);
            paint.text(
                corner,
                (index + 1).to_string(),
                TextStyle::of(area.h() * 0.26).colored(CREAM).left(),
            );
        }
    }
    paint.clip(paint.screen);
}

fn paint_stack(paint: &mut Painter, area: Rect, stack: &Stack, opacity: u8) {
    let icon = around(area.center(), area.w() * ICON, area.h() * ICON);
    paint.picture(icon, &stack.item.icon, opacity);
    if stack.item.icon.is_none() {
        paint.text(
            icon,
            stack.item.name.chars().take(2).collect::<String>(),
            TextStyle::of(icon.h() * 0.7).light(CREAM),
        );
    }
    if stack.count > 1 {
        let corner =
            Rect::new(area.x() + 2.0, area.y() + area.h() * 0.52, area.w() - 5.0, area.h() * 0.48);
        paint.text(
            corner,
            stack.count.to_string(),
            TextStyle::of(area.h() * COUNT).light(WHITE).right(),
        );
    }
}

/// An item on the stall: its name, its price, and for an upgrade a pip for each rank.
fn paint_ware(paint: &mut Painter, area: Rect, item: &Item, storage: &Storage) {
    let (price, middle) = (storage.price(item), area.center().x);
    let at = |down: f32, width, height| around(Vec2::new(middle, area.y() + down), width, height);
    paint.text(at(11.0, area.w() - 8.0, 18.0), &item.name, TextStyle::of(13.0).colored(WHITE));
    paint.picture(at(45.0, 50.0, 50.0), &item.icon, if price.is_some() { 255 } else { 120 });
    let ranks = if item.is_upgrade() { item.limit().min(MOST_PIPS) } else { 0 };
    for rank in 0..ranks {
        let pip =
            Rect::new(area.x() + area.w() - 14.0, area.y() + 62.0 - 10.0 * rank as f32, 8.0, 8.0);
        paint.fill(pip, 4.0, if rank < storage.rank(item) { LIME } else { BARK });
    }
    let tag = at(area.h() - 15.0, area.w() - 16.0, 22.0);
    paint.fill(tag, 11.0, INK);
    let Some(price) = price else {
        return paint.text(tag, "Sold out", TextStyle::of(14.0).colored(TAN));
    };
    if let Some(coin) = storage.catalog.coin() {
        paint.picture(Rect::new(tag.x(), tag.y(), 22.0, 22.0), &coin.icon, 255);
    }
    let color = if price <= storage.purse { STRAW } else { ROSE };
    paint.text(
        tag.inflate(-14.0, 0.0).translate(Vec2::x() * 6.0),
        price.to_string(),
        TextStyle::of(17.0).colored(color),
    );
}

fn paint_ring(paint: &mut Painter, slot: Rect, color: Color) {
    paint.fill(slot, 6.0, color.with_new_alpha(60));
    let Rect { position, size } = slot.inflate(1.0, 1.0);
    for far in [0.0, 1.0] {
        paint.fill(
            Rect::new(position.x, position.y + far * (size.y - 3.0), size.x, 3.0),
            1.5,
            color,
        );
        paint.fill(
            Rect::new(position.x + far * (size.x - 3.0), position.y, 3.0, size.y),
            1.5,
            color,
        );
    }
}
