//! The `Upgrade` script, and the player's experience and ranks in the running level.

use crate::{
    actor::{Dice, Gauge},
    prelude::*,
};
use everspawn_inventory::{ItemEffect, Storage};
use fyrox::resource::texture::TextureResource;
use std::sync::LazyLock;

/// The cards that a level-up offers.
pub const CARDS: usize = 3;
/// Experience beyond this many level-ups is not kept, and nor are power-ups.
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
    first_rank: u32,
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
            first_rank: *upgrade.rank,
        }
    }

    fn can_rise(&self, by: Earned) -> bool {
        self.earned == by && (self.top_rank == 0 || self.rank < self.top_rank)
    }
}

/// The player's experience and upgrades: a resource of the world.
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
    /// The shares that the shop's upgrades add to friends' health, their shots' damage and `haste`.
    vigour: f32,
    might: f32,
    shop_haste: f32,
    step: f32,
}

impl Default for Growth {
    fn default() -> Self {
        let (experience, tracks, offer, vigour, might, shop_haste, step) = Default::default();
        let mut growth = Self {
            level: 1,
            experience,
            tracks,
            offer,
            haste: 1.0,
            pull: 1.0,
            vigour,
            might,
            shop_haste,
            step,
        };
        growth.set_level_costs(&super::Player::default());
        growth
    }
}

impl Growth {
    /// That of a level.
    #[inline]
    pub fn of(world: &World) -> &Self {
        static NONE: LazyLock<Growth> = LazyLock::new(Growth::default);
        world.resource().unwrap_or_else(|| LazyLock::force(&NONE))
    }

    /// Sets how much experience each level takes.
    pub(crate) fn set_level_costs(&mut self, player: &super::Player) {
        self.step = *player.level_up_step as f32;
        let first = (*player.first_level_up).max(1) as f32;
        self.experience.max = first + self.step * (self.level - 1) as f32;
    }

    /// Adds a track, or gives one that is known its new settings and keeps the ranks it has earned.
    pub(crate) fn adopt(&mut self, mut new: Track, player: &mut Actor) {
        let Some(index) = self.tracks.iter().position(|track| track.node == new.node) else {
            return self.tracks.push(new);
        };
        let old = &self.tracks[index];
        let (earned, old_perk) = (old.rank.saturating_sub(old.first_rank), old.perk);
        if old_perk != new.perk {
            self.grant(old_perk, -(earned as f32), player);
            self.grant(new.perk, earned as f32, player);
        }
        new.rank = new.rank.saturating_add(earned);
        self.tracks[index] = new;
    }

    /// Takes up the upgrades that the player owns for good. Call it before actors are equipped.
    pub(crate) fn apply_shop_upgrades(&mut self, storage: &Storage) {
        self.haste -= self.shop_haste;
        (self.vigour, self.might, self.shop_haste) = Default::default();
        for item in storage.catalog.items() {
            let (total, share) = match item.effect {
                ItemEffect::Vigour { share } => (&mut self.vigour, share),
                ItemEffect::Might { share } => (&mut self.might, share),
                ItemEffect::Haste { share } => (&mut self.shop_haste, share),
                _ => continue,
            };
            *total += share.max(0.0) * storage.rank(item) as f32;
        }
        self.haste += self.shop_haste;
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

    /// Adds experience, and offers cards if that makes a level.
    pub fn gain(&mut self, experience: u32, player: &mut Actor, seed: u64) {
        if !player.is_alive() {
            return;
        }
        let levels = MOST_LEVELS_AT_ONCE as f32;
        let most = levels * (self.experience.max + self.step * (levels - 1.0) / 2.0);
        self.experience.now = most.min(self.experience.now + experience as f32);
        while self.offer.is_empty() && self.experience.now >= self.experience.max {
            self.experience.now -= self.experience.max;
            self.experience.max += self.step;
            self.level = self.level.saturating_add(1);
            self.earn(Earned::ByLevelUp, 1, player);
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

    /// Raises each upgrade that is earned this way.
    pub fn earn(&mut self, by: Earned, times: u32, player: &mut Actor) {
        for _ in 0..times.min(MOST_LEVELS_AT_ONCE) {
            self.rising(by).into_iter().for_each(|track| self.raise(track, player));
        }
    }

    fn rising(&self, by: Earned) -> Vec<usize> {
        (0..self.tracks.len()).filter(|&track| self.tracks[track].can_rise(by)).collect()
    }

    fn raise(&mut self, track: usize, player: &mut Actor) {
        let Track { rank, perk, .. } = &mut self.tracks[track];
        *rank = rank.saturating_add(1);
        let perk = *perk;
        self.grant(perk, 1.0, player);
        if let (Perk::Vigour { heal, .. }, Some(health)) = (perk, &mut player.health)
            && health.now > 0.0
        {
            health.add(heal);
        }
    }

    /// Gives what lasts of a perk, for some ranks. With fewer than none, takes it back.
    fn grant(&mut self, perk: Perk, ranks: f32, player: &mut Actor) {
        match (perk, &mut player.health) {
            (Perk::Haste { share }, _) => self.haste += share * ranks,
            (Perk::Pull { share }, _) => self.pull += share * ranks,
            (Perk::Vigour { extra, .. }, Some(health)) if health.now > 0.0 => {
                health.max += extra * ranks;
                health.now = health.now.min(health.max);
            }
            (Perk::Might { extra }, _) => {
                player.power = player.power.map(|own| own + extra * ranks)
            }
            (Perk::None | Perk::Vigour { .. }, _) => {}
        }
    }
}
