//! The game around a level: its screens, HUD, input devices, sound and saves on disk.
//!
//! [`App::attach`] gives a [`Game`](everspawn::Game) all of that, and a [`Session`] drives it in a test.

#![warn(missing_docs)]

mod app;
mod checks;
mod input;
mod overlays;
mod saving;
mod screens;
mod session;
mod translations;
mod voices;
mod widgets;

pub use app::{App, FrameLimit, FrameTimes, Launch, Showing};
pub use checks::with_file_checks;
pub use input::{Bindings, PadAxis, PadInput, WindowInput};
pub use saving::{Disk, Saver, Settings, SettingsFile, Trouble, save_folder};
pub use session::Session;

use everspawn::{
    actor, controls, engine, files, inventory, level, player, prelude, save, text, ui::draw,
};

engine::built_in_text!();
