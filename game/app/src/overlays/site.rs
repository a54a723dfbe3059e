//! The outline of what the player is about to build.

use super::overhead::on_screen;
use crate::{
    draw::*,
    inventory::SlotId,
    level::{Level, Site},
    prelude::*,
};

pub fn paint(paint: &mut Painter, site: Site, slot: SlotId, level: &Level) {
    let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(|corner| {
        let point = site.centre + level.world.plane.lift(Vec2::from(corner) * site.size);
        on_screen(paint, level.frame.project(point).0)
    });
    let (low, high) = corners
        .iter()
        .fold((corners[0], corners[0]), |(low, high), it| (low.inf(it), high.sup(it)));
    let (area, color) = (
        Rect { position: low, size: high - low },
        if site.refusal.is_some() { RED } else { WHITE },
    );
    paint.fill(area, 6.0, color.with_new_alpha(90));
    if let Some(stack) = level.world.storage.stack(slot) {
        paint.picture(around(area.center(), area.w(), area.w()), &stack.item.icon, 170);
    }
    paint.outline(area, 6.0, 3.0, color);
    if let Some(refusal) = site.refusal {
        let label = around(Vec2::new(area.center().x, area.y() - 14.0), 230.0, 24.0);
        paint.fill(label, 12.0, PLATE);
        paint.text(label, refusal, TextStyle::of(15.0).light(WHITE));
    }
}
