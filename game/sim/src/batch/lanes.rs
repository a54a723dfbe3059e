//! The numbers of several actors, with a list for each number and a lane for each actor.

use crate::prelude::*;
use std::ops::{Index, IndexMut};

/// An array of a multiple of eight numbers, and at most 64.
pub trait List: AsRef<[f32]> + AsMut<[f32]> + Copy {
    /// One that is all 0.
    const ZERO: Self;
}

impl<const LEN: usize> List for [f32; LEN] {
    const ZERO: Self = [0.0; LEN];
}

/// What the middle stage of [`Crowd::glide`](super::Crowd::glide) works on.
#[repr(C, align(32))]
pub struct Lanes<L, const N: usize> {
    /// Each of the numbers, for all the actors. A lane that is not active holds any.
    pub lists: [L; N],
    /// A bit for each lane that has an actor. Clear it to leave that one to the full step.
    pub active: u64,
    /// The [slot](crate::pool::ActorId::slot) of the first lane's actor. The others' follow it.
    pub first_slot: usize,
}

/// The numbers of one actor, by index.
pub struct Lane<'a, L, const N: usize> {
    lists: &'a mut [L; N],
    index: usize,
}

impl<L: List, const N: usize> Lanes<L, N> {
    #[inline(always)]
    pub(super) fn new(first_slot: usize) -> Self {
        Self { lists: [L::ZERO; N], active: 0, first_slot }
    }

    #[inline(always)]
    pub(super) fn lane(&mut self, index: usize) -> Lane<'_, L, N> {
        Lane { lists: &mut self.lists, index }
    }

    /// Works on every lane. The compiler takes eight at once if `work` is plain arithmetic.
    #[inline(always)]
    pub fn each(&mut self, work: impl Fn(&mut Lane<L, N>)) {
        for index in 0..L::ZERO.as_ref().len() {
            work(&mut self.lane(index));
        }
    }
}

impl<L: List, const N: usize> Lane<'_, L, N> {
    /// Three of its numbers, from `first` on.
    #[inline(always)]
    pub fn vector(&self, first: usize) -> Vec3 {
        Vec3::new(self[first], self[first + 1], self[first + 2])
    }

    /// Sets them.
    #[inline(always)]
    pub fn set_vector(&mut self, first: usize, to: Vec3) {
        (self[first], self[first + 1], self[first + 2]) = (to.x, to.y, to.z);
    }
}

impl<L: List, const N: usize> Index<usize> for Lane<'_, L, N> {
    type Output = f32;

    #[inline(always)]
    fn index(&self, number: usize) -> &f32 {
        &self.lists[number].as_ref()[self.index]
    }
}

impl<L: List, const N: usize> IndexMut<usize> for Lane<'_, L, N> {
    #[inline(always)]
    fn index_mut(&mut self, number: usize) -> &mut f32 {
        &mut self.lists[number].as_mut()[self.index]
    }
}
