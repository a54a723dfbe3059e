//! The `Animator` script: picks a sprite's frame and facing from what its actor is doing.

use super::{show_frame, show_opacity};
use crate::{
    engine::{choice, record, script},
    prelude::*,
};
use fyrox::{
    core::{algebra::UnitQuaternion, math::Rect},
    scene::dim2::rectangle::Rectangle,
};
use std::f32::consts::{PI, TAU};

script! {
    /// Animates the rectangle that it is on. Frames are counted to the right from its UV
    /// rectangle, and a clip with no frames is skipped.
    Animator = "e2a68d51-7c39-4b47-95fa-1d84c7b36e92" {
        /// How it shows the way that its actor faces. Pictures are drawn facing right.
        facing: Facing = Facing::Unchanged,
        /// Loops when nothing else plays.
        idle: Clip = Clip::default(),
        /// Loops while it moves.
        walk: Clip = Clip::default(),
        /// Plays once for each strike or shot.
        attack: Clip = Clip::default(),
        /// Shows first when it is hit.
        flash: Clip = Clip::default(),
        /// Plays once after the flash.
        flinch: Clip = Clip::default(),
        /// Plays once when it dies. Without one it vanishes.
        die: Clip = Clip::default(),
        /// Seconds after a flash in which another hit does not flash, for what is hit often.
        #[reflect(min_value = 0.0, step = 0.05)]
        flash_rest: f32 = 0.0,
        /// The share of its height by which a hit squashes it.
        #[reflect(min_value = 0.0, max_value = 0.9, step = 0.05)]
        squash: f32 = 0.0,
        /// Seconds in which its body fades after the die clip. With 0 it stays.
        #[reflect(min_value = 0.0, step = 0.1)]
        fade: f32 = 0.6,
    }
    state: AnimatorState
}

record! {
    /// A run of frames.
    Clip = "4a95e1c7-b683-4d29-8f54-72c3a9d1e6b8" {
        /// The number of the first, from 0.
        first: u32 = 0,
        /// How many there are.
        frames: u32 = 0,
        /// Seconds that they take together.
        #[reflect(min_value = 0.0, step = 0.05)]
        seconds: f32 = 0.1,
    }
}

choice! {
    /// How a sprite shows the way that its actor faces.
    Facing = "ad31c8f6-529e-4a74-b1d8-e69f47a25c13" {
        /// It does not.
        #[default]
        Unchanged,
        /// It is mirrored to face left or right.
        Flip,
        /// It is turned.
        Turn,
        /// It spins, whichever way it goes.
        Spin {
            /// Turns a second.
            rate: f32,
        },
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AnimatorState {
    first_frame: Option<Rect<f32>>,
    flashed_at: Option<Tick>,
    /// Its size before the squash that is under way.
    size: Option<Vec3>,
    angle: Option<f32>,
}

impl Clip {
    /// The frame after some ticks; None once it has played through.
    fn once(&self, age: Tick) -> Option<u32> {
        let length = ticks(self.seconds);
        (self.frames > 0 && age < length).then(|| {
            self.first.saturating_add((age as f32 / length as f32 * self.frames as f32) as u32)
        })
    }

    fn looped(&self, age: Tick) -> Option<u32> {
        self.once(age.checked_rem(ticks(self.seconds))?)
    }
}

impl Rule for Animator {
    const IS_PART: bool = true;

    fn show(&mut self, graph: &mut Graph, node: Handle<Node>, me: &Actor, world: &World) {
        // What happened on a tick is first seen on the next.
        let age = |moment: Tick| world.tick.saturating_sub(moment + 1);
        let rested =
            |at| *self.flash_rest == 0.0 || age(at) >= ticks(self.flash.seconds + *self.flash_rest);
        if world.just_now(me.hurt_at) && self.state.flashed_at.is_none_or(rested) {
            self.state.flashed_at = me.hurt_at;
        }
        let since_hit = self.state.flashed_at.map(age);
        self.turn(&mut graph[node], me, world);
        self.squash(&mut graph[node], since_hit);

        let Some(quad) = graph[node].cast_mut::<Rectangle>() else { return };
        let rightwards = world.plane.flatten(me.heading).x;
        if *self.facing == Facing::Flip
            && rightwards.abs() > 0.05
            && quad.is_flip_x() != (rightwards < 0.0)
        {
            quad.set_flip_x(rightwards < 0.0);
        }
        let frame = match me.died_at.map(age) {
            Some(dead_for) => self.dying(quad, dead_for),
            None => since_hit
                .and_then(|since| self.wincing(since))
                .or_else(|| self.attack.once(world.tick - me.attacked_at?))
                .or_else(|| self.walk.looped(age(me.born_at)).filter(|_| me.moving))
                .or_else(|| self.idle.looped(age(me.born_at))),
        };
        let first = *self.state.first_frame.get_or_insert(quad.uv_rect());
        show_frame(quad, first, frame.unwrap_or(0));
    }
}

impl Animator {
    fn wincing(&self, since: Tick) -> Option<u32> {
        self.flash
            .once(since)
            .or_else(|| self.flinch.once(since.saturating_sub(ticks(self.flash.seconds))))
    }

    fn dying(&self, quad: &mut Rectangle, dead_for: Tick) -> Option<u32> {
        if self.die.frames == 0 {
            show_opacity(quad, 0.0);
            return None;
        }
        if *self.fade > 0.0 {
            show_opacity(quad, 1.0 - (dead_for as f32 * DT - self.die.seconds) / *self.fade);
        }
        self.die.once(dead_for).or(Some(self.die.first.saturating_add(self.die.frames - 1)))
    }

    fn turn(&mut self, node: &mut Node, me: &Actor, world: &World) {
        let angle = match *self.facing {
            Facing::Turn => world.plane.angle(me.heading),
            Facing::Spin { rate } => (world.seconds_since(me.born_at) * rate).fract() * TAU,
            Facing::Unchanged | Facing::Flip => return,
        };
        if self.state.angle.replace(angle) != Some(angle) {
            // The camera looks along +Z, so a positive turn about Z is clockwise.
            node.set_rotation(UnitQuaternion::from_axis_angle(&Vec3::z_axis(), -angle));
        }
    }

    fn squash(&mut self, node: &mut Node, since_hit: Option<Tick>) {
        const TICKS: Tick = 10;
        if let Some(since) = since_hit.filter(|&since| since < TICKS && *self.squash > 0.0) {
            let size = *self.state.size.get_or_insert(**node.local_transform().scale());
            let amount = *self.squash * (PI * since as f32 / TICKS as f32).sin();
            node.set_scale(size.component_mul(&Vec3::new(1.0 + amount, 1.0 - amount, 1.0)));
        } else if let Some(size) = self.state.size.take() {
            node.set_scale(size);
        }
    }
}
