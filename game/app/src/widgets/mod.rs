//! Loads `.ui` files, fills their widgets by name, and follows their buttons.

mod buttons;
pub mod editing;
pub mod page;

pub use buttons::Buttons;
pub use page::WidgetRef;
