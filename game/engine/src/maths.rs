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

/// [`atan2`] to within 0.002 radians, several times as fast.
#[inline]
pub fn rough_atan2(y: f32, x: f32) -> f32 {
    use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};
    // How far it is from the diagonal of its quarter, as a tangent. With no length, that is along x.
    let (across, up) = (x.abs() + 1e-20, y.abs());
    let off = (up - across) / (up + across);
    let in_quarter =
        FRAC_PI_4 + off * (FRAC_PI_4 + (1.0 - off.abs()) * (0.2447 + 0.0663 * off.abs()));
    (FRAC_PI_2 - (FRAC_PI_2 - in_quarter).copysign(x)).copysign(y)
}

#[test]
fn a_rough_angle_is_near_the_true_one_all_round() {
    for (y, x) in (-314..=314).map(|step| sin_cos(step as f32 / 100.0)).chain([(0.0, 0.0)]) {
        assert!((rough_atan2(3.0 * y, 3.0 * x) - atan2(y, x)).abs() < 0.002, "{x}, {y}");
    }
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = std::num::NonZero::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(lowest as usize)
    })
}

/// The length of a vector. `norm` gives the same, but by a square root that the compiler cannot take
/// of eight numbers at once.
#[inline(always)]
pub fn length<const N: usize>(vector: fyrox::core::algebra::SVector<f32, N>) -> f32 {
    vector.norm_squared().sqrt()
}
