//! What a batch needs of its prefab, or why that cannot be batched.

use super::{
    Column,
    draw::Sight,
    model::{Build, Model},
    sprite::{Picture, Sprite},
};
use crate::{
    actor::{Actor, Plane, Pose, Team},
    engine::render::Instance,
    prelude::*,
};
use fyrox::scene::{dim2::rectangle::Rectangle, pivot::Pivot};

#[derive(Debug)]
pub(crate) struct Blueprint {
    /// A new instance, as its scripts equip it.
    pub actor: Actor,
    /// Whether they give it a side.
    has_own_team: bool,
    columns: Vec<Box<dyn Column>>,
    pub(super) look: Look,
}

#[derive(Debug)]
pub(super) enum Look {
    Sprite(Sprite),
    Model(Model),
}

/// The part of a [`Look`] that threads can share.
#[derive(Clone, Copy)]
pub(super) enum Placer {
    Sprite(Picture),
    Model(Build),
}

impl Look {
    pub fn placer(&self) -> Placer {
        match self {
            Self::Sprite(sprite) => Placer::Sprite(sprite.picture),
            Self::Model(model) => Placer::Model(model.build),
        }
    }
}

impl Placer {
    /// A row's level of detail and what the GPU is sent of it, if it is in sight.
    #[inline]
    pub fn place(&self, actor: &Actor, pose: &Pose, sight: &Sight) -> Option<(usize, Instance)> {
        match self {
            Self::Sprite(picture) => Some((0, picture.quad(actor, pose, sight)?.packed())),
            Self::Model(build) => {
                let (is_coarse, placing) = build.place(actor, pose, sight)?;
                Some((is_coarse.into(), placing.packed()))
            }
        }
    }
}

impl Blueprint {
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

    /// `equip` and `columns_of` are shown each node of the prefab.
    pub fn of(
        graph: &Graph,
        plane: Plane,
        equip: impl Fn(&Node, &mut Actor),
        columns_of: impl Fn(&Node, &Actor) -> Result<Vec<Box<dyn Column>>, String>,
    ) -> Result<Self, String> {
        let root = &graph[graph.get_root()];
        let (node, above) = match root.children() {
            // A prefab that was saved by the editor has an empty root.
            &[child] if root.cast::<Pivot>().is_some() => (&graph[child], Some(root)),
            _ => (root, None),
        };
        let quad = node.cast::<Rectangle>().filter(|_| node.children().is_empty());
        if plane == Plane::Screen && quad.is_none() {
            return Err("it must be one rectangle, with no node below it".into());
        }
        let (mut actor, mut friend) = (Actor::default(), Actor::default());
        friend.team = Team::Friend;
        let mut columns = Vec::new();
        for node in above.into_iter().chain([node]) {
            if !node.is_enabled() || node.lifetime().is_some() {
                return Err("its node is switched off or has a lifetime".into());
            }
            equip(node, &mut actor);
            equip(node, &mut friend);
            columns.extend(columns_of(node, &actor)?);
        }
        let look = match quad.filter(|_| plane == Plane::Screen) {
            Some(quad) => Look::Sprite(Sprite::of(quad, above)),
            None => Look::Model(Model::of(graph, node.handle(), &actor, &mut columns)?),
        };
        Ok(Self { has_own_team: actor.team == friend.team, actor, columns, look })
    }
}
