//! The right half of the F3 overlay: one actor's stats and statuses, and the reactions that fired last.

use super::overhead::on_screen;
use crate::{draw::*, level::Level, prelude::*};
use everspawn::{
    enemy::Phases,
    reaction::{Reactor, Statuses, Words},
    stats::{Bonus, Stat},
};
use fyrox::core::color::Color;

const WIDTH: f32 = 340.0;
const TOP: f32 = 104.0;
/// Points from the pointer within which an actor is picked.
const PICK_RANGE: f32 = 40.0;

/// Shows the actor nearest to the pointer, which is in pixels, or else the player.
pub fn paint(paint: &mut Painter, level: &Level, pointer: Vec2, words: &Words) {
    let pointer = pointer.map(|pixels| paint.points(pixels));
    let gap = |actor: &Actor| {
        let (at, in_front) = level.frame.project(actor.position + Vec3::y() * actor.height / 2.0);
        Some((on_screen(paint, at) - pointer).norm()).filter(|&gap| in_front && gap < PICK_RANGE)
    };
    let fighters = level.pools.states().filter(|actor| actor.health.is_some());
    let nearest = fighters.filter_map(|it| Some((gap(it)?, it))).min_by(|a, b| a.0.total_cmp(&b.0));
    let actor = nearest.map(|(_, actor)| actor).or(level.pools.get(level.player));

    let mut lines = actor.map_or(Vec::new(), |actor| describe(actor, level, words));
    let mut recent: Vec<_> =
        level.world.resource::<Reactor>().into_iter().flat_map(|it| &it.recent).collect();
    recent.sort_by_key(|fired| std::cmp::Reverse(fired.tick));
    lines.extend(recent.first().map(|_| (STRAW, "Last reactions".into())));
    for fired in recent {
        lines.push((
            WHITE,
            format!(
                "{:.0} s  ·  {}",
                level.world.seconds_since(fired.tick),
                fired.describe(&level.pools, words)
            ),
        ));
    }

    let style = TextStyle::of(13.0).left().wrapped();
    let heights: Vec<_> =
        lines.iter().map(|(_, text)| paint.measure(text, style, WIDTH).y + 1.0).collect();
    let (left, mut top) = (paint.screen.w() - WIDTH - 72.0, TOP + 6.0);
    paint.fill(
        Rect::new(left - 8.0, TOP, WIDTH + 16.0, heights.iter().sum::<f32>() + 12.0),
        6.0,
        PLATE,
    );
    for ((color, text), height) in lines.into_iter().zip(heights) {
        paint.text(Rect::new(left, top, WIDTH, height), text, style.colored(color));
        top += height;
    }
}

fn describe(actor: &Actor, level: &Level, words: &Words) -> Vec<(Color, String)> {
    let (world, statuses) = (&level.world, Statuses::of(&level.world));
    let name =
        actor.pool.map_or_else(|| words.node(actor.node), |pool| level.pools.name(pool).into());
    let mut lines = Vec::from_iter(
        actor.health.map(|health| format!("health {:.1} of {:.1}", health.now, health.max)),
    );
    lines.extend(actor.get().map(|phases: &Phases| format!("phase {}", phases.current().name)));

    let mut stats: Vec<&Stat> = Vec::new();
    for modifier in statuses.behaviours(actor).flat_map(|(behaviour, _)| &behaviour.modifiers) {
        stats.extend((!stats.contains(&&modifier.stat)).then_some(&modifier.stat));
    }
    for stat in stats {
        let Bonus { flat, share, factor } = stat.bonus(actor, world);
        let parts = [
            (flat != 0.0).then(|| format!(" {flat:+.2}")),
            (share != 0.0).then(|| format!(" {:+.0}%", share * 100.0)),
            (factor != 1.0).then(|| format!(" × {factor:.2}")),
        ];
        lines.push(format!("{stat}{}", String::from_iter(parts.into_iter().flatten())));
    }
    for (status, held) in statuses.on(actor.id) {
        let left = (status.duration > 0.0)
            .then(|| format!(", {:.1} s left", held.until.saturating_sub(world.tick) as f32 * DT));
        lines.push(format!("{} × {}{}", status.name, held.stacks, left.unwrap_or_default()));
    }
    [(STRAW, name)].into_iter().chain(lines.into_iter().map(|line| (WHITE, line))).collect()
}
