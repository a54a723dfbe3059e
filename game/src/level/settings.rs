//! The level's own copies of what the scripts in its scene say: at the start, and when they change.

use super::{GamePlayManager, Level};
use crate::{
    engine::in_tree_order,
    files::composed,
    inventory::{Container, Inventory, InventoryKind, Worn},
    player::{CameraRig, Growth, Player, Track, Upgrade},
    prelude::*,
    save::Profile,
    sim::Sim,
    spawn::SpawnerSetup,
    world::EndlessGround,
};

impl Level {
    /// The scripts of a type that are not in a pool, with their nodes, whether enabled or not.
    fn placed<T: ScriptTrait + Clone>(
        &self,
        nodes: &[Handle<Node>],
        graph: &Graph,
    ) -> Vec<(Handle<Node>, T)> {
        let found =
            nodes.iter().filter_map(|&node| Some((node, graph[node].try_get_script::<T>()?)));
        found
            .filter(|(node, _)| !self.pools.holds(*node, graph))
            .map(|(node, it)| (node, it.clone()))
            .collect()
    }

    /// Reads the manager, the player, the camera, the upgrades and the endless ground.
    pub(super) fn read_settings(&mut self, graph: &Graph) {
        let mut nodes = in_tree_order(graph);
        nodes.retain(|&node| graph[node].is_globally_enabled());
        if let Some(found) = self.placed::<GamePlayManager>(&nodes, graph).into_iter().next() {
            (self.manager_node, self.manager) = found;
        }
        if let Some(found) = self.placed::<Player>(&nodes, graph).into_iter().next() {
            (self.player_node, self.controls) = found;
        }
        if let Some(found) = self.placed::<CameraRig>(&nodes, graph).into_iter().next() {
            (self.camera, self.rig) = found;
        }
        let grounds = self.placed::<EndlessGround>(&nodes, graph);
        self.grounds = grounds.into_iter().map(|(node, _)| node).collect();

        let upgrades = self.placed::<Upgrade>(&nodes, graph);
        let world = &mut self.sim.world;
        if world.tick == 0 {
            world.plane = *self.manager.plane;
        }
        world.field = self.manager.edge();
        world.pickup = (*self.manager.pickup).clone().map(ModelResource::into_untyped);
        world.resource_mut::<SpawnerSetup>().player = self.player_node;
        let growth = world.resource_mut::<Growth>();
        growth.set_level_costs(&self.controls);
        upgrades.into_iter().for_each(|upgrade| growth.adopt(Track::of(upgrade)));
    }

    /// Finds the actors of the player and of what they protect.
    pub(super) fn find_player(&mut self) {
        self.player = self.pools.id_of(self.player_node).unwrap_or(self.player);
        self.protected = match *self.manager.protects {
            node if node.is_none() || self.world.tick == 0 => {
                self.pools.id_of(node).unwrap_or(self.player)
            }
            node => self.pools.id_of(node).unwrap_or(self.protected),
        };
        self.sense_player();
    }

    /// What an effect of the player's would be given.
    pub(super) fn as_player<'a>(&'a mut self, scene: &'a mut Scene) -> Apply<'a> {
        self.sim.applying(self.sim.player, scene)
    }

    /// Gives the player what their upgrades and items hold now.
    pub(super) fn update_player(&mut self, scene: &mut Scene) {
        Growth::grant(&mut self.as_player(scene));
        Worn::update(&mut self.as_player(scene));
        self.sense_player();
    }

    /// Makes an empty container of each Inventory.
    pub(super) fn make_containers(&mut self, scene: &mut Scene) {
        for node in std::mem::take(&mut self.made_slots) {
            if scene.graph.is_valid_handle(node) {
                scene.graph.remove_node(node);
            }
        }
        let mut inventories = self.placed::<Inventory>(&in_tree_order(&scene.graph), &scene.graph);
        // A chest may be switched on later. It must not take the name of one that is on.
        let known = |node| self.world.storage.containers.iter().position(|it| it.node == node);
        inventories.sort_by_key(|&(node, _)| {
            (known(node).unwrap_or(usize::MAX), !scene.graph[node].is_globally_enabled())
        });
        let mut containers = Vec::<Container>::new();
        for (node, inventory) in inventories {
            let (player, placed) = (self.player_node, scene.graph[node].children().len());
            let is_players = node == player || scene.graph[node].parent() == player;
            if is_players && !scene.graph[node].is_enabled() {
                continue;
            }
            let chest = format!("{}/{}", self.name, composed(scene.graph[node].name().trim()));
            let numbered = (2..).map(|number| format!("{chest} #{number}"));
            let own = match *inventory.kind {
                InventoryKind::Storage => Some(Container::BAG),
                InventoryKind::Equipment => Some(Container::WORN),
                InventoryKind::Workbench => Some(Container::HANDS),
                InventoryKind::Shop => None,
            };
            let bag = own.filter(|_| is_players).map(String::from);
            let mut keys = bag.into_iter().chain([chest.clone()]).chain(numbered);
            let key = keys.find(|key| containers.iter().all(|other| other.key != *key));
            containers.push(inventory.build_slots(
                node,
                &key.unwrap_or_default(),
                containers.len(),
                scene,
            ));
            self.made_slots.extend(&scene.graph[node].children()[placed..]);
        }
        self.world.storage.containers = containers;
    }

    /// Fills new containers from a profile, so a smaller one or a lower stack limit loses nothing.
    pub(super) fn load_profile(&mut self, profile: &Profile) {
        let Sim { world, warnings, errors, .. } = &mut self.sim;
        for (place, row) in self.save_rows.iter().enumerate() {
            if self.save_rows[..place].iter().any(|other| other.name == row.name) {
                errors.push(format!("two rows of the save are named {}", row.name));
            }

            warnings.extend(row.load(&self.name, profile, world).err());
        }
        Worn::read_upgrades(world);
    }
}
