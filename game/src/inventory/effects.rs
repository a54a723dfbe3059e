//! What items do: when they are used, while they are worn, and as upgrades that are kept for good.

use super::{Item, ItemBehaviour, Nothing, Property, PropertyRange, Stack, UsesItem};
use crate::{
    engine::{AnyOf, linked},
    files::NameId,
    player::{GiveExperience, GiveMana, PowerUp},
    prelude::*,
    reaction::{
        Behaviour, Deed, Occasion, Reaction, Times,
        actions::{Damage, Heal, Remove},
        cues::Flash,
        raise,
        targets::{Everywhere, Myself, Protected, Side},
        triggers::Used,
        use_up,
    },
    stats::{Change, Modifier, Stat},
};
use everspawn_inventory::{EffectMigration, OldEffect};
use std::sync::Arc;

variant! {
    /// Modifiers and reactions.
    ItemEffects: ItemBehaviour = "63c44ecd-f48e-45b0-acde-cead89f8e632" {
        /// The player has these while it is worn, or for each rank of an upgrade. An upgrade's health
        /// and damage go to the player's whole side.
        modifiers: Vec<Modifier> = Vec::new(),
        /// Each such item gets an amount of its own from each of these, and gives it while it is worn.
        rolled: Vec<ModifierRange> = Vec::new(),
        /// The player has these while it is worn. A condition can count them, as for a set.
        #[reflect(tag = "gives tag")]
        tags: Vec<String> = Vec::new(),
        /// Those that say Used run when it is used. The player has the others as they do its modifiers.
        #[reflect(tag = "item")]
        reactions: Vec<Reaction> = vec![Reaction::on(Used {}).then(Heal::default())],
    }
}

record! {
    /// A modifier whose amount is rolled.
    ModifierRange = "8f52d6b0-3ae7-4c19-b7d4-e06a91c4f583" {
        /// What it changes.
        stat: Stat = Stat::Power,
        /// How.
        change: Change = Change::Flat,
        /// The worst amount. Between whole flat amounts it is rolled whole, and else to 0.01.
        #[reflect(step = 0.1)]
        worst: f32 = 1.0,
        /// The best amount, which a rarer item is nearer to.
        #[reflect(step = 0.1)]
        best: f32 = 3.0,
    }
}

fn property(stat: &Stat, change: Change, amount: f32) -> Property {
    let change = if change == Change::Flat && stat.is_a_share() { Change::Share } else { change };
    Property::new(&format!("{stat}"), change, amount.into())
}

impl ItemBehaviour for ItemEffects {
    fn properties(&self) -> Vec<Property> {
        self.modifiers.iter().map(|it| property(&it.stat, it.change, it.amount)).collect()
    }

    fn ranges(&self) -> Vec<PropertyRange> {
        let range = |it: &ModifierRange| {
            let [worst, best] = [it.worst, it.best].map(|end| property(&it.stat, it.change, end));
            PropertyRange(worst, best)
        };
        self.rolled.iter().map(range).collect()
    }

    fn is_usable(&self) -> bool {
        self.reactions.iter().any(|reaction| reaction.when.get::<Used>().is_some())
    }
}

impl ItemEffects {
    /// What using an item does.
    pub fn when_used(item: &Item) -> impl Iterator<Item = &Deed> {
        let reactions =
            item.behaviour.get::<Self>().into_iter().flat_map(|effects| &effects.reactions);
        reactions
            .filter(|reaction| reaction.when.get::<Used>().is_some())
            .flat_map(|it| &it.actions)
    }

    /// Whether the key for bombs uses an item: it damages others.
    pub fn is_bomb(item: &Item) -> bool {
        Self::when_used(item).any(|deed| {
            deed.action.get::<Damage>().is_some() && deed.target.get::<Myself>().is_none()
        })
    }
}

pub(super) fn serves_the_side(item: &Item, modifier: &Modifier) -> bool {
    item.is_upgrade() && matches!(modifier.stat, Stat::Health | Stat::Damage)
}

/// What it has rolled counts even if its asset no longer has such a range.
pub(super) fn behaviour_of(item: &Item) -> Arc<Behaviour> {
    let none = ItemEffects { reactions: Vec::new(), ..ItemEffects::default() };
    let effects = item.behaviour.get().unwrap_or(&none);
    let fixed = effects.modifiers.iter().filter(|it| !serves_the_side(item, it)).cloned();
    let modifier =
        |it: &Property| Modifier::new(Stat::named(&it.name), it.change, it.amount() as f32);
    let modifiers: Vec<_> = fixed.chain(item.instance.rolls.iter().map(modifier)).collect();
    Arc::new(Behaviour::new(&item.name, &modifiers, &effects.reactions).tagged(&effects.tags, &[]))
}

/// Has the player use some of an item. False if that did nothing.
pub fn use_item(apply: &mut Apply, Stack { item, count }: &Stack) -> bool {
    let has_acted = item.behaviour.is_usable()
        && use_up(apply, apply.player, &format!("item {}", item.id), &behaviour_of(item), *count);
    if has_acted {
        let occasion =
            Occasion { amount: *count as f32, name: NameId::of(&item.id), ..Occasion::default() };
        raise::<UsesItem>(apply, apply.player, occasion);
    }
    has_acted
}

linked::submit!(EffectMigration(migrate));

fn migrate(effect: OldEffect) -> AnyOf<dyn ItemBehaviour> {
    let (used, times) = (Reaction::on(Used {}), Times::One);
    let usable = |reaction| ItemEffects { reactions: vec![reaction], ..ItemEffects::default() };
    let upgrade = |stat, share: f32| ItemEffects {
        modifiers: vec![Modifier::new(stat, Change::Share, share.max(0.0))],
        reactions: Vec::new(),
        ..ItemEffects::default()
    };
    let foes = |bullets| Everywhere { side: Side::Foes, bullets };
    AnyOf::from(match effect {
        OldEffect::None | OldEffect::Coin => return Nothing {}.into(),
        OldEffect::Heal { amount } => usable(used.then_to(Protected {}, Heal { amount, times })),
        OldEffect::Mana { amount } => usable(used.then(GiveMana { amount })),
        OldEffect::Bomb { damage: amount } => usable(
            used.then_to(foes(false), Damage { amount, ..Damage::default() })
                .then_to(foes(true), Remove {})
                .then(Flash {}),
        ),
        OldEffect::PowerUp => usable(used.then(PowerUp { ranks: Times::Amount })),
        OldEffect::Experience => {
            usable(used.then(GiveExperience { amount: 1.0, times: Times::Amount }))
        }
        OldEffect::Vigour { share } => upgrade(Stat::Health, share),
        OldEffect::Might { share } => upgrade(Stat::Damage, share),
        OldEffect::Haste { share } => upgrade(Stat::Speed, share),
    })
}
