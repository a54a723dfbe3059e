//! Checks what an Inventory is given against what it is for.

use super::NodeFaults;
use crate::{
    inventory::{Catalog, Container, Inventory, InventoryKind, Loot, Slot},
    player::Player,
    prelude::*,
};

pub(super) fn check(inventory: &Inventory, faults: &mut NodeFaults) {
    let (node, graph, kind) = (faults.node, faults.all.graph, *inventory.kind);
    let is_bench = kind == InventoryKind::Workbench;
    faults.error_if(is_bench && inventory.recipes.is_empty(), "the workbench has no recipes");
    faults.error_if(inventory.recipes.contains(&None), "one of the Inventory's recipes is empty");
    faults
        .warn_if(!is_bench && !inventory.recipes.is_empty(), "only a Workbench offers its recipes");
    let is_players = is_on_the_player(node, graph);
    faults.warn_if(
        inventory.loot.is_some() && (is_bench || is_players),
        "loot is rolled only into a chest or a shop",
    );

    let beside = graph.linear_iter().filter(|it| is_on_the_player(it, graph) && it.is_enabled());
    let alike =
        beside.flat_map(|it| it.try_get_scripts::<Inventory>()).filter(|it| *it.kind == kind);
    faults.error_if(
        is_players && kind != InventoryKind::Storage && alike.count() > 1,
        format_args!("the player has a second {} inventory", kind.as_ref()),
    );

    let slots = node.children().iter().filter_map(|&it| graph[it].try_get_script::<Slot>());
    let has_prices = slots.clone().any(|slot| *slot.price > 0);
    faults.warn_if(
        has_prices && kind != InventoryKind::Shop,
        "a Slot has a price, but its Inventory is no Shop",
    );
    if kind == InventoryKind::Shop {
        let rolled =
            inventory.loot.iter().flat_map(Loot::read).flat_map(|it| it.chances(0.0).into_keys());
        let catalog = Catalog::load(faults.all.assets).unwrap_or_default();
        for id in rolled.filter(|id| catalog.get(id).is_some_and(|it| it.price == 0)) {
            faults.error_if(true, format_args!("the shop's loot has {id}, which has no price"));
        }
        let Container { slots, .. } = inventory.preview(node.handle(), graph);
        for ware in slots.iter().filter(|it| it.price.is_none()).flat_map(|it| &it.stack) {
            faults.error_if(
                ware.item.price == 0,
                format_args!(
                    "the shop has {}, but neither that nor its Slot has a price",
                    ware.item.id
                ),
            );
        }
    }
}

pub(super) fn is_on_the_player(node: &Node, graph: &Graph) -> bool {
    [Some(node), graph.try_get_node(node.parent()).ok()]
        .into_iter()
        .flatten()
        .any(|it| it.has_script::<Player>())
}
