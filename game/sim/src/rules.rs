//! Finds the rule behind a Fyrox script. The macros list each type, in whichever crate it is.

use crate::{
    actor::{Actor, Batching, Hit, Rule, SetUp, World, is_overridden},
    batch::{Batchable, Blueprint, Column},
    engine::{edit_scripts, linked, script_name, short_type_name},
    prelude::*,
};
use fyrox::{fxhash::FxHashMap, script::Script};
use std::{
    any::TypeId,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

type NewColumn = fn(&Script, &Node, &Actor, &World) -> Result<Box<dyn Column>, String>;

/// The methods of one type of rule.
#[derive(Clone, Copy, Debug)]
pub struct LinkedRule {
    kind: TypeId,
    is_part: bool,
    set_up: Option<SetUp>,
    equip: fn(&Script, Handle<Node>, &mut Actor, &World),
    on_hit: fn(&mut Script, &mut Hit, &mut Actor, &World),
    column: Option<NewColumn>,
}

linked::collect!(LinkedRule);

impl LinkedRule {
    /// A rule that runs only on nodes.
    pub const fn of<R: Rule + ScriptTrait>() -> Self {
        Self {
            kind: TypeId::of::<R>(),
            is_part: R::IS_PART,
            set_up: R::SET_UP,
            equip: |script, node, actor, world| {
                if let Some(rule) = script.cast::<R>() {
                    rule.equip_on(node, actor, world);
                }
            },
            on_hit: |script, hit, actor, world| {
                if let Some(rule) = script.cast_mut::<R>() {
                    rule.on_hit(hit, actor, world);
                }
            },
            column: None,
        }
    }

    /// A rule that may run in batches too.
    pub const fn batchable<R: Batchable>() -> Self {
        Self { column: Some(column_of::<R>), ..Self::of::<R>() }
    }
}

fn column_of<R: Batchable>(
    script: &Script,
    node: &Node,
    actor: &Actor,
    world: &World,
) -> Result<Box<dyn Column>, String> {
    let rule = script.cast::<R>().expect("it was found by its type");
    match rule.batching() {
        Batching::No(reason) => Err(reason.into()),
        Batching::Auto if R::SET_UP.is_some() || touches_nodes(rule, node, actor, world) => {
            Err(format!("its {} script needs a node", short_type_name::<R>()))
        }
        Batching::Auto | Batching::Yes => Ok(rule.column()),
    }
}

/// Tries `sense` and `show` on copies of the rule and its node.
fn touches_nodes<R: Batchable>(rule: &R, node: &Node, actor: &Actor, world: &World) -> bool {
    let (mut rule, mut node, mut graph) = (rule.clone(), node.clone_box(), Graph::new());
    edit_scripts(&mut node, Vec::clear);
    // The copy of a prefab's root still names its child.
    let is_leaf = node.children().is_empty();
    let node = if is_leaf { graph.add_node(node) } else { graph.get_root() };
    let try_both = || {
        is_overridden(|| rule.sense(&graph, node, world))
            || is_overridden(|| rule.show(&mut graph, node, actor, world))
    };
    // The defaults never panic.
    catch_unwind(AssertUnwindSafe(try_both)).unwrap_or(true)
}

/// Whether a script is a [`Rule`].
pub fn is_rule(script: &Script) -> bool {
    linked::iter::<LinkedRule>().any(|rule| rule.kind == script.as_any_ref().type_id())
}

/// Every type of rule in the program.
#[derive(Debug)]
pub struct Rules(FxHashMap<TypeId, LinkedRule>);

impl Default for Rules {
    fn default() -> Self {
        Self(linked::iter::<LinkedRule>().map(|rule| (rule.kind, *rule)).collect())
    }
}

impl Rules {
    fn of(&self, script: &Script) -> Option<&LinkedRule> {
        self.0.get(&script.as_any_ref().type_id())
    }

    /// Lets each rule on a node equip an actor.
    pub fn equip(&self, node: &Node, actor: &mut Actor, world: &World) {
        for script in node.scripts() {
            actor.scripts += 1;
            if let Some(rule) = self.of(script) {
                actor.needs_set_up |= rule.set_up.is_some();
                (rule.equip)(script, node.handle(), actor, world);
            }
        }
    }

    /// Says why a prefab cannot be batched, if it cannot.
    pub fn check_batching(
        &self,
        prefab: &ModelResource,
        name: &str,
        world: &World,
    ) -> Result<(), String> {
        self.blueprint(prefab, name, world).map(drop)
    }

    /// Whether all of a node's rules are parts. None if it has no rule.
    pub(crate) fn is_part(&self, node: &Node) -> Option<bool> {
        let parts = node.scripts().filter_map(|script| Some(self.of(script)?.is_part));
        parts.reduce(|all, one| all && one)
    }

    /// The nodes whose scripts serve the actor on `root`.
    pub(crate) fn nodes_of(
        &self,
        root: Handle<Node>,
        is_pooled: bool,
        graph: &Graph,
    ) -> Vec<Handle<Node>> {
        let (mut found, mut unseen) = (Vec::new(), vec![root]);
        let serves =
            |node: &&Handle<Node>| is_pooled || self.is_part(&graph[**node]) != Some(false);
        while let Some(node) = unseen.pop() {
            found.push(node);
            unseen.extend(graph[node].children().iter().filter(serves));
        }
        found
    }

    /// An actor as the scripts on and below a node equip it, with nothing of any one life.
    pub(crate) fn baseline(
        &self,
        root: Handle<Node>,
        is_pooled: bool,
        graph: &Graph,
        world: &World,
    ) -> Arc<Actor> {
        let mut actor = Actor::default();
        for node in self.nodes_of(root, is_pooled, graph) {
            self.equip(&graph[node], &mut actor, world);
        }
        Arc::new(actor)
    }

    pub(crate) fn set_ups(&self, node: &Node) -> impl Iterator<Item = SetUp> {
        node.scripts().filter_map(|script| self.of(script)?.set_up)
    }

    /// Shows a hit to each rule on a node. False if none has an `on_hit`.
    pub(crate) fn hit(
        &self,
        node: &mut Node,
        hit: &mut Hit,
        me: &mut Actor,
        world: &World,
    ) -> bool {
        let mut listens = false;
        for script in node.scripts_mut() {
            if let Some(rule) = self.of(script) {
                listens |= is_overridden(|| (rule.on_hit)(script, hit, me, world));
            }
        }
        listens
    }

    pub(crate) fn blueprint(
        &self,
        prefab: &ModelResource,
        name: &str,
        world: &World,
    ) -> Result<Blueprint, String> {
        let column = |script: &Script, node: &Node, actor: &Actor| {
            let name = script_name(script);
            match self.of(script).map(|rule| rule.column) {
                Some(Some(column)) => column(script, node, actor, world),
                Some(None) => {
                    Err(format!("its {name} script needs a node, unless `rule!` declares it"))
                }
                None => Err(format!("its {name} script needs a node")),
            }
        };
        let read = |graph| {
            Blueprint::of(
                graph,
                world.plane,
                |node, actor| self.equip(node, actor, world),
                |node, actor| node.scripts().map(|script| column(script, node, actor)).collect(),
            )
        };
        let state = prefab.state();
        let graph = state.data_ref().map(|model| &model.get_scene().graph);
        graph
            .ok_or("it is not loaded".into())
            .and_then(read)
            .map_err(|cause| format!("the prefab {name} cannot be batched: {cause}"))
    }
}
