//! What the player sees, hears and presses. It shows the level's state and sends it commands.

pub mod bag;
mod devices;
mod fonts;
mod front;
mod hotspots;
mod hud;
mod keys;
mod messages;
mod mouse;
mod overhead;
mod overlay;
mod pad;
pub(crate) mod page;
mod prompts;
mod screens;
mod sheet;
mod theme;
mod voices;

pub use front::{Front, Launch};
pub use keys::WindowInput;
pub use pad::{PadAxis, PadInput};
pub use sheet::{Shape, Sheet};
pub use theme::{Theme, scale_for};
