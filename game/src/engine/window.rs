//! The stock executor, set up so that every update is one fixed tick.

use super::Project;
use crate::prelude::*;
use fyrox::{
    dpi::LogicalSize,
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext},
    window::{CursorGrabMode, Fullscreen, WindowAttributes},
};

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

/// Makes the window cover its screen, or not.
pub fn set_full_screen(graphics: &GraphicsContext, covers: bool) {
    if let GraphicsContext::Initialized(graphics) = graphics {
        graphics.window.set_fullscreen(covers.then_some(Fullscreen::Borderless(None)));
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
