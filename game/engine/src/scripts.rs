//! A node's list of scripts, and the scripts that Fyrox drops from it without a word.

use super::outline::Entry;
use crate::{files::Problem, prelude::*};
use fyrox::{
    engine::SerializationContext,
    scene::base::{Base, ScriptRecord},
    script::Script,
};

/// The name of a script's type, without its modules.
pub fn script_name(script: &Script) -> &'static str {
    without_modules(Reflect::type_name(&**script))
}

/// The name of a type, without its modules.
pub fn short_type_name<T: ?Sized>() -> &'static str {
    without_modules(std::any::type_name::<T>())
}

fn without_modules(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or_default()
}

/// Changes a node's list of scripts at once. The engine's own methods leave empty slots, and send
/// messages to a scene that may be gone.
pub fn edit_scripts(node: &mut Base, mut edit: impl FnMut(&mut Vec<ScriptRecord>)) {
    node.field_mut("scripts", &mut |list| {
        let list = list.expect("a node has a list of scripts");
        list.downcast_mut(&mut |list| edit(list.expect("the list holds script records")));
    });
}

/// A scene file as text, in whichever form it was saved.
pub fn visitor_text(file: &[u8]) -> Option<std::borrow::Cow<'_, str>> {
    Some(match Visitor::detect_format_from_slice(file) {
        fyrox::core::visitor::Format::Ascii => String::from_utf8_lossy(file),
        _ => Visitor::load_from_memory(file).ok()?.save_ascii_to_string().into(),
    })
}

/// How many scripts a scene file has. The error is of the first that is not registered.
pub fn count_scripts(file: &[u8], known: &SerializationContext) -> Result<usize, Problem> {
    let (text, mut scripts) = (visitor_text(file).unwrap_or_default(), Vec::new());
    let root = Entry::root_of(text.as_bytes())?.unwrap_or_default();
    root.walk(&mut |entry| scripts.extend(entry.find("ScriptData").and(entry.find("TypeUuid"))));
    let is_known = |id: Uuid| known.script_constructors.map().contains_key(&id);
    match scripts.iter().find(|id| !id.value.parse().is_ok_and(is_known)) {
        Some(id) => Err(Problem::at(
            id.line(text.as_bytes()),
            format!("a script failed to load: none is registered with the id {}", id.value),
        )),
        None => Ok(scripts.len()),
    }
}

/// Says so if a graph that was just read has fewer scripts than its file. Fyrox drops one that it
/// cannot load, and those after it on the node.
pub(super) fn lost_scripts(
    file: &[u8],
    graph: &Graph,
    known: &SerializationContext,
) -> Option<Problem> {
    let count = match count_scripts(file, known) {
        Ok(count) => count,
        Err(problem) => return Some(problem),
    };
    let loaded: usize = graph.linear_iter().map(|node| node.scripts().count()).sum();
    let lost = count.saturating_sub(loaded);
    let cause = format!("a script failed to load: {lost} are in the file but not in the scene");
    (lost > 0).then(|| Problem::general(cause))
}

/// Every node, as the editor lists them. Fyrox's own walk takes children last to first.
pub fn in_tree_order(graph: &Graph) -> Vec<Handle<Node>> {
    let (mut found, mut waiting) = (Vec::new(), vec![graph.get_root()]);
    while let Some(node) = waiting.pop() {
        found.push(node);
        waiting.extend(graph[node].children().iter().rev());
    }
    found
}

/// The enabled nodes with a script.
pub fn with_script<T: ScriptTrait + Clone>(graph: &Graph) -> Vec<(Handle<Node>, T)> {
    let nodes = in_tree_order(graph)
        .into_iter()
        .map(|node| (node, &graph[node]))
        .filter(|(_, node)| node.is_globally_enabled());
    nodes.filter_map(|(handle, node)| Some((handle, node.try_get_script::<T>()?.clone()))).collect()
}
