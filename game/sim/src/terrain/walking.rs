//! What rules ask of the walkable mesh: places to stand, and paths between them.

use super::{
    Foothold, Region, Terrain,
    flow::Flow,
    mesh::{Mesh, Side},
    navigation::Navigation,
    patches::Fit,
};
use crate::prelude::*;

/// The smallest and the largest radius that ground is cut for, in cells.
const SIZES: (usize, usize) = (2, 31);
/// Each size, with and without the safe zones.
pub(super) const KINDS: usize = 2 * (SIZES.1 + 1);

/// What decides where a body can walk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    /// Metres from its centre to its edge.
    pub radius: f32,
    /// Whether it keeps out of safe zones.
    pub shuns_safety: bool,
}

impl Walker {
    /// One that may enter safe zones.
    #[inline]
    pub fn of(radius: f32) -> Self {
        Self { radius, shuns_safety: false }
    }
}

impl Terrain {
    /// Its mesh is cut when it is first asked for. None if all is open ground.
    #[inline(always)]
    pub(super) fn navigation(&self, walker: Walker) -> Option<&Navigation> {
        if self.is_open {
            return None;
        }
        let cells = usize::from((walker.radius * self.floors.cells_a_metre + 0.5) as u8)
            .clamp(SIZES.0, SIZES.1);
        let shuns = walker.shuns_safety & !self.settings.safe_zones.is_empty();
        Some(
            self.navigations[2 * cells + usize::from(shuns)].get_or_init(|| self.cut(cells, shuns)),
        )
    }

    #[cold]
    fn cut(&self, cells: usize, shuns: bool) -> Box<Navigation> {
        let shuns = if shuns { self.circles() } else { Vec::new() };
        let fit = Fit { cells: cells as i32, shuns, field: self.settings.field };
        Box::new(Navigation::on(Mesh::new(fit, &self.floors)))
    }

    /// The most metres of a walker's radius that count.
    pub fn widest_radius(&self) -> f32 {
        (SIZES.1 as f32 + 0.5) * self.floors.cell
    }

    /// Cuts the mesh for a walker now, so that no tick has to.
    pub fn prepare(&self, walker: Walker) {
        self.navigation(walker);
    }

    /// Where a walker comes to from one point, if it goes straight for another: see [`Footing::walk`](super::Footing::walk).
    pub fn walk(&self, walker: Walker, from: Vec3, to: Vec3) -> Vec3 {
        let mut foothold = Foothold::default();
        self.footing(walker, &mut foothold, from).walk(to, &mut foothold)
    }

    /// The nearest place to a point where a walker can stand. None if there is none for 30 m or so.
    pub fn nearest_floor(&self, walker: Walker, point: Vec3) -> Option<Vec3> {
        let (plane, at) = (self.settings.plane, self.settings.plane.upright(point));
        Some(plane.laid(match self.navigation(walker) {
            Some(Navigation { mesh, .. }) => mesh.point_on(mesh.locate(at, &self.walls)?, at.xz()),
            None => Vec3::new(at.x, 0.0, at.z),
        }))
    }

    /// Whether a walker can stand at a point, or within a step of it.
    pub fn is_walkable(&self, walker: Walker, point: Vec3) -> bool {
        self.nearest_floor(walker, point).is_some_and(|floor| {
            let offset = self.settings.plane.upright(floor - point);
            offset.xz() == Vec2::zeros() && offset.y.abs() <= self.floors.limits.step
        })
    }

    /// The ground from which a walker can get to a point.
    pub fn region(&self, walker: Walker, point: Vec3) -> Region<'_> {
        Region::around(self.settings.plane.upright(point), self.navigation(walker), self)
    }

    /// The corners of a short way, the first first. None if there is no way. It is a search of its
    /// own, so a crowd should ask [`Footing::way`](super::Footing::way).
    pub fn path(&self, walker: Walker, from: Vec3, to: Vec3) -> Option<Vec<Vec3>> {
        let Some(navigation @ Navigation { mesh, .. }) = self.navigation(walker) else {
            return Some(vec![to]);
        };
        let [from, to] = [from, to].map(|end| self.settings.plane.upright(end));
        let (first, mut flow) = (mesh.locate(from, &self.walls)?, Flow::default());
        if !navigation.regions().join(first, mesh.locate(to, &self.walls)?) {
            return None;
        }
        flow.begin(to, mesh, &self.walls);
        while !flow.has_reached(first) {
            flow.reach()?;
            flow.spread(mesh);
        }
        Some(
            flow.corners(first, from.xz(), mesh)
                .into_iter()
                .map(|it| self.settings.plane.laid(it))
                .collect(),
        )
    }

    /// The sides of the rectangles of a walker's mesh, to draw, with what is joined to a point marked.
    pub fn outlines(&self, walker: Walker, point: Vec3) -> Vec<Outline> {
        let Some(Navigation { mesh, .. }) = self.navigation(walker) else { return Vec::new() };
        let (region, mut outlines) = (self.region(walker, point), Vec::new());
        for id in mesh.all() {
            let (cells, is_joined) = (mesh.patches[id as usize].cells, region.has(id));
            let [low, high] =
                [cells.low, cells.high].map(|it| Vec2::from(it.map(|it| it as f32 * mesh.cell)));
            for side in (0..4).map(|it| Side { is_along: it >= 2, is_high: it % 2 == 1 }) {
                let (axis, line) =
                    (side.axis(), if side.is_high { high } else { low }[side.axis()]);
                let mut add = |from: f32, to: f32, is_edge: bool| {
                    let point =
                        |along| Vec2::from_fn(|own, _| if own == axis { line } else { along });
                    let ends =
                        [from, to].map(|it| self.settings.plane.laid(mesh.point_on(id, point(it))));
                    outlines.extend((from < to).then_some(Outline { ends, is_edge, is_joined }));
                };
                let mut from = low[1 - axis];
                for link in mesh.links[id as usize].iter().filter(|it| it.side == side) {
                    let [begin, end] =
                        [link.low, link.high].map(|it| it.clamp(low[1 - axis], high[1 - axis]));
                    add(from, begin, true);
                    // Of two that share a stretch, one draws it.
                    add(begin, if side.is_high { end } else { begin }, false);
                    from = end;
                }
                add(from, high[1 - axis], mesh.areas[id as usize].line(side) == line);
            }
        }
        outlines
    }
}

/// A stretch of the side of a walkable rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// Where it lies in the scene.
    pub ends: [Vec3; 2],
    /// Whether the walkable ground ends there.
    pub is_edge: bool,
    /// Whether one can get from it to the point that was asked about.
    pub is_joined: bool,
}
