//! The `Inventory` and `Slot` scripts, from which a level makes its containers.

use super::{Compartment, Container, Filter, ItemResource, SlotId, Stack, Storage};
use crate::prelude::*;
use fyrox::{
    resource::model::ModelResourceExtension,
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};

/// The most columns, and the most rows, of one container.
const MOST_PER_SIDE: u32 = 200;

script! {
    /// A grid of slots. On the player it is the bag; anywhere else it is a chest, saved under
    /// the names of its level and its node.
    Inventory = "c3f85a19-6d24-4e7b-a1f9-28b7e4d56c83" {
        /// The name on its panel.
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
        /// Metres from the player within which a chest opens beside the bag.
        #[reflect(min_value = 0.0, step = 0.5)]
        reach: f32 = 3.0,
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
        /// In the player's bag: what lies here is worn, and gives them its modifiers and reactions.
        is_worn: bool = false,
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
        let container = self.container(node, &scene.graph);
        let placed = slot_nodes(node, &scene.graph).count();
        for place in placed..container.slots.len() {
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
        Container { key: key.into(), ..self.container(node, &scene.graph) }
    }

    /// Its container as a new player will find it.
    pub fn preview(&self, node: Handle<Node>, graph: &Graph) -> Container {
        let mut container = self.container(node, graph);
        std::mem::take(&mut container.starting)
            .iter()
            .for_each(|(slot, stack)| _ = container.add_at(*slot, stack));
        container
    }

    fn container(&self, node: Handle<Node>, graph: &Graph) -> Container {
        let [columns, rows] =
            [*self.columns, *self.rows].map(|n| n.clamp(1, MOST_PER_SIDE) as usize);
        let mut container = Container {
            title: (*self.title).clone(),
            node,
            slot_size: self.slot_size.clamp(16.0, 200.0),
            gap: self.gap.clamp(0.0, 50.0),
            ..Container::new("", columns, 0)
        };
        for (place, (_, slot)) in slot_nodes(node, graph).enumerate() {
            container.slots.push(Compartment {
                stack: None,
                filter: Filter((*slot.accepts).clone()),
                is_worn: *slot.is_worn,
            });
            container
                .starting
                .extend(Stack::of(&slot.item, *slot.count).map(|stack| (place, stack)));
        }
        container.slots.resize(container.slots.len().max(columns * rows), Compartment::default());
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
