//! One size of body's mesh, and a flow for each goal that such bodies are making for.

use super::{
    cells::Block,
    exit::Exit,
    floors::Floors,
    flow::Flow,
    mesh::{Mesh, PatchId},
    regions::Regions,
    walls::Walls,
};
use crate::{pool::ActorId, prelude::*};
use fyrox::core::parking_lot::Mutex;
use std::sync::{
    OnceLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

/// A search takes at most this many ticks, and at least this many steps on each.
const SEARCH_TICKS: usize = 14;
const LEAST_STEPS: usize = 300;
/// A goal that has moved this many metres is searched for again, but not within this many ticks.
const MOVED: f32 = 0.25;
const PAUSE: Tick = 10;
/// Metres that a search first goes. It goes twice as far each time that someone lies beyond.
const FIRST_RANGE: f32 = 24.0;
/// Ticks for which a flow that no one reads is kept.
const KEPT: Tick = 300;
/// Of actors, and of places. Those who make for further goals walk straight.
const MOST_GOALS: usize = 256;

/// Where a walker wants to go. All who name the same share one search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Destination {
    /// Where it is now.
    pub position: Vec3,
    /// The actor that it moves with, if any.
    pub actor: ActorId,
}

impl Destination {
    /// One that stays where it is.
    #[inline]
    pub fn at(position: Vec3) -> Self {
        Self { position, actor: ActorId::default() }
    }

    #[inline(always)]
    fn is(&self, other: &Self) -> bool {
        self.actor == other.actor
            && (self.actor != ActorId::default() || self.position == other.position)
    }
}

#[derive(Debug)]
struct Guide {
    goal: Destination,
    flow: Flow,
    /// The last search that went as far as it had to. Older exits do not count.
    finished: u32,
    range: f32,
    /// Whether it also searches ground that is cut off from the goal.
    is_thorough: bool,
    is_stale: bool,
    /// Ticks since its search began, and since it was last read.
    age: Tick,
    idle: Tick,
    was_read: AtomicBool,
    was_short: AtomicBool,
}

/// All is upright here.
#[derive(Debug, Default)]
pub(super) struct Navigation {
    pub mesh: Mesh,
    guides: Vec<Guide>,
    wanted: Mutex<Vec<Destination>>,
    regions: OnceLock<Regions>,
}

/// Reading first spares the cores a fight over the flag.
#[inline(always)]
fn raise(flag: &AtomicBool) {
    if !flag.load(Relaxed) {
        flag.store(true, Relaxed);
    }
}

impl Navigation {
    pub fn on(mesh: Mesh) -> Self {
        Self { mesh, ..Self::default() }
    }

    pub fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::of(&self.mesh))
    }

    /// How to leave a rectangle for a goal. None if the way is straight, or is not known yet.
    #[inline(always)]
    pub fn exit(&self, id: PatchId, from: Vec3, goal: Destination) -> Option<&Exit> {
        let Some(guide) = self.guides.iter().find(|it| it.goal.is(&goal)) else {
            self.ask_unless_straight(id, from, goal);
            return None;
        };
        raise(&guide.was_read);
        let exit = &guide.flow.exits[id as usize];
        if exit.search < guide.finished {
            raise(&guide.was_short);
            return None;
        }
        Some(exit)
    }

    #[cold]
    fn ask_unless_straight(&self, id: PatchId, from: Vec3, goal: Destination) {
        if !self.mesh.is_straight(
            id,
            self.mesh.areas[id as usize].nearest(from.xz()),
            goal.position,
        ) {
            let mut wanted = self.wanted.lock();
            if !wanted.last().is_some_and(|last| last.is(&goal)) {
                wanted.push(goal);
            }
        }
    }

    pub fn update(&mut self, changed: &[Block], floors: &Floors) {
        let gone = self.mesh.update(changed, floors);
        self.regions.take();
        for guide in &mut self.guides {
            guide.flow.forget(&gone, &self.mesh);
            guide.is_stale = true;
        }
    }

    pub fn has_goals(&self) -> bool {
        !self.guides.is_empty()
    }

    /// Gives each search one tick's steps.
    pub fn search(&mut self, walls: &Walls) {
        self.guides
            .iter_mut()
            .filter(|it| it.idle <= PAUSE)
            .for_each(|it| it.advance(&self.mesh, walls));
    }

    pub fn follow_goals(&mut self, position_of: &impl Fn(ActorId) -> Option<Vec3>) {
        let wanted = self.wanted.get_mut();
        // They came in the order of the threads.
        wanted.sort_by_key(|goal| {
            (<[f32; 3]>::from(goal.position).map(f32::to_bits), goal.actor.slot())
        });
        for goal in wanted.drain(..) {
            let is_alike = |it: &&Guide| {
                (it.goal.actor == ActorId::default()) == (goal.actor == ActorId::default())
            };
            if self.guides.iter().filter(is_alike).count() < MOST_GOALS
                && !self.guides.iter().any(|it| it.goal.is(&goal))
            {
                self.guides.push(Guide::to(goal));
            }
        }
        self.guides.retain_mut(|guide| {
            guide.idle = if std::mem::take(guide.was_read.get_mut()) { 0 } else { guide.idle + 1 };
            guide.age = guide.age.saturating_add(1);
            guide.goal.position = position_of(guide.goal.actor).unwrap_or(guide.goal.position);
            guide.idle < KEPT
        });
    }
}

impl Guide {
    fn to(goal: Destination) -> Self {
        Self {
            goal,
            flow: Flow::default(),
            finished: 1,
            range: FIRST_RANGE,
            is_thorough: false,
            is_stale: true,
            age: 0,
            idle: 0,
            was_read: false.into(),
            was_short: false.into(),
        }
    }

    fn has_work(&mut self, mesh: &Mesh) -> bool {
        match self.flow.reach() {
            Some(reach) => reach <= self.range,
            None => self.is_thorough && self.flow.go_on_where_cut_off(mesh),
        }
    }

    fn advance(&mut self, mesh: &Mesh, walls: &Walls) {
        if !self.has_work(mesh) {
            if std::mem::take(self.was_short.get_mut()) {
                match self.flow.reach() {
                    Some(_) => self.range *= 2.0,
                    None => self.is_thorough |= !self.is_stale,
                }
            }
            let has_moved =
                self.age >= PAUSE && (self.goal.position - self.flow.goal).norm() > MOVED;
            if !self.has_work(mesh) && (self.is_stale || has_moved) {
                self.flow.begin(self.goal.position, mesh, walls);
                (self.is_stale, self.age) = (false, 0);
            }
        }
        let mut steps = LEAST_STEPS.max(mesh.areas.len().div_ceil(SEARCH_TICKS));
        while self.has_work(mesh) {
            if steps == 0 {
                return;
            }
            steps -= usize::from(self.flow.spread(mesh));
        }
        self.finished = self.flow.search;
    }
}
