//! What a rule's quick step is given: the rows of a page, or the one actor of a node.

use super::{
    column::Rows,
    lanes::{Lane, Lanes, List},
};
use crate::{actor::Actor, engine::prefetch_byte_to_write, pool::PAGE, prelude::*};
use fearless_simd::{Level, dispatch};

/// The rows that go through the stages together. They fit the nearest cache, and a bit each fits a word.
const GROUP: usize = 64;

/// Some actors that share a rule's settings. `S` is a tuple of the parts of its state that
/// `quick_step` names in [`rule!`](crate::rule). Those that neither method deals with get
/// [`Rule::step`](crate::actor::Rule::step).
pub trait Crowd<S> {
    /// One number for each of several actors.
    type List: List;

    /// Leaves alone each actor for which the step would do nothing, unless it has just been hit.
    fn skip(self, is_idle: impl Fn(S, &Actor) -> bool);

    /// Moves the actors for which the step would do no more, in three stages.
    ///
    /// `read` copies up to `N` numbers from an actor to its lane. `work` then has the lanes of many
    /// at once, so that it can use the processor's vectors. `finish` reads the result from a lane.
    /// Each of the three can leave an actor to the full step.
    fn glide<const N: usize>(
        self,
        read: impl Fn(S, &Actor, &mut Lane<Self::List, N>) -> bool,
        work: impl Fn(&mut Lanes<Self::List, N>),
        finish: impl Fn(S, &Actor, &Lane<Self::List, N>) -> Option<Stride>,
    );
}

/// All that a quick step changes of an [`Actor`].
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// Where it ends.
    pub position: Vec3,
    /// The way that it then faces.
    pub heading: Vec3,
    /// Whether it walked.
    pub moving: bool,
}

impl Stride {
    #[inline(always)]
    fn take(self, me: &mut Actor) {
        (me.position, me.heading, me.moving) = (self.position, self.heading, self.moving);
    }
}

/// Starts to fetch a third of a row that is stepped later. Three loops do one each, or memory would be
/// waited for in one and idle in the others.
#[inline(always)]
pub(super) fn prefetch_third<const N: usize>(
    rows: Option<&[Option<Actor>; N]>,
    row: usize,
    third: usize,
) {
    if let Some(rows) = rows {
        prefetch_byte_to_write(&rows[row], third * size_of::<Actor>() / 3);
    }
}

/// The actor of a node.
pub struct Lone<'a, S> {
    pub(crate) state: S,
    pub(crate) me: &'a mut Actor,
    pub(crate) was_hit: bool,
    pub(crate) is_done: &'a mut bool,
}

impl<'a> Lone<'a, ()> {
    /// The same, with the parts of its state.
    #[inline(always)]
    pub fn reading<S>(self, state: S) -> Lone<'a, S> {
        Lone { state, me: self.me, was_hit: self.was_hit, is_done: self.is_done }
    }
}

impl<S: Copy> Crowd<S> for Lone<'_, S> {
    type List = [f32; 8];

    #[inline(always)]
    fn skip(self, is_idle: impl Fn(S, &Actor) -> bool) {
        *self.is_done = !self.was_hit && is_idle(self.state, self.me);
    }

    #[inline(always)]
    fn glide<const N: usize>(
        self,
        read: impl Fn(S, &Actor, &mut Lane<Self::List, N>) -> bool,
        work: impl Fn(&mut Lanes<Self::List, N>),
        finish: impl Fn(S, &Actor, &Lane<Self::List, N>) -> Option<Stride>,
    ) {
        let mut lanes = Lanes::new(self.me.id.slot());
        if read(self.state, self.me, &mut lanes.lane(0)) {
            lanes.active = 1;
            work(&mut lanes);
        }
        if lanes.active != 0
            && let Some(stride) = finish(self.state, self.me, &lanes.lane(0))
        {
            stride.take(self.me);
            *self.is_done = true;
        }
    }
}

/// Some of the rows of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct RowSet([u64; PAGE / GROUP]);

impl RowSet {
    pub const ALL: Self = Self([u64::MAX; _]);

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (group, word) in self.0.into_iter().enumerate() {
            maths::bits(word).for_each(|bit| visit(GROUP * group + bit));
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, row: usize) {
        std::hint::cold_path();
        self.0[row / GROUP] |= 1 << (row % GROUP);
    }

    pub fn add(&mut self, others: Self) {
        self.0.iter_mut().zip(others.0).for_each(|(own, other)| *own |= other);
    }
}

/// The rows of a page, whose states are of type `T`.
pub struct PageOf<'a, T, F = ()> {
    pub(super) first_slot: usize,
    pub(super) rows: &'a mut Rows,
    pub(super) states: &'a T,
    pub(super) parts: F,
    /// Those that were hit on the last tick.
    pub(super) hit: RowSet,
    /// Those to fetch from memory meanwhile.
    pub(super) next_rows: Option<&'a Rows>,
    /// Those that need the full step.
    pub(super) left: &'a mut RowSet,
}

impl<'a, T> PageOf<'a, T> {
    /// The same, with a way to read the parts of a state.
    #[inline(always)]
    pub fn reading<S, F: Fn(&T, usize) -> S>(self, parts: F) -> PageOf<'a, T, F> {
        let Self { first_slot, rows, states, hit, next_rows, left, .. } = self;
        PageOf { first_slot, rows, states, parts, hit, next_rows, left }
    }
}

impl<T, S, F: Fn(&T, usize) -> S> Crowd<S> for PageOf<'_, T, F> {
    type List = [f32; GROUP];

    #[inline(never)]
    fn skip(self, is_idle: impl Fn(S, &Actor) -> bool) {
        let (mut left, Self { rows, states, parts, .. }) = (self.hit, &self);
        for index in 0..PAGE {
            if rows[index].as_ref().is_some_and(|me| !is_idle(parts(states, index), me)) {
                left.insert(index);
            }
        }
        *self.left = left;
    }

    #[inline(never)]
    fn glide<const N: usize>(
        self,
        read: impl Fn(S, &Actor, &mut Lane<Self::List, N>) -> bool,
        work: impl Fn(&mut Lanes<Self::List, N>),
        finish: impl Fn(S, &Actor, &Lane<Self::List, N>) -> Option<Stride>,
    ) {
        dispatch!(Level::new(), _simd => self.in_stages(read, work, finish));
    }
}

impl<T, S, F: Fn(&T, usize) -> S> PageOf<'_, T, F> {
    #[inline(always)]
    fn in_stages<const N: usize>(
        self,
        read: impl Fn(S, &Actor, &mut Lane<[f32; GROUP], N>) -> bool,
        work: impl Fn(&mut Lanes<[f32; GROUP], N>),
        finish: impl Fn(S, &Actor, &Lane<[f32; GROUP], N>) -> Option<Stride>,
    ) {
        let Self { first_slot, rows, states, parts, next_rows, left, .. } = self;
        let mut lanes = Lanes::new(first_slot);
        for (group, left) in left.0.iter_mut().enumerate() {
            let rows = &mut rows.as_chunks_mut::<GROUP>().0[group];
            let parts = |index| parts(states, GROUP * group + index);
            let next_rows = next_rows.map(|rows| &rows.as_chunks::<GROUP>().0[group]);
            let mut refused = 0;
            for (index, row) in rows.iter().enumerate() {
                prefetch_third(next_rows, index, 1);
                let Some(me) = row else {
                    refused |= 1 << index;
                    continue;
                };
                if !read(parts(index), me, &mut lanes.lane(index)) {
                    refused |= 1 << index;
                }
            }
            (lanes.first_slot, lanes.active) = (first_slot + GROUP * group, !refused);
            if lanes.active != 0 {
                work(&mut lanes);
            }
            refused = !lanes.active;
            for index in maths::bits(lanes.active) {
                prefetch_third(next_rows, index, 2);
                let Some(me) = &mut rows[index] else { continue };
                match finish(parts(index), me, &lanes.lane(index)) {
                    Some(stride) => stride.take(me),
                    None => refused |= 1 << index,
                }
            }
            *left = refused;
        }
    }
}
