//! The `Inventory` and `Slot` scripts, from which a level makes its containers.

use super::{
    Compartment, Container, Filter, InventoryKind, ItemResource, LootResource, RecipeResource,
    SlotId, SlotLook, Stack, Storage,
};
use crate::{engine::Asset, prelude::*};
use fyrox::{
    resource::model::ModelResourceExtension,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use std::sync::Arc;

/// The most columns, and the most rows, of one container.
const MOST_PER_SIDE: u32 = 200;
/// The engine visits each node on each tick, so more slots get them only for a script of the game's.
const MOST_NODES: usize = 256;

script! {
    /// A grid of slots. On the player it is the bag; anywhere else it is a chest, saved under
    /// the names of its level and its node.
    Inventory = "c3f85a19-6d24-4e7b-a1f9-28b7e4d56c83" {
        /// What it is for.
        kind: InventoryKind = InventoryKind::Storage,
        /// The name on its panel.
        #[reflect(tag = "text")]
        title: String = "Bag".into(),
        /// Slots in a row. The bag's first row is the hotbar.
        #[reflect(min_value = 1.0, max_value = 200.0)]
        columns: u32 = 6,
        /// Rows of slots.
        #[reflect(min_value = 1.0, max_value = 200.0)]
        rows: u32 = 4,
        /// The side of a slot, in points: pixels of a 960 by 600 window.
        #[reflect(min_value = 16.0, max_value = 200.0)]
        slot_size: f32 = 48.0,
        /// Points between slots and around them.
        #[reflect(min_value = 0.0, max_value = 50.0)]
        gap: f32 = 4.0,
        /// The prefab for each slot that is not placed by hand below this node.
        slot: Option<ModelResource> = None,
        /// Metres from the player within which it opens beside the bag.
        #[reflect(min_value = 0.0, step = 0.5)]
        reach: f32 = 3.0,
        /// Rolled into a chest when it is first opened, or into a shop once in each run.
        loot: Option<LootResource> = None,
        /// What a workbench can make.
        recipes: Vec<Option<RecipeResource>> = Vec::new(),
    }
}

script! {
    /// Holds one stack. Place it below a node with an Inventory script.
    Slot = "7b29e6d4-93f1-4a58-8e62-d5c1a7f34b96" {
        /// What it holds the first time that the level is played.
        item: Option<ItemResource> = None,
        /// How many of those.
        #[reflect(min_value = 1.0)]
        count: u32 = 1,
        /// The item ids and categories that it takes. With none it takes everything.
        accepts: Vec<String> = Vec::new(),
        /// In a shop: coins for one. With 0, the item's own price counts.
        price: u32 = 0,
        /// How it looks, if not like the others of its grid.
        look: SlotLook = SlotLook::default(),
    }
    state {
        address: Option<SlotId>,
    }
}

impl ScriptTrait for Inventory {}
impl ScriptTrait for Slot {}

impl Slot {
    /// Its address, once the level has started.
    pub fn id(&self) -> Option<SlotId> {
        self.address
    }

    /// What it holds now.
    pub fn stack<'a>(&self, storage: &'a Storage) -> Option<&'a Stack> {
        storage.stack(self.address?)
    }
}

impl Inventory {
    /// Gives `node` its slot nodes, and returns its empty container, which will have this index.
    pub fn build_slots(
        &self,
        node: Handle<Node>,
        key: &str,
        index: usize,
        scene: &mut Scene,
    ) -> Container {
        let container = Container { key: key.into(), ..self.container(node, &scene.graph) };
        let placed = slot_nodes(node, &scene.graph).count();
        let has_other_scripts = |graph: &Graph| {
            graph
                .linear_iter()
                .any(|it| it.scripts().count() > usize::from(it.has_script::<Slot>()))
        };
        let has_nodes = container.slots.len() <= MOST_NODES
            || self.with_prefab(has_other_scripts) == Some(true);
        for place in (placed..container.slots.len()).filter(|_| has_nodes) {
            let slot = self.new_slot(scene);
            scene.graph[slot].set_name(format!(
                "slot_{}_{}",
                place / container.columns,
                place % container.columns
            ));
            scene.graph.link_nodes(slot, node);
        }
        for (place, slot) in slot_nodes(node, &scene.graph)
            .map(|(node, _)| node)
            .collect::<Vec<_>>()
            .into_iter()
            .enumerate()
        {
            scene.graph[slot]
                .try_get_scripts_mut::<Slot>()
                .for_each(|slot| slot.address = Some(SlotId { container: index, slot: place }));
        }
        container
    }

    /// Its container as a new player will find it.
    pub fn preview(&self, node: Handle<Node>, graph: &Graph) -> Container {
        let mut storage =
            Storage { containers: vec![self.container(node, graph)], ..Storage::default() };
        storage.stock(0);
        storage.containers.remove(0)
    }

    fn with_prefab<R>(&self, read: impl FnOnce(&Graph) -> R) -> Option<R> {
        Some(read(&self.slot.as_ref()?.state().data_ref()?.get_scene().graph))
    }

    fn container(&self, node: Handle<Node>, graph: &Graph) -> Container {
        let [columns, rows] =
            [*self.columns, *self.rows].map(|n| n.clamp(1, MOST_PER_SIDE) as usize);
        let mut container = Container {
            kind: *self.kind,
            loot: Asset((*self.loot).clone()),
            title: (*self.title).clone(),
            node,
            slot_size: self.slot_size.clamp(16.0, 200.0),
            gap: self.gap.clamp(0.0, 50.0),
            ..Container::new("", columns, 0)
        };
        if *self.kind == InventoryKind::Workbench {
            let assets = self.recipes.iter().flatten();
            return container.offering(assets.filter_map(|it| it.state().data_ref()?.read().ok()));
        }
        let read = |slot: &Slot| {
            let empty = Compartment {
                stack: None,
                filter: Filter((*slot.accepts).clone()),
                is_worn: *self.kind == InventoryKind::Equipment,
                price: Some(*slot.price).filter(|&price| price > 0),
                look: (*slot.look != SlotLook::default()).then(|| Arc::new((*slot.look).clone())),
            };
            (empty, Stack::of(&slot.item, *slot.count))
        };
        let made = self.with_prefab(|graph| {
            graph.traverse_iter(graph.get_root()).find_map(|(_, it)| it.try_get_script().cloned())
        });
        let mut slots: Vec<_> = slot_nodes(node, graph).map(|(_, slot)| read(slot)).collect();
        // Slots made to fill its rows would let the player wear anything.
        let is_complete = *self.kind == InventoryKind::Equipment && !slots.is_empty();
        slots.resize(
            slots.len().max(if is_complete { 0 } else { columns * rows }),
            read(&made.flatten().unwrap_or_default()),
        );
        for (place, (slot, starting)) in slots.into_iter().enumerate() {
            container.slots.push(slot);
            container.starting.extend(starting.map(|stack| (place, stack)));
        }
        container
    }

    fn new_slot(&self, scene: &mut Scene) -> Handle<Node> {
        let root = match self.slot.as_ref().filter(|prefab| prefab.is_ok()) {
            Some(prefab) => prefab.instantiate(scene),
            None => PivotBuilder::new(BaseBuilder::new()).build(&mut scene.graph).to_base(),
        };
        if !scene.graph[root].has_script::<Slot>() {
            // A prefab saved by the editor keeps its scripts below an empty root.
            let below = scene.graph.traverse_iter(root).find_map(|(_, node)| node.try_get_script());
            let slot: Slot = below.cloned().unwrap_or_default();
            scene.graph[root].add_script(slot);
        }
        root
    }
}

fn slot_nodes(node: Handle<Node>, graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Slot)> {
    graph[node].children().iter().filter_map(|&child| Some((child, graph[child].try_get_script()?)))
}
