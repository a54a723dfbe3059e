//! Each actor's modifiers, added up. They lie apart from the actors, so that a crowd with none pays
//! nothing, and a crowd with some allocates nothing.

use super::{Bonus, Stat, StatKey};
use crate::prelude::*;
use fyrox::fxhash::FxHashMap;

/// A resource of the world. An actor's place in it is valid once the actor `is_modified`.
#[derive(Debug, Default)]
pub struct StatTable {
    /// For each stat that has been modified, by slot.
    columns: Vec<(StatKey, Vec<Bonus>)>,
    /// By slot, where health is modified: its maximum without that, and with it.
    healths: FxHashMap<usize, [f32; 2]>,
    /// The last tick on which any actor has a dash or a shove under way.
    pub motion_until: Tick,
}

/// What [`StatTable::bonuses`] gives.
#[derive(Clone, Copy, Debug)]
pub struct Bonuses<'a>(&'a [Bonus]);

impl Bonuses<'_> {
    /// The stat's value for an actor that may or may not be modified. It has no branch on that, which
    /// nothing could predict in a crowd.
    #[inline(always)]
    pub fn value(&self, actor: &Actor, base: f32) -> f32 {
        let Some(own) = self.0.get(actor.id.slot()) else { return base };
        // A choice between floats would be compiled to a branch all the same.
        std::hint::select_unpredictable(actor.is_modified, own, &Bonus::NONE).applied_to(base)
    }
}

impl StatKey {
    /// What an actor's modifiers do to the stat.
    #[inline(always)]
    pub fn bonus(self, actor: &Actor, world: &World) -> Bonus {
        if actor.is_modified { StatTable::of(world).get(self, actor) } else { Bonus::NONE }
    }
}

impl StatTable {
    /// That of a level.
    #[inline]
    pub fn of(world: &World) -> &Self {
        static EMPTY: StatTable = StatTable {
            columns: Vec::new(),
            healths: FxHashMap::with_hasher(std::hash::BuildHasherDefault::new()),
            motion_until: 0,
        };
        world.resource().unwrap_or(&EMPTY)
    }

    #[inline]
    pub(super) fn get(&self, stat: StatKey, actor: &Actor) -> Bonus {
        *self.column(stat).get(actor.id.slot()).unwrap_or(&Bonus::NONE)
    }

    #[inline(always)]
    fn column(&self, stat: StatKey) -> &[Bonus] {
        self.columns.iter().find(|(key, _)| *key == stat).map_or(&[], |(_, column)| column)
    }

    /// What every actor's modifiers do to one stat.
    #[inline(always)]
    pub fn bonuses(&self, stat: &Stat) -> Bonuses<'_> {
        Bonuses(self.column(stat.key()))
    }

    /// Starts to fetch an actor's bonuses from memory.
    #[inline]
    pub fn prefetch(&self, actor: ActorId) {
        self.columns
            .iter()
            .flat_map(|(_, column)| column.get(actor.slot()))
            .for_each(crate::engine::prefetch_to_write);
    }

    /// Sets `is_modified` on an actor, and leaves its stats as they are.
    pub fn mark(actor: &mut Actor, world: &mut World) {
        if !actor.is_modified {
            Self::set(actor, &[], world);
        }
    }

    /// Gives an actor these bonuses, in place of all that it had. Its statuses call this.
    pub fn set(actor: &mut Actor, bonuses: &[(StatKey, Bonus)], world: &mut World) {
        let (is_new, slot) = (actor.born_at == world.tick, actor.id.slot());
        world.has_modified = true;
        let table = world.resource_mut::<Self>();
        if !std::mem::replace(&mut actor.is_modified, true) {
            table.healths.remove(&slot);
        }
        for (_, column) in &mut table.columns {
            column.get_mut(slot).into_iter().for_each(|own| *own = Bonus::NONE);
        }
        for &(stat, bonus) in bonuses {
            let column = match table.columns.iter().position(|(key, _)| *key == stat) {
                Some(place) => &mut table.columns[place].1,
                None => &mut table.columns.push_mut((stat, Vec::new())).1,
            };
            column.resize(column.len().max(slot + 1), Bonus::NONE);
            column[slot] = column[slot].and(bonus);
        }
        table.set_health(actor, is_new);
    }

    /// More health does not heal, except as a life begins.
    fn set_health(&mut self, actor: &mut Actor, is_new: bool) -> Option<()> {
        let (bonus, slot) = (self.get(Stat::Health.key(), actor), actor.id.slot());
        let before = self.healths.remove(&slot);
        let health = actor.health.as_mut().filter(|_| before.is_some() || bonus != Bonus::NONE)?;
        // Live tuning or a rule may have changed the maximum since.
        let base = before.map_or(health.max, |[base, modified]| base + (health.max - modified));
        let is_full = is_new && health.now == health.max;
        // With no health at all it would be neither alive nor dead.
        health.max = bonus.applied_to(base).max(base.min(1.0)).min(f32::MAX);
        health.now = if is_full { health.max } else { health.now.min(health.max) };
        self.healths.extend((bonus != Bonus::NONE).then_some((slot, [base, health.max])));
        Some(())
    }
}
