//! Turns what is held down into the level's input, as seen through its camera.

use crate::{
    level::Play,
    player::{Aim, Frame},
    prelude::*,
    ui::keys::Keys,
};
use std::f32::consts::{PI, TAU};

/// Radians a second at which the arrow keys turn a camera, across and up.
const ARROW_TURN: Vec2 = Vec2::new(-2.2, 1.0);

pub fn steer(keys: &mut Keys, play: &mut Play, window: Vec2, is_paused: bool) {
    let level = &mut play.level;
    let (frame, plane) = (&mut level.frame, level.world.plane);
    let mut input = keys.take_input(*level.controls.jump_height > 0.0);
    if keys.pointer_aims && frame.zoom > 0.0 {
        input.aim = Some(plane.lift(frame.under(keys.pointer, window)));
    }
    if level.rig.orbits() && !is_paused {
        let turn = match level.world.player.as_ref().filter(|_| play.bot.is_some()) {
            // A bot has no hand on the mouse, so the camera follows where it faces.
            Some(player) => {
                let off = (Frame::gaze_along(player.heading) - frame.gaze)
                    .map(|angle| (angle + PI).rem_euclid(TAU) - PI);
                if *level.controls.aim == Aim::Look { off * 0.15 } else { Vec2::x() * off.x * 0.03 }
            }
            None => std::mem::take(&mut input.steer).component_mul(&ARROW_TURN) * DT,
        };
        frame.gaze = level.rig.turned(frame.gaze, turn);
        input.movement = plane.flatten(plane.turn(plane.lift(input.movement), frame.gaze.x));
        input.look = Some(frame.forwards());
    }
    level.world.input = input;
}
