//! The `Animator` script: picks a sprite's frame and facing from what its actor is doing.

use super::{Pose, play_clip::Playing, show_frame, show_opacity};
use crate::{actor::tinted, prelude::*, reaction::Statuses};
use fyrox::{
    core::{algebra::UnitQuaternion, color::Color, math::Rect},
    scene::dim2::rectangle::Rectangle,
};
use std::{
    f32::consts::{FRAC_PI_2, PI, TAU},
    num::NonZeroU32,
};

rule! {
    /// Animates the rectangle that it is on. Frames are counted to the right from its UV
    /// rectangle, and a clip with no frames is skipped.
    Animator = "e2a68d51-7c39-4b47-95fa-1d84c7b36e92" {
        /// How it shows the way that its actor faces.
        facing: Facing = Facing::Unchanged,
        /// The way that its pictures face.
        drawn: Drawn = Drawn::Right,
        /// Frames in a row of its sheet, after which they go on in the next. With 0 there is one row.
        columns: u32 = 0,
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
    state {
        /// The first tick of the last flash.
        flashed_from: Option<NonZeroU32>,
        faces_left: Option<bool>,
    }
    node_state {
        first_frame: Option<Rect<f32>>,
        /// Its size before the squash that is under way.
        size: Option<Vec3>,
        angle: Option<f32>,
        /// Its colour before the tint that it has.
        color: Option<Color>,
    }
    quick_step { keep_its_look(faces_left) }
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

choice! {
    /// The way that a picture faces.
    Drawn = "c57e1b28-94a6-4d3f-8b72-e0a4d6f39c15" {
        /// As the kit's own do.
        #[default]
        Right,
        /// Seen from above, with its front at the top.
        Up,
        /// It is mirrored to face right.
        Left,
        /// Seen from above, with its front at the bottom.
        Down,
    }
}

/// Ticks that a squash lasts.
const SQUASH: Tick = 10;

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
        let mut pose = Pose::default();
        self.pose(&mut pose, me, world);
        let node = &mut graph[node];
        if let Some(angle) = pose.angle.filter(|&angle| self.angle.replace(angle) != Some(angle)) {
            // The camera looks along +Z, so a positive turn about Z is clockwise.
            node.set_rotation(UnitQuaternion::from_axis_angle(&Vec3::z_axis(), -angle));
        }
        if pose.squash > 0.0 {
            let size = *self.size.get_or_insert(**node.local_transform().scale());
            node.set_scale(size.component_mul(&pose.stretch().push(1.0)));
        } else if let Some(size) = self.size.take() {
            node.set_scale(size);
        }
        let Some(quad) = node.cast_mut::<Rectangle>() else { return };
        if let Some(is_mirrored) = pose.is_mirrored.filter(|&wanted| wanted != quad.is_flip_x()) {
            quad.set_flip_x(is_mirrored);
        }
        let tinted = pose.tint.map(|tint| tinted(*self.color.get_or_insert(quad.color()), tint));
        if let Some(color) = tinted.or_else(|| self.color.take()) {
            quad.set_color(color.with_new_alpha(quad.color().a));
        }
        pose.opacity.into_iter().for_each(|opacity| show_opacity(quad, opacity));
        let first = *self.first_frame.get_or_insert(quad.uv_rect());
        show_frame(quad, first, &pose);
    }

    #[inline]
    fn step(&mut self, step: &mut Step) {
        let (me, world) = (&*step.me, step.world);
        let has_rested = |from: NonZeroU32| {
            *self.flash_rest == 0.0
                || world.tick - from.get() >= ticks(self.flash.seconds + *self.flash_rest)
        };
        if world.just_now(me.hurt_at) && self.flashed_from.is_none_or(has_rested) {
            self.flashed_from = NonZeroU32::new(world.tick);
        }
        if *self.facing == Facing::Flip && turns_round(self.faces_left, me) {
            self.faces_left = Some(me.heading.x > 0.0);
        }
    }

    fn batching(&self) -> Batching {
        Batching::Yes
    }

    #[inline]
    fn pose(&self, pose: &mut Pose, me: &Actor, world: &World) {
        // What happened on a tick is first seen on the next.
        let age = |moment: Tick| world.tick.saturating_sub(moment + 1);
        let since_hit = self.flashed_from.map(|from| world.tick - from.get());
        pose.is_mirrored = self.faces_left.map(|it| it != (*self.drawn == Drawn::Left));
        pose.tint = Statuses::tint(me, world);
        pose.angle = match *self.facing {
            Facing::Turn => {
                Some(world.plane.angle(me.heading) - f32::from(*self.drawn as u8) * FRAC_PI_2)
            }
            Facing::Spin { rate } => Some((world.seconds_since(me.born_at) * rate).fract() * TAU),
            Facing::Unchanged | Facing::Flip => None,
        };
        if let Some(since) =
            since_hit.filter(|&since| since < SQUASH && *self.squash > 0.0 && !world.less_flashing)
        {
            pose.squash = *self.squash * maths::sin(PI * since as f32 / SQUASH as f32);
        }
        let frame = match me.died_at.map(age) {
            Some(dead_for) => self.death_frame(dead_for, pose),
            None => since_hit
                .and_then(|since| self.hurt_frame(since, world.less_flashing))
                .or_else(|| {
                    let Playing(clip, from) = me.is_modified.then(|| me.get())??;
                    clip.once(age(*from))
                })
                .or_else(|| self.attack.once(world.tick - me.attacked_at?))
                .or_else(|| self.walk.looped(age(me.born_at)).filter(|_| me.moving))
                .or_else(|| self.idle.looped(age(me.born_at))),
        };
        pose.frame = frame.unwrap_or(0);
        if let Some(row) = pose.frame.checked_div(*self.columns) {
            (pose.row, pose.frame) = (row, pose.frame % *self.columns);
        }
    }
}

/// Whether a sprite that is mirrored has to face another way. Fyrox has +X to the left.
#[inline(always)]
fn turns_round(faces_left: Option<bool>, me: &Actor) -> bool {
    faces_left != Some(me.heading.x > 0.0) && me.heading.x.abs() > 0.05
}

impl Animator {
    /// Its quick step: a tick with no hit and no turn.
    #[inline]
    fn keep_its_look(&self, _: &World, crowd: impl Crowd<(Option<bool>,)>) {
        if *self.facing == Facing::Flip {
            crowd.skip(|(faces_left,), me| !turns_round(faces_left, me));
        } else {
            crowd.skip(|_, _| true);
        }
    }

    fn hurt_frame(&self, since: Tick, less_flashing: bool) -> Option<u32> {
        let flash = self.flash.once(since).filter(|_| !less_flashing);
        flash.or_else(|| self.flinch.once(since.saturating_sub(ticks(self.flash.seconds))))
    }

    fn death_frame(&self, dead_for: Tick, pose: &mut Pose) -> Option<u32> {
        if self.die.frames == 0 {
            pose.opacity = Some(0.0);
            return None;
        }
        if *self.fade > 0.0 {
            pose.opacity = Some(1.0 - (dead_for as f32 * DT - self.die.seconds) / *self.fade);
        }
        self.die.once(dead_for).or(Some(self.die.first.saturating_add(self.die.frames - 1)))
    }
}
