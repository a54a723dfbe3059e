//! What the checks of a scene add their findings to.

use crate::{
    extensions::{Extension, Extensions},
    files::Problem,
    prelude::*,
};
use fyrox::asset::manager::ResourceManager;
use std::{fmt::Display, path::Path};

/// A problem, and the node to look at if there is one.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// The node, or none.
    pub node: Handle<Node>,
    /// What is wrong. It names the node.
    pub problem: Problem,
}

/// Looks for one kind of mistake in levels and prefabs.
pub struct Check(pub(super) Box<dyn Fn(&mut Faults)>);

impl Extension for Check {}

impl Check {
    /// Looks at each script of one type.
    pub fn script<T: ScriptTrait>(check: fn(&T, &mut NodeFaults)) -> Self {
        Self::node(move |faults| {
            faults.node.try_get_scripts().for_each(|script| check(script, faults))
        })
    }

    /// Looks at each node.
    pub fn node(check: impl Fn(&mut NodeFaults) + 'static) -> Self {
        Self(Box::new(move |faults| {
            for (node, _) in faults.graph.pair_iter() {
                check(&mut faults.at(node));
            }
        }))
    }

    /// Looks at each level or prefab as a whole.
    pub fn scene(check: fn(&mut Faults)) -> Self {
        Self(Box::new(check))
    }

    /// Looks at each level as a whole.
    pub fn level(check: fn(&mut Faults)) -> Self {
        Self(Box::new(move |faults| {
            if faults.is_level {
                check(faults);
            }
        }))
    }
}

/// A scene that is being checked, and what has been found in it.
pub struct Faults<'a> {
    /// Its nodes.
    pub graph: &'a Graph,
    /// Its file, if it has one.
    pub path: &'a Path,
    /// The project's assets.
    pub assets: &'a ResourceManager,
    /// What the game has registered.
    pub extensions: &'a Extensions,
    pub(super) is_level: bool,
    pub(super) found: Vec<Fault>,
}

impl<'a> Faults<'a> {
    /// Adds an error, on a node or on none.
    pub fn add(&mut self, node: Handle<Node>, cause: impl Display) {
        self.found.push(Fault { node, problem: Problem::general(self.on(node, cause)) });
    }

    /// Adds a warning.
    pub fn warn(&mut self, node: Handle<Node>, cause: impl Display) {
        self.found.push(Fault { node, problem: Problem::general_warning(self.on(node, cause)) });
    }

    /// The faults of one node.
    pub fn at<'s>(&'s mut self, node: Handle<Node>) -> NodeFaults<'s, 'a> {
        NodeFaults { node: &self.graph[node], all: self }
    }

    fn on(&self, node: Handle<Node>, cause: impl Display) -> String {
        match self.graph.try_get_node(node) {
            Ok(node) => format!("node \"{}\": {cause}", node.name()),
            Err(_) => cause.to_string(),
        }
    }
}

/// A node that is being checked.
pub struct NodeFaults<'s, 'a> {
    /// The node.
    pub node: &'a Node,
    /// Its scene.
    pub all: &'s mut Faults<'a>,
}

impl NodeFaults<'_, '_> {
    /// For what keeps a script from doing its job.
    pub fn error_if(&mut self, is_so: bool, cause: impl Display) {
        if is_so {
            self.all.add(self.node.handle(), cause);
        }
    }

    /// For a setting that does nothing, in a script that works without it.
    pub fn warn_if(&mut self, is_so: bool, cause: impl Display) {
        if is_so {
            self.all.warn(self.node.handle(), cause);
        }
    }

    /// Finds a field, or a row of a list, with nothing in it.
    pub fn require<'v, T: 'v>(
        &mut self,
        field: &str,
        values: impl IntoIterator<Item = &'v Option<T>>,
    ) {
        self.error_if(values.into_iter().any(Option::is_none), format_args!("{field} is empty"));
    }
}

/// Whether any node of a prefab passes a test. One that is not loaded does: it has its own fault.
pub(super) fn prefab_has(prefab: &ModelResource, test: impl Fn(&Node) -> bool) -> bool {
    prefab.state().data_ref().is_none_or(|model| model.get_scene().graph.linear_iter().any(test))
}

/// Whether a field holds a prefab that lacks a script.
pub(super) fn lacks<T: ScriptTrait>(prefab: &Option<ModelResource>) -> bool {
    prefab.as_ref().is_some_and(|prefab| !prefab_has(prefab, |node| node.has_script::<T>()))
}
