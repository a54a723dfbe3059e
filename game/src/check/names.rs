//! Matches the names that a level uses with those that it gives: signals, counters, stats, tags,
//! phases and controls. A field takes part through a tag such as `gives signal` or `uses signal`.

use super::{faults::Faults, spawns::prefabs_of_files};
use crate::{
    actor::Control,
    engine::{DataAsset, asset_name, used_assets},
    files::NameId,
    inventory::{Catalog, Item},
    prelude::*,
    reaction::Status,
};
use fyrox::{
    asset::{manager::ResourceManager, untyped::UntypedResource},
    fxhash::FxHashSet,
    resource::model::Model,
};
use std::any::TypeId;

/// Shows each field below a value that has a tag, with what it holds.
pub fn tagged(value: &dyn Reflect, mut visit: impl FnMut(&FieldRef, &dyn Reflect)) {
    let mut look = |_: &str, field: Option<&FieldRef>, value: &dyn Reflect| {
        if let Some(field) = field.filter(|field| !field.tag.is_empty()) {
            visit(field, value);
        }
    };
    value.enumerate_fields_recursively(&mut look, &[TypeId::of::<UntypedResource>()]);
}

/// One name in one field.
struct Mention {
    /// Such as `signal`.
    kind: String,
    gives: bool,
    name: String,
    /// The node of the level that leads to it, unless it is only somewhere in the project.
    node: Option<Handle<Node>>,
    /// The asset that it is in, if it is not on that node.
    place: String,
}

#[derive(Default)]
struct Mentions {
    all: Vec<Mention>,
    seen: FxHashSet<u64>,
}

impl Mentions {
    fn read(&mut self, value: &dyn Reflect, node: Option<Handle<Node>>, place: &str) {
        tagged(value, |field, value| {
            let Some((verb, kind)) = field.tag.split_once(' ') else { return };
            value.as_any(&mut |any| {
                let names = any
                    .downcast_ref::<Vec<String>>()
                    .into_iter()
                    .flatten()
                    .chain(any.downcast_ref::<String>());
                self.all.extend(names.filter(|name| !name.trim().is_empty()).map(|name| Mention {
                    kind: kind.into(),
                    gives: verb == "gives",
                    name: name.clone(),
                    node,
                    place: place.into(),
                }));
            });
        });
    }

    /// Reads some scripts, and every prefab, status and item that they lead to.
    fn follow(&mut self, node: &Node, assets: &ResourceManager) {
        let (mut scripts, mut unseen) =
            (vec![(String::new(), node.scripts().cloned().collect::<Vec<_>>())], Vec::new());
        loop {
            for (place, script) in scripts
                .drain(..)
                .flat_map(|(place, list)| list.into_iter().map(move |it| (place.clone(), it)))
            {
                self.read(&script, Some(node.handle()), &place);
                unseen.extend(
                    used_assets(&script).into_iter().chain(prefabs_of_files(&script, assets)),
                );
            }
            unseen.sort_by_cached_key(|asset| assets.resource_path(asset));
            let Some(asset) = unseen.pop() else { return };
            if !self.seen.insert(asset.key()) {
                continue;
            }
            let place =
                format!(" in {}", asset_name(&assets.resource_path(&asset).unwrap_or_default()));
            let status =
                asset.try_cast::<Status>().and_then(|it| it.state().data_ref()?.try_clone_box());
            if let Some(data) =
                status.or_else(|| asset.try_cast::<Item>()?.state().data_ref()?.try_clone_box())
            {
                self.read(&*data, Some(node.handle()), &place);
                unseen.extend(used_assets(&*data));
            } else if let Some(prefab) = asset.try_cast::<Model>()
                && let Some(model) = prefab.state().data_ref()
            {
                scripts.push((
                    place,
                    model
                        .get_scene()
                        .graph
                        .linear_iter()
                        .flat_map(|it| it.scripts())
                        .cloned()
                        .collect(),
                ));
            }
        }
    }
}

pub(super) fn check(faults: &mut Faults) {
    let (assets, mut mentions) = (faults.assets, Mentions::default());
    faults.graph.linear_iter().for_each(|node| mentions.follow(node, assets));
    // The player may bring any item, and with it any status.
    for item in Catalog::load(assets).unwrap_or_default().items() {
        mentions.read(&**item, None, "");
    }
    match Status::load_all(assets) {
        Ok(all) => {
            all.iter().for_each(|(_, status)| mentions.read(&status.data_ref().clone(), None, ""))
        }
        Err(cause) => faults.add(Handle::NONE, cause),
    }

    let key = |kind: &str, gives, name: &str| (kind.to_owned(), gives, NameId::of(name));
    let mut known: FxHashSet<_> =
        mentions.all.iter().map(|it| key(&it.kind, it.gives, &it.name)).collect();
    known.extend(
        faults.extensions.all::<Control>().map(|control| key("control", true, control.name)),
    );
    for Mention { kind, gives, name, node, place } in mentions.all {
        let Some(node) = node.filter(|_| !known.contains(&key(&kind, !gives, &name))) else {
            continue;
        };
        match (&*kind, gives) {
            // A script of the user's may be at the other end.
            ("signal", true) => {
                faults.warn(node, format!("nobody hears the signal {name:?}{place}"))
            }
            ("signal", false) => {
                faults.warn(node, format!("nobody sends the signal {name:?}{place}"))
            }
            ("counter", false) => {
                faults.warn(node, format!("nothing changes the counter {name:?}{place}"))
            }
            ("tag", false) => {
                faults.add(node, format!("the status or tag {name:?}{place} does not exist"))
            }
            (_, false) => faults.add(node, format!("the {kind} {name:?}{place} does not exist")),
            (_, true) => {}
        }
    }
}
