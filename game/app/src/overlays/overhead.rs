//! What is drawn to match the camera: bars at its limits, names, signposts and the crosshair.

use crate::draw::*;
use crate::{
    level::{Goal, Level},
    player::Aim,
    prelude::*,
};
use everspawn::{
    enemy::Label,
    inventory::{Cargo, RareLoot},
    spawn::Spawners,
};

/// Metres within which an enemy shows its name, and the most that show at once.
const LABEL_RANGE: f32 = 22.0;
const MOST_LABELS: usize = 16;

pub(super) fn on_screen(paint: &Painter, at: Vec2) -> Vec2 {
    paint.screen.center() + Vec2::new(at.x, -at.y).component_mul(&paint.screen.size) / 2.0
}

pub fn paint(paint: &mut Painter, level: &Level) {
    paint_rare_loot(paint, level);
    if level.rig.orbits() { paint_over_3d(paint, level) } else { paint_bars(paint, level) }
}

/// A beam and a name, in the colour of its rarity, over each pickup in view that has one.
fn paint_rare_loot(paint: &mut Painter, level: &Level) {
    let (frame, world) = (&level.frame, &level.world);
    let rare = world.resource().into_iter().flat_map(|RareLoot(pickups)| pickups);
    let shown = rare.filter_map(|&pickup| {
        let pickup = level.pools.get(pickup)?;
        let (item, top) = (&Cargo::of(pickup)?.item, pickup.position + Vec3::y() * 0.4);
        let (at, in_front) = frame.project(top);
        let is_seen = !level.rig.orbits() || (in_front && world.terrain.is_clear(frame.eye, top));
        (is_seen && at.abs().max() < 1.0).then_some((at, item, item.rarity().color()?))
    });
    for (at, item, color) in shown.take(MOST_LABELS) {
        let at = on_screen(paint, at);
        for (width, height, opacity) in [(12.0, 22.0, 60), (4.0, 30.0, 200)] {
            let beam = around(at - Vec2::y() * height / 2.0, width, height);
            paint.fill(beam, width / 2.0, color.with_new_alpha(opacity));
        }
        paint.text(
            around(at - Vec2::y() * 40.0, 150.0, 18.0),
            &item.name,
            TextStyle::of(14.0).light(color),
        );
    }
}

/// Covers what lies past the camera's limit.
fn paint_bars(paint: &mut Painter, level: &Level) {
    for axis in (0..2).filter(|_| level.frame.zoom > 0.0) {
        let mut bar = paint.screen;
        bar.size[axis] =
            bar.size[axis] / 2.0 - paint.points(level.frame.half[axis] * level.frame.zoom);
        if bar.size[axis] > 0.5 {
            paint.fill(bar, 0.0, INK);
            bar.position[axis] = paint.screen.size[axis] - bar.size[axis];
            paint.fill(bar.inflate(1.0, 1.0), 0.0, INK);
        }
    }
}

fn paint_over_3d(paint: &mut Painter, level: &Level) {
    let world = &level.world;
    paint_labels(paint, level);
    for area in Spawners::of(world).areas.iter().filter(|area| !area.cleared) {
        paint_signpost(paint, level, area.circle.centre, "ui/skull", false);
    }
    if let Goal::Hunt { kills } = *level.manager.goal {
        for zone in world.terrain.safe_zones().iter().filter(|_| world.tally.kills >= kills) {
            paint_signpost(paint, level, zone.centre, "ui/flag", true);
        }
    }
    if !world.less_flashing
        && world.protected.as_ref().is_some_and(|protected| world.is_within(0.2, protected.hurt_at))
    {
        let screen = paint.screen;
        for depth in [14.0, 28.0, 42.0] {
            for side in [0.0, screen.w() - depth] {
                paint.fill(Rect::new(side, 0.0, depth, screen.h()), 0.0, RED.with_new_alpha(60));
            }
        }
    }
    if *level.controls.aim == Aim::Look {
        paint_crosshair(paint, level);
    }
}

fn paint_labels(paint: &mut Painter, level: &Level) {
    let (frame, terrain) = (&level.frame, &level.world.terrain);
    let mut shown: Vec<_> = (level.pools.states().filter(|actor| actor.is_live_enemy()))
        .filter_map(|enemy| {
            let label = enemy.get::<Label>()?;
            let top = enemy.position + Vec3::y() * (enemy.height + 0.3);
            let ((at, in_front), distance) = (frame.project(top), (top - frame.eye).norm());
            let shows = in_front
                && at.abs().max() < 1.1
                && distance < LABEL_RANGE
                && terrain.is_clear(frame.eye, top);
            shows.then_some((distance, at, label, enemy.health?))
        })
        .collect();
    shown.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, at, label, health) in shown.into_iter().take(MOST_LABELS).rev() {
        let at = on_screen(paint, at);
        paint.bar(around(at, 46.0, 5.0), health.fraction(), RED);
        paint.text(
            around(at - Vec2::y() * 15.0, 110.0, 18.0),
            &*label.0,
            TextStyle::of(14.0).light(WHITE),
        );
    }
}

/// An icon over a place. One that is `urgent` waits at the window's side when it is out of view.
fn paint_signpost(
    paint: &mut Painter,
    level: &Level,
    place: Vec3,
    icon: &'static str,
    urgent: bool,
) {
    let Some(player) = &level.world.player else { return };
    let (mut at, in_front) = level.frame.project(place + Vec3::y() * 3.6);
    if !in_front || at.x.abs() > 0.94 {
        at = Vec2::new(0.94_f32.copysign(at.x), 0.0);
        let nearest = Spawners::of(&level.world)
            .areas
            .iter()
            .filter(|area| !area.cleared)
            .map(|area| (area.circle.centre - player.position).norm());
        if !urgent && nearest.fold(f32::MAX, f32::min) < (place - player.position).norm() {
            return;
        }
    }
    let at = on_screen(paint, Vec2::new(at.x, at.y.clamp(-0.7, 0.74)));
    paint.art(around(at, 28.0, 28.0), icon);
    let metres = text!("metres", count = (place - player.position).norm().round());
    paint.text(around(at + Vec2::y() * 22.0, 60.0, 18.0), metres, TextStyle::of(14.0).light(WHITE));
}

fn paint_crosshair(paint: &mut Painter, level: &Level) {
    let (world, middle) = (&level.world, paint.screen.center());
    let has_hit = level
        .pools
        .states()
        .any(|actor| actor.team == Team::Foe && world.is_within(0.12, actor.hurt_at));
    let (color, gap) = if has_hit { (RED, 15.0) } else { (WHITE, 10.0) };
    for way in [Vec2::x(), -Vec2::x(), Vec2::y(), -Vec2::y()] {
        let size = way.abs() * 7.0 + Vec2::repeat(2.0);
        let tick = around(middle + way * gap, size.x, size.y);
        paint.fill(tick.inflate(1.0, 1.0), 0.0, INK);
        paint.fill(tick, 0.0, color);
    }
}
