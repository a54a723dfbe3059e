//! Follows the prefabs that scripts spawn, to find those that go wrong only there.

use super::faults::{Faults, prefab_has};
use crate::{
    combat::{Bullet, Health, Weapon},
    enemy::Enemy,
    engine::asset_name,
    inventory::Inventory,
    player::Upgrade,
    pool::Pool,
    prelude::*,
    spawn::Spawner,
    world::SafeZone,
};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    fxhash::FxHashSet,
    script::Script,
};

/// What some nodes' scripts are sure to spawn sooner or later.
#[derive(Default)]
struct Spawns {
    prefabs: Vec<ModelResource>,
    /// Their files are read later: that locks prefabs.
    spawners: Vec<Spawner>,
}

impl Spawns {
    fn of_prefab(prefab: &ModelResource) -> Self {
        let state = prefab.state();
        let nodes = state.data_ref().into_iter().flat_map(|it| it.get_scene().graph.linear_iter());
        nodes.fold(Self::default(), Self::with)
    }

    fn with(mut self, node: &Node) -> Self {
        let mut found: Vec<&Option<ModelResource>> = Vec::new();
        for volley in node.try_get_scripts::<Weapon>().flat_map(|weapon| weapon.volleys.iter()) {
            found.extend([&volley.bullet, &volley.outer_bullet]);
        }
        found.extend(node.try_get_scripts::<Bullet>().map(|bullet| &*bullet.impact));
        found.extend(node.try_get_scripts::<Health>().flat_map(|health| health.remains.iter()));
        for enemy in node.try_get_scripts::<Enemy>() {
            // A chain of drops ends as soon as another row is picked.
            if let [only] =
                enemy.drops.iter().filter(|row| row.weight > 0.0).collect::<Vec<_>>()[..]
            {
                found.push(&only.prefab);
            }
        }
        for spawner in node.try_get_scripts::<Spawner>() {
            found.extend(spawner.streams.iter().flat_map(|stream| &stream.kinds));
            found.extend(spawner.habitat.kinds.iter().chain([&spawner.habitat.marker]));
            self.spawners.push(spawner.clone());
        }
        self.prefabs.extend(found.into_iter().flatten().cloned());
        self
    }

    /// Each prefab once.
    fn all(mut self, assets: &ResourceManager) -> Vec<ModelResource> {
        for spawner in self.spawners {
            let (rows, _) = spawner.read_files(usize::MAX, None, assets).unwrap_or_default();
            self.prefabs
                .extend(rows.iter().map(|row| ModelResource::from(row.kind.prefab.clone())));
        }
        let mut seen = FxHashSet::default();
        self.prefabs.retain(|prefab| seen.insert(prefab.key()));
        self.prefabs
    }
}

/// The prefabs that a script's wave files name, if it is a Spawner.
pub(super) fn prefabs_of_files(script: &Script, assets: &ResourceManager) -> Vec<UntypedResource> {
    let spawns =
        Spawns { spawners: script.cast().into_iter().cloned().collect(), ..Spawns::default() };
    spawns.all(assets).into_iter().map(ModelResource::into_untyped).collect()
}

pub(super) fn check(faults: &mut Faults) {
    let Faults { path, assets, .. } = *faults;
    let path_of = |prefab: &ModelResource| assets.resource_path(prefab).unwrap_or_default();
    for (handle, node) in faults.graph.pair_iter() {
        let first = Spawns::default().with(node).all(assets);
        for prefab in &first {
            if let Some(script) = only_for_placing(prefab) {
                let name = asset_name(&path_of(prefab));
                faults.add(
                    handle,
                    format!(
                        "it spawns {name}, whose {script} works only if it is placed in the level"
                    ),
                );
            }
        }
        let mut seen = FxHashSet::default();
        let mut chains: Vec<_> = first.into_iter().map(|prefab| vec![prefab]).collect();
        while let Some(chain) = chains.pop() {
            let Some(last) = chain.last().filter(|last| seen.insert(last.key())) else { continue };
            if Some(path_of(last))
                .is_some_and(|own| own.file_name().is_some() && path.ends_with(own))
            {
                let names: Vec<_> =
                    chain.iter().map(|prefab| asset_name(&path_of(prefab))).collect();
                let ring = format!("{} spawns {}", asset_name(path), names.join(", which spawns "));
                faults.add(handle, format!("the prefab spawns itself without end: {ring}"));
                break;
            }
            let next = Spawns::of_prefab(last).all(assets);
            chains.extend(next.into_iter().map(|next| [&chain[..], &[next]].concat()));
        }
    }
}

/// The name of a script that the level reads from its scene, and so not from a pool's instance.
fn only_for_placing(prefab: &ModelResource) -> Option<&'static str> {
    let has = |test: fn(&Node) -> bool| prefab.is_ok() && prefab_has(prefab, test);
    let scripts = [
        ("Inventory", has(|node| node.has_script::<Inventory>())),
        ("Upgrade", has(|node| node.has_script::<Upgrade>())),
        ("SafeZone", has(|node| node.has_script::<SafeZone>())),
        ("Pool", has(|node| node.has_script::<Pool>())),
    ];
    scripts.into_iter().find_map(|(name, is_there)| is_there.then_some(name))
}

/// Whether a node of a scene, or of a prefab that it spawns, passes a test.
pub(super) fn any_actor(graph: &Graph, assets: &ResourceManager, test: fn(&Node) -> bool) -> bool {
    let spawned = graph.linear_iter().fold(Spawns::default(), Spawns::with).all(assets);
    graph.linear_iter().any(test) || spawned.iter().any(|it| it.is_ok() && prefab_has(it, test))
}
