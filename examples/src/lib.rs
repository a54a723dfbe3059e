//! Eight features that are not in the kit, each made with its public API.

pub mod boss_light;
pub mod combo;
pub mod dash;
pub mod give_up;
pub mod healer;
pub mod hold_zone;
pub mod homing;
pub mod shield;

use everspawn::Game;

/// The plugin, with all of them.
pub fn game() -> Game {
    Game::default()
        .with_script::<boss_light::BossLight>()
        .with_script::<combo::Combo>()
        .with_script::<dash::Dash>()
        .with_script::<healer::Healer>()
        .with_script::<hold_zone::HoldZone>()
        .with_script::<homing::Homing>()
        .with_script::<shield::Shield>()
        .with(combo::ON_THE_HUD)
        .with(combo::in_the_save())
        .with(dash::DASH)
        .with(give_up::GIVE_UP)
}
