//! Fills `data/ui/hud.ui` from a running level.

use super::{hotspots::Hotspots, page::Part, prompts::Prompts, screens::Action};
use crate::{
    actor::{Gauge, Phase},
    inventory::ItemEffect,
    level::{GamePlayManager, Goal, Level},
    player::Earned,
    prelude::*,
};

/// Seconds that the briefing shows in a level with no countdown.
const BRIEFING: f32 = 4.0;

pub fn fill(page: Part, level: &Level, is_fast: bool, hotspots: &mut Hotspots) {
    let world = &level.world;
    fill_player(page, world);
    fill_progress(page, level);
    count(page, "Score", Some(world.tally.score));
    count(page, "Coins", Some(world.storage.purse));
    let is_endless = *level.manager.goal == Goal::Endless;
    count(page, "Enemies", is_endless.then_some(world.tally.enemies));
    for (name, action) in [("Pause", Action::Pause), ("Speed", Action::Speed), ("Bag", Action::Bag)]
    {
        let button = page.find(name);
        button.light(hotspots.add(button, action) || (action == Action::Speed && is_fast));
    }
}

/// What shows in the middle, unless something covers the level.
pub fn announce(
    page: Part,
    level: &Level,
    prompts: Prompts,
    has_boss_banner: bool,
    is_covered: bool,
) {
    let (world, manager) = (&level.world, &level.manager);
    let is_ready = world.phase == Phase::Ready && !is_covered;
    let is_fresh = world.seconds_since(0) < BRIEFING && *manager.ready == 0.0 && !is_covered;
    if let Some(briefing) = page.find("Briefing").show(is_ready || is_fresh) {
        brief(briefing, level, prompts);
    }
    count(
        page,
        "Countdown",
        is_ready.then(|| (*manager.ready - world.seconds_since(0)).ceil().max(1.0)),
    );
    page.find("Boss banner").show(has_boss_banner && !is_covered);
}

/// Writes a level's name, its goal and its controls.
pub fn brief(part: Part, level: &Level, prompts: Prompts) {
    part.write("Title", GamePlayManager::title_or(&level.manager.title, &level.name))
        .write("Goal", &*level.manager.briefing)
        .write("Controls", prompts.controls(level))
        .write("Common keys", prompts.common(level));
}

fn count(page: Part, name: &str, value: Option<impl ToString>) {
    if let (Some(plate), Some(value)) = (page.find(name).show(value.is_some()), value) {
        plate.write("Value", value);
    }
}

fn gauge(page: Part, name: &str, gauge: Option<Gauge>, text: impl Fn(Gauge) -> String) {
    count(page, name, gauge.map(text));
    page.find(name).fill(gauge.unwrap_or_default().fraction());
}

fn fill_player(page: Part, world: &World) {
    let (ward, player, growth) = (world.ward.as_ref(), world.player.as_ref(), &world.growth);
    // With one point of health there is nothing for a bar to show.
    let health = ward.and_then(|ward| ward.health).filter(|health| health.max > 1.0);
    gauge(page, "Health", health, |health| {
        format!("{} / {}", health.now.ceil(), health.max.ceil())
    });
    count(
        page,
        "Lives",
        ward.filter(|ward| ward.lives > 1 || (health.is_none() && ward.health.is_some()))
            .map(|ward| ward.lives),
    );
    let mana = player.map(|player| player.mana).filter(|mana| mana.max > 0.0);
    gauge(page, "Mana", mana, |mana| format!("{} / {}", mana.now.floor(), mana.max.ceil()));
    let levels_up = growth.uses(Earned::ByCard) || growth.uses(Earned::ByLevelUp);
    gauge(page, "Experience", levels_up.then_some(growth.experience), |_| {
        format!("Level {}", growth.level)
    });

    let steps = growth.tracks.iter().find(|track| track.earned == Earned::ByPowerUp);
    let steps = steps.map(|power| format!("{} / {}", power.rank, power.rank.max(power.top_rank)));
    count(
        page,
        "Power",
        player.and_then(|player| player.power).map(|power| power.to_string()).or(steps),
    );
    let bombs = world
        .storage
        .carried()
        .filter(|(_, stack)| matches!(stack.item.effect, ItemEffect::Bomb { .. }));
    count(
        page,
        "Bombs",
        Some(bombs.map(|(_, stack)| u64::from(stack.count)).sum()).filter(|&bombs: &u64| bombs > 0),
    );
}

pub fn clock(seconds: f32) -> String {
    let seconds = seconds.max(0.0).ceil() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn fill_progress(page: Part, level: &Level) {
    let (world, tally, name) = (&level.world, &level.world.tally, &*level.manager.wave_name);
    let (icon, text) = match *level.manager.goal {
        Goal::Survive { seconds } => ("Clock", clock(seconds - world.seconds_played())),
        Goal::ClearAreas => {
            let cleared = world.areas.iter().filter(|area| area.cleared).count();
            ("Skull", format!("Cleared {cleared} / {}", world.areas.len()))
        }
        Goal::Hunt { kills } if tally.kills < kills => {
            ("Skull", format!("Hunted {} / {kills}", tally.kills))
        }
        Goal::Hunt { .. } => ("Flag", "Return to safety".into()),
        _ if tally.last_wave > 0 => {
            ("Flag", format!("{name} {} / {}", tally.wave.max(1), tally.last_wave))
        }
        _ => ("Clock", clock(world.seconds_played())),
    };
    let progress = page.find("Progress").write("Value", text);
    for other in ["Clock", "Skull", "Flag"] {
        progress.find(other).show(other == icon);
    }
    gauge(page, "Boss", (tally.bosses > 0).then_some(tally.boss_health), |_| String::new());
}
