//! What the parts of a reaction have to work with.

use super::{
    Chain, Held, Need, Reactor, Statuses,
    statuses::{Kind, MemoryKey},
};
use crate::{
    actor::{Dice, Role},
    files::NameId,
    pool::PoolId,
    prelude::*,
    stats::{Stat, StatTable},
};
use smallvec::SmallVec;

/// What has happened to an actor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occasion {
    /// Whom it hit, who hurt it, who came near, and so on.
    pub other: ActorId,
    /// The health that a hit took, or the number of items.
    pub amount: f32,
    /// The health that the hit left.
    pub health_left: f32,
    /// Whether the hit was critical.
    pub is_critical: bool,
    /// The type of the damage, or the name of the signal, control or item.
    pub name: NameId,
}

/// Why a reaction runs, and for whom. It outlasts the actor, which may be back in its pool.
#[derive(Clone, Copy, Debug)]
pub struct Cause {
    /// What has happened.
    pub occasion: Occasion,
    /// The actor that reacts.
    pub me: ActorId,
    /// The actor that spawned it, or that added the status.
    pub owner: ActorId,
    /// Where it is, or was last.
    pub position: Vec3,
    /// The way that it faces.
    pub heading: Vec3,
    /// Its side.
    pub team: Team,
    /// What it is.
    pub role: Role,
    /// Its prefab's pool, unless it was placed.
    pub pool: Option<PoolId>,
    /// The stacks of the status, or the rank of the upgrade; else 1.
    pub stacks: u32,
    /// Whether the reaction is the actor's own or an upgrade's, and not a status's or a used item's.
    pub is_own: bool,
}

impl Cause {
    #[inline(always)]
    pub(super) fn of(actor: &Actor, occasion: Occasion) -> Self {
        let Actor { id, owner, position, heading, team, role, .. } = *actor;
        Self {
            occasion,
            me: id,
            owner,
            position,
            heading,
            team,
            role,
            pool: actor.pool,
            stacks: 1,
            is_own: true,
        }
    }

    /// The same, for a reaction of a status, an upgrade or a worn item.
    #[inline(always)]
    pub(super) fn through(self, held: &Held, kind: &Kind) -> Self {
        Self { stacks: held.stacks.into(), owner: held.from, is_own: kind.status.is_none(), ..self }
    }
}

/// An actor that an action is done to, and where it is.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// It may be back in its pool, if it is the one that reacts.
    pub actor: ActorId,
    /// In the scene.
    pub position: Vec3,
}

/// What a target selects.
pub type Marks = SmallVec<Mark, 4>;

/// One run of one reaction.
pub struct Context<'a, 'b> {
    /// The level. Its asker is the actor that gets the credit for damage.
    pub apply: &'a mut Apply<'b>,
    /// Why it runs.
    pub cause: Cause,
    pub(super) key: MemoryKey,
    pub(super) chain: Option<&'a Chain>,
}

impl Context<'_, '_> {
    /// The actor that reacts, unless it is back in its pool.
    #[inline]
    pub fn me(&self) -> Option<&Actor> {
        self.apply.pools.get(self.cause.me)
    }

    /// A mark on an actor that is out.
    #[inline]
    pub fn mark(&self, actor: ActorId) -> Option<Mark> {
        self.apply.pools.get(actor).map(|it| Mark { actor, position: it.position })
    }

    /// The unit direction in the plane to a point, or the actor's heading if it stands there.
    pub fn towards(&self, point: Vec3) -> Vec3 {
        let plane = self.apply.world.plane;
        let offset = plane.lift(plane.flatten(point - self.cause.position));
        offset.try_normalize(1e-4).unwrap_or(self.cause.heading)
    }

    /// Random numbers that repeat with the seed.
    pub fn dice(&mut self) -> Dice {
        let (seed, reactor) = (self.apply.world.seed, Reactor::of_mut(self.apply.world));
        reactor.draws += 1;
        Dice::new([seed, u64::MAX, reactor.draws])
    }

    /// The number that this trigger or condition has kept for this actor; at first 0.
    pub fn recall(&self) -> u32 {
        let rare =
            Statuses::of(self.apply.world).entry(self.cause.me).and_then(|it| it.rare.as_ref());
        let kept = rare.filter(|_| self.me().is_some()).into_iter().flat_map(|rare| &rare.memory);
        kept.filter(|(key, _)| *key == self.key).map(|(_, number)| *number).sum()
    }

    /// Keeps a number, for as long as the actor or the status lasts.
    pub fn keep(&mut self, number: u32) {
        if self.me().is_some() && number != self.recall() {
            let entry = self.apply.world.resource_mut::<Statuses>().entry_mut(self.cause.me);
            let memory = &mut entry.rare.get_or_insert_default().memory;
            memory.retain(|(key, _)| *key != self.key);
            memory.push((self.key, number));
        }
    }

    /// The chain of spawns that the actor came from.
    pub fn chain(&self) -> Option<&Chain> {
        self.chain
    }

    /// Spawns something on the actor's side, within the limits of a [`Chain`].
    pub fn spawn(&mut self, spawn: Spawn) -> Option<ActorId> {
        let Cause { me, owner, team, role, occasion, .. } = self.cause;
        let parent = self.chain().cloned().unwrap_or_else(|| Chain::from(self.cause.pool));
        let pool = self.apply.pool_of(&spawn.prefab);
        let chain = parent.next(
            pool,
            if role == Role::Bullet { occasion.other } else { ActorId::default() },
            self.apply,
        )?;
        let has_struck = !chain.struck.is_empty();
        let spawn = Spawn { owner_team: Some(team), ..spawn }.with(chain);

        let is_gone = self.me().is_none();
        let id = self
            .apply
            .on_behalf_of(if is_gone { owner } else { me }, |apply| apply.spawn(spawn))?;
        let actor = self.apply.pools.get_untracked(id)?;
        // A bullet is gone too soon to own anything.
        if role == Role::Bullet {
            actor.owner = owner;
        }
        if has_struck {
            StatTable::mark(actor, self.apply.world);
        }
        Some(id)
    }
}

choice! {
    /// Whom a condition asks about.
    Subject = "651ecc56-a360-4bb0-a7e0-17bffae3a9a2" {
        /// The actor that reacts.
        #[default]
        Myself,
        /// Whom it hit, who hurt it, or who came near.
        Other,
        /// The actor that spawned it, or that added the status.
        Owner,
        /// The player.
        Player,
    }
}

impl Subject {
    /// The actor, if it is out.
    pub fn actor<'a>(self, cx: &'a Context) -> Option<&'a Actor> {
        cx.apply.pools.get(match self {
            Self::Myself => cx.cause.me,
            Self::Other => cx.cause.occasion.other,
            Self::Owner => cx.cause.owner,
            Self::Player => cx.apply.player,
        })
    }

    /// What a sentence calls it.
    pub fn noun(self) -> &'static str {
        ["self", "the other", "the owner", "the player"][self as usize]
    }

    /// What it needs of the trigger.
    pub fn needs(self) -> Option<Need> {
        (self == Self::Other).then_some(Need::Other)
    }
}

choice! {
    @clone
    /// What an action's amount is multiplied by.
    Times = "6e956e11-6d5b-42e3-88b6-ab0918a77012" {
        /// Nothing.
        #[default]
        One,
        /// The stacks of the status, or the rank of the upgrade.
        Stacks,
        /// The health that the hit took, or the number of items.
        Amount,
        /// The target's maximum health.
        MaxHealth,
        /// A stat of the actor that reacts.
        Stat {
            /// Which.
            stat: Stat,
        },
    }
}

impl Times {
    /// Its value for one target.
    #[inline]
    pub fn value(&self, cx: &Context, target: Mark) -> f32 {
        let value = |stat: &Stat, id| {
            cx.apply.pools.get(id).map_or(0.0, |it| stat.value(it, cx.apply.world))
        };
        match self {
            Self::One => 1.0,
            Self::Stacks => cx.cause.stacks as f32,
            Self::Amount => cx.cause.occasion.amount,
            Self::MaxHealth => value(&Stat::Health, target.actor),
            Self::Stat { stat } => value(stat, cx.cause.me),
        }
    }

    /// An amount with it, such as "2 a stack".
    pub fn describe(&self, amount: f32) -> String {
        match self {
            Self::One => amount.to_string(),
            Self::Stacks => format!("{amount} a stack"),
            Self::Amount => format!("{} of the amount", super::Words::percent(amount)),
            Self::MaxHealth => format!("{} of full health", super::Words::percent(amount)),
            Self::Stat { stat } => format!("{amount} × {stat}"),
        }
    }
}
