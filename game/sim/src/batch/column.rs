//! One rule, and its state for each row of a page.

use super::{PageOf, crowd::RowSet};
use crate::{
    actor::{Actor, Apply, Hit, Pose, QueuedEffect, Rule, Shoot, Step, World, is_overridden},
    engine::{prefetch_to_write, short_type_name},
    pool::PAGE,
    prelude::*,
};
use std::{any::Any, fmt::Debug};

/// What `rule!` adds to a rule, so that many actors can share one copy of its settings.
pub trait Batchable: Rule + ScriptTrait + Clone {
    /// A column with no rows yet.
    fn column(&self) -> Box<dyn Column>;

    /// Names a setting that has been written to since the last call.
    fn take_changed_setting(&mut self) -> Option<&'static str>;
}

pub(super) type Rows = [Option<Actor>; PAGE];

/// One page's part of a tick.
pub struct Turn<'a> {
    pub first_slot: usize,
    pub rows: &'a mut Rows,
    /// Those that were hit on the last tick.
    pub(super) hit: RowSet,
    /// Those that have had any full step.
    pub(super) stepped: RowSet,
    /// Those of the page that this thread takes next.
    pub next_rows: Option<&'a Rows>,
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
    /// Starts to fetch the smallest parts of its states from memory, which are those that quick steps read.
    fn prefetch(&mut self);
    fn step(&mut self, turn: &mut Turn);
    /// False if the rule has no `on_hit`.
    fn hit(&mut self, hit: &mut Hit, me: &mut Actor, world: &World) -> bool;
    fn pose(&mut self, rows: &[Option<Actor>], world: &World, poses: &mut [Pose]);
    fn film(&mut self, graph: &mut Graph, node: Handle<Node>, actor: &Actor, shoot: Shoot);
}

/// A list of one part of a rule's state, for the rows of a page. Each part has its own, so that a quick
/// step reads no more memory than it needs.
pub struct PerRow<T>(pub [T; PAGE]);

impl<T: Default> Default for PerRow<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

/// What to do with one row of a rule's states.
#[derive(Clone, Copy)]
pub enum Move {
    /// Puts it in the rule's fields.
    In,
    /// Takes it back from those.
    Out,
    /// Gives it its defaults.
    Reset,
    /// Starts to fetch it from memory.
    Prefetch,
}

impl<T: Default> PerRow<T> {
    /// Does that for one part. A swap would make each row wait for the one before.
    #[inline(always)]
    pub fn work(&mut self, row: usize, field: &mut T, what: Move) {
        let own = &mut self.0[row];
        match what {
            Move::In => *field = std::mem::take(own),
            Move::Out => *own = std::mem::take(field),
            Move::Reset => *own = T::default(),
            Move::Prefetch => prefetch_to_write(own),
        }
    }
}

/// `move_state` and `quick_step` are closures, and not part of [`Batchable`], so that the types of the
/// state's fields can be private.
pub fn new_column<R, S, F, Q>(rule: &R, move_state: F, quick_step: Q) -> Box<dyn Column>
where
    R: Batchable,
    S: Default + Send + 'static,
    F: Fn(&mut R, &mut S, usize, Move) + Copy + Send + 'static,
    Q: Fn(&R, &World, PageOf<S>) + Copy + Send + 'static,
{
    Box::new(States {
        rule: rule.clone(),
        states: Box::default(),
        move_state,
        quick_step,
        is_edited: true,
    })
}

struct States<R, S, F, Q> {
    rule: R,
    states: Box<S>,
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
    F: Fn(&mut R, &mut S, usize, Move) + Copy + Send + 'static,
    Q: Fn(&R, &World, PageOf<S>) + Copy + Send + 'static,
{
    fn for_a_page(&self) -> Box<dyn Column> {
        Box::new(Self {
            rule: self.rule.clone(),
            states: Box::default(),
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
            (self.move_state)(&mut self.rule, &mut self.states, row.into(), Move::Reset);
        }
    }

    fn prefetch(&mut self) {
        for row in (0..PAGE).step_by(64) {
            (self.move_state)(&mut self.rule, &mut self.states, row, Move::Prefetch);
        }
    }

    fn step(&mut self, turn: &mut Turn) {
        self.reset(turn.spawned);
        if std::mem::take(&mut self.is_edited) {
            self.rule.take_changed_setting();
        }
        let Turn { first_slot, hit, next_rows, .. } = *turn;
        let Turn { rows, stepped, world, effects, .. } = turn;
        let (rule, move_state) = (&mut self.rule, self.move_state);
        let states = &mut *self.states;
        let mut left = RowSet::ALL;
        let page = PageOf { first_slot, rows, states, parts: (), hit, next_rows, left: &mut left };
        (self.quick_step)(rule, world, page);
        if next_rows.is_some() && left != RowSet::ALL {
            left.for_each(|row| move_state(rule, states, row, Move::Prefetch));
        }
        step_rows(rule, states, move_state, rows, left, world, effects);
        stepped.add(left);
        if left != RowSet::default()
            && let Some(setting) = rule.take_changed_setting()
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
        let row = me.id.row();
        (self.move_state)(&mut self.rule, &mut self.states, row, Move::In);
        let listens = is_overridden(|| self.rule.on_hit(hit, me, world));
        (self.move_state)(&mut self.rule, &mut self.states, row, Move::Out);
        listens
    }

    fn film(&mut self, graph: &mut Graph, node: Handle<Node>, actor: &Actor, shoot: Shoot) {
        self.rule.film(graph, node, actor, shoot);
    }

    fn pose(&mut self, rows: &[Option<Actor>], world: &World, poses: &mut [Pose]) {
        for ((row, me), pose) in (0..PAGE).zip(rows).zip(poses) {
            if let Some(me) = me {
                (self.move_state)(&mut self.rule, &mut self.states, row, Move::In);
                self.rule.pose(pose, me, world);
                (self.move_state)(&mut self.rule, &mut self.states, row, Move::Out);
            }
        }
    }
}

/// As parameters, the compiler knows that the lists do not overlap, and keeps settings in registers.
#[inline(never)]
fn step_rows<R: Rule, S>(
    rule: &mut R,
    states: &mut S,
    move_state: impl Fn(&mut R, &mut S, usize, Move),
    rows: &mut Rows,
    chosen: RowSet,
    world: &World,
    effects: &mut Vec<QueuedEffect>,
) {
    chosen.for_each(
        #[inline(always)]
        |index| {
            if let Some(me) = &mut rows[index] {
                move_state(rule, states, index, Move::In);
                rule.step(&mut Step { me, world, node: Handle::NONE, effects });
                move_state(rule, states, index, Move::Out);
            }
        },
    );
}
