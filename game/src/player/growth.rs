//! The `Upgrade` script, and the player's experience and ranks in the running level.

use crate::{
    actor::{Dice, Gauge},
    engine::{choice, script},
    inventory::{ItemEffect, Storage},
    prelude::*,
};
use fyrox::resource::texture::TextureResource;

/// The cards that a level-up offers.
pub const CARDS: usize = 3;
const MOST_LEVELS_AT_ONCE: u32 = 1000;

script! {
    /// Something that the player can improve. A Weapon on the same node fires the volley that
    /// has the number of its rank, and nothing at rank 0.
    Upgrade = "f58c2a76-b934-4e6d-81c5-a26d7f39e4b1" {
        /// The name on its card.
        title: String = String::new(),
        /// The text on its card.
        description: String = String::new(),
        /// The picture on its card.
        icon: Option<TextureResource> = None,
        /// What raises it.
        earned: Earned = Earned::ByCard,
        /// Its rank at the start.
        rank: u32 = 0,
        /// Its highest rank. With 0 there is no limit.
        top_rank: u32 = 5,
        /// What each new rank gives, besides a Weapon's next volley.
        perk: Perk = Perk::None,
    }
}

choice! {
    /// What raises an upgrade.
    Earned = "37e6a9d2-4c18-4f75-b963-c8d15e2a7b46" {
        /// Choosing its card at a level-up.
        #[default]
        ByCard,
        /// Picking up a power-up.
        ByPowerUp,
        /// Every level-up.
        ByLevelUp,
    }
}

choice! {
    /// What a new rank gives.
    Perk = "c924f7b8-e35a-4d16-9b7c-41a8d6e53f72" {
        /// Nothing more.
        #[default]
        None,
        /// Faster walking.
        Haste {
            /// The share of the player's speed that is added.
            share: f32,
        },
        /// Pickups fly from further away.
        Pull {
            /// The share of their range that is added.
            share: f32,
        },
        /// More health.
        Vigour {
            /// Health added to the maximum.
            extra: f32,
            /// Health healed.
            heal: f32,
        },
        /// Harder shots, for a Player whose power is set.
        Might {
            /// Power added.
            extra: f32,
        },
    }
}

impl ScriptTrait for Upgrade {}

/// One [`Upgrade`]'s settings, in a form that threads can share, and how far it has come.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the script describes the fields")]
pub struct Track {
    /// The node with the script.
    pub node: Handle<Node>,
    pub title: String,
    pub description: String,
    pub icon: Option<TextureResource>,
    pub earned: Earned,
    /// Its rank now.
    pub rank: u32,
    pub top_rank: u32,
    pub perk: Perk,
}

impl Track {
    pub(crate) fn of((node, upgrade): (Handle<Node>, Upgrade)) -> Self {
        Self {
            node,
            title: upgrade.title.take(),
            description: upgrade.description.take(),
            icon: upgrade.icon.take(),
            earned: *upgrade.earned,
            rank: *upgrade.rank,
            top_rank: *upgrade.top_rank,
            perk: *upgrade.perk,
        }
    }

    fn can_rise(&self, by: Earned) -> bool {
        self.earned == by && (self.top_rank == 0 || self.rank < self.top_rank)
    }
}

/// The player's experience and upgrades.
#[derive(Clone, Debug)]
pub struct Growth {
    /// Starts at 1.
    pub level: u32,
    /// Progress towards the next level.
    pub experience: Gauge,
    /// Every upgrade of the level.
    pub tracks: Vec<Track>,
    /// The cards on offer, as indices of tracks. The level waits while there are any.
    pub offer: Vec<usize>,
    /// Multiplies the player's speed.
    pub haste: f32,
    /// Multiplies the range from which pickups fly.
    pub pull: f32,
    /// The shares that the shop's upgrades add to friends' health and to their shots' damage.
    vigour: f32,
    might: f32,
    step: f32,
}

impl Default for Growth {
    fn default() -> Self {
        Self::new(Vec::new(), &super::Player::default())
    }
}

impl Growth {
    pub(crate) fn new(tracks: Vec<Track>, player: &super::Player) -> Self {
        let experience = Gauge { now: 0.0, max: (*player.first_level_up).max(1) as f32 };
        let step = *player.level_up_step as f32;
        let (offer, vigour, might) = Default::default();
        Self { level: 1, experience, tracks, offer, haste: 1.0, pull: 1.0, vigour, might, step }
    }

    /// Takes up the upgrades that the player owns for good. Call it before any actor is equipped.
    pub(crate) fn endow(&mut self, storage: &Storage) {
        for item in storage.catalog.items() {
            let (total, share) = match item.effect {
                ItemEffect::Vigour { share } => (&mut self.vigour, share),
                ItemEffect::Might { share } => (&mut self.might, share),
                ItemEffect::Haste { share } => (&mut self.haste, share),
                _ => continue,
            };
            *total += share.max(0.0) * storage.rank(item) as f32;
        }
    }

    /// The full health of an actor whose own is `max`. Upgrades add whole points only.
    pub fn health_of(&self, team: Team, max: f32) -> f32 {
        // A little is added so that rounding cannot cost a point.
        if team == Team::Friend { max + (max * self.vigour + 1e-3).floor() } else { max }
    }

    /// The damage of a bullet whose own is `amount`.
    pub fn damage_of(&self, team: Team, amount: f32) -> f32 {
        if team == Team::Friend { amount * (1.0 + self.might) } else { amount }
    }

    /// The rank of the upgrade on a node. None if it has none.
    pub fn rank(&self, node: Handle<Node>) -> Option<u32> {
        self.tracks.iter().find(|track| track.node == node).map(|track| track.rank)
    }

    /// Whether any upgrade is earned this way.
    pub fn uses(&self, way: Earned) -> bool {
        self.tracks.iter().any(|track| track.earned == way)
    }

    pub(crate) fn gain(&mut self, experience: u32, player: &mut Actor, seed: u64) {
        self.experience.now += experience as f32;
        let top_level = self.level.saturating_add(MOST_LEVELS_AT_ONCE);
        while self.level < top_level
            && self.offer.is_empty()
            && self.experience.now >= self.experience.max
        {
            self.experience.now -= self.experience.max;
            self.experience.max += self.step;
            self.level += 1;
            self.earn(Earned::ByLevelUp, player);
            let mut deck = self.rising(Earned::ByCard);
            let mut dice = Dice::new([seed, self.level.into()]);
            let draw = || Some(deck.remove(dice.index(deck.len())?));
            self.offer = std::iter::from_fn(draw).take(CARDS).collect();
        }
    }

    pub(crate) fn choose(&mut self, card: usize, player: &mut Actor, seed: u64) -> bool {
        let Some(&track) = self.offer.get(card) else { return false };
        self.raise(track, player);
        self.offer.clear();
        self.gain(0, player, seed);
        true
    }

    pub(crate) fn earn(&mut self, by: Earned, player: &mut Actor) {
        self.rising(by).into_iter().for_each(|track| self.raise(track, player));
    }

    fn rising(&self, by: Earned) -> Vec<usize> {
        (0..self.tracks.len()).filter(|&track| self.tracks[track].can_rise(by)).collect()
    }

    fn raise(&mut self, track: usize, player: &mut Actor) {
        self.tracks[track].rank += 1;
        match (self.tracks[track].perk, &mut player.health) {
            (Perk::Haste { share }, _) => self.haste += share,
            (Perk::Pull { share }, _) => self.pull += share,
            (Perk::Vigour { extra, heal }, Some(health)) if health.now > 0.0 => {
                health.max += extra;
                health.add(heal);
            }
            (Perk::Might { extra }, _) => player.power = player.power.map(|power| power + extra),
            (Perk::None | Perk::Vigour { .. }, _) => {}
        }
    }
}
