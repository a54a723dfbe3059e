//! What a walker asks on each tick: which way to go, and where a step takes it.

use super::{
    Destination, Terrain, Walker,
    mesh::{Area, PatchId},
    navigation::Navigation,
};
use crate::{prelude::*, space::Plane};
use wide::f32x4;

/// Metres a second at which a walker sinks to a floor below it.
const FALL: f32 = 12.0;

/// Where on the mesh a walker last stood. Keep one in a rule's state: it spares a search on each tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Foothold {
    patch: PatchId,
    /// The corners of that rectangle.
    corners: [f32; 4],
    /// Its height. A slope has none that is a number.
    floor: f32,
    /// How often the walls had changed by then.
    changes: u32,
}

/// Where to walk next.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    /// The point to make for, at the walker's own height.
    pub towards: Vec3,
    /// Whether that is the destination itself.
    pub is_direct: bool,
    /// Whether the destination is known to be out of reach. The way then leads as near as it can.
    pub is_cut_off: bool,
    /// Whether the walker is about as near as it can get, to a destination that it cannot stand on.
    pub is_at_its_end: bool,
}

/// A walker's place on the ground, for one tick.
#[derive(Clone, Copy, Debug)]
pub struct Footing<'a> {
    plane: Plane,
    /// It is upright.
    from: Vec3,
    under: Under<'a>,
}

#[derive(Clone, Copy, Debug)]
enum Under<'a> {
    OpenGround,
    Patch(&'a Navigation, PatchId, &'a Area),
    /// There is no ground for it far and wide.
    Nothing,
}

impl Terrain {
    /// Finds a walker at a point on the walkable ground, or else the nearest of that.
    #[inline(always)]
    pub fn footing(&self, walker: Walker, foothold: &mut Foothold, at: Vec3) -> Footing<'_> {
        let (plane, from) = (self.settings.plane, self.settings.plane.upright(at));
        let footing = |under| Footing { plane, from, under };
        let Some(navigation @ Navigation { mesh, .. }) = self.navigation(walker) else {
            let corners = [f32::MIN; 4];
            *foothold = Foothold { patch: 0, corners, floor: 0.0, changes: self.changes };
            return footing(Under::OpenGround);
        };
        let is_on = |area: &&Area| {
            area.holds(from.xz())
                && (plane == Plane::Screen || area.is_level_with(from.y, mesh.step))
        };
        let known = mesh.areas.get(foothold.patch as usize).filter(is_on).map(|_| foothold.patch);
        let Some(id) = known.or_else(|| mesh.locate(from, &self.walls)) else {
            return footing(Under::Nothing);
        };
        let area @ Area { low, high, lowest, highest } = &mesh.areas[id as usize];
        *foothold = Foothold {
            patch: id,
            corners: [low.x, low.y, -high.x, -high.y],
            floor: if lowest == highest { *lowest } else { f32::NAN },
            changes: self.changes,
        };
        footing(Under::Patch(navigation, id, area))
    }

    /// Whether a point is on the level rectangle where a footing was last found. A walker that stays
    /// on that needs no new one, which spares a crowd a wait for memory.
    #[inline(always)]
    pub fn is_still_on(&self, foothold: &Foothold, at: Vec3) -> bool {
        let is_2d = self.settings.plane == Plane::Screen;
        let along = if is_2d { at.y } else { at.z };
        let is_inside = f32x4::from_array([at.x, along, -at.x, -along])
            .simd_ge(f32x4::from_array(foothold.corners));
        is_inside.all() & (foothold.changes == self.changes) & (is_2d || at.y == foothold.floor)
    }
}

impl Footing<'_> {
    /// Where to walk next to get to a destination. It is straight on for the first few ticks in
    /// which anyone asks for that, while the search spreads.
    #[inline(always)]
    pub fn way(&self, to: Destination) -> Way {
        let Self { plane, from, under } = *self;
        let goal = Destination { position: plane.upright(to.position), ..to };
        let (mut towards, mut is_cut_off, mut is_at_its_end) = (goal.position.xz(), false, false);
        if let Under::Patch(navigation, id, area) = under
            && let Some(exit) = navigation.exit(id, from, goal)
        {
            is_at_its_end = exit.is_last
                && !navigation.mesh.is_on(id, goal.position)
                && (area.nearest(towards) - from.xz()).norm() <= 1.0;
            (towards, is_cut_off) = (exit.steer(from.xz(), towards), exit.is_cut_off);
        }
        let is_direct = (towards.x == goal.position.x) & (towards.y == goal.position.z);
        Way {
            towards: plane.laid(Vec3::new(towards.x, from.y, towards.y)),
            is_direct,
            is_cut_off,
            is_at_its_end,
        }
    }

    /// Where it comes to if it goes straight for a point, and slides along what is in its way.
    #[inline(always)]
    pub fn walk(&self, to: Vec3, foothold: &mut Foothold) -> Vec3 {
        let Self { plane, from, under } = *self;
        let (mut end, mut floor) = (plane.upright(to).xz(), 0.0);
        match under {
            Under::OpenGround => {}
            Under::Nothing => return plane.laid(from),
            Under::Patch(Navigation { mesh, .. }, mut id, area) => {
                if !area.holds(end) {
                    let on = area.nearest(from.xz());
                    (id, end) = mesh.trace(id, on, end + (on - from.xz()), true);
                    foothold.patch = id;
                }
                if plane == Plane::Ground {
                    floor = mesh.height(id, end);
                }
            }
        }
        plane.laid(Vec3::new(end.x, floor.max(from.y - FALL * DT), end.y))
    }
}
