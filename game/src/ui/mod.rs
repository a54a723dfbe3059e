//! What the player sees, hears and presses. It shows the level's state and sends it commands.

pub mod bag;
mod fonts;
mod front;
mod hud;
mod keys;
mod messages;
mod overhead;
mod page;
mod screens;
mod sheet;
mod theme;
mod voices;

pub use front::{Front, Launch};
pub use keys::WindowInput;
pub use sheet::{Shape, Sheet};
pub use theme::{Theme, scale_for};
