//! The icons of statuses: the player's on the HUD, and an enemy's over its head.

use super::overhead::on_screen;
use crate::{actor::Plane, draw::*, level::Level, prelude::*};
use everspawn::reaction::Statuses;

/// The side of an icon on the HUD and over an enemy, in points.
const BIG: f32 = 34.0;
const SMALL: f32 = 15.0;
/// Only this many enemies show icons, the nearest. The rest of a crowd shows only its tint.
const MOST_MARKED: usize = 24;

pub fn paint(paint: &mut Painter, level: &Level) {
    let (world, statuses) = (&level.world, Statuses::of(&level.world));
    if statuses.is_unused() {
        return;
    }
    let with_icons = |actor| statuses.on(actor).filter(|(status, _)| status.icon.is_some());
    paint_over_enemies(paint, level, statuses);

    for (place, (status, held)) in with_icons(level.player).enumerate() {
        let centre = Vec2::new(paint.screen.w() - 32.0, 120.0 + (BIG + 16.0) * place as f32);
        paint.fill(around(centre, BIG + 6.0, BIG + 6.0), 8.0, PLATE);
        paint.picture(around(centre, BIG, BIG), &status.icon, 255);
        if status.duration > 0.0 {
            let left = held.until.saturating_sub(world.tick) as f32 * DT / status.duration;
            paint.bar(
                around(centre + Vec2::y() * (BIG / 2.0 + 5.0), BIG, 4.0),
                left.min(1.0),
                STRAW,
            );
        }
        if held.stacks > 1 {
            let corner = around(centre + Vec2::repeat(BIG / 3.0), 28.0, 16.0);
            paint.text(corner, held.stacks.to_string(), TextStyle::of(15.0).light(WHITE));
        }
    }
}

fn paint_over_enemies(paint: &mut Painter, level: &Level, statuses: &Statuses) {
    let (world, frame) = (&level.world, &level.frame);
    let icons = |actor: &Actor| statuses.on(actor.id).filter(|(status, _)| status.icon.is_some());
    let is_marked = |it: &&Actor| {
        it.is_modified && it.is_alive() && it.id != level.player && icons(it).next().is_some()
    };
    let centre = world.player.as_ref().map_or(frame.eye, |player| player.position);
    let mut marked: Vec<_> = level
        .pools
        .states()
        .filter(is_marked)
        .map(|it| ((it.position - centre).norm_squared(), it))
        .collect();
    if marked.len() > MOST_MARKED {
        marked.select_nth_unstable_by(MOST_MARKED, |a, b| a.0.total_cmp(&b.0));
        marked.truncate(MOST_MARKED);
    }

    for (_, actor) in marked {
        // In 3D they stand above its name.
        let (metres, points) = if world.plane == Plane::Ground {
            (actor.height + 0.3, 32.0)
        } else {
            (actor.radius + 0.2, SMALL / 2.0)
        };
        let top = actor.position + Vec3::y() * metres;
        let (at, in_front) = frame.project(top);
        if !in_front || (world.plane == Plane::Ground && !world.terrain.is_clear(frame.eye, top)) {
            continue;
        }
        let first = on_screen(paint, at)
            - Vec2::new(SMALL * (icons(actor).count() - 1) as f32 / 2.0, points);
        for (place, (status, _)) in icons(actor).enumerate() {
            paint.picture(
                around(first + Vec2::x() * SMALL * place as f32, SMALL, SMALL),
                &status.icon,
                255,
            );
        }
    }
}
