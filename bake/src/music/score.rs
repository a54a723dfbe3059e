//! What a piece of music is made of. `notation.rs` explains the text of its bars.

use super::instruments::Instrument;

/// Bars in every section.
pub const SECTION_BARS: usize = 8;

pub struct Score {
    pub name: &'static str,
    /// The names of the notes that it may use.
    pub scale: &'static str,
    pub beats_per_minute: u32,
    pub beats_per_bar: u32,
    /// The order of the sections: `A` and `B`, and `a` and `b` for their repeats.
    pub form: &'static str,
    /// A chord for each bar of the A section, and of the B section.
    pub chords: [&'static str; 2],
    /// Level of the reverberation, in dB relative to the instruments.
    pub room_db: i32,
    pub parts: &'static [Part],
}

impl Score {
    pub fn bars(&self) -> usize {
        self.form.len() * SECTION_BARS
    }

    pub fn seconds(&self) -> f64 {
        self.bars() as f64 * f64::from(self.beats_per_bar) * 60.0 / f64::from(self.beats_per_minute)
    }
}

pub struct Part {
    /// `None` is the drum kit.
    pub instrument: Option<Instrument>,
    /// The letters of the form in which it plays.
    pub sections: &'static str,
    /// RMS level over those sections, in dB relative to the other parts.
    pub level_db: i32,
    /// Semitones by which notes move, or the register in which chords are voiced.
    pub shift: i32,
    /// Repeated to fill a section.
    pub bars: &'static str,
}

impl Part {
    pub const fn shift(mut self, semitones: i32) -> Self {
        self.shift = semitones;
        self
    }
}

impl Instrument {
    pub const fn plays(self, sections: &'static str, level_db: i32, bars: &'static str) -> Part {
        Part { instrument: Some(self), sections, level_db, shift: 0, bars }
    }
}

pub const fn drums(sections: &'static str, level_db: i32, bars: &'static str) -> Part {
    Part { instrument: None, sections, level_db, shift: 0, bars }
}
