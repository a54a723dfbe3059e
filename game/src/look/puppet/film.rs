//! A batch has no nodes to pose. So a puppet acts once on a copy of its prefab, and each row shows a frame of that.

use super::{Act, FALL, FOLLOW_THROUGH, Pose, Puppet, PuppetState};
use crate::{actor::Shoot, enemy::Engaged, prelude::*};

/// The most ticks of one act that are filmed.
const LONGEST: Tick = 300;
/// Ticks that two steps take, with no clip for them.
const STRIDE: Tick = 40;

/// A frame for each tick of one act.
#[derive(Clone, Copy, Debug, Default)]
struct Reel {
    first: u32,
    frames: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Reels {
    by_act: [Reel; 5],
    /// Whether its body stays in sight.
    lies: bool,
}

impl Puppet {
    pub(super) fn shoot_reels(
        mut self,
        graph: &mut Graph,
        node: Handle<Node>,
        me: &Actor,
        shoot: Shoot,
    ) -> Reels {
        let state = PuppetState::of(&self.clips, graph, node);
        let lengths = Act::ALL.map(|act| state.rig.length(act).map(ticks));
        let mut world = World::default();
        let by_act = Act::ALL.map(|act| {
            let frames = lengths[act as usize].unwrap_or(match act {
                Act::Idle => 1,
                Act::Walk => STRIDE,
                Act::Attack => ticks(*self.wind_up + FOLLOW_THROUGH),
                Act::Hurt => 0,
                Act::Die => ticks(FALL) + 1,
            });
            let (mut me, frames) = (me.clone(), frames.min(LONGEST));
            (me.heading, self.gait, world.tick) = (Vec3::z(), 0.0, 0);
            self.state = Some(Box::new(PuppetState {
                swing_weight: f32::from(act == Act::Walk),
                ..state.clone()
            }));
            match act {
                Act::Idle => {}
                Act::Walk => {
                    (me.moving, me.velocity.z) = (true, self.stride.max(0.1) / (frames as f32 * DT))
                }
                Act::Attack => {
                    me.attacked_at = Some(0);
                    me.set(Engaged);
                }
                Act::Hurt => (me.hurt_at, *self.blinks) = (Some(0), 0),
                Act::Die => me.died_at = Some(0),
            }
            let mut next_frame = || {
                self.advance(&me);
                self.show(graph, node, &me, &world);
                world.tick += 1;
                shoot(graph)
            };
            let last = (0..frames).fold(0_u32, |_, _| next_frame());
            Reel { first: (last + 1).saturating_sub(frames), frames }
        });
        Reels { by_act, lies: *self.topples || lengths[Act::Die as usize].is_some() }
    }

    #[inline]
    pub(super) fn pick_frame(&self, pose: &mut Pose, me: &Actor, world: &World) {
        let Some(reels) = &self.reels else { return };
        let reel = |act: Act| reels.by_act[act as usize];
        let age = |since: Tick| world.tick.saturating_sub(since);
        let lasts = |act, since| age(since) < reel(act).frames;
        let (act, frame) = match (me.died_at, self.latest_act(me, lasts)) {
            (Some(death), _) => (Act::Die, age(death)),
            (_, Some((act, since))) => (act, age(since)),
            _ if me.moving => (Act::Walk, (self.gait * reel(Act::Walk).frames as f32) as u32),
            _ => (Act::Idle, age(me.born_at) % reel(Act::Idle).frames.max(1)),
        };
        pose.frame = reel(act).first + frame.min(reel(act).frames.saturating_sub(1));
        if act == Act::Die && !reels.lies {
            pose.opacity = Some(0.0);
        }
    }
}
