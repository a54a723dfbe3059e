//! Draws each frame between two ticks, with the renderer that suits the quality, and times them.

use super::App;
use crate::{
    engine::{
        Quality,
        render::{Lean, join_draw_calls},
    },
    level::Play,
    prelude::*,
};
use fyrox::{engine::GraphicsContext, plugin::PluginContext};
use std::time::Instant;

/// Frames of a level to draw.
#[derive(Clone, Copy, Debug)]
pub struct FrameLimit {
    /// How many.
    pub count: usize,
    /// Is shown what they took.
    pub report: fn(&FrameTimes),
}

/// What some frames of a level took.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct FrameTimes {
    /// The level's name.
    pub level: String,
    /// The window's pixels, across and up.
    pub size: [u32; 2],
    /// The graphics quality.
    pub quality: Option<Quality>,
    /// Milliseconds from the start of each frame to that of the next, with the ticks between.
    pub frame_ms: Vec<f32>,
    /// Those of each frame.
    pub draw_calls: Vec<usize>,
}

#[derive(Debug, Default)]
pub struct Frames {
    lean: Lean,
    /// A level that has something that only the engine can draw.
    too_rich: Handle<Scene>,
    /// Ticks to an update.
    speed: f32,
    /// In slow motion, the share of the next tick that has come due.
    owed: f32,
    /// Whether the level is moving, and not paused or held.
    is_moving: bool,
    last_began: Option<Instant>,
    times: FrameTimes,
}

impl Frames {
    /// Call once an update. In slow motion, says whether this one has no tick.
    pub fn skips_tick(&mut self, speed: f32) -> bool {
        self.speed = speed;
        self.owed += speed.min(1.0);
        let skips = self.owed < 1.0;
        self.owed = self.owed.fract();
        skips
    }

    pub fn set_moving(&mut self, is_moving: bool) {
        self.is_moving = is_moving;
    }

    /// How far a frame is through the last tick, given the time that the executor has in hand.
    fn blend(&self, lag: f32) -> f32 {
        let share = match self.speed {
            _ if !self.is_moving => 1.0,
            ..1.0 => self.owed + self.speed * lag / DT,
            speed => 1.0 - (1.0 - lag / DT) * speed,
        };
        share.clamp(0.0, 1.0)
    }

    pub fn is_lean(&self, scene: Handle<Scene>, quality: Option<Quality>) -> bool {
        quality == Some(Quality::Lowest) && scene != self.too_rich
    }
}

impl App {
    pub(super) fn draw_frame(&mut self, play: Option<&mut Play>, ctx: &mut PluginContext) {
        let GraphicsContext::Initialized(graphics) = ctx.graphics_context else { return };
        self.interface.iter().for_each(|it| join_draw_calls(&mut ctx.user_interfaces[it.ui]));
        let (frames, renderer) = (&mut self.frames, &mut graphics.renderer);
        let (window, quality) = (renderer.get_frame_bounds(), self.preferences.settings.quality);
        // Those of the frame before.
        let draw_calls = renderer.get_statistics().geometry.draw_calls + frames.lean.draw_calls;
        self.stats.count_frame(draw_calls);
        frames.lean.hide(ctx.scenes);
        let Some(Play { level, scene, .. }) = play else { return };

        if let Some(FrameLimit { count, report }) = self.launch.frames
            && let Some(began) = frames.last_began.replace(Instant::now())
        {
            let times = &mut frames.times;
            times.frame_ms.push(began.elapsed().as_secs_f32() * 1e3);
            times.draw_calls.push(draw_calls);
            if times.frame_ms.len() == count {
                (times.level, times.size, times.quality) =
                    (level.name.clone(), renderer.get_frame_size().into(), quality);
                report(times);
                ctx.loop_controller.exit();
            }
        }

        level.begin_frame(frames.blend(*ctx.lag), &mut ctx.scenes[*scene].graph, window);
        if frames.is_lean(*scene, quality) && window.min() > 0.0 {
            let size = Quality::Lowest.reduced_size(window, level.rig.orbits()).unwrap_or(window);
            match frames.lean.draw(*scene, size, ctx.scenes, renderer, ctx.resource_manager) {
                // The engine draws only scenes that are on.
                Ok(true) => *ctx.scenes[*scene].enabled = false,
                Ok(false) => frames.too_rich = *scene,
                Err(error) => {
                    frames.too_rich = *scene;
                    self.messages.error(format!(
                        "the lean renderer failed, so the engine's draws this level: {error}"
                    ));
                }
            }
        }
    }
}
