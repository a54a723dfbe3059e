//! Which parts of a mesh hang together.

use super::{
    Terrain,
    mesh::{Mesh, PatchId},
    navigation::Navigation,
};
use crate::prelude::*;
use fyrox::fxhash::FxHashSet;
use smallvec::SmallVec;

/// One who stands within this many metres of lower ground, across and up, can jump down to it.
const JUMP: f32 = 3.0;

/// Ground inside the field and ground outside it are never one region.
#[derive(Debug)]
pub(super) struct Regions {
    by_patch: Vec<u32>,
    /// Those that meet at the edge of the field, both ways round.
    meeting: FxHashSet<[u32; 2]>,
}

impl Regions {
    pub fn of(mesh: &Mesh) -> Self {
        let (mut by_patch, mut crossings) = (vec![u32::MAX; mesh.areas.len()], Vec::new());
        let mut unseen = Vec::new();
        for first in mesh.all() {
            unseen.push(first);
            while let Some(id) = unseen.pop() {
                if by_patch[id as usize] != u32::MAX {
                    continue;
                }
                by_patch[id as usize] = first;
                for link in &mesh.links[id as usize] {
                    if mesh.patches[link.to as usize].is_outside
                        == mesh.patches[id as usize].is_outside
                    {
                        unseen.push(link.to);
                    } else {
                        crossings.push([id, link.to]);
                    }
                }
            }
        }
        let meeting =
            crossings.into_iter().map(|ends| ends.map(|id| by_patch[id as usize])).collect();
        Self { by_patch, meeting }
    }

    pub fn join(&self, one: PatchId, other: PatchId) -> bool {
        let pair = [one, other].map(|id| self.by_patch[id as usize]);
        pair[0] == pair[1] || self.meeting.contains(&pair)
    }
}

/// The ground from which a walker can get to some point.
#[derive(Debug)]
pub struct Region<'a> {
    terrain: &'a Terrain,
    /// None if all is open ground.
    navigation: Option<&'a Navigation>,
    ends: SmallVec<PatchId, 4>,
}

impl<'a> Region<'a> {
    /// A point on a crate or a wall counts for the ground round that too.
    pub(super) fn around(
        at: Vec3,
        navigation: Option<&'a Navigation>,
        terrain: &'a Terrain,
    ) -> Self {
        let mut ends = SmallVec::new();
        if let Some(navigation @ Navigation { mesh, .. }) = navigation {
            ends.extend(mesh.locate(at, &terrain.walls));
            for id in mesh.around(at.xz(), 1) {
                let offset = at - mesh.point_on(id, at.xz());
                if offset.xz().norm() <= JUMP
                    && (mesh.step + 0.05..=JUMP).contains(&offset.y)
                    && !ends.iter().any(|&end| navigation.regions().join(id, end))
                    && terrain.walls.is_clear(
                        at + Vec3::y(),
                        at + Vec3::new(-offset.x, 1.0, -offset.z),
                        &[],
                    )
                    && terrain.walls.is_clear(
                        at - offset + Vec3::y() * 0.1,
                        at + Vec3::new(-offset.x, 1.0, -offset.z),
                        &[],
                    )
                {
                    ends.push(id);
                }
            }
        }
        Self { terrain, navigation, ends }
    }

    pub(super) fn has(&self, id: PatchId) -> bool {
        self.navigation.is_some_and(|it| self.ends.iter().any(|&end| it.regions().join(id, end)))
    }

    /// Whether a walker that is put at a point would be on it.
    pub fn holds(&self, point: Vec3) -> bool {
        let Terrain { walls, settings, .. } = self.terrain;
        self.navigation.is_none_or(|it| {
            it.mesh.locate(settings.plane.upright(point), walls).is_some_and(|id| self.has(id))
        })
    }

    /// The place on it that is straight above or below a point, and nearest.
    pub fn floor_at(&self, point: Vec3) -> Option<Vec3> {
        let (plane, flat) =
            (self.terrain.settings.plane, self.terrain.settings.plane.upright(point).xz());
        let Some(Navigation { mesh, .. }) = self.navigation else {
            return Some(plane.laid(Vec3::new(flat.x, 0.0, flat.y)));
        };
        let under =
            mesh.around(flat, 0).filter(|&id| mesh.areas[id as usize].holds(flat) && self.has(id));
        let floors = under.map(|id| plane.laid(mesh.point_on(id, flat)));
        floors.min_by_key(|floor| (floor - point).norm().to_bits())
    }
}
