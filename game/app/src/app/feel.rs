//! Hit-stop and camera shake. Neither changes a run: one only puts ticks off, and the other is only seen.

use crate::{
    actor::{Cue, Dice},
    prelude::*,
};

/// The longest hit-stop, and the seconds that the level runs before another, so that it never stalls.
const LONGEST_STOP: f32 = 0.5;
const LEAST_RUN: f32 = 0.15;
/// The hardest shake in metres, and the share of one that is left after an update.
const HARDEST_SHAKE: f32 = 2.0;
const SHAKE_KEPT: f32 = 0.88;

#[derive(Debug, Default)]
pub struct Feel {
    stop: f32,
    rest: f32,
    shake: f32,
    updates: u64,
}

impl Feel {
    pub fn hear(&mut self, cue: &Cue) {
        match *cue {
            Cue::HitStop(seconds) if self.rest <= 0.0 => {
                self.stop = LONGEST_STOP.min(seconds);
                self.rest = self.stop + LEAST_RUN;
            }
            Cue::Shake(metres) => self.shake = self.shake.max(metres).min(HARDEST_SHAKE),
            _ => {}
        }
    }

    /// Lets one update pass. Gives whether the level stands still in it, and how far off the camera is.
    pub fn update(&mut self) -> (bool, Vec2) {
        let is_stopped = self.stop > DT / 2.0;
        (self.stop, self.rest, self.updates) = (self.stop - DT, self.rest - DT, self.updates + 1);
        self.shake *= if self.shake > 0.005 { SHAKE_KEPT } else { 0.0 };
        let (sin, cos) = maths::sin_cos(Dice::new([self.updates]).angle());
        (is_stopped, Vec2::new(cos, sin) * self.shake)
    }
}
