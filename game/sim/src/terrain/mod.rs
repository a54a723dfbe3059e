//! The ground of a level, as rules ask about it: walls, floors, safe zones and the ways round them.
//!
//! Rays and the player meet the walls' own shapes. Enemies walk a mesh that is baked from those.
//! Inside this module a 2D level is stood upright, so that the same code serves it and 3D.

mod cells;
mod exit;
mod floors;
mod flow;
mod footing;
mod mesh;
mod navigation;
mod patches;
mod rays;
mod regions;
mod reuse;
mod settings;
mod shapes;
mod sliding;
mod tracing;
mod voxels;
mod walking;
mod walls;
mod watch;

pub use crate::space::Circle;
pub use footing::{Foothold, Footing, Way};
pub use navigation::Destination;
pub use regions::Region;
pub use settings::{GroundLimits, Solid, TerrainSettings};
pub use shapes::is_solid;
pub use sliding::Slide;
pub use walking::{Outline, Walker};
pub use walls::Impact;

use crate::{pool::ActorId, prelude::*};
use floors::Floors;
use navigation::Navigation;
use std::sync::OnceLock;
use walls::Walls;

/// Walls, floors, safe zones and the ways round them. In a level with none, every way is straight.
#[derive(Debug)]
pub struct Terrain {
    settings: TerrainSettings,
    sources: watch::Sources,
    walls: Walls,
    floors: Floors,
    navigations: [OnceLock<Box<Navigation>>; walking::KINDS],
    is_open: bool,
    /// How often it has been baked, from 1.
    changes: u32,
}

impl Default for Terrain {
    fn default() -> Self {
        Self::open(TerrainSettings::default())
    }
}

impl Terrain {
    fn open(settings: TerrainSettings) -> Self {
        let floors = Floors::new(settings.plane, settings.limits.on(settings.plane));
        Self {
            is_open: floors.limits.flat_floor,

            changes: 1,
            settings,
            floors,
            sources: Default::default(),
            walls: Walls::default(),
            navigations: [const { OnceLock::new() }; _],
        }
    }

    /// Bakes a scene as it stands.
    pub fn of(graph: &Graph, settings: TerrainSettings) -> Self {
        Self::of_nodes(graph, settings, |node| node.is_globally_enabled())
    }

    /// Bakes a scene as if just some of its solid nodes were switched on.
    pub fn of_nodes(
        graph: &Graph,
        settings: TerrainSettings,
        is_on: impl Fn(&Node) -> bool,
    ) -> Self {
        let mut terrain = Self::open(settings);
        terrain.bake(terrain.zone_bounds());
        terrain.watch(graph.pair_iter().map(|(node, _)| node), graph);
        terrain.read(graph, &is_on);
        terrain
    }

    /// What it was made with.
    #[inline]
    pub fn settings(&self) -> &TerrainSettings {
        &self.settings
    }

    /// Whether there has never been anything to walk round.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// The metres to which walls are measured. In a very large level they are more than its limits ask.
    pub fn detail(&self) -> f32 {
        self.floors.cell
    }

    /// The safe zones.
    pub fn safe_zones(&self) -> &[Circle] {
        &self.settings.safe_zones
    }

    /// Replaces them.
    pub fn set_safe_zones(&mut self, zones: Vec<Circle>) {
        if zones != self.settings.safe_zones {
            let before = self.zone_bounds();
            self.settings.safe_zones = zones;
            let circles = self.circles();
            for navigation in
                self.navigations.iter_mut().skip(1).step_by(2).filter_map(OnceLock::get_mut)
            {
                navigation.mesh.fit.shuns.clone_from(&circles);
            }
            self.bake([before, self.zone_bounds()].concat());
        }
    }

    /// Whether a point is in a safe zone.
    pub fn is_safe(&self, point: Vec3) -> bool {
        self.safe_zones().iter().any(|zone| {
            let offset = self.settings.plane.upright(point - zone.centre);
            offset.xz().norm() <= zone.radius && offset.y.abs() < patches::ZONE_HEIGHT
        })
    }

    fn circles(&self) -> Vec<(Vec3, f32)> {
        let circles =
            self.safe_zones().iter().map(|it| (self.settings.plane.upright(it.centre), it.radius));
        circles.filter(|(centre, radius)| (centre.sum() + radius).is_finite()).collect()
    }

    fn zone_bounds(&self) -> Vec<[Vec2; 2]> {
        let bounds = |(centre, radius): (Vec3, f32)| {
            [-1.0, 1.0].map(|it| centre.xz().add_scalar(it * radius.abs()))
        };
        self.circles().into_iter().map(bounds).collect()
    }

    /// Bakes the ground again between some pairs of corners, and wherever the walls have changed.
    fn bake(&mut self, mut changed: Vec<[Vec2; 2]>) {
        if !self.walls.changed.is_empty() {
            let walls = self.walls.take_changes().into_iter();
            changed.extend(walls.map(|it| [it.mins, it.maxs].map(|it| Vec2::new(it.x, it.z))));
        }
        if changed.is_empty() {
            return;
        }
        self.changes = self.changes.wrapping_add(1);
        let cells = self.floors.bake(&changed, &self.walls);
        self.is_open = false;
        for navigation in &mut self.navigations {
            match (&cells, navigation.get_mut()) {
                (Some(cells), Some(navigation)) => navigation.update(cells, &self.floors),
                _ => _ = navigation.take(),
            }
        }
    }

    /// Takes up the goals that were asked for on the last tick, and where each goal is now.
    pub(crate) fn follow_goals(&mut self, position_of: impl Fn(ActorId) -> Option<Vec3>) {
        let plane = self.settings.plane;
        in_use(&mut self.navigations, self.is_open)
            .for_each(|it| it.follow_goals(&|actor| Some(plane.upright(position_of(actor)?))));
    }

    pub(crate) fn is_searching(&mut self) -> bool {
        in_use(&mut self.navigations, self.is_open).any(|it| it.has_goals())
    }

    /// Gives each search one tick's steps. They are counted, not timed, so runs repeat.
    pub(crate) fn search(&mut self) {
        in_use(&mut self.navigations, self.is_open).for_each(|it| it.search(&self.walls));
    }

    /// A copy to ask about, with the solid nodes of a prefab at a point. It follows no scene.
    pub fn with_prefab(&self, prefab: &Graph, at: Vec3) -> Self {
        let mut copy = Self {
            walls: self.walls.clone(),
            floors: self.floors.clone(),
            is_open: self.is_open,
            ..Self::open(self.settings.clone())
        };
        for (new, old) in copy.navigations.iter_mut().zip(&self.navigations) {
            *new = old
                .get()
                .map_or_else(OnceLock::new, |it| Box::new(Navigation::on(it.mesh.clone())).into());
        }

        let (plane, shift) =
            (self.settings.plane, at - prefab[prefab.get_root()].global_position());
        for node in prefab
            .linear_iter()
            .filter(|it| it.is_globally_enabled() && is_solid(it, plane, prefab))
        {
            for shape in shapes::shapes_of(node, plane, shift, prefab) {
                copy.walls.add(&shape, &copy.floors.limits);
            }
        }
        copy.bake(Vec::new());
        copy
    }
}

fn in_use(
    all: &mut [OnceLock<Box<Navigation>>],
    is_open: bool,
) -> impl Iterator<Item = &mut Box<Navigation>> {
    let kinds = if is_open { 0 } else { all.len() };
    all[..kinds].iter_mut().filter_map(OnceLock::get_mut)
}
