//! A reaction as a sentence.

use super::{Deed, Reaction};
use crate::{engine::asset_name, prelude::*};
use fyrox::asset::{Resource, TypedResourceData, manager::ResourceManager};

/// Finds the names of what a reaction refers to.
pub struct Words<'a> {
    /// The project's assets.
    pub assets: &'a ResourceManager,
    /// The scene that the reaction is in, if it is at hand.
    pub graph: Option<&'a Graph>,
}

impl Words<'_> {
    /// The name of an asset's file.
    pub fn asset<T: TypedResourceData>(&self, asset: &Option<Resource<T>>) -> String {
        let path = asset.as_ref().and_then(|asset| self.assets.resource_path(asset));
        path.map_or("(nothing)".into(), |path| asset_name(&path))
    }

    /// The name of a node.
    pub fn node(&self, node: Handle<Node>) -> String {
        match self.graph.and_then(|graph| graph.try_get_node(node).ok()) {
            Some(node) => node.name_owned(),
            None if node.is_some() => "a node".into(),
            None => "(no node)".into(),
        }
    }

    /// A share as a percentage: "25%".
    pub fn percent(share: f32) -> String {
        format!("{}%", (share * 1000.0).round() / 10.0)
    }

    /// Such as "When killed, 25% of the time, spawn 2 Slime at self".
    pub fn sentence(&self, reaction: &Reaction) -> String {
        let deed = |deed: &Deed| {
            let order = deed.action.describe(&deed.target.describe(), self);
            if deed.delay > 0.0 { format!("after {} s {order}", deed.delay) } else { order }
        };
        let mut orders: Vec<_> = reaction.actions.iter().map(deed).collect();
        let last = orders.pop().unwrap_or("do nothing".into());
        let orders =
            if orders.is_empty() { last } else { format!("{} and {last}", orders.join(", ")) };

        let mut clauses = vec![reaction.when.describe(self)];
        clauses.extend(reaction.conditions.iter().map(|condition| condition.describe(self)));
        format!("{}, {orders}", clauses.join(", "))
    }
}
