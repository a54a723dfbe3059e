//! What a script does in the tick.

use super::{Actor, Apply, Hit, Pose, Step, World};
use crate::prelude::*;
use std::cell::Cell;

/// A script's part in the tick, split by what each method may touch. All are optional.
pub trait Rule {
    /// True for a script that serves the actor above it, such as a weapon or an animation.
    /// Any other script makes a placed node an actor of its own.
    const IS_PART: bool = false;

    /// Is called with the script's node, and its actor as the asker, whenever that is equipped.
    const SET_UP: Option<fn(Handle<Node>, &mut Apply)> = None;

    /// Writes the script's settings into a new actor, before that is sensed or stepped.
    fn equip(&self, _actor: &mut Actor, _world: &World) {}

    /// The same, for a rule that needs to know its node. For a batch, that is the prefab's.
    fn equip_on(&self, _node: Handle<Node>, actor: &mut Actor, world: &World) {
        self.equip(actor, world);
    }

    /// Reads what the coming step needs from the scene's nodes.
    #[inline]
    fn sense(&mut self, _graph: &Graph, _node: Handle<Node>, _world: &World) {
        RAN_DEFAULT.set(true);
    }

    /// Plays one tick. It touches no node, and changes its state but not its settings.
    fn step(&mut self, _step: &mut Step) {}

    /// Sees each hit on its actor before health does, and may change it.
    #[inline]
    fn on_hit(&mut self, _hit: &mut Hit, _me: &mut Actor, _world: &World) {
        RAN_DEFAULT.set(true);
    }

    /// Makes the script's node look like the actor's state. It changes nothing in the game.
    #[inline]
    fn show(&mut self, _graph: &mut Graph, _node: Handle<Node>, _me: &Actor, _world: &World) {
        RAN_DEFAULT.set(true);
    }

    /// Does for a row of a batch what [`Self::show`] does for a node.
    fn pose(&self, _pose: &mut Pose, _me: &Actor, _world: &World) {}

    /// Is called once for a 3D batch, on a copy of its prefab. Put the nodes in each pose that a row
    /// may have, and shoot it. That gives the number to put in [`Pose::frame`].
    fn film(&mut self, _graph: &mut Graph, _node: Handle<Node>, _me: &Actor, _shoot: Shoot) {}

    /// Whether it can run in a batch, with the settings that it has.
    fn batching(&self) -> Batching {
        Batching::Auto
    }
}

/// Takes a frame for [`Rule::film`], and gives its number.
pub type Shoot<'a> = &'a mut dyn FnMut(&mut Graph) -> u32;

/// Whether a rule can run in a batch, where there is no node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batching {
    /// It can, unless it has a `sense`, a `show` or a `SET_UP`.
    Auto,
    /// It can, and those three are not called.
    Yes,
    /// It cannot, for this reason.
    No(&'static str),
}

impl Batching {
    /// `No` if something is so, and else `Yes`.
    pub fn unless(is_so: bool, reason: &'static str) -> Self {
        if is_so { Self::No(reason) } else { Self::Yes }
    }
}

thread_local!(static RAN_DEFAULT: Cell<bool> = const { Cell::new(false) });

/// Calls `sense`, `on_hit` or `show`, and says whether the rule has its own. Rust cannot tell that in
/// any other way, and a flag for the programmer to set could be forgotten.
pub(crate) fn is_overridden(call: impl FnOnce()) -> bool {
    RAN_DEFAULT.set(false);
    call();
    !RAN_DEFAULT.get()
}
