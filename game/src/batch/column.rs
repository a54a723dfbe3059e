//! One script, and its state for each row of a page.

use crate::{
    actor::Asked,
    combat::{Bullet, Health, Weapon},
    enemy::Enemy,
    engine::{prefetch, script_name},
    inventory::Pickup,
    look::{Animator, Pose, Transient},
    pool::PAGE,
    prelude::*,
};
use fyrox::script::Script;
use std::{any::Any, fmt::Debug};

/// A rule whose changing state is apart from its settings, so that many actors can share those.
pub(crate) trait Batchable: ScriptTrait + Clone {
    type State: Debug + Default + Send;
    /// How many reads of memory, each waiting for the last, [`Self::warm`] has to start.
    const WARM_ROUNDS: usize = 0;

    /// The state that it has when it is on a node.
    fn state(&mut self) -> &mut Self::State;

    /// The setting that needs a node, if there is one.
    fn obstacle(&self) -> Option<&'static str> {
        None
    }

    /// Starts to fetch from memory what [`Self::play`] will look up.
    fn warm(&self, _me: &Actor, _world: &World, _round: usize) {}

    /// Plays one tick of one actor.
    fn play(&self, state: &mut Self::State, step: &mut Step);

    /// Says how the actor's sprite looks.
    fn pose(&self, _state: &Self::State, _me: &Actor, _world: &World, _pose: &mut Pose) {}

    /// [`Self::play`], for the script on a node.
    fn step_alone(&mut self, step: &mut Step) {
        let mut state = std::mem::take(self.state());
        self.play(&mut state, step);
        *self.state() = state;
    }
}

/// Rows from one round of warming to the next.
const LOOK_AHEAD: usize = 16;

/// One page's part of a tick.
pub(crate) struct Turn<'a> {
    pub rows: &'a mut [Option<Actor>],
    /// The rows whose lives have just begun.
    pub spawned: &'a [u8],
    /// Those of the page that this thread takes next.
    pub next_rows: &'a [Option<Actor>],
    pub world: &'a World,
    pub effects: &'a mut Vec<Asked>,
}

/// Each page has its own copy of the script, because Fyrox's fields cannot be shared by threads.
pub(crate) trait Column: Any + Debug + Send {
    /// A column of the same script for another page.
    fn for_a_page(&self) -> Box<dyn Column>;

    fn script(&mut self) -> &mut dyn Any;

    /// Takes the states of another column, if that is of the same script.
    fn inherit(&mut self, old: &mut dyn Column) -> bool;

    fn step(&mut self, turn: &mut Turn);

    fn pose(&self, rows: &[Option<Actor>], world: &World, poses: &mut [Pose]);
}

/// A column with no rows yet, or why a script cannot have one.
pub(super) fn column_of(script: &Script) -> Result<Box<dyn Column>, String> {
    type Found = Option<Result<Box<dyn Column>, &'static str>>;
    fn of<S: Batchable>(script: &Script) -> Found {
        let script = script.cast::<S>()?.clone();
        Some(match script.obstacle() {
            Some(obstacle) => Err(obstacle),
            None => Ok(Box::new(States { script, states: Vec::new() })),
        })
    }
    let kinds: [fn(&Script) -> Found; _] = [
        of::<Health>,
        of::<Enemy>,
        of::<Bullet>,
        of::<Weapon>,
        of::<Pickup>,
        of::<Animator>,
        of::<Transient>,
    ];
    let name = script_name(script);
    let found = kinds.iter().find_map(|kind| kind(script));
    Ok(found.ok_or_else(|| format!("its {name} script needs a node"))??)
}

#[derive(Debug)]
struct States<S: Batchable> {
    script: S,
    states: Vec<S::State>,
}

impl<S: Batchable> Column for States<S> {
    fn for_a_page(&self) -> Box<dyn Column> {
        let states = std::iter::repeat_with(Default::default).take(PAGE).collect();
        Box::new(Self { script: self.script.clone(), states })
    }

    fn script(&mut self) -> &mut dyn Any {
        &mut self.script
    }

    fn inherit(&mut self, old: &mut dyn Column) -> bool {
        let old = (old as &mut dyn Any).downcast_mut::<Self>();
        old.map(|old| std::mem::swap(&mut self.states, &mut old.states)).is_some()
    }

    fn step(&mut self, turn: &mut Turn) {
        let Turn { rows, world, effects, .. } = turn;
        turn.spawned.iter().for_each(|&row| self.states[usize::from(row)] = Default::default());
        let lead = LOOK_AHEAD * S::WARM_ROUNDS;
        (0..lead).for_each(|index| warm(&self.script, rows, index, world));
        for (index, state) in self.states.iter_mut().enumerate() {
            warm(&self.script, rows, index + lead, world);
            // The script that does most gives the next page time to arrive.
            if S::WARM_ROUNDS > 0 {
                turn.next_rows.get(index).into_iter().for_each(prefetch);
            }
            if let Some(me) = &mut rows[index] {
                self.script.play(state, &mut Step { me, world, node: Handle::NONE, effects });
            }
        }
    }

    fn pose(&self, rows: &[Option<Actor>], world: &World, poses: &mut [Pose]) {
        for ((row, state), pose) in rows.iter().zip(&self.states).zip(poses) {
            if let Some(me) = row {
                self.script.pose(state, me, world, pose);
            }
        }
    }
}

/// Warms a row for the first time, and the rows before it for their later rounds.
#[inline(always)]
fn warm<S: Batchable>(script: &S, rows: &[Option<Actor>], index: usize, world: &World) {
    for round in 0..S::WARM_ROUNDS {
        if let Some(Some(row)) = rows.get(index.wrapping_sub(LOOK_AHEAD * round)) {
            script.warm(row, world, round);
        }
    }
}
