//! A plain Fyrox script of a user's.

use everspawn::{Game, level::ScriptKind, prelude::*};
use fyrox::{core::log::Log, plugin::error::GameError};

/// Logs two lines as it starts, and fails on each update after its first second.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d0c8b36-e72f-4a91-86d4-2b9f7e13c5a0")]
pub struct Grumpy {
    updates: u32,
    /// Whether it panics in place of failing.
    is_furious: bool,
}

impl Grumpy {
    /// One that panics.
    pub fn furious() -> Self {
        Self { is_furious: true, ..Self::default() }
    }

    /// A game that knows it.
    pub fn game() -> Game {
        Game { extra_scripts: vec![ScriptKind::plain::<Self>()], ..Game::default() }
    }
}

impl ScriptTrait for Grumpy {
    fn on_start(&mut self, _: &mut ScriptContext) -> GameResult {
        Log::info("good morning");
        Log::warn("little cheese is left");
        Ok(())
    }

    fn on_update(&mut self, _: &mut ScriptContext) -> GameResult {
        self.updates += 1;
        assert!(self.updates <= 60 || !self.is_furious, "no cheese at all");
        if self.updates > 60 { Err(GameError::str("no cheese")) } else { Ok(()) }
    }
}
