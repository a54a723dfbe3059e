//! The music of the title screen and of each level.

mod city;
mod crossroads;
mod crypt;
mod endless;
mod farm;
mod horde;
mod meadow;
mod outpost;
mod siege;
mod skies;
mod title;

use super::score::Score;

/// For the level templates.
pub const STARTER: &[Score] = &[outpost::SCORE];

pub const GAME: &[Score] = &[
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
