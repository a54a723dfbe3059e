//! Keeps the scripts of a prefab's instances in step with the prefab.
//!
//! Fyrox pairs the two lists by position, and only if they are equally long: with one more script on
//! either side, every inherited field goes back to its default. Here they are paired by type.
//!
//! A script that only one side has was either added there or removed from the other. To tell which,
//! a scene's root keeps a record of the scripts that its prefabs had when it last followed them.

use super::{edit_scripts, script_name};
use crate::prelude::*;
use fyrox::{
    asset::untyped::UntypedResource,
    core::{
        log::Log,
        variable::{mark_inheritable_properties_non_modified, try_inherit_properties},
    },
    graph::NodeHandleMap,
    scene::{
        base::{Property, PropertyValue, ScriptRecord},
        navmesh::NavigationalMesh,
    },
    script::Script,
};
use std::{any::TypeId, collections::BTreeMap};

/// The name of the root's property that holds the record.
const RECORD: &str = "Prefab scripts";

/// By `PREFAB/NODE`: the ids of that node's scripts. Nodes with none are left out.
type Record = BTreeMap<String, Vec<Uuid>>;

fn read_record(root: &Node) -> Option<Record> {
    let PropertyValue::String(text) = &root.find_first_property_ref(RECORD)?.value else {
        return None;
    };
    let ids = |list: &str| list.split(',').filter_map(|id| id.parse().ok()).collect();
    let rows = text.split(' ').filter_map(|row| row.split_once('='));
    Some(rows.map(|(node, list)| (node.to_owned(), ids(list))).collect())
}

fn write_record(record: &Record, root: &mut Node) {
    let list = |ids: &[Uuid]| ids.iter().map(Uuid::to_string).collect::<Vec<_>>().join(",");
    let rows: Vec<_> = record.iter().map(|(node, ids)| format!("{node}={}", list(ids))).collect();
    root.properties.retain(|property| property.name != RECORD);
    let value = PropertyValue::String(rows.join(" "));
    root.properties.push(Property { name: RECORD.into(), value });
}

/// Gives each instance the scripts that its prefab has gained, takes those that it has lost, and
/// lets the rest inherit. Call it whenever the engine has resolved the scene, or a list has changed.
/// `root` is the node that is saved as the root. Returns what had to be guessed.
pub fn follow_prefabs(graph: &mut Graph, root: Handle<Node>) -> Vec<String> {
    let (before, mut now, mut guesses) = (read_record(&graph[root]), None, Vec::new());
    let prefab_of = |(handle, node): (_, &Node)| Some((handle, node.resource()?));
    for (handle, prefab) in graph.pair_iter().filter_map(prefab_of).collect::<Vec<_>>() {
        let original = graph[handle].original_handle_in_resource();
        let key = format!("{}/{}", prefab.resource_uuid(), original.index());
        let known = before.as_ref().map(|record| record.get(&key).map_or(&[][..], Vec::as_slice));
        let state = prefab.state();
        let model = state.data_ref().map(|model| &model.get_scene().graph);
        let ids = match model.and_then(|model| model.try_get_node(original).ok()) {
            // A prefab that is broken today must not look as if it had lost its scripts.
            None => known.unwrap_or_default().to_vec(),
            Some(original) => {
                let ids: Vec<_> = original.scripts().map(|script| script.id()).collect();
                if !are_alike(&graph[handle], original) {
                    let handles = handles_of_instance(graph, handle, &prefab);
                    guesses.extend(guess(&graph[handle], original, known));
                    follow(&mut graph[handle], original, known.unwrap_or(&ids), &handles);
                }
                ids
            }
        };
        now.get_or_insert_with(Record::new).extend((!ids.is_empty()).then_some((key, ids)));
    }
    if let Some(now) = now.filter(|now| Some(now) != before.as_ref()) {
        write_record(&now, &mut graph[root]);
    }
    guesses
}

/// Whether the engine's pairing by position is right, and it has not given up half way.
fn are_alike(node: &Node, original: &Node) -> bool {
    let id = |node: &Node, slot| node.script(slot).map(|script| script.id());
    node.script_count() == original.script_count()
        && (0..node.script_count()).all(|slot| id(node, slot) == id(original, slot))
        && node.scripts().zip(original.scripts()).all(|(own, original)| {
            try_inherit_properties(&mut own.clone(), original, &[TypeId::of::<UntypedResource>()])
                .is_ok()
        })
}

/// The engine also compares what an instance has overridden with the prefab's value, and gives up on
/// the remaining fields if two variants hold different types.
fn inherit(own: &mut Script, original: &Script, ignored: &[TypeId]) {
    own.fields_mut(&mut |fields| {
        original.fields_ref(&mut |originals| {
            for (field, original) in fields.iter_mut().zip(originals) {
                let field = field.value.field_value_as_reflect_mut();
                _ = try_inherit_properties(field, original.value.field_value_as_reflect(), ignored);
            }
        })
    });
}

fn count_of(id: Uuid, node: &Node) -> usize {
    node.scripts().filter(|script| script.id() == id).count()
}

/// Says where the file does not tell what the designer meant.
fn guess(node: &Node, original: &Node, known: Option<&[Uuid]>) -> Option<String> {
    let is_short = |script: &&Script| count_of(script.id(), node) < count_of(script.id(), original);
    let was_known = |id| known.is_some_and(|known| known.contains(&id));
    original.scripts().filter(is_short).find_map(|script| {
        let (name, script_name, left) = (node.name(), script_name(script), count_of(script.id(), node));
        let cause = match known {
            None => "lacks its prefab's {} script, which is taken as removed here: the scene has no record of its prefabs' scripts until the editor saves it",
            Some(known) if left > 0 && was_known(script.id()) && left < known.iter().filter(|id| **id == script.id()).count() => {
                "has fewer {} scripts than its prefab, and they inherit from the prefab's first ones"
            }
            Some(_) => return None,
        };
        Some(format!("node \"{name}\" {}", cause.replace("{}", script_name)))
    })
}

/// From the handles of a prefab to those of the instance that `node` is part of.
fn handles_of_instance(
    graph: &Graph,
    node: Handle<Node>,
    prefab: &ModelResource,
) -> NodeHandleMap<Node> {
    let is_of_prefab = |node: &Node| node.resource().is_some_and(|own| own.key() == prefab.key());
    let mut is_root = |node: &Node| node.is_resource_instance_root() && is_of_prefab(node);
    let root = graph.find_up(node, &mut is_root).map_or(node, |(root, _)| root);
    let mut handles = NodeHandleMap::default();
    for (handle, node) in graph.traverse_iter(root).filter(|(_, node)| is_of_prefab(node)) {
        handles.insert(node.original_handle_in_resource(), handle);
    }
    handles
}

/// `known` is what `original` had when `node` last followed it.
fn follow(node: &mut Node, original: &Node, known: &[Uuid], handles: &NodeHandleMap<Node>) {
    let ignored = [TypeId::of::<UntypedResource>(), TypeId::of::<Vec<ScriptRecord>>()];
    // The engine gives up on a node's other fields at the first scripts that differ. A navigation
    // mesh shares a lock with its prefab, in a private type that cannot be left out here.
    if node.cast::<NavigationalMesh>().is_none() {
        node.as_reflect_mut(&mut |node| {
            original.as_reflect(&mut |original| {
                Log::verify(try_inherit_properties(node, original, &ignored))
            });
        });
    }
    let name = node.name_owned();
    edit_scripts(node, |list| {
        // `remove_script` leaves an empty slot in the place of the script.
        let is_removed = |slot: &usize| list.get(*slot).is_some_and(|own| own.is_none());
        let mut known = known.to_vec();
        let mut was_known = |id| known.iter().position(|&it| it == id).map(|at| known.remove(at));
        let mut unpaired = Vec::new();
        for slot in 0..original.script_count() {
            let Some(script) = original.script(slot) else { continue };
            let is_new = was_known(script.id()).is_none();
            unpaired.extend((!is_removed(&slot)).then_some((script, is_new)));
        }
        list.retain_mut(|own| {
            let Some(own) = own.as_mut() else { return true };
            match unpaired.iter().position(|(script, _)| script.id() == own.id()) {
                Some(at) => inherit(own, unpaired.remove(at).0, &ignored),
                None => return was_known(own.id()).is_none(),
            }
            true
        });
        for (script, _) in unpaired.into_iter().filter(|(_, is_new)| *is_new) {
            let (mut copy, mut record) = (script.clone(), ScriptRecord::default());
            mark_inheritable_properties_non_modified(&mut copy, &ignored);
            handles.remap_handles_any(&mut copy, &name, &ignored);
            // Like the others, its inheritable handles are the prefab's until the last step.
            Log::verify(try_inherit_properties(&mut copy, script, &ignored));
            *record = Some(copy);
            list.push(record);
        }
    });
    handles.remap_inheritable_handles(node, &ignored[..1]);
}
