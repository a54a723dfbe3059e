//! Sines, powers and the like that give the same bits on every platform. Those of `f32` call the
//! system's own library, and differ in the last place.

pub use libm::{
    acosf as acos, asinf as asin, atan2f as atan2, cosf as cos, expf as exp, logf as ln,
    powf as pow, sincosf as sin_cos, sinf as sin, tanf as tan,
};

/// A number times itself.
#[inline]
pub fn square(number: f32) -> f32 {
    number * number
}
