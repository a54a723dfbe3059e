//! The music of the title screen and of each level.

mod city;
mod crossroads;
mod crypt;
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
    crossroads::SCORE,
    crypt::SCORE,
];
