//! An error that a script, a task or a plugin returned, and who is to blame.

use super::script_name;
use crate::prelude::*;
use fyrox::script::Script;

/// An `Err` that the engine was given.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// The script's node; none for a task or a plugin.
    pub node: Handle<Node>,
    /// The method that returned it.
    pub method: String,
    /// What it says.
    pub cause: String,
}

impl Failure {
    /// Reads the line that a window's engine logs. Its plugins are told neither node nor method.
    pub(super) fn in_log(line: &str) -> Option<Self> {
        let (source, cause) = line.strip_prefix("An error occurred ")?.split_once(". Reason: ")?;
        let words: Vec<_> = source.split(' ').collect();
        let (method, node) = match words[..] {
            ["during", method, "call", "in", node, ..] => {
                let (index, generation) = node.split_once(':')?;
                (method, Handle::new(index.parse().ok()?, generation.parse().ok()?))
            }
            [_, method, ..] => (method, Handle::NONE),
            _ => return None,
        };
        let cause = cause.split("\nBacktrace").next()?;
        Some(Self { node, method: method.into(), cause: cause.into() })
    }

    /// Names the script, the node and the method. Fyrox keeps only the last two, so this names
    /// each script on the node that `can_fail`.
    pub fn source(&self, graph: Option<&Graph>, can_fail: impl Fn(&Script) -> bool) -> String {
        let method = &self.method;
        let Some(node) = graph.and_then(|graph| graph.try_get_node(self.node).ok()) else {
            return match method.as_str() {
                "handle_async_tasks" => "the callback of a task failed".into(),
                _ => format!("{method} failed in a plugin, or on a node that is gone"),
            };
        };
        let suspects: Vec<_> = node.scripts().filter(|it| can_fail(it)).map(script_name).collect();
        let (script, node) = (suspects.join(" or "), node.name());
        format!("the script {script} on the node \"{node}\" failed in {method}")
    }
}
