//! What a batch needs of its prefab, or why that cannot be batched.

use super::{
    column::{Column, column_of},
    sprite::Sprite,
};
use crate::{actor::Plane, prelude::*};
use fyrox::scene::{dim2::rectangle::Rectangle, pivot::Pivot};

#[derive(Debug)]
pub(crate) struct Blueprint {
    /// A new instance, as its scripts equip it.
    pub actor: Actor,
    /// Whether they give it a side.
    has_own_team: bool,
    columns: Vec<Box<dyn Column>>,
    pub(super) sprite: Sprite,
}

impl Blueprint {
    /// `equip` is shown the node with the scripts. The error names the prefab and the cause.
    pub fn of(
        prefab: &ModelResource,
        name: &str,
        plane: Plane,
        equip: impl Fn(&Node, &mut Actor),
    ) -> Result<Self, String> {
        let mut state = prefab.state();
        let graph = state.data().map(|model| &model.get_scene().graph);
        graph
            .ok_or("it is not loaded".into())
            .and_then(|graph| Self::read(graph, plane, equip))
            .map_err(|cause| format!("the prefab {name} cannot be batched: {cause}"))
    }

    /// A new instance, which is on `side` unless its scripts give it one.
    #[inline]
    pub fn actor_on(&self, side: Team) -> Actor {
        let mut actor = self.actor.clone();
        if !self.has_own_team {
            actor.team = side;
        }
        actor
    }

    pub(super) fn columns_for_a_page(&self) -> Vec<Box<dyn Column>> {
        self.columns.iter().map(|column| column.for_a_page()).collect()
    }

    fn read(
        graph: &Graph,
        plane: Plane,
        equip: impl Fn(&Node, &mut Actor),
    ) -> Result<Self, String> {
        if plane != Plane::Screen {
            return Err("the level is in 3D".into());
        }
        let root = &graph[graph.get_root()];
        let (node, above) = match root.children() {
            // A prefab that was saved by the editor has an empty root.
            &[child] if root.cast::<Pivot>().is_some() => (&graph[child], Some(root)),
            _ => (root, None),
        };
        let quad = node.cast::<Rectangle>().filter(|_| node.children().is_empty());
        let quad = quad.ok_or("it must be one rectangle, with no node below it")?;
        let (mut actor, mut friend) = (Actor::default(), Actor::default());
        friend.team = Team::Friend;
        let mut columns = Vec::new();
        for node in above.into_iter().chain([node]) {
            if !node.is_enabled() || node.lifetime().is_some() {
                return Err("its node is switched off or has a lifetime".into());
            }
            equip(node, &mut actor);
            equip(node, &mut friend);
            for script in node.scripts() {
                columns.push(column_of(script)?);
            }
        }
        Ok(Self {
            has_own_team: actor.team == friend.team,
            actor,
            columns,
            sprite: Sprite::of(quad, above),
        })
    }
}
