//! Fyrox drops a script that it cannot load, and those after it on the node, without a word.

use crate::prelude::*;
use fyrox::engine::SerializationContext;

/// A scene file as text, in whichever form it was saved.
pub fn visitor_text(file: &[u8]) -> Option<std::borrow::Cow<'_, str>> {
    Some(match Visitor::detect_format_from_slice(file) {
        fyrox::core::visitor::Format::Ascii => String::from_utf8_lossy(file),
        _ => Visitor::load_from_memory(file).ok()?.save_ascii_to_string().into(),
    })
}

/// Says so if a scene has fewer scripts than the file that it was loaded from.
pub fn lost_scripts(file: &[u8], graph: &Graph, known: &SerializationContext) -> Option<String> {
    let text = visitor_text(file)?;
    // Each script's data follows the id of its type.
    let mut before_each: Vec<_> = text.split("\tScriptData[").collect();
    before_each.pop();
    let lost = before_each
        .len()
        .saturating_sub(graph.linear_iter().map(|node| node.scripts().count()).sum());
    let mut ids = before_each
        .iter()
        .filter_map(|text| text.rsplit_once("TypeUuid<uuid:")?.1.get(..36)?.parse::<Uuid>().ok());
    match ids.find(|id| !known.script_constructors.map().contains_key(id)) {
        Some(id) => Some(format!("a script failed to load: none is registered with the id {id}")),
        None => (lost > 0).then(|| {
            format!("a script failed to load: {lost} are in the file but not in the scene")
        }),
    }
}
