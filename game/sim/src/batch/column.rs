//! One rule, and its state for each row of a page.

use crate::{
    actor::{Actor, Apply, Hit, Pose, QueuedEffect, Rule, Shoot, Step, World, is_overridden},
    engine::{prefetch, short_type_name},
    pool::PAGE,
    prelude::*,
};
use std::{any::Any, fmt::Debug};

/// What `rule!` adds to a rule, so that many actors can share one copy of its settings.
pub trait Batchable: Rule + ScriptTrait + Clone {
    /// Whether it was declared with a `quick_step`.
    const HAS_QUICK_STEP: bool;

    /// A column with no rows yet.
    fn column(&self) -> Box<dyn Column>;

    /// Names a setting that has been written to since the last call.
    fn take_changed_setting(&mut self) -> Option<&'static str>;
}

/// Rows from one round of prefetching to the next.
const LOOK_AHEAD: usize = 16;

/// One page's part of a tick.
pub struct Turn<'a> {
    pub rows: &'a mut [Option<Actor>],
    /// Those of the page that this thread takes next.
    pub next_rows: &'a [Option<Actor>],
    /// The rows whose lives have just begun.
    pub spawned: &'a [u8],
    pub world: &'a World,
    pub(crate) effects: &'a mut Vec<QueuedEffect>,
}

/// Each page has its own copy of the script, because Fyrox's fields cannot be shared by threads.
#[allow(missing_docs, reason = "only the macros name it")]
pub trait Column: Any + Debug + Send {
    /// A column of the same script for another page.
    fn for_a_page(&self) -> Box<dyn Column>;
    fn script(&mut self) -> &mut dyn Any;
    /// Takes the states of another column, if that is of the same script.
    fn inherit(&mut self, old: &mut dyn Column) -> bool;
    fn reset(&mut self, rows: &[u8]);
    fn step(&mut self, turn: &mut Turn);
    /// False if the rule has no `on_hit`.
    fn hit(&mut self, hit: &mut Hit, me: &mut Actor, world: &World) -> bool;
    fn pose(&mut self, rows: &[Option<Actor>], world: &World, poses: &mut [Pose]);
    fn film(&mut self, graph: &mut Graph, node: Handle<Node>, actor: &Actor, shoot: Shoot);
}

/// `move_state` moves a row's state into the rule's fields if it is given true, and else back. A swap
/// would make each row wait for the one before. It and `quick_step` are closures, and not part of
/// [`Batchable`], so that the types of those fields can be private.
pub fn new_column<R, S, F, Q>(rule: &R, move_state: F, quick_step: Q) -> Box<dyn Column>
where
    R: Batchable,
    S: Default + Send + 'static,
    F: Fn(&mut R, &mut S, bool) + Copy + Send + 'static,
    Q: Fn(&R, &S, &mut Actor, &World) -> bool + Copy + Send + 'static,
{
    Box::new(States {
        rule: rule.clone(),
        states: Vec::new(),
        move_state,
        quick_step,
        is_edited: true,
    })
}

struct States<R, S, F, Q> {
    rule: R,
    states: Vec<S>,
    move_state: F,
    quick_step: Q,
    /// Whether its settings may have been changed from outside since its last step.
    is_edited: bool,
}

impl<R: Debug, S, F, Q> Debug for States<R, S, F, Q> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.rule.fmt(out)
    }
}

impl<R, S, F, Q> Column for States<R, S, F, Q>
where
    R: Batchable,
    S: Default + Send + 'static,
    F: Fn(&mut R, &mut S, bool) + Copy + Send + 'static,
    Q: Fn(&R, &S, &mut Actor, &World) -> bool + Copy + Send + 'static,
{
    fn for_a_page(&self) -> Box<dyn Column> {
        let states = std::iter::repeat_with(S::default).take(PAGE).collect();
        Box::new(Self {
            rule: self.rule.clone(),
            states,
            move_state: self.move_state,
            quick_step: self.quick_step,
            is_edited: true,
        })
    }

    fn script(&mut self) -> &mut dyn Any {
        self.is_edited = true;
        &mut self.rule
    }

    fn inherit(&mut self, old: &mut dyn Column) -> bool {
        let old = (old as &mut dyn Any).downcast_mut::<Self>();
        old.map(|old| std::mem::swap(&mut self.states, &mut old.states)).is_some()
    }

    fn reset(&mut self, rows: &[u8]) {
        for &row in rows {
            self.states[usize::from(row)] = S::default();
        }
    }

    fn step(&mut self, turn: &mut Turn) {
        self.reset(turn.spawned);
        if std::mem::take(&mut self.is_edited) {
            self.rule.take_changed_setting();
        }
        let Turn { rows, next_rows, world, effects, .. } = turn;
        let (rule, move_state) = (&mut self.rule, self.move_state);
        // Every page is this long, which spares the loops their checks of bounds.
        let (Some(states), Some(rows)) = (self.states.first_chunk_mut(), rows.first_chunk_mut())
        else {
            return;
        };
        if R::HAS_QUICK_STEP {
            let left = quick_steps(rule, states, self.quick_step, rows, next_rows, world);
            step_some(rule, states, move_state, rows, &left.rows[..left.count], world, effects);
        } else {
            step_all(rule, states, move_state, rows, next_rows, world, effects);
        }
        if let Some(setting) = rule.take_changed_setting()
            && let Some(me) = rows.iter_mut().flatten().next()
        {
            let name = short_type_name::<R>();
            Step { me, world, node: Handle::NONE, effects }.ask(move |apply: &mut Apply| {
                apply.errors.push(format!(
"the script {name} changes its setting `{setting}`, which the actors of a batch \
 share; keep what changes in its `state`"
));
            });
        }
    }

    fn hit(&mut self, hit: &mut Hit, me: &mut Actor, world: &World) -> bool {
        let state = &mut self.states[me.id.row()];
        (self.move_state)(&mut self.rule, state, true);
        let listens = is_overridden(|| self.rule.on_hit(hit, me, world));
        (self.move_state)(&mut self.rule, state, false);
        listens
    }

    fn film(&mut self, graph: &mut Graph, node: Handle<Node>, actor: &Actor, shoot: Shoot) {
        self.rule.film(graph, node, actor, shoot);
    }

    fn pose(&mut self, rows: &[Option<Actor>], world: &World, poses: &mut [Pose]) {
        for ((row, state), pose) in rows.iter().zip(&mut self.states).zip(poses) {
            if let Some(me) = row {
                (self.move_state)(&mut self.rule, state, true);
                self.rule.pose(pose, me, world);
                (self.move_state)(&mut self.rule, state, false);
            }
        }
    }
}

type Rows = [Option<Actor>; PAGE];

/// The rows that need more than a quick step.
struct Left {
    rows: [u8; PAGE],
    count: usize,
}

// As parameters of these three, the compiler knows that the lists do not overlap, and keeps settings
// in registers.

#[inline(never)]
fn quick_steps<R: Rule, S>(
    rule: &mut R,
    states: &[S; PAGE],
    quick_step: impl Fn(&R, &S, &mut Actor, &World) -> bool,
    rows: &mut Rows,
    next_rows: &[Option<Actor>],
    world: &World,
) -> Left {
    let (mut left, mut count) = ([0; PAGE], 0);
    prefetch_first_rows(rule, rows, world);
    for (index, state) in states.iter().enumerate() {
        prefetch_ahead(rule, rows, next_rows, index, world);
        if rows[index].as_mut().is_some_and(|me| !quick_step(rule, state, me, world)) {
            left[count % PAGE] = index as u8;
            count += 1;
        }
    }
    Left { rows: left, count }
}

#[inline(never)]
fn step_some<R: Rule, S>(
    rule: &mut R,
    states: &mut [S; PAGE],
    move_state: impl Fn(&mut R, &mut S, bool),
    rows: &mut Rows,
    chosen: &[u8],
    world: &World,
    effects: &mut Vec<QueuedEffect>,
) {
    for index in chosen.iter().map(|&index| usize::from(index)) {
        if let Some(me) = &mut rows[index] {
            move_state(rule, &mut states[index], true);
            rule.step(&mut Step { me, world, node: Handle::NONE, effects });
            move_state(rule, &mut states[index], false);
        }
    }
}

#[inline(never)]
fn step_all<R: Rule, S>(
    rule: &mut R,
    states: &mut [S; PAGE],
    move_state: impl Fn(&mut R, &mut S, bool),
    rows: &mut Rows,
    next_rows: &[Option<Actor>],
    world: &World,
    effects: &mut Vec<QueuedEffect>,
) {
    prefetch_first_rows(rule, rows, world);
    for (index, state) in states.iter_mut().enumerate() {
        prefetch_ahead(rule, rows, next_rows, index, world);
        if let Some(me) = &mut rows[index] {
            move_state(rule, state, true);
            rule.step(&mut Step { me, world, node: Handle::NONE, effects });
            move_state(rule, state, false);
        }
    }
}

#[inline(always)]
fn prefetch_first_rows<R: Rule>(rule: &R, rows: &Rows, world: &World) {
    (0..LOOK_AHEAD * R::PREFETCH_ROUNDS).for_each(|index| prefetch_rows(rule, rows, index, world));
}

#[inline(always)]
fn prefetch_ahead<R: Rule>(
    rule: &R,
    rows: &Rows,
    next_rows: &[Option<Actor>],
    index: usize,
    world: &World,
) {
    prefetch_rows(rule, rows, index + LOOK_AHEAD * R::PREFETCH_ROUNDS, world);
    // The script that does most gives the next page time to arrive.
    if R::PREFETCH_ROUNDS > 0 {
        next_rows.get(index).into_iter().for_each(prefetch);
    }
}

/// Starts the first round for a row, and the later rounds for the rows before it.
#[inline(always)]
fn prefetch_rows<R: Rule>(rule: &R, rows: &[Option<Actor>], index: usize, world: &World) {
    for round in 0..R::PREFETCH_ROUNDS {
        if let Some(Some(row)) = rows.get(index.wrapping_sub(LOOK_AHEAD * round)) {
            rule.prefetch(row, world, round);
        }
    }
}
