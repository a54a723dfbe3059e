//! Draws shapes and text from code, in the kit's colours and font.

pub mod fonts;
mod layer;
mod palette;
mod theme;

pub(crate) use layer::draw_shapes;
pub use layer::{DrawLayer, Shape, TextFormat};
pub use palette::Palette;
pub use theme::*;
