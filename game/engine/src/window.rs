//! The stock executor, set up so that every update is one fixed tick.

use super::{Project, flush_log, log::capture_log};
use crate::prelude::*;
use fyrox::{
    core::log::Log,
    dpi::LogicalSize,
    engine::{Engine, GraphicsContext, GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext, error::GameError},
    window::{CursorGrabMode, Fullscreen, Icon, WindowAttributes},
};

use signal_hook::{consts::TERM_SIGNALS, flag};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// The most game time, in seconds, that one slow frame makes up for.
const MOST_LAG: f32 = 0.25;

/// Opens a window and runs some plugins in it until it is closed. Fails if there is no display.
pub fn run_in_window(
    project: &Project,
    title: &str,
    add_plugins: impl FnOnce(&mut Engine),
) -> Result<(), String> {
    capture_log();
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
    add_plugins(&mut executor);
    executor.add_plugin(Housekeeping::new());
    explain_missing_opengl();
    executor.run();
    flush_log();
    Ok(())
}

/// What any game in a window needs done, after its own plugin's turn.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Housekeeping {
    #[visit(skip)]
    must_quit: Arc<AtomicBool>,
}

impl Housekeeping {
    /// A signal to end closes the window, so that the game saves. A second one ends it at once.
    fn new() -> Self {
        let must_quit = Arc::<AtomicBool>::default();
        #[cfg(unix)]
        let hang_up = Some(signal_hook::consts::SIGHUP);
        #[cfg(not(unix))]
        let hang_up = None;
        for &signal in TERM_SIGNALS {
            Log::verify(flag::register_conditional_default(signal, must_quit.clone()));
        }
        for &signal in TERM_SIGNALS.iter().chain(&hang_up) {
            Log::verify(flag::register(signal, must_quit.clone()));
        }
        Self { must_quit }
    }
}

impl Plugin for Housekeeping {
    fn on_graphics_context_initialized(&mut self, _: PluginContext) -> GameResult {
        opengl_has_started();
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        flush_log();
        if self.must_quit.load(Ordering::Relaxed) {
            ctx.loop_controller.exit();
        }
        Ok(())
    }

    /// The engine would log each error once for each plugin.
    fn on_game_error(&mut self, _: &mut PluginContext, _: &GameError) -> bool {
        true
    }
}

static IS_STARTING_OPENGL: AtomicBool = AtomicBool::new(false);

/// Fyrox panics if it gets no OpenGL. Until [`opengl_has_started`], a panic on this thread ends the
/// program with advice in its place.
pub fn explain_missing_opengl() {
    let (usual, window_thread) = (std::panic::take_hook(), std::thread::current().id());
    IS_STARTING_OPENGL.store(true, Ordering::Relaxed);
    std::panic::set_hook(Box::new(move |panic| {
        let is_here = std::thread::current().id() == window_thread;
        if !is_here || !IS_STARTING_OPENGL.load(Ordering::Relaxed) {
            return usual(panic);
        }
        eprintln!(
            "everspawn: OpenGL 3.3 could not be started. Install or update the graphics driver, or \
             turn on 3D acceleration in a virtual machine. With no GPU, Mesa draws in software: on \
             Debian or Ubuntu, install libgl1-mesa-dri.\nThe driver said: {}",
            panic.payload_as_str().unwrap_or_default()
        );
        std::process::exit(1);
    }));
}

/// Ends what [`explain_missing_opengl`] began.
pub fn opengl_has_started() {
    IS_STARTING_OPENGL.store(false, Ordering::Relaxed);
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

/// Gives the window, if there is one, the picture in a file as its icon.
pub fn set_window_icon(graphics: &GraphicsContext, file: &[u8]) -> Result<(), String> {
    let GraphicsContext::Initialized(graphics) = graphics else { return Ok(()) };
    let picture = image::imageops::thumbnail(&super::art::decode_picture(file)?, 64, 64);
    graphics.window.set_window_icon(Icon::from_rgba(picture.into_raw(), 64, 64).ok());
    Ok(())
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
