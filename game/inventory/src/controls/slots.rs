//! How slots and what is in them are drawn.

use super::{HOTBAR, Layout, Picture};
use crate::{
    draw::*,
    items::{InventoryKind, SlotId, SlotLook, Stack, Storage},
    prelude::*,
};
use fyrox::{
    core::color::Color,
    gui::font::{BUILT_IN_BOLD, FontResource},
};

const MOST_PIPS: u32 = 5;
/// The side, in points, from which a ware shows its name.
const NAMED_WARE: f32 = 80.0;
const FAINT: u8 = 80;

record! {
    /// How the slots of a control look.
    SlotStyle = "a9c46d13-e870-4f5b-b2a4-17d9e3c08f65" {
        /// That of each slot whose Slot has none.
        look: SlotLook = SlotLook { color: WOOD, ..SlotLook::default() },
        /// Fills a slot that takes only some items.
        limited_color: Color = NAVY,
        /// Points by which a slot's corners are rounded.
        #[reflect(min_value = 0.0)]
        corner: f32 = 6.0,
        /// The share of a slot's side that an icon takes.
        #[reflect(min_value = 0.1, max_value = 1.0, step = 0.05)]
        icon_size: f32 = 0.7,
        /// That of counts, keys and prices.
        font: FontResource = BUILT_IN_BOLD.resource(),
        /// The share of a slot's side that the font of a count takes.
        #[reflect(min_value = 0.1, max_value = 1.0, step = 0.05)]
        count_size: f32 = 0.5,
        /// That of counts, keys and names.
        text_color: Color = WHITE,
        /// Marks the slot that the pointer or the keys are on.
        highlight: Color = STRAW,
        /// That of a scroll bar's thumb. Its track is fainter.
        scroll_color: Color = BARK,
    }
}

/// The slot that a drag is from, and how many it has.
pub type Lifted = Option<(SlotId, u32)>;

/// The picture of a layout that is at the origin.
pub fn paint_slots(
    layout: &Layout,
    style: &SlotStyle,
    font: &FontResource,
    storage: &Storage,
    lifted: Lifted,
) -> Picture {
    let mut paint = Painter::within(layout.frame.size, font);
    for [track, thumb] in (0..2).filter_map(|axis| layout.scroll_bar(axis)) {
        paint.fill(track, 5.0, style.scroll_color.with_new_alpha(FAINT));
        paint.fill(thumb, 5.0, style.scroll_color);
    }
    paint.clip(layout.viewport);
    let container = &storage.containers[layout.container];
    let visible = || layout.visible().filter_map(|(id, area)| Some((id, storage.slot(id)?, area)));
    // The backs come first, since a run of one colour is one draw call.
    for (_, slot, area) in visible() {
        let own = slot.look.as_deref().filter(|it| it.picture.is_some() || it.color.a > 0);
        match own.unwrap_or(&style.look) {
            SlotLook { picture: picture @ Some(_), .. } => paint.picture(area, picture, 255),
            _ if own.is_none() && !slot.filter.0.is_empty() => {
                paint.fill(area, style.corner, style.limited_color)
            }
            look => paint.fill(area, style.corner, look.color),
        }
    }
    let keys =
        if Some(layout.container) == storage.bag() { container.columns.min(HOTBAR) } else { 0 };
    for (id, slot, area) in visible() {
        let small = TextStyle::of(area.h() * 0.26).colored(style.text_color);
        let hint = [slot.look.as_deref(), Some(&style.look)]
            .into_iter()
            .flatten()
            .find(|it| it.hint.is_some());
        match (&slot.stack, hint, slot.filter.0.first()) {
            (Some(stack), ..) => {
                let lifted = lifted.filter(|(from, _)| *from == id).map_or(0, |(_, count)| count);
                paint_contents(&mut paint, area, style, id, stack, lifted, storage);
            }
            (None, Some(look), _) => paint.picture(icon_in(area, style), &look.hint, FAINT),
            (None, None, Some(accepted)) => paint.text(area.inflate(-3.0, 0.0), accepted, small),
            (None, None, None) => {}
        }
        if id.slot < keys {
            let corner = Rect::new(
                area.x() + (style.corner / 2.5).max(4.0),
                area.y() + style.corner / 4.0,
                area.w() / 2.0,
                area.h() * 0.3,
            );
            paint.text(corner, (id.slot + 1).to_string(), small.left());
        }
    }
    Picture { shapes: paint.shapes, size: layout.frame.size, font: font.clone() }
}

fn icon_in(area: Rect, style: &SlotStyle) -> Rect {
    around(area.center(), area.w() * style.icon_size, area.h() * style.icon_size)
}

fn paint_contents(
    paint: &mut Painter,
    area: Rect,
    style: &SlotStyle,
    id: SlotId,
    stack: &Stack,
    lifted: u32,
    storage: &Storage,
) {
    let (item, container) = (&stack.item, &storage.containers[id.container]);
    if let Some(color) = item.rarity().color() {
        paint_ring(paint, area, style, color);
    }
    match container.kind {
        InventoryKind::Shop => return paint_ware(paint, area, style, id, stack, storage),
        InventoryKind::Workbench => {
            let can = container.recipes.get(id.slot).is_some_and(|it| storage.has_ingredients(it));
            return paint_stack(paint, area, style, stack, if can { 255 } else { FAINT });
        }
        _ if lifted >= stack.count => {
            return paint_stack(paint, area, style, &stack.with_count(1), FAINT);
        }
        _ => paint_stack(paint, area, style, &stack.with_count(stack.count - lifted), 255),
    }
    if let Some(left) = item.charges_left() {
        let share = left as f32 / item.charges as f32;
        let bar = |share| {
            Rect::new(area.x() + 5.0, area.y() + area.h() - 8.0, (area.w() - 10.0) * share, 4.0)
        };
        paint.fill(bar(1.0), 0.0, INK);
        paint.fill(bar(share), 0.0, if share > 0.25 { LIME } else { RED });
    }
    let waiting = area.h() * storage.cooldown(item);
    let shade = Rect::new(area.x(), area.y() + area.h() - waiting, area.w(), waiting);
    paint.fill(shade, style.corner.min(waiting / 2.0), PLATE);
}

pub fn paint_stack(paint: &mut Painter, area: Rect, style: &SlotStyle, stack: &Stack, opacity: u8) {
    let icon = icon_in(area, style);
    paint.picture(icon, &stack.item.icon, opacity);
    if stack.item.icon.is_none() {
        let letters: String = stack.item.name.chars().take(2).collect();
        paint.text(icon, letters, TextStyle::of(icon.h() * 0.7).light(style.text_color));
    }
    if stack.count > 1 {
        let corner =
            Rect::new(area.x() + 2.0, area.y() + area.h() * 0.52, area.w() - 5.0, area.h() * 0.48);
        let text = TextStyle::of(area.h() * style.count_size).light(style.text_color);
        paint.text(corner, stack.count.to_string(), text.right());
    }
}

/// An item in a shop: its name, its stock, its price, and for an upgrade a pip for each rank.
fn paint_ware(
    paint: &mut Painter,
    area: Rect,
    style: &SlotStyle,
    id: SlotId,
    ware: &Stack,
    storage: &Storage,
) {
    let (item, price, side) = (&ware.item, storage.price_at(id), area.h());
    let at = |down: f32, width, height| {
        around(Vec2::new(area.center().x, area.y() + down), width, height)
    };
    let (text, is_named) = (TextStyle::of(13.0).colored(style.text_color), side >= NAMED_WARE);
    if is_named {
        paint.text(at(11.0, side - 8.0, 18.0), &item.name, text);
    }
    let icon = if is_named {
        at(0.45 * side, side / 2.0, side / 2.0)
    } else {
        at(0.36 * side, 0.6 * side, 0.6 * side)
    };
    paint.picture(icon, &item.icon, if price.is_some() { 255 } else { FAINT });
    if ware.count > 1 {
        let corner = Rect::new(area.x(), icon.y() + icon.h() - 16.0, side - 5.0, 16.0);
        paint.text(corner, format!("×{}", ware.count), text.light(style.text_color).right());
    }
    let ranks = if item.is_upgrade() && is_named { item.limit().min(MOST_PIPS) } else { 0 };
    for rank in 0..ranks {
        let pip = Rect::new(
            area.x() + side - 14.0,
            area.y() + 0.62 * side - 10.0 * rank as f32,
            8.0,
            8.0,
        );
        paint.fill(pip, 4.0, if rank < storage.rank(item) { LIME } else { BARK });
    }
    let height = (0.3 * side).min(22.0);
    let tag = at(side - 0.68 * height, 0.84 * side, height);
    paint.fill(tag, height / 2.0, INK);
    let Some(price) = price else {
        return paint.text(tag, "Sold out", TextStyle::of(0.64 * height).colored(TAN));
    };
    if let Some(coin) = storage.catalog.coin() {
        paint.picture(Rect::new(tag.x(), tag.y(), height, height), &coin.icon, 255);
    }
    let color = if price <= storage.purse { STRAW } else { ROSE };
    let figure = Rect::new(tag.x() + height, tag.y(), tag.w() - 1.4 * height, height);
    paint.text(figure, price.to_string(), TextStyle::of(0.78 * height).colored(color));
}

pub fn paint_ring(paint: &mut Painter, slot: Rect, style: &SlotStyle, color: Color) {
    paint.fill(slot, style.corner, color.with_new_alpha(60));
    paint.outline(slot, style.corner, 3.0, color);
}
