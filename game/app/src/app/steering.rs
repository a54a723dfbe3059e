//! Turns what is held down into the level's input, as seen through its camera.

use super::App;
use crate::{
    level::Play,
    player::{Aim, Frame, Input},
    prelude::*,
};
use std::f32::consts::{PI, TAU};

/// Radians a second at which the arrow keys turn a camera, across and up.
const ARROW_TURN: Vec2 = Vec2::new(-2.2, 1.0);
/// How much faster than that a stick at its edge turns it.
const STICK_TURN: f32 = 1.4;
/// How far a stick must be pushed to point the aim. Less would let it jump as the stick returns.
const STICK_AIMS: f32 = 0.4;
/// Metres to the point that a stick aims at.
const STICK_REACH: f32 = 100.0;

impl App {
    pub(super) fn steer(&mut self, play: &mut Play, graph: &Graph, window: Vec2, is_paused: bool) {
        let (is_by_hand, replayed_look) =
            (play.is_played_by_hand(), play.playback.as_ref().and(play.level.world.input.look));
        let can_jump = *play.level.controls.jump_height > 0.0;
        let mut input = self.keys.take_input(&self.preferences.settings.keys, can_jump);
        self.add_sticks(&mut input, play);
        self.steer_building(&mut input, &play.level, graph, window);
        let level = &mut play.level;
        let (frame, plane) = (&mut level.frame, level.sim.world.plane);
        if self.keys.pointer_aims && frame.zoom > 0.0 {
            input.aim = Some(plane.lift(frame.under(self.keys.pointer, window)));
        }
        if level.rig.orbits() && !is_paused {
            let turn = match level.sim.world.player.as_ref().filter(|_| !is_by_hand) {
                Some(_) if let Some(look) = replayed_look => Frame::gaze_along(look) - frame.gaze,
                // A bot has no hand on the mouse, so the camera follows where it faces.
                Some(player) => {
                    let off = (Frame::gaze_along(player.heading) - frame.gaze)
                        .map(|angle| (angle + PI).rem_euclid(TAU) - PI);
                    if *level.controls.aim == Aim::Look {
                        off * 0.15
                    } else {
                        Vec2::x() * off.x * 0.03
                    }
                }
                None => std::mem::take(&mut input.steer).component_mul(&ARROW_TURN) * DT,
            };
            frame.gaze = level.rig.turned(frame.gaze, turn);
            input.movement = plane.flatten(plane.turn(plane.lift(input.movement), frame.gaze.x));
            input.look = Some(frame.forwards());
        }
        if play.playback.is_none() {
            level.world.input = input;
        }
    }

    fn add_sticks(&mut self, input: &mut Input, Play { level, .. }: &Play) {
        let ([left, right], pad) = (self.pad.sticks(), &mut self.pad);
        input.movement += left;
        pad.runs = pad.in_use && (pad.runs || input.run) && input.movement != Vec2::zeros();
        input.run |= pad.runs;
        self.keys.pointer_aims &= !pad.in_use;
        if level.rig.orbits() {
            // The square leaves most of the stick's travel for fine aim.
            input.steer += right * right.norm() * STICK_TURN;
        } else if let Some(player) =
            level.world.player.as_ref().filter(|_| right.norm() > STICK_AIMS)
        {
            input.aim = Some(player.position + level.world.plane.lift(right) * STICK_REACH);
        }
    }
}
