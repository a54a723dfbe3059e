//! Keys, the mouse and gamepads, and which control each works.

mod bindings;
mod devices;
mod keys;
mod mouse;
mod pad;

pub use bindings::{Bindings, KEYS_PER_CONTROL};
pub use devices::{Devices, Pads};
pub use everspawn::input::{ARROWS, Key, KeyLabels, PadButton, WAYS, arrow, keyboard_layout};
pub use keys::{Keys, WindowInput, way_of};
pub use mouse::Mouse;
pub use pad::{Pad, PadAxis, PadInput};
