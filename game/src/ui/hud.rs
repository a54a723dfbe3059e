//! The gauges and counts around the edge of a running level.

use super::{
    screens::{Action, Hotspots},
    theme::*,
};
use crate::{
    actor::Gauge,
    inventory::ItemEffect,
    level::{Goal, Level},
    player::Earned,
    prelude::*,
};
use fyrox::core::color::Color;

const EDGE: f32 = 12.0;
const ROW: f32 = 30.0;

pub fn paint(paint: &mut Painter, level: &Level, is_fast: bool, hotspots: &mut Hotspots) {
    paint_bars(paint, level);
    if level.rig.orbits() {
        super::overhead::paint(paint, level);
    }
    paint_player(paint, &level.world);
    paint_progress(paint, level);

    let (world, screen) = (&level.world, paint.screen);
    for (row, (icon, count)) in
        [("ui/star", world.tally.score), ("icons/coin", world.storage.purse)]
            .into_iter()
            .enumerate()
    {
        paint_count(
            paint,
            Vec2::new(screen.w() - EDGE - 124.0, EDGE + 34.0 * row as f32),
            124.0,
            icon,
            count.to_string(),
        );
    }
    let buttons =
        [("ui/pause", Action::Pause), ("ui/fast", Action::Speed), ("ui/bag", Action::Bag)];
    for (place, (icon, action)) in buttons.into_iter().enumerate() {
        let area = Rect::new(
            screen.w() - EDGE - 40.0 - 50.0 * place as f32,
            screen.h() - EDGE - 40.0,
            40.0,
            40.0,
        );
        let is_lit = hotspots.add(area, action) || (action == Action::Speed && is_fast);
        paint.card(area, 8.0, if is_lit { STRAW } else { TAN });
        paint.art(area.inflate(-5.0, -5.0), icon);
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

fn paint_count(paint: &mut Painter, corner: Vec2, width: f32, icon: &'static str, text: String) {
    paint.fill(Rect::new(corner.x, corner.y, width, 28.0), 14.0, PLATE);
    paint.art(Rect::new(corner.x - 2.0, corner.y - 2.0, 32.0, 32.0), icon);
    paint.text(
        Rect::new(corner.x + 32.0, corner.y, width - 44.0, 28.0),
        text,
        Type::of(19.0).colored(WHITE).right(),
    );
}

fn paint_gauge(paint: &mut Painter, top: f32, icon: &'static str, gauge: Gauge, color: Color) {
    let bar = Rect::new(EDGE + 20.0, top + 4.0, 180.0, 20.0);
    paint.bar(bar, gauge.fraction(), color);
    paint.text(
        bar,
        format!("{} / {}", gauge.now.ceil(), gauge.max.ceil()),
        Type::of(15.0).light(WHITE),
    );
    paint.art(Rect::new(EDGE - 2.0, top - 3.0, 34.0, 34.0), icon);
}

fn paint_player(paint: &mut Painter, world: &World) {
    let mut rows = (0..).map(|row| EDGE + (ROW + 3.0) * row as f32);
    let mut next_row = || rows.next().unwrap_or_default();
    if let Some((ward, health)) = world.ward.as_ref().and_then(|ward| Some((ward, ward.health?))) {
        // With one point of health there is nothing for a bar to show.
        if health.max > 1.0 {
            paint_gauge(paint, next_row(), "ui/heart", health, RED);
        }
        if health.max <= 1.0 || ward.lives > 1 {
            paint_count(
                paint,
                Vec2::new(EDGE, next_row()),
                96.0,
                "ui/heart",
                ward.lives.to_string(),
            );
        }
    }
    if let Some(player) = world.player.as_ref().filter(|player| player.mana.max > 0.0) {
        let mana = Gauge { now: player.mana.now.floor(), ..player.mana };
        paint_gauge(paint, next_row(), "ui/mana", mana, BLUE);
    }
    let growth = &world.growth;
    if growth.uses(Earned::ByCard) || growth.uses(Earned::ByLevelUp) {
        let bar = Rect::new(EDGE + 20.0, next_row() + 4.0, 180.0, 20.0);
        paint.bar(bar, growth.experience.fraction(), BLUE);
        paint.text(bar, format!("Level {}", growth.level), Type::of(15.0).light(WHITE));
        paint.art(Rect::new(EDGE - 2.0, bar.y() - 7.0, 34.0, 34.0), "icons/gem");
    }
    if let Some(power) = world.player.as_ref().and_then(|player| player.power) {
        paint_count(paint, Vec2::new(EDGE, next_row()), 96.0, "icons/power", power.to_string());
    } else if let Some(power) =
        growth.tracks.iter().find(|track| *track.upgrade.earned == Earned::ByPowerUp)
    {
        let text = format!("{} / {}", power.rank, power.rank.max(*power.upgrade.top_rank));
        paint_count(paint, Vec2::new(EDGE, next_row()), 96.0, "icons/power", text);
    }
    let bombs = world
        .storage
        .carried()
        .filter(|(_, stack)| matches!(stack.item.effect, ItemEffect::Bomb { .. }));
    if let count @ 1.. = bombs.map(|(_, stack)| u64::from(stack.count)).sum() {
        paint_count(paint, Vec2::new(EDGE, next_row()), 96.0, "icons/bomb", count.to_string());
    }
}

pub fn clock(seconds: f32) -> String {
    let seconds = seconds.max(0.0).ceil() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn paint_progress(paint: &mut Painter, level: &Level) {
    let (world, middle) = (&level.world, paint.screen.w() / 2.0);
    let now = world.ended_at.unwrap_or(world.tick);
    let played = if world.phase == crate::actor::Phase::Ready {
        0.0
    } else {
        (now - world.started_at) as f32 * DT
    };
    let (tally, name) = (&world.tally, &*level.manager.wave_name);
    let (icon, text) = match *level.manager.goal {
        Goal::Survive { seconds } => ("ui/clock", clock(seconds - played)),
        Goal::ClearAreas => {
            let cleared = world.areas.iter().filter(|area| area.cleared).count();
            ("ui/skull", format!("Cleared {cleared} / {}", world.areas.len()))
        }
        Goal::Hunt { kills } if tally.kills < kills => {
            ("ui/skull", format!("Hunted {} / {kills}", tally.kills))
        }
        Goal::Hunt { .. } => ("ui/flag", "Return to safety".into()),
        _ if tally.last_wave > 0 => {
            ("ui/flag", format!("{name} {} / {}", tally.wave.max(1), tally.last_wave))
        }
        _ => ("ui/clock", clock(played)),
    };
    let width = 56.0 + 9.5 * text.chars().count() as f32;
    paint_count(paint, Vec2::new(middle - width / 2.0, EDGE), width, icon, text);
    if tally.bosses > 0 {
        let bar = around(Vec2::new(middle, 60.0), 320.0, 14.0);
        paint.bar(bar, tally.boss_health.fraction(), PLUM);
        paint.art(around(Vec2::new(bar.x() - 6.0, 60.0), 30.0, 30.0), "ui/skull");
    }
}
