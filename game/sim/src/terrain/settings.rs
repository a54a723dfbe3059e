//! What a designer says about the ground: the level's limits, and which models are solid.

use crate::{
    prelude::*,
    space::{Circle, Plane},
};

record! {
    /// What can be walked on.
    GroundLimits = "0d6b7e52-93a4-4c1f-8e27-b5c8f41a6d39" {
        /// 3D: an endless floor lies at y = 0, and nothing below it counts. Without it, only what
        /// is solid can be stood on.
        flat_floor: bool = true,
        /// 3D: degrees of the steepest slope.
        #[reflect(min_value = 0.0, max_value = 80.0, step = 5.0)]
        slope: f32 = 45.0,
        /// 3D: metres of the highest step.
        #[reflect(min_value = 0.05, max_value = 2.0, step = 0.05)]
        step: f32 = 0.45,
        /// 3D: metres that an enemy needs between the floor and what is above it.
        #[reflect(min_value = 0.5, max_value = 20.0, step = 0.1)]
        headroom: f32 = 1.8,
        /// Metres to which walls are measured for enemies. Halving it takes four times as long to bake.
        #[reflect(min_value = 0.03, max_value = 2.0, step = 0.025)]
        detail: f32 = 0.125,
    }
}

script! {
    /// Makes a wall or a floor of the meshes and terrain on and below this node; in 2D, of the
    /// rectangles. It needs no collider.
    Solid = "7e3a91c6-52d8-4b07-a4f3-19c6e8d25b70" {
        /// Untick it to make one instance of a solid prefab only a picture.
        is_solid: bool = true,
    }
}

impl ScriptTrait for Solid {}

/// All that a [`Terrain`](super::Terrain) takes from a level, besides its solid nodes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TerrainSettings {
    /// 2D or 3D.
    pub plane: Plane,
    /// Half the size of the field. No way leads out of it and back.
    pub field: Option<Vec2>,
    /// What can be walked on.
    pub limits: GroundLimits,
    /// The safe zones.
    pub safe_zones: Vec<Circle>,
}

impl GroundLimits {
    /// Those that count on a plane, each within its range.
    pub(super) fn on(&self, plane: Plane) -> Self {
        let within = |value: f32, least: f32, most: f32| value.min(most).max(least);
        let detail = within(self.detail, 0.03, 2.0);
        if plane == Plane::Screen {
            return Self { detail, ..Self::default() };
        }
        let step = within(self.step, 0.05, 2.0);
        Self {
            flat_floor: self.flat_floor,
            slope: within(self.slope, 0.0, 80.0),
            step,
            // Or two floors of one place would each be a step from a third.
            headroom: within(self.headroom, 2.0 * step + 0.1, 20.0),
            detail,
        }
    }
}
