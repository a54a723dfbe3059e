//! The stock executor, set up so that every update is one fixed tick.

use super::Project;
use crate::prelude::*;
use fyrox::{
    dpi::LogicalSize,
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext},
    renderer::{QualitySettings, ShadowMapPrecision},
    window::{CursorGrabMode, WindowAttributes},
};
use std::time::Instant;

/// Slow frames in a row after which shadows are given up. Loading makes one or two.
const SLOW_FRAMES: u32 = 5;
/// The most game time, in seconds, that one slow frame makes up for.
const MOST_LAG: f32 = 0.25;

/// Opens a window and runs a plugin in it until it is closed. Fails if there is no display.
pub fn run_in_window<P: Plugin>(
    project: &Project,
    title: &str,
    plugin: impl FnOnce() -> P,
) -> Result<(), String> {
    super::log_errors_to_stderr();
    let event_loop = EventLoop::new().map_err(|error| error.to_string())?;
    let window_attributes = WindowAttributes::default()
        .with_title(title)
        .with_inner_size(LogicalSize::new(1152, 720))
        .with_min_inner_size(LogicalSize::new(320, 240));
    let mut executor = Executor::from_params(
        Some(event_loop),
        GraphicsContextParams { window_attributes, vsync: true, ..Default::default() },
    );
    // Otherwise a long lag arrives as one big step.
    executor.set_throttle_threshold(f32::MAX);
    // Its watcher covers `target` too, and its events are never read.
    executor.set_resource_hot_reloading_enabled(false);
    project.serve(&executor.resource_manager);
    executor.add_plugin(plugin());
    executor.run();
    Ok(())
}

/// Call once an update. Makes the executor run `speed` ticks in the time of one.
pub fn set_pace(speed: f32, ctx: &mut PluginContext) {
    *ctx.lag = ctx.lag.min(MOST_LAG) + DT * (1.0 - 1.0 / speed);
}

/// Keeps only the sun's shadows. Flat art does not use the other effects, which take most of a frame.
pub fn draw_plainly(graphics: &mut GraphicsContext) -> GameResult {
    let mut quality = QualitySettings::low();
    quality.csm_settings.size = 2048;
    quality.csm_settings.pcf = true;
    quality.csm_settings.precision = ShadowMapPrecision::Full;
    if let GraphicsContext::Initialized(graphics) = graphics {
        graphics.renderer.set_quality_settings(&quality)?;
    }
    Ok(())
}

/// Turns the sun's shadows off on a machine whose frames keep taking longer than the game can make
/// up for.
#[derive(Debug, Default)]
pub struct ShadowGovernor {
    last_frame: Option<Instant>,
    slow_frames: u32,
}

impl ShadowGovernor {
    /// Call once a frame.
    pub fn watch(&mut self, graphics: &mut GraphicsContext) -> GameResult {
        let is_slow = self
            .last_frame
            .replace(Instant::now())
            .is_some_and(|last| last.elapsed().as_secs_f32() > MOST_LAG);
        self.slow_frames = if is_slow { self.slow_frames.saturating_add(1) } else { 0 };
        if let (GraphicsContext::Initialized(graphics), SLOW_FRAMES) = (graphics, self.slow_frames)
        {
            let mut quality = graphics.renderer.get_quality_settings();
            quality.csm_settings.enabled = false;
            graphics.renderer.set_quality_settings(&quality)?;
        }
        Ok(())
    }
}

/// Hides the pointer and keeps it in the window, or frees it. False if the system refused.
pub fn hold_pointer(graphics: &GraphicsContext, hold: bool) -> bool {
    let GraphicsContext::Initialized(graphics) = graphics else { return true };
    // Each system supports only one of the two ways.
    let modes: &[_] = if hold {
        &[CursorGrabMode::Locked, CursorGrabMode::Confined]
    } else {
        &[CursorGrabMode::None]
    };
    let done = modes.iter().any(|&mode| graphics.window.set_cursor_grab(mode).is_ok());
    graphics.window.set_cursor_visible(!(hold && done));
    done
}
