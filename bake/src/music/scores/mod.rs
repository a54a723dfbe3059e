//! The music of the title screen and of each level.

mod city;
mod endless;
mod farm;
mod horde;
mod meadow;
mod siege;
mod skies;
mod title;

use super::score::Score;

pub const ALL: &[Score] = &[
    title::SCORE,
    farm::SCORE,
    skies::SCORE,
    horde::SCORE,
    meadow::SCORE,
    city::SCORE,
    siege::SCORE,
    endless::SCORE,
];
