//! Fills `data/ui/hud.ui` from a running level.

use super::{Action, Prompts, View};
use crate::{
    actor::Phase,
    level::{GamePlayManager, Icon, Level},
    text,
    widgets::{Buttons, WidgetRef},
};
use everspawn::ui::HudValue;

/// Seconds that the briefing shows in a level with no countdown.
const BRIEFING: f32 = 4.0;

/// A value among `labelled` shows its name too.
pub fn fill(page: WidgetRef, level: &Level, values: &[HudValue], labelled: &[&str]) {
    for &HudValue { name, read, .. } in values {
        let shown = read(level);
        if let (Some(plate), Some(shown)) = (page.find(name).show(shown.is_some()), shown) {
            let text = if labelled.contains(&name) {
                format!("{} {}", text::shown(name), text::shown(&shown.text))
            } else {
                shown.text
            };
            plate.write_value(text).fill(shown.fill);
        }
    }
    fill_progress(page, level);
}

pub fn add_buttons(page: WidgetRef, view: &View, is_fast: bool, buttons: &mut Buttons<Action>) {
    for (button, name) in buttons.others(page) {
        let action = Action::named(name, view.custom_buttons);
        let is_hovered = buttons.add(button, action);
        buttons.light(button, is_hovered || (action == Action::Speed && is_fast));
    }
}

/// What shows in the middle, unless something covers the level.
pub fn announce(
    page: WidgetRef,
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
    if let Some(countdown) = page.find("Countdown").show(is_ready) {
        countdown.write("Value", (*manager.ready - world.seconds_since(0)).ceil().max(1.0));
    }
    page.find("Boss banner").show(has_boss_banner && !is_covered);
}

/// Writes a level's name, its goal and its controls.
pub fn brief(part: WidgetRef, level: &Level, prompts: Prompts) {
    part.write("Title", GamePlayManager::title_or(&level.manager.title, &level.name))
        .write("Goal", &*level.manager.briefing)
        .write("Controls", prompts.controls(level))
        .write("Common keys", prompts.common(level));
}

fn fill_progress(page: WidgetRef, level: &Level) {
    let objectives = level.manager.objectives(&level.world);
    // The first that is not met, or else the last.
    let Some(shown) = objectives.reduce(|first, next| if first.is_met { next } else { first })
    else {
        return;
    };
    let progress = page.find("Progress").write_value(shown.text);
    for (name, icon) in [("Clock", Icon::Clock), ("Skull", Icon::Skull), ("Flag", Icon::Flag)] {
        progress.find(name).show(icon == shown.icon);
    }
}
