//! Plays one of a model's clips at a time, and blends into it from whatever was showing.
//!
//! It reads the clips' curves, which instances share. The engine's player would keep a pose of each
//! clip in each instance, for the pool to restore on every reuse.

use super::{Act, ModelClips, clips_below};
use crate::prelude::*;
use fyrox::{
    core::algebra::UnitQuaternion,
    generic_animation::{
        AnimationTracksDataResource,
        value::{TrackValue, ValueBinding},
    },
    scene::animation::{Animation, AnimationPlayer},
};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
struct Joint {
    position: Vec3,
    rotation: UnitQuaternion<f32>,
    scale: Vec3,
}

impl Joint {
    fn of(node: &Node) -> Self {
        let own = node.local_transform();
        Self { position: **own.position(), rotation: **own.rotation(), scale: **own.scale() }
    }

    fn blended(&self, to: &Self, share: f32) -> Self {
        // A quaternion and its negative are one turn, and only the nearer blends the short way.
        let is_far = self.rotation.dot(&to.rotation) < 0.0;
        let near = if is_far { UnitQuaternion::new_unchecked(-*to.rotation) } else { to.rotation };
        Self {
            position: self.position.lerp(&to.position, share),
            rotation: self.rotation.nlerp(&near, share),
            scale: self.scale.lerp(&to.scale, share),
        }
    }
}

#[derive(Clone, Debug)]
struct RigClip {
    tracks: AnimationTracksDataResource,
    /// For each track, the place of its node in the rig.
    joints: Vec<Option<usize>>,
    seconds: Range<f32>,
}

/// One instance's joints, and what they are doing.
#[derive(Clone, Debug, Default)]
pub(super) struct Rig {
    clips: [Option<RigClip>; 5],
    /// Each node that a clip moves: as the model has it, and as it was when the clip began.
    nodes: Vec<(Handle<Node>, Joint, Joint)>,
    pose: Vec<Joint>,
    /// The act, and the tick of the strike or hit that it shows.
    playing: Option<(Act, Tick)>,
    seconds: f32,
    blended: f32,
}

impl Rig {
    /// Takes the models below a node over from the engine, if they have any of the clips.
    pub fn of(chosen: &ModelClips, node: Handle<Node>, graph: &mut Graph) -> Self {
        let clips: Vec<_> = clips_below(node, graph).collect();
        let (names, mut rig): (Vec<_>, _) =
            (clips.iter().map(|it| it.name()).collect(), Self::default());
        rig.clips = Act::ALL.map(|act| rig.bind(clips[chosen.pick(act, &names)?], graph));
        if !rig.nodes.is_empty() {
            for part in graph.traverse_handle_iter(node).collect::<Vec<_>>() {
                graph[part]
                    .cast_mut()
                    .into_iter()
                    .for_each(|it: &mut AnimationPlayer| it.set_auto_apply(false));
            }
        }
        rig
    }

    fn bind(&mut self, clip: &Animation, graph: &Graph) -> Option<RigClip> {
        let mut place_of = |node: Handle<Node>| {
            let rest = Joint::of(graph.try_get_node(node).ok()?);
            Some(self.nodes.iter().position(|it| it.0 == node).unwrap_or_else(|| {
                self.nodes.push((node, rest, rest));
                self.nodes.len() - 1
            }))
        };
        let data = clip.tracks_data().state();
        let joints = data
            .data_ref()?
            .tracks()
            .iter()
            .map(|track| place_of(clip.track_bindings().get(&track.id())?.target));
        Some(RigClip {
            joints: joints.collect(),
            tracks: clip.tracks_data().clone(),
            seconds: clip.time_slice(),
        })
    }

    /// The seconds that an act's clip takes, if it has one.
    pub fn length(&self, act: Act) -> Option<f32> {
        self.clips[act as usize].as_ref().map(|it| (it.seconds.end - it.seconds.start).max(DT))
    }

    /// Shows one more tick of an act that began on some tick. With no clip, the model is at rest.
    pub fn play(&mut self, act: (Act, Tick), pace: f32, blend: f32, graph: &mut Graph) {
        let before = self.playing.replace(act);
        if before != Some(act) {
            // A new life does not blend from the pose that the model was built in.
            (self.seconds, self.blended) = (0.0, f32::from(before.is_none()));
            for (node, _, from) in &mut self.nodes {
                *from = graph.try_get_node(*node).map_or(*from, Joint::of);
            }
        }
        (self.seconds, self.blended) =
            (self.seconds + DT * pace, self.blended + DT / blend.max(DT));
        self.sample(act.0);
        for ((node, _, from), to) in self.nodes.iter().zip(&self.pose) {
            let joint = if self.blended < 1.0 { from.blended(to, self.blended) } else { *to };
            if let Ok(node) = graph.try_get_node_mut(*node) {
                node.local_transform_mut()
                    .set_position(joint.position)
                    .set_rotation(joint.rotation)
                    .set_scale(joint.scale);
            }
        }
    }

    fn sample(&mut self, act: Act) -> Option<()> {
        self.pose.clear();
        self.pose.extend(self.nodes.iter().map(|(_, rest, _)| *rest));
        let (length, clip) = (self.length(act)?, self.clips[act as usize].as_ref()?);
        self.seconds = if matches!(act, Act::Idle | Act::Walk) {
            self.seconds % length
        } else {
            self.seconds.min(length)
        };
        for (track, joint) in clip.tracks.state().data_ref()?.tracks().iter().zip(&clip.joints) {
            let Some((joint, key)) = joint.zip(track.fetch(clip.seconds.start + self.seconds))
            else {
                continue;
            };
            match (key.binding, key.value) {
                (ValueBinding::Position, TrackValue::Vector3(it)) => self.pose[joint].position = it,
                (ValueBinding::Scale, TrackValue::Vector3(it)) => self.pose[joint].scale = it,
                (ValueBinding::Rotation, TrackValue::UnitQuaternion(it)) => {
                    self.pose[joint].rotation = it
                }
                _ => {}
            }
        }
        Some(())
    }
}
