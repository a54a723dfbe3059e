//! Scripts that only change how things look.

mod animator;
mod debris;
mod model_clips;
mod number;
mod play_clip;
mod puppet;
mod rig;
mod scroll;
mod sway;
mod trail;
mod transient;

pub use animator::{Animator, Clip, Drawn, Facing};
pub use debris::Debris;
pub use model_clips::{Act, ModelClips, clips_below, words_of};
pub use number::Number;
pub use play_clip::PlayClip;
pub use puppet::Puppet;
pub use scroll::Scroll;
pub use sway::Sway;
pub use trail::{Flashy, Trail};
pub use transient::Transient;

use crate::actor::{Pose, faded};
use fyrox::{core::math::Rect, scene::dim2::rectangle::Rectangle};

fn show_frame(quad: &mut Rectangle, first: Rect<f32>, pose: &Pose) {
    let uv = pose.uv(first);
    if quad.uv_rect() != uv {
        quad.set_uv_rect(uv);
    }
}

fn show_opacity(quad: &mut Rectangle, opacity: f32) {
    quad.set_color(faded(quad.color(), opacity));
}
