//! Drawing that the engine lacks: crowds in one call, and a lean renderer for a machine with no GPU.

mod cache;
mod crowd;
mod figure;
mod flat;
mod lean;
mod lighting;
mod lit;
mod shape;
mod sprites;
mod tween;
mod widgets;

pub use crowd::{Crowd, Instance, ModelCrowd, draw_model_crowds};
pub use figure::{Figure, Placing};
pub use lean::Lean;
pub use sprites::{Quad, SpriteCrowd};
pub use tween::{Tween, between};
pub use widgets::join_draw_calls;

type Result<T> = std::result::Result<T, fyrox::graphics::error::FrameworkError>;
