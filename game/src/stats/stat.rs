//! What can be modified, and by how much.

use crate::{files::NameId, prelude::*};
pub use everspawn_inventory::Change;
use std::fmt;

choice! {
    @clone
    /// A number of an actor's that modifiers can change.
    Stat = "b8b71587-0623-4d41-a8db-4d81fd68f3b9" {
        /// Its maximum health.
        #[default]
        Health,
        /// Metres a second at which it walks or flies.
        Speed,
        /// The damage of each of its hits.
        Damage,
        /// The `power` of its Player or Enemy script. A volley with its own damage does not use it.
        Power,
        /// Damage taken is multiplied by 100 / (100 + this).
        Defence,
        /// Shots or strikes a second. At 0 it cannot attack.
        FireRate,
        /// Metres within which it aims or strikes, and that its bullets fly.
        Range,
        /// Bullets in one shot.
        BulletCount,
        /// The chance of a critical hit, from 0 to 1. It starts at 0.
        CriticalChance,
        /// What a critical hit multiplies the damage by. It starts at 2.
        CriticalDamage,
        /// Metres from which pickups fly to the player.
        PickupRange,
        /// The share of a type of damage that it does not take. It starts at 0; 1 is immunity, and
        /// less than 0 a weakness.
        Resistance {
            /// The type, such as fire. If it is empty, all damage.
            to: String,
        },
        /// One that a Stats script names.
        Named {
            /// Its name.
            #[reflect(tag = "uses stat")]
            name: String,
        },
        /// What makes the rows of loot tables that heed it likelier. It starts at 0.
        Luck,
    }
}

/// A [`Stat`] in a form that is quick to compare.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatKey(std::mem::Discriminant<Stat>, NameId);

impl Stat {
    /// What the table knows it by.
    #[inline]
    pub fn key(&self) -> StatKey {
        let name = match self {
            Self::Resistance { to: name } | Self::Named { name } => NameId::of(name),
            _ => NameId::NONE,
        };
        StatKey(std::mem::discriminant(self), name)
    }

    /// The one that is shown with a name.
    pub fn named(name: &str) -> Self {
        let variants = <Self as strum::VariantNames>::VARIANTS.iter();
        let own =
            variants.filter_map(|it| it.parse().ok()).find(|it: &Self| it.to_string() == name);
        let resistance = || Some(Self::Resistance { to: name.strip_suffix(" resistance")?.into() });
        own.or_else(resistance).unwrap_or_else(|| Self::Named { name: name.into() })
    }

    /// Whether it starts at 0 and is shown as a percentage.
    #[inline]
    pub fn is_a_share(&self) -> bool {
        matches!(self, Self::CriticalChance | Self::Resistance { .. } | Self::Luck)
    }

    /// What an actor's modifiers do to it.
    #[inline(always)]
    pub fn bonus(&self, actor: &Actor, world: &World) -> Bonus {
        self.key().bonus(actor, world)
    }

    /// Its value for an actor whose script sets it to `base`. It is not below 0.
    #[inline(always)]
    pub fn of(&self, actor: &Actor, base: f32, world: &World) -> f32 {
        if actor.is_modified { self.bonus(actor, world).applied_to(base) } else { base }
    }

    /// Its value if only the actor is known. Where a script has the base, that counts as 1.
    pub fn value(&self, actor: &Actor, world: &World) -> f32 {
        let bonus = self.bonus(actor, world);
        match self {
            Self::Health => actor.health.map_or(0.0, |health| health.max),
            Self::Defence => bonus.applied_to(actor.defence),
            Self::Power => bonus.applied_to(actor.power.unwrap_or(1.0)),
            Self::CriticalDamage => bonus.applied_to(2.0),
            Self::CriticalChance | Self::Resistance { .. } | Self::Named { .. } | Self::Luck => {
                bonus.signed(0.0)
            }
            _ => bonus.applied_to(1.0),
        }
    }
}

impl StatKey {
    /// That of the resistance to a type of damage.
    #[inline]
    pub fn resistance(to: NameId) -> Self {
        Self(std::mem::discriminant(&Stat::Resistance { to: String::new() }), to)
    }
}

impl fmt::Display for Stat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Resistance { to } => write!(out, "{}", format!("{to} resistance").trim()),
            Self::Named { name } => out.write_str(name),
            _ => self.as_ref().char_indices().try_for_each(|(place, letter)| {
                let gap = if place > 0 && letter.is_uppercase() { " " } else { "" };
                write!(out, "{gap}{}", letter.to_lowercase())
            }),
        }
    }
}

record! {
    /// A change to one stat. A value is (base + all flats) × (1 + all shares) × each factor.
    Modifier = "ce23dd00-c4e2-4227-bd63-eabd9ee74ba4" {
        /// What it changes.
        stat: Stat = Stat::Speed,
        /// How.
        change: Change = Change::Share,
        /// By how much, for each stack or rank.
        #[reflect(step = 0.1)]
        amount: f32 = 0.1,
    }
}

impl Modifier {
    /// One with these settings.
    pub fn new(stat: Stat, change: Change, amount: f32) -> Self {
        Self { stat, change, amount }
    }

    /// What some stacks of it come to.
    #[inline]
    pub fn bonus(&self, stacks: u32) -> Bonus {
        let (none, times) = (Bonus::NONE, stacks as f32);
        match self.change {
            Change::Flat => Bonus { flat: self.amount * times, ..none },
            // A share of nothing would be nothing, and these stats are shares themselves.
            Change::Share if self.stat.is_a_share() => Bonus { flat: self.amount * times, ..none },
            Change::Share => Bonus { share: self.amount * times, ..none },
            Change::Factor if stacks == 1 => Bonus { factor: self.amount, ..none },
            Change::Factor => Bonus { factor: maths::pow(self.amount, times), ..none },
        }
    }
}

/// All the modifiers of one stat, added up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bonus {
    /// The sum of the flats.
    pub flat: f32,
    /// The sum of the shares.
    pub share: f32,
    /// The product of the factors.
    pub factor: f32,
}

impl Bonus {
    /// No change.
    pub const NONE: Self = Self { flat: 0.0, share: 0.0, factor: 1.0 };

    /// Both together.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self {
            flat: self.flat + other.flat,
            share: self.share + other.share,
            factor: self.factor * other.factor,
        }
    }

    /// The value for a base. Modifiers cannot take it below 0.
    #[inline]
    pub fn applied_to(self, base: f32) -> f32 {
        self.signed(base).max(base.min(0.0))
    }

    /// The same, for a stat that may be below 0.
    #[inline]
    pub fn signed(self, base: f32) -> f32 {
        (base + self.flat) * (1.0 + self.share).max(0.0) * self.factor
    }

    /// For a rate: the seconds between two attacks that were `seconds` apart. None if it is 0.
    #[inline]
    pub fn interval(self, seconds: f32) -> Option<f32> {
        if self == Self::NONE {
            return Some(seconds);
        }
        Some(self.applied_to(1.0 / seconds.max(DT))).filter(|&rate| rate > 0.0).map(f32::recip)
    }
}
