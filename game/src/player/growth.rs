//! The player's experience and ranks in the running level.

use super::{Earned, RanksUp, Track};
use crate::{
    actor::{Dice, Gauge},
    prelude::*,
    reaction::{Occasion, hold, raise},
};
use std::sync::LazyLock;

/// The cards that a level-up offers.
pub const CARDS: usize = 3;
/// Experience beyond this many level-ups is not kept, and nor are power-ups.
const MOST_LEVELS_AT_ONCE: u32 = 1000;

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
    /// Whether the player has yet to be given what the tracks hold.
    has_changed: bool,
    step: f32,
}

impl Default for Growth {
    fn default() -> Self {
        let (experience, tracks, offer, has_changed, step) = Default::default();
        let mut growth = Self { level: 1, experience, tracks, offer, has_changed, step };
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
    pub(crate) fn adopt(&mut self, mut new: Track) {
        self.has_changed = true;
        match self.tracks.iter_mut().find(|track| track.node == new.node) {
            Some(old) => {
                new.rank =
                    new.rank.saturating_add(old.rank.saturating_sub(old.behaviour.free_stacks));
                *old = new;
            }
            None => self.tracks.push(new),
        }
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
    pub fn gain(apply: &mut Apply, experience: u32) {
        if apply.pools.get(apply.player).is_some_and(Actor::is_alive) {
            let seed = apply.world.seed;
            apply.world.resource_mut::<Self>().add(experience, seed);
            Self::grant(apply);
        }
    }

    /// Raises each upgrade that is earned this way. False if none could rise.
    pub fn earn(apply: &mut Apply, by: Earned, times: u32) -> bool {
        let growth = apply.world.resource_mut::<Self>();
        let rises = times > 0 && !growth.rising(by).is_empty();
        (0..times.min(MOST_LEVELS_AT_ONCE)).for_each(|_| growth.raise_all(by));
        Self::grant(apply);
        rises
    }

    /// Takes one of the cards on offer.
    pub(crate) fn choose(apply: &mut Apply, card: usize) -> bool {
        let growth = apply.world.resource_mut::<Self>();
        let Some(&track) = growth.offer.get(card) else { return false };
        growth.raise(track);
        growth.offer.clear();
        Self::gain(apply, 0);
        true
    }

    /// Gives the player the modifiers and reactions of their ranks, if those have changed.
    #[inline]
    pub(crate) fn grant(apply: &mut Apply) {
        if apply.pools.get(apply.player).is_none()
            || !std::mem::take(&mut apply.world.resource_mut::<Self>().has_changed)
        {
            return;
        }
        let mut has_risen = false;
        for index in 0..Self::of(apply.world).tracks.len() {
            // A reaction of an earlier one may have raised it.
            let track = Self::of(apply.world).tracks[index].clone();
            let before = hold(
                apply,
                apply.player,
                &format!("upgrade {index}"),
                &track.behaviour,
                track.rank,
            );
            has_risen |=
                before.is_some_and(|before| track.rank > before.max(track.behaviour.free_stacks));
        }
        if has_risen {
            raise::<RanksUp>(apply, apply.player, Occasion::default());
        }
    }

    fn add(&mut self, experience: u32, seed: u64) {
        let levels = MOST_LEVELS_AT_ONCE as f32;
        let most = levels * (self.experience.max + self.step * (levels - 1.0) / 2.0);
        self.experience.now = most.min(self.experience.now + experience as f32);
        while self.offer.is_empty() && self.experience.now >= self.experience.max {
            self.experience.now -= self.experience.max;
            self.experience.max += self.step;
            self.level = self.level.saturating_add(1);
            self.raise_all(Earned::ByLevelUp);

            let mut deck = self.rising(Earned::ByCard);
            let mut dice = Dice::new([seed, self.level.into()]);
            let draw = || Some(deck.remove(dice.index(deck.len())?));
            self.offer = std::iter::from_fn(draw).take(CARDS).collect();
        }
    }

    fn rising(&self, by: Earned) -> Vec<usize> {
        let can_rise = |track: &Track| track.earned == by && !track.is_at_top();
        (0..self.tracks.len()).filter(|&track| can_rise(&self.tracks[track])).collect()
    }

    fn raise_all(&mut self, by: Earned) {
        self.rising(by).into_iter().for_each(|track| self.raise(track));
    }

    fn raise(&mut self, track: usize) {
        self.tracks[track].rank = self.tracks[track].rank.saturating_add(1);
        self.has_changed = true;
    }
}
