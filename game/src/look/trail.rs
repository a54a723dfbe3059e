//! The `Trail` script.

use crate::prelude::*;

/// The most marks on one tick, so that a jump across the level leaves no flood of them.
const MOST_MARKS: usize = 8;

rule! {
    /// Leaves prefabs behind its actor. They are hidden if the player wants less flashing.
    Trail = "4e2ba7f0-3b13-4e06-8c8e-1972c1cea767" {
        /// A prefab with a Transient script.
        #[reflect(tag = "required")]
        mark: Option<ModelResource> = None,
        /// Metres from one to the next.
        #[reflect(min_value = 0.05, step = 0.05)]
        gap: f32 = 0.4,
    }
    state {
        last: Option<Vec3>,
    }
}

/// A `Transient` with this is hidden if the player wants less flashing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flashy;

impl Component for Flashy {
    const IS_PUBLIC: bool = false;
}

impl Rule for Trail {
    const IS_PART: bool = true;

    fn step(&mut self, step: &mut Step) {
        let (here, gap) = (step.me.position, self.gap.max(0.05));
        let (last, Some(mark)) = (self.last.get_or_insert(here), &*self.mark) else { return };
        *last = here + (*last - here).cap_magnitude(gap * MOST_MARKS as f32);
        for _ in 0..((here - *last).norm() / gap) as usize {
            step.spawn(Spawn { heading: step.me.heading, ..Spawn::new(mark, *last) }.with(Flashy));
            *last += (here - *last).cap_magnitude(gap);
        }
    }
}
