//! Random numbers that repeat with the seed.

/// A short run of random numbers that is a hash of a few keys.
#[derive(Clone, Debug, Default)]
pub struct Dice(u64);

impl Dice {
    /// The same keys give the same numbers.
    #[inline]
    pub fn new<const N: usize>(keys: [u64; N]) -> Self {
        Self(keys.into_iter().fold(0, |hash, key| Self(hash ^ key).next()))
    }

    // SplitMix64. Not a crate's generator: those may change their output between versions.
    #[inline]
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from `low` up to `high`.
    #[inline]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    /// An angle, in radians.
    #[inline]
    pub fn angle(&mut self) -> f32 {
        self.between(0.0, std::f32::consts::TAU)
    }

    /// An index into a list of this length. None if it is empty.
    #[inline]
    pub fn index(&mut self, length: usize) -> Option<usize> {
        self.next().checked_rem(length as u64).map(|index| index as usize)
    }

    /// One of `choices`. None if there are none.
    #[inline]
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        self.index(choices.len()).map(|index| &choices[index])
    }
}
