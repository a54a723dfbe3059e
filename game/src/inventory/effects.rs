//! What items do: when they are used, while they are worn, and as upgrades that are kept for good.

use super::{Item, ItemBehaviour, Nothing, PutsOn, Stack, UsesItem};
use crate::{
    engine::{AnyOf, linked},
    files::NameId,
    player::{GiveExperience, GiveMana, PowerUp},
    prelude::*,
    reaction::{
        Behaviour, Deed, Occasion, Reaction, Times,
        actions::{Damage, Heal, Remove},
        cues::Flash,
        hold, raise,
        targets::{Everywhere, Myself, Protected, Side},
        triggers::Used,
        use_up,
    },
    stats::{Change, Modifier, SideBonus, Stat},
};
use everspawn_inventory::{EffectMigration, OldEffect};
use std::sync::Arc;

variant! {
    /// Modifiers and reactions.
    ItemEffects: ItemBehaviour = "63c44ecd-f48e-45b0-acde-cead89f8e632" {
        /// The player has these while it is worn, or for each rank of an upgrade. An upgrade's health
        /// and damage go to the player's whole side.
        modifiers: Vec<Modifier> = Vec::new(),
        /// Those that say Used run when it is used. The player has the others as they do its modifiers.
        #[reflect(tag = "item")]
        reactions: Vec<Reaction> = vec![Reaction::on(Used {}).then(Heal::default())],
    }
}

impl ItemBehaviour for ItemEffects {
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

fn key_of(item: &Item) -> String {
    format!("item {}", item.id)
}

fn serves_the_side(item: &Item, modifier: &Modifier) -> bool {
    item.is_upgrade() && matches!(modifier.stat, Stat::Health | Stat::Damage)
}

fn behaviour_of(item: &Item) -> Option<Arc<Behaviour>> {
    let effects = item.behaviour.get::<ItemEffects>()?;
    let modifiers: Vec<_> =
        effects.modifiers.iter().filter(|it| !serves_the_side(item, it)).cloned().collect();
    Some(Arc::new(Behaviour::new(&item.name, &modifiers, &effects.reactions)))
}

/// Has the player use some of an item. False if that did nothing.
pub fn use_item(apply: &mut Apply, Stack { item, count }: &Stack) -> bool {
    let has_acted = behaviour_of(item)
        .is_some_and(|it| use_up(apply, apply.player, &key_of(item), &it, *count));
    if has_acted {
        let occasion =
            Occasion { amount: *count as f32, name: NameId::of(&item.id), ..Occasion::default() };
        raise::<UsesItem>(apply, apply.player, occasion);
    }
    has_acted
}

/// The items that have given the player their modifiers and reactions: a resource of the world.
#[derive(Debug, Default)]
pub struct Worn {
    items: Vec<Stack>,
    /// The storage's, when those were listed.
    revision: Option<u64>,
}

impl Worn {
    /// Works out what the upgrades give the player's side. Call it before actors are equipped.
    pub(crate) fn read_upgrades(world: &mut World) -> Vec<Stack> {
        let (storage, mut side) = (&world.storage, SideBonus::default());
        let ranked = |item: &Arc<Item>| Stack { item: item.clone(), count: storage.rank(item) };
        let upgrades: Vec<_> = storage
            .catalog
            .items()
            .filter(|it| it.is_upgrade())
            .map(ranked)
            .filter(|it| it.count > 0)
            .collect();
        for Stack { item, count } in &upgrades {
            let modifiers =
                item.behaviour.get::<ItemEffects>().into_iter().flat_map(|it| &it.modifiers);
            for modifier in modifiers.filter(|it| serves_the_side(item, it)) {
                let total =
                    if modifier.stat == Stat::Health { &mut side.health } else { &mut side.damage };
                *total = total.and(modifier.bonus(*count));
            }
        }
        *world.resource_mut() = side;
        world.resource_mut::<Self>().revision = None;
        upgrades
    }

    /// Brings the player up to date with their upgrades and worn slots, if the storage has changed.
    pub(crate) fn update(apply: &mut Apply) {
        let revision = Some(apply.world.storage.revision);
        if apply.world.resource_mut::<Self>().revision == revision
            || apply.pools.get(apply.player).is_none()
        {
            return;
        }
        // Health stays as the level began with it, since pools have been equipped with that.
        let health = apply.world.resource_mut::<SideBonus>().health;
        let mut items = Self::read_upgrades(apply.world);
        apply.world.resource_mut::<SideBonus>().health = health;
        let storage = &apply.world.storage;
        for (_, stack) in
            storage.carried().filter(|(id, _)| storage.slot(*id).is_some_and(|it| it.is_worn))
        {
            match items.iter_mut().find(|known| known.is(&stack.item)) {
                Some(known) => known.count += 1,
                None => items.push(stack.with_count(1)),
            }
        }

        let old =
            std::mem::replace(apply.world.resource_mut(), Self { items: items.clone(), revision })
                .items;
        let is_among =
            |list: &[Stack], stack: &Stack| list.iter().any(|other| other.is(&stack.item));
        let gone =
            old.iter().filter(|stack| !is_among(&items, stack)).map(|stack| stack.with_count(0));
        for stack in gone.chain(items.iter().cloned()) {
            if let Some(behaviour) = behaviour_of(&stack.item) {
                hold(apply, apply.player, &key_of(&stack.item), &behaviour, stack.count);
            }
            if !stack.item.is_upgrade() && !is_among(&old, &stack) {
                raise::<PutsOn>(
                    apply,
                    apply.player,
                    Occasion { name: NameId::of(&stack.item.id), ..Occasion::default() },
                );
            }
        }
    }
}

linked::submit!(EffectMigration(migrate));

fn migrate(effect: OldEffect) -> AnyOf<dyn ItemBehaviour> {
    let (used, times) = (Reaction::on(Used {}), Times::One);
    let usable = |reaction| ItemEffects { modifiers: Vec::new(), reactions: vec![reaction] };
    let upgrade = |stat, share: f32| ItemEffects {
        modifiers: vec![Modifier::new(stat, Change::Share, share.max(0.0))],
        reactions: Vec::new(),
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
