//! Tells how far the mouse has moved, also when it is a pointer that reports where it is.
//!
//! A virtual machine's mouse, a remote desktop and a tablet report positions, and the window library
//! passes those on as motion. It does not say which kind a device is, so the numbers have to.

use crate::prelude::*;

/// Few reports of a mouse are longer than this, and few positions shorter.
const LONG: f32 = 200.0;
/// This many long reports in a row, none of them negative, are positions.
const PROOF: u32 = 8;

#[derive(Debug, Default)]
pub struct Mouse {
    /// Reports in a row that could be positions.
    suspects: u32,
    /// Whether a report has looked like motion.
    has_moved: bool,
    pointer: Option<Vec2>,
}

impl Mouse {
    fn is_absolute(&self) -> bool {
        self.suspects >= PROOF
    }

    /// Takes a device's report, and gives it back if it is motion.
    pub fn report(&mut self, report: Vec2) -> Option<Vec2> {
        // No position is negative, but one near the corner is short.
        if report.min() >= 0.0 && (report.norm() > LONG || self.is_absolute()) {
            self.suspects = self.suspects.saturating_add(1);
        } else {
            (self.suspects, self.has_moved) = (0, true);
        }
        (self.has_moved && !self.is_absolute()).then_some(report)
    }

    /// Takes the pointer's place in the window, and gives its motion if the device reports none.
    pub fn point(&mut self, pixel: Vec2) -> Option<Vec2> {
        let before = self.pointer.replace(pixel)?;
        self.is_absolute().then(|| pixel - before)
    }
}
