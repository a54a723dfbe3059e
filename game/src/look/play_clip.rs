//! The action that plays a clip.

use super::Clip;
use crate::{
    prelude::*,
    reaction::{Action, Context, Mark, Words},
    stats::StatTable,
};

variant! {
    /// Has the target's Animator play some frames once.
    PlayClip: Action = "f11d3e95-ca57-4eae-ba0f-b5f094f8e2c4" {
        /// With no frames, it plays its attack, as a Puppet does too.
        clip: Clip = Clip::default(),
    }
}

/// The clip that a reaction last asked for, and when.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Playing(pub Clip, pub Tick);

impl Component for Playing {
    const IS_PUBLIC: bool = false;
}

impl Action for PlayClip {
    fn describe(&self, target: &str, _: &Words) -> String {
        format!("play a clip on {target}")
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let Some(actor) = cx.apply.pools.get_untracked(target.actor) else { return false };
        if self.clip.frames == 0 {
            actor.attacked_at = Some(cx.apply.world.tick);
        } else {
            actor.set(Playing(self.clip.clone(), cx.apply.world.tick));
            StatTable::mark(actor, cx.apply.world);
        }
        true
    }

    fn is_cue(&self) -> bool {
        true
    }
}
