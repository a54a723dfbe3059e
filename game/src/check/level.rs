//! The mistakes that show only in a whole level.

use super::faults::{Faults, NodeFaults};
use crate::{
    actor::Plane,
    combat::{Fence, Health},
    enemy::Enemy,
    engine::asset_name,
    files::same_name,
    inventory::{Catalog, Inventory, InventoryKind, Pickup, Slot},
    level::{GamePlayManager, Goal, Level, Objective, with_script},
    player::{Aim, CameraRig, Player, Roam},
    pool::Pool,
    prelude::*,
    reaction::{
        Deed, Reactions,
        actions::{EndLevel, SpawnPrefab},
    },
    sim::Rules,
    spawn::{Layout, Place, SpawnPoint, Spawner, Stream},
    world::Terrain,
};
use fyrox::asset::manager::ResourceManager;

pub(super) fn check(faults: &mut Faults) {
    let Faults { graph, assets, .. } = *faults;
    let catalog = Catalog::load(assets).map_err(|cause| faults.add(Handle::NONE, cause)).ok();
    match Level::lacks(graph) {
        Some((node, lack)) => faults.add(node, lack),
        None => spawners_and_goal(assets, faults),
    }
    batched_pools(assets, faults);
    let manager = with_script::<GamePlayManager>(graph).pop().map(|(_, manager)| manager);
    for (node, _) in graph.pair_iter() {
        let faults = &mut faults.at(node);
        placed(catalog.as_ref(), faults);
        manager.iter().for_each(|manager| under_manager(manager, faults));
    }
}

/// What a prefab may leave for the level to fill in.
fn placed(catalog: Option<&Catalog>, faults: &mut NodeFaults) {
    let (node, graph) = (faults.node, faults.all.graph);
    let parent = graph.try_get_node(node.parent()).ok();
    let is_idle = |fence: &Fence| fence.protects.is_none() && !node.has_script::<Health>();
    faults.error_if(
        node.try_get_scripts().any(is_idle),
        "the Fence protects nothing; choose a node with a Health script",
    );
    let is_empty = node.try_get_scripts::<Pickup>().any(|pickup| pickup.item.is_none());
    faults.error_if(is_empty, "the Pickup holds no item");
    let is_stray =
        node.has_script::<SpawnPoint>() && !parent.is_some_and(|it| it.has_script::<Spawner>());
    faults.error_if(is_stray, "a SpawnPoint must be just below a Spawner");
    let is_stray =
        node.has_script::<Slot>() && !parent.is_some_and(|it| it.has_script::<Inventory>());
    faults.error_if(is_stray, "a Slot must be just below an Inventory");
    let is_players = super::inventories::is_on_the_player(node, graph);
    let is_gear =
        node.try_get_scripts::<Inventory>().any(|it| *it.kind == InventoryKind::Equipment);
    faults.error_if(is_gear && !is_players, "Equipment must be on the player, or just below them");
    let is_shut =
        !is_players && node.try_get_scripts::<Inventory>().any(|chest| *chest.reach == 0.0);
    faults.error_if(is_shut, "the chest's reach is 0, so it never opens");
    for name in node.try_get_scripts::<Slot>().flat_map(|slot| slot.accepts.iter()) {
        let names =
            catalog.into_iter().flat_map(Catalog::items).flat_map(|it| [&it.id, &it.category]);
        let is_unknown =
            catalog.is_some() && !names.into_iter().any(|own| same_name(own, name.trim()));
        faults.warn_if(
            is_unknown,
            format_args!("the Slot accepts {name:?}, which is no item's id or category"),
        );
    }
    let is_unused =
        |it: &Spawner| it.files.is_empty() && it.streams.is_empty() && it.habitat.kinds.is_empty();
    faults.warn_if(
        node.try_get_scripts().any(is_unused),
        "the Spawner has no files, streams or habitat",
    );
}

/// What depends on the level's plane or field.
fn under_manager(manager: &GamePlayManager, faults: &mut NodeFaults) {
    let is_flat = *manager.plane == Plane::Screen;
    for player in faults.node.try_get_scripts::<Player>() {
        let has_no_field = *player.roam == Roam::Field && manager.edge().is_none();
        faults.warn_if(has_no_field, "the Player is kept to the field, but the level has none");
        faults.warn_if(
            is_flat && *player.jump_height > 0.0,
            "the Player can jump only in a 3D level",
        );
        faults.error_if(
            is_flat && *player.aim == Aim::Look,
            "the Player's aim Look works only in a 3D level",
        );

        let is_immortal = manager.protects.is_none() && !faults.node.has_script::<Health>();
        faults.warn_if(
            is_immortal,
            "the Player has no Health and protects nothing, so the level cannot be lost",
        );
    }
    let orbits = faults.node.try_get_scripts::<CameraRig>().any(CameraRig::orbits);
    faults.error_if(
        is_flat && orbits,
        "the CameraRig orbits, but the GamePlayManager's plane is Screen",
    );
}

fn batched_pools(assets: &ResourceManager, faults: &mut Faults) {
    let manager = with_script::<GamePlayManager>(faults.graph).pop().unwrap_or_default().1;
    let (rules, world) = (Rules::default(), World::on(Terrain::default(), *manager.plane, 1));
    for (handle, node) in faults.graph.pair_iter() {
        let batched = node.try_get_scripts::<Pool>().filter(|pool| *pool.batched);
        for prefab in batched.flat_map(|pool| &*pool.prefab) {
            let name = asset_name(&assets.resource_path(prefab).unwrap_or_default());
            if let Err(cause) = rules.check_batching(prefab, &name, &world) {
                faults.add(handle, cause);
            }
        }
    }
}

fn spawners_and_goal(assets: &ResourceManager, faults: &mut Faults) {
    let graph = faults.graph;
    let (Some((node, manager)), Some((player, _))) =
        (with_script::<GamePlayManager>(graph).pop(), with_script::<Player>(graph).pop())
    else {
        return;
    };
    let plane = *manager.plane;
    let mut world = World::on(Terrain::reusing(graph, manager.terrain_settings(graph)), plane, 1);
    // One that is switched off may be switched on in play.
    let nodes = graph.pair_iter();
    let spawners: Vec<_> = nodes
        .flat_map(|(handle, node)| node.try_get_scripts::<Spawner>().map(move |it| (handle, it)))
        .collect();
    for (node, spawner) in &spawners {
        let points = SpawnPoint::below(graph, *node).count();
        let [centre, start] =
            [*node, player].map(|node| world.plane.sense(graph[node].global_position()));
        let troubles = [
            spawner.read_files(points, None, assets).err(),
            spawner.habitat.validate(centre, Some(start), &mut world).err(),
        ];
        troubles.into_iter().flatten().for_each(|cause| faults.add(*node, cause));
        let is_late = |stream: &Stream| matches!(*manager.goal, Goal::Survive { seconds } if stream.start >= seconds);
        if spawner.streams.iter().any(is_late) {
            faults.warn(*node, "a stream starts only once the level is won");
        }
        if points == 0 && !spawner.streams.is_empty() && *spawner.place == Place::Points {
            faults.add(*node, "its streams have no SpawnPoint below it to appear at");
        }
    }

    super::ground::check(&manager, &world.terrain, faults);
    std::mem::take(&mut world.terrain).keep();

    let is_on = |(node, _): &&(Handle<Node>, _)| graph[*node].is_globally_enabled();
    let any =
        |test: &dyn Fn(&Spawner) -> bool| spawners.iter().filter(is_on).any(|(_, it)| test(it));
    let has_residents = |spawner: &Spawner| !spawner.habitat.kinds.is_empty();
    let never_ends = any(&|spawner| {
        has_residents(spawner) || spawner.streams.iter().any(|stream| stream.end <= 0.0)
    });
    let has_enemies = never_ends
        || any(&|spawner| !spawner.files.is_empty() || !spawner.streams.is_empty())
        || !with_script::<Enemy>(graph).is_empty()
        || graph
            .linear_iter()
            .flat_map(deeds)
            .any(|deed| deed.action.get::<SpawnPrefab>().is_some());
    let has_areas = any(&|spawner| {
        has_residents(spawner) && matches!(spawner.habitat.layout, Layout::Areas { count: 1.., .. })
    });
    let drops_items = |node: &Node| {
        let mut rows = node.try_get_scripts::<Enemy>().flat_map(|enemy| enemy.drops.iter());
        rows.any(|row| row.item.is_some() && row.prefab.is_none())
    };
    if manager.pickup.is_none()
        && *manager.plane == Plane::Screen
        && super::spawns::any_actor(graph, assets, drops_items)
    {
        faults.add(node, "enemies drop items, but the GamePlayManager has no pickup to carry them");
    }
    let (rules, mut anyone) = (Rules::default(), Actor::default());
    graph.linear_iter().for_each(|node| rules.equip(node, &mut anyone, &world));
    let has_objective = anyone.get::<Objective>().is_some();
    let wins =
        |node: &Node| deeds(node).any(|deed| deed.action.get() == Some(&EndLevel { won: true }));
    let lack = match *manager.goal {
        Goal::Scripted if !has_objective && !super::spawns::any_actor(graph, assets, wins) => {
            return faults.warn(
                node,
                "its goal is Scripted, but no script in the level equips an Objective, and no reaction wins it",
            );
        }
        Goal::Endless if has_objective => {
            return faults
                .warn(node, "its goal is Endless, so no Objective wins it; choose Scripted");
        }
        Goal::Clear | Goal::Hunt { kills: 1.. } if !has_enemies => {
            "its goal needs enemies, and nothing spawns any"
        }
        Goal::Clear if never_ends => "its goal is to clear the level, but a Spawner never runs out",
        Goal::ClearAreas if !has_areas => "its goal needs a Spawner whose habitat has areas",
        Goal::Survive { seconds: ..=0.0 } | Goal::Hunt { kills: 0 } => {
            "its goal is met before it starts"
        }
        _ => return,
    };
    faults.add(node, format!("{lack}; for a level with no goal, choose Endless"));
}

pub(super) fn deeds(node: &Node) -> impl Iterator<Item = &Deed> {
    node.try_get_scripts::<Reactions>()
        .flat_map(|script| script.reactions.iter())
        .flat_map(|it| &it.actions)
}
