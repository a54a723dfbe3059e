//! What the player has from their upgrades and their equipment.

use super::{
    Item, ItemEffects, PutsOn, Stack, Wear,
    effects::{behaviour_of, serves_the_side},
};
use crate::{
    actor::{Cue, Plane},
    files::NameId,
    prelude::*,
    reaction::{Occasion, hold, raise},
    stats::{SideBonus, Stat},
};
use fyrox::resource::model::ModelResourceExtension;
use std::sync::Arc;

/// Seconds in which hits take no second charge: an enemy's touch hurts on every tick.
const WEAR_PAUSE: f32 = 0.5;

/// The items that have given the player their modifiers and reactions: a resource of the world.
#[derive(Debug, Default)]
pub struct Worn {
    /// How many bombs are in the bag.
    pub bombs: u64,
    /// Each with what tells it from others of its kind.
    items: Vec<(String, Stack)>,
    /// The storage's, when those were listed.
    revision: Option<u64>,
    /// The key of each prefab that is on the player, and its node.
    looks: Vec<(u64, Handle<Node>)>,
    /// Those nodes, and all below them.
    nodes: Vec<Handle<Node>>,
    /// The player's last attack and hurt that have been counted, and when a hurt counts again.
    attacked_at: Option<Tick>,
    hurt_at: Option<Tick>,
    spared_until: Tick,
}

impl Worn {
    /// Every node of the prefabs that the player wears.
    pub fn nodes(world: &World) -> &[Handle<Node>] {
        world.resource().map_or(&[], |worn: &Self| &worn.nodes)
    }

    /// Works out what the upgrades give the player's side. Call it before actors are equipped.
    pub(crate) fn read_upgrades(world: &mut World) -> Vec<Stack> {
        let (storage, mut side) = (&world.storage, SideBonus::default());
        let ranked = |item: &Arc<Item>| Stack { item: item.clone(), count: storage.rank(item) };
        let upgrades = storage.catalog.items().filter(|it| it.is_upgrade()).map(ranked);
        let upgrades: Vec<_> = upgrades.filter(|it| it.count > 0).collect();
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

    /// Brings the player up to date with the storage, and that with their luck.
    pub(crate) fn update(apply: &mut Apply) {
        let revision = Some(apply.world.storage.revision);
        if apply.world.resource_mut::<Self>().revision != revision
            && apply.pools.get(apply.player).is_some()
        {
            Self::hold_items(apply);
            Self::show_prefabs(apply);
            let bombs =
                apply.world.storage.carried().filter(|(_, it)| ItemEffects::is_bomb(&it.item));
            apply.world.resource_mut::<Self>().bombs =
                bombs.map(|(_, it)| u64::from(it.count)).sum();
        }
        if let Some(player) = apply.pools.get(apply.player) {
            apply.world.storage.luck = Stat::Luck.value(player, apply.world);
        }
    }

    fn hold_items(apply: &mut Apply) {
        // Health stays as the level began with it, since pools have been equipped with that.
        let health = apply.world.resource_mut::<SideBonus>().health;
        let upgrades = Self::read_upgrades(apply.world);
        apply.world.resource_mut::<SideBonus>().health = health;
        let mut items = Vec::<(String, Stack)>::new();
        for stack in upgrades.iter().chain(apply.world.storage.worn().map(|(_, stack)| stack)) {
            let number = items.iter().filter(|(_, it)| it.item.id == stack.item.id).count();
            items.push((format!("worn {number} {}", stack.item.id), stack.clone()));
        }

        let revision = Some(apply.world.storage.revision);
        let worn = apply.world.resource_mut::<Self>();
        worn.revision = revision;
        let old = std::mem::replace(&mut worn.items, items.clone());
        let is_among =
            |list: &[(String, Stack)], key: &String| list.iter().any(|(own, _)| own == key);
        let health = |apply: &Apply| {
            apply.pools.get(apply.player).and_then(|it| it.health).map_or(0.0, |it| it.now)
        };
        let before = health(apply);
        for (key, stack) in old.iter().filter(|(key, _)| !is_among(&items, key)) {
            hold(apply, apply.player, key, &behaviour_of(&stack.item), 0);
        }
        // A change of gear costs no health that the new gear has room for.
        let mut lost = before - health(apply);
        for (key, Stack { item, count }) in &items {
            hold(apply, apply.player, key, &behaviour_of(item), *count);
            if let Some(gauge) = apply
                .pools
                .get_untracked(apply.player)
                .and_then(|it| it.health.as_mut())
                .filter(|it| it.now > 0.0)
            {
                let back = lost.min(gauge.max - gauge.now).max(0.0);
                (gauge.now, lost) = (gauge.now + back, lost - back);
            }
            let is_same = |old: &Item| {
                (old.rarity(), &old.instance.rolls) == (item.rarity(), &item.instance.rolls)
            };
            let was_worn = is_among(&old, key)
                && old.iter().any(|(_, it)| it.item.id == item.id && is_same(&it.item));
            if !item.is_upgrade() && !was_worn {
                let occasion = Occasion { name: NameId::of(&item.id), ..Occasion::default() };
                raise::<PutsOn>(apply, apply.player, occasion);
            }
        }
    }

    fn show_prefabs(apply: &mut Apply) -> Option<()> {
        let (player, is_flat) =
            (apply.pools.get(apply.player)?.node, apply.world.plane == Plane::Screen);
        apply.scene.graph.try_get_node(player).ok()?;
        let prefab = |(_, Stack { item, .. }): (_, &Stack)| {
            if is_flat { &item.worn } else { &item.worn_3d }.clone()
        };
        let mut wanted: Vec<_> =
            apply.world.storage.worn().filter_map(prefab).filter(ModelResource::is_ok).collect();
        let Self { looks, nodes, .. } = apply.world.resource_mut();
        looks.retain(|&(key, node)| {
            let is_there = apply.scene.graph.is_valid_handle(node);
            let stays = wanted
                .iter()
                .position(|it| it.key() == key && is_there)
                .map(|place| wanted.remove(place));
            if stays.is_none() && is_there {
                apply.scene.graph.remove_node(node);
            }
            stays.is_some()
        });
        for prefab in wanted {
            let node = prefab.instantiate(apply.scene);
            apply.scene.graph.link_nodes(node, player);
            looks.push((prefab.key(), node));
        }
        let all = looks.iter().flat_map(|&(_, root)| apply.scene.graph.traverse_iter(root));
        *nodes = all.map(|(node, _)| node).collect();
        Some(())
    }

    /// An `EachTick` hook: runs cooldowns, and takes charges from what the player's fights wear down.
    pub(crate) fn pass_time(apply: &mut Apply) {
        apply.world.storage.wait(DT);
        let Some(&Actor { attacked_at, hurt_at, .. }) = apply.pools.get(apply.player) else {
            return;
        };
        let (now, worn) = (apply.world.tick, apply.world.resource_mut::<Self>());
        let has_attacked = std::mem::replace(&mut worn.attacked_at, attacked_at) != attacked_at;
        let is_hurt =
            std::mem::replace(&mut worn.hurt_at, hurt_at) != hurt_at && now >= worn.spared_until;
        if is_hurt {
            worn.spared_until = now.saturating_add(ticks(WEAR_PAUSE));
        }
        let wears = |item: &Item| match item.wear {
            Wear::OnUse => false,
            Wear::OnAttack => has_attacked,
            Wear::WhenHurt => is_hurt,
        };
        let worn =
            apply.world.storage.worn().filter(|(_, it)| it.item.charges > 0 && wears(&it.item));
        for (slot, item) in worn.map(|(slot, it)| (slot, it.item.clone())).collect::<Vec<_>>() {
            apply.world.storage.wear_down(slot);
            if item.charges_left() == Some(1) {
                apply
                    .cues
                    .push(Cue::Toast(text!("item-broke", item = crate::text::shown(&item.name))));
            }
        }
    }
}
