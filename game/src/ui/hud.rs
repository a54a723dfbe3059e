//! The values that the HUD shows.

use crate::{
    actor::Gauge,
    extensions::Extension,
    inventory::Worn,
    level::{Goal, Level},
    player::{Earned, Growth, Mana},
    stats::Stat,
    text,
};

/// Fills the widget of `hud.ui` that has its name.
#[derive(Clone, Copy, Debug)]
pub struct HudValue {
    /// The name of the widget.
    pub name: &'static str,
    /// What to show now. With none, the widget is hidden.
    pub read: fn(&Level) -> Option<Shown>,
    /// Whether it gets a plate below the score if the HUD has no such widget.
    pub adds_plate: bool,
}

impl Extension for HudValue {}

/// What a [`HudValue`] shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    /// For the widget named `Value` below it.
    pub text: String,
    /// From 0 to 1, for the widget named `Fill`.
    pub fill: f32,
}

impl Shown {
    /// Only text.
    pub fn text(text: impl ToString) -> Self {
        Self { text: text.to_string(), fill: 0.0 }
    }

    /// Text on a bar.
    pub fn bar(text: impl ToString, gauge: Gauge) -> Self {
        Self { fill: gauge.fraction(), ..Self::text(text) }
    }
}

impl HudValue {
    /// The kit's own. A designer who removes the widget of one does not get it back.
    pub const KIT: [Self; 10] = [
        Self::optional("Health", health),
        Self::optional("Lives", lives),
        Self::optional("Mana", mana),
        Self::optional("Experience", experience),
        Self::optional("Power", power),
        Self::optional("Bombs", bombs),
        Self::optional("Boss", boss),
        Self::optional("Score", |level| Some(Shown::text(level.world.tally.score))),
        Self::optional("Coins", |level| Some(Shown::text(level.world.storage.purse))),
        Self::optional("Enemies", enemies),
    ];

    /// A value that shows even if the HUD has no widget for it.
    pub const fn new(name: &'static str, read: fn(&Level) -> Option<Shown>) -> Self {
        Self { name, read, adds_plate: true }
    }

    /// A value that shows only if the HUD has a widget for it.
    pub const fn optional(name: &'static str, read: fn(&Level) -> Option<Shown>) -> Self {
        Self { name, read, adds_plate: false }
    }
}

fn health(level: &Level) -> Option<Shown> {
    // With one point of health there is nothing for a bar to show.
    let health = level.world.protected.as_ref()?.health.filter(|health| health.max > 1.0)?;
    Some(Shown::bar(format!("{} / {}", health.now.ceil(), health.max.ceil()), health))
}

fn lives(level: &Level) -> Option<Shown> {
    let actor = level.world.protected.as_ref()?;
    (actor.lives > 1 || actor.health.is_some_and(|health| health.max <= 1.0))
        .then(|| Shown::text(actor.lives))
}

fn mana(level: &Level) -> Option<Shown> {
    let mana = Mana::of(level.world.player.as_ref()?);
    (mana.max > 0.0)
        .then(|| Shown::bar(format!("{} / {}", mana.now.floor(), mana.max.ceil()), mana))
}

fn experience(level: &Level) -> Option<Shown> {
    let growth = Growth::of(&level.world);
    (growth.uses(Earned::ByCard) || growth.uses(Earned::ByLevelUp))
        .then(|| Shown::bar(text!("player-level", level = growth.level), growth.experience))
}

fn power(level: &Level) -> Option<Shown> {
    if let Some(player) = level.world.player.as_ref().filter(|player| player.power.is_some()) {
        return Some(Shown::text((Stat::Power.value(player, &level.world) * 10.0).round() / 10.0));
    }
    let track = Growth::of(&level.world).tracks.iter().find(|it| it.earned == Earned::ByPowerUp)?;
    Some(Shown::text(format!("{} / {}", track.rank, track.rank.max(track.top_rank))))
}

fn bombs(level: &Level) -> Option<Shown> {
    let count = level.world.resource().map_or(0, |worn: &Worn| worn.bombs);
    (count > 0).then(|| Shown::text(count))
}

fn boss(level: &Level) -> Option<Shown> {
    let tally = &level.world.tally;
    (tally.bosses > 0).then(|| Shown::bar("", tally.boss_health))
}

fn enemies(level: &Level) -> Option<Shown> {
    (*level.manager.goal == Goal::Endless).then(|| Shown::text(level.world.tally.enemies))
}
