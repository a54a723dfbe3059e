//! Reads the `Effect` that an item file of 0.2.0 has in place of a kind and a behaviour.

use super::{Item, ItemBehaviour, ItemKind};
use crate::{
    engine::{AnyOf, MigratedField, linked},
    prelude::*,
};

/// The effect of an item of 0.2.0.
#[derive(Clone, Copy, Debug, Default, Visit)]
#[allow(missing_docs, reason = "they are as the old files spell them")]
pub enum OldEffect {
    #[default]
    None,
    Heal {
        amount: f32,
    },
    Mana {
        amount: f32,
    },
    Bomb {
        damage: f32,
    },
    Coin,
    PowerUp,
    Experience,
    Vigour {
        share: f32,
    },
    Might {
        share: f32,
    },
    Haste {
        share: f32,
    },
}

/// Gives the behaviour that does what an old effect did. The kit submits one with `linked::submit!`.
pub struct EffectMigration(pub fn(OldEffect) -> AnyOf<dyn ItemBehaviour>);

linked::collect!(EffectMigration);
linked::submit!(MigratedField { name: "Effect", successor: "Behaviour" });

pub(super) fn migrate(item: &mut Item, file: &mut Visitor) -> Option<()> {
    let mut effect = OldEffect::None;
    effect.visit("Effect", &mut *file.enter_region("Item").ok()?).ok()?;
    item.kind = match effect {
        OldEffect::Coin => ItemKind::Coin,
        OldEffect::PowerUp | OldEffect::Experience => ItemKind::Instant,
        OldEffect::Vigour { .. } | OldEffect::Might { .. } | OldEffect::Haste { .. } => {
            ItemKind::Upgrade
        }
        _ => ItemKind::Carried,
    };
    item.behaviour = (linked::iter::<EffectMigration>().next()?.0)(effect);
    Some(())
}
