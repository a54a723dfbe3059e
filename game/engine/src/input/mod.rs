//! Keys, buttons, and what is printed on them.

mod key;
mod labels;
mod layout;

pub use fyrox::gui::message::{KeyCode, MouseButton};
pub use key::{ARROWS, Key, PadButton, WAYS, arrow};
pub use labels::KeyLabels;
pub use layout::keyboard_layout;
