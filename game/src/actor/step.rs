//! One actor's turn: what its rule is given, and how it asks for effects.

use super::Cue;
use crate::prelude::*;

/// A script of the kit, split by what each part may touch.
pub trait Rule {
    /// True for a script that serves the actor above it, such as a weapon or an animation.
    /// Any other script makes a placed node an actor of its own.
    const IS_PART: bool = false;

    /// Writes the script's settings into a new actor, before that is sensed or stepped.
    fn equip(&self, _actor: &mut Actor, _world: &World) {}

    /// Reads what the coming step needs from the scene's nodes.
    fn sense(&mut self, _graph: &Graph, _node: Handle<Node>, _world: &World) {}

    /// Plays one tick. It touches no node.
    fn step(&mut self, _step: &mut Step) {}

    /// Makes the script's node look like the actor's state. It changes nothing in the game.
    fn show(&mut self, _graph: &mut Graph, _node: Handle<Node>, _me: &Actor, _world: &World) {}
}

/// What a rule has to work with for one tick.
pub struct Step<'a> {
    /// The actor's own state.
    pub me: &'a mut Actor,
    /// The rest of the level.
    pub world: &'a World,
    /// The node that the script is on: the actor's root or a node below it.
    pub node: Handle<Node>,
    pub(crate) effects: &'a mut Vec<Asked>,
}

/// An effect, after the serial number and id of the actor that asked for it.
pub(crate) type Asked = (u64, ActorId, Effect);

impl Step<'_> {
    /// Asks the level for an effect.
    #[inline]
    pub fn queue(&mut self, mut effect: Effect) {
        // The actor may be back in its pool by the time that this is carried out.
        if let Effect::Spawn(spawn) = &mut effect {
            spawn.owner_team.get_or_insert(self.me.team);
        }
        self.effects.push((self.me.serial, self.me.id, effect));
    }

    /// Asks for a spawn.
    pub fn spawn(&mut self, spawn: Spawn) {
        self.queue(Effect::Spawn(Box::new(spawn)));
    }

    /// Asks for a prefab, if there is one, to appear where the actor is.
    pub fn spawn_here(&mut self, prefab: &Option<ModelResource>) {
        if let Some(prefab) = prefab {
            self.spawn(Spawn::new(prefab, self.me.position));
        }
    }

    /// Asks for the actor to go back to its pool.
    pub fn release(&mut self) {
        self.queue(Effect::Release(self.me.id));
    }

    /// Asks for a sound, if there is one.
    pub fn play(&mut self, sound: &Option<SoundBufferResource>) {
        if let Some(sound) = sound {
            self.queue(Effect::Cue(Cue::Sound(sound.clone())));
        }
    }

    /// Whether the actor has been out for at least this long.
    pub fn is_older_than(&self, seconds: f32) -> bool {
        self.world.tick.saturating_sub(self.me.born_at) >= ticks(seconds)
    }

    /// Random numbers that depend on no other actor's draws.
    pub fn dice(&mut self) -> Dice {
        self.me.draws = self.me.draws.wrapping_add(1);
        Dice::new([self.world.seed, self.me.serial, self.world.tick.into(), self.me.draws.into()])
    }
}

/// A short run of random numbers that is a hash of a few keys.
#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    /// The same keys give the same numbers.
    pub fn new<const N: usize>(keys: [u64; N]) -> Self {
        Self(keys.into_iter().fold(0, |hash, key| Self(hash ^ key).next()))
    }

    // SplitMix64. Not a crate's generator: those may change their output between versions.
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    /// An angle, in radians.
    pub fn angle(&mut self) -> f32 {
        self.between(0.0, std::f32::consts::TAU)
    }

    /// An index into a list of this length. None if it is empty.
    pub fn index(&mut self, length: usize) -> Option<usize> {
        self.next().checked_rem(length as u64).map(|index| index as usize)
    }

    /// One of `choices`. None if there are none.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        self.index(choices.len()).map(|index| &choices[index])
    }
}
