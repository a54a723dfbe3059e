//! The way to one goal from every rectangle of a mesh. It spreads out from the goal, some steps at
//! a time, over what it last found.

use super::{
    exit::{Door, Exit},
    mesh::{ENDLESS, Link, Mesh, PatchId, Side},
    walls::Walls,
};
use crate::prelude::*;
use std::{cmp::Reverse, collections::BinaryHeap};

/// Tiles round the goal in which ground that is cut off from it leads as near as it can.
const NEAR: i32 = 2;

/// What a search knows of a rectangle.
#[derive(Clone, Copy, Debug, Default)]
struct Lead {
    search: u32,
    /// Metres from its centre to the goal.
    cost: f32,
    /// The first corner of that way, and the metres from there.
    corner: Vec2,
    beyond: f32,
    /// The rectangle that it goes through, unless it is the last.
    next: Option<PatchId>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Flow {
    pub exits: Vec<Exit>,
    /// Where the goal was when the search began.
    pub goal: Vec3,
    pub search: u32,
    leads: Vec<Lead>,
    /// By the bits of each one's cost, which sort as the costs do.
    queue: BinaryHeap<Reverse<(u32, PatchId)>>,
    is_cut_off: bool,
    /// Whether ways may leave the field, as they must if the goal has.
    may_leave: bool,
}

impl Flow {
    pub fn begin(&mut self, goal: Vec3, mesh: &Mesh, walls: &Walls) {
        self.forget(&[], mesh);
        self.queue.clear();
        (self.goal, self.search, self.is_cut_off) = (goal, self.search + 1, false);
        if let Some(first) = mesh.locate(goal, walls) {
            self.may_leave = mesh.patches[first as usize].is_outside;
            self.start_at(first);
        }
    }

    /// Drops what it knows of rectangles that are gone, and makes room for new ones.
    pub fn forget(&mut self, gone: &[PatchId], mesh: &Mesh) {
        self.exits.resize(mesh.areas.len(), Exit::default());
        self.leads.resize(mesh.areas.len(), Lead::default());
        for &id in gone {
            (self.exits[id as usize], self.leads[id as usize]) = Default::default();
        }
    }

    fn start_at(&mut self, id: PatchId) {
        self.leads[id as usize] =
            Lead { search: self.search, corner: self.goal.xz(), ..Lead::default() };
        self.queue.push(Reverse((0, id)));
    }

    pub fn has_reached(&self, id: PatchId) -> bool {
        self.exits[id as usize].search == self.search
    }

    /// Metres from the goal that it has come. None once there is no more ground.
    pub fn reach(&self) -> Option<f32> {
        self.queue.peek().map(|Reverse((cost, _))| f32::from_bits(*cost))
    }

    /// Goes on with the nearest ground that it has not reached. False if there is none.
    pub fn go_on_where_cut_off(&mut self, mesh: &Mesh) -> bool {
        let near = mesh.around(self.goal.xz(), NEAR).filter(|&id| !self.has_reached(id));
        let nearest = near.min_by_key(|&id| (mesh.gap(id, self.goal).to_bits(), id));
        self.is_cut_off = true;
        nearest.map(|id| self.start_at(id)).is_some()
    }

    /// Takes one more rectangle. False if it had that already.
    pub fn spread(&mut self, mesh: &Mesh) -> bool {
        let Some(Reverse((_, id))) = self.queue.pop() else { return false };
        let lead = self.leads[id as usize];
        if lead.search != self.search || self.has_reached(id) {
            return false;
        }
        self.exits[id as usize] = self.exit_of(id, mesh).found_by(self.search, self.is_cut_off);

        let (area, stays_out) =
            (&mesh.areas[id as usize], !self.may_leave && mesh.patches[id as usize].is_outside);
        for link in &mesh.links[id as usize] {
            if self.has_reached(link.to)
                || (stays_out && !mesh.patches[link.to as usize].is_outside)
            {
                continue;
            }
            let (door, centre) =
                (Door::of(link, area.line(link.side), link.side.opposite()), mesh.centre(link.to));
            let (along, is_beyond) = door.crossing(centre, lead.corner);
            let is_straight = is_beyond && (link.low..=link.high).contains(&along);
            let corner = if is_straight { lead.corner } else { door.point(along) };
            let beyond = lead.beyond + (corner - lead.corner).norm();
            let cost = (beyond + (corner - centre).norm()).max(lead.cost);
            let known = &mut self.leads[link.to as usize];
            if known.search != self.search || cost < known.cost {
                *known = Lead { search: self.search, cost, corner, beyond, next: Some(id) };
                self.queue.push(Reverse((cost.to_bits(), link.to)));
            }
        }
        true
    }

    /// It is as wide as the ground beside it that is nearer the goal, so that open ground is crossed straight.
    fn exit_of(&self, id: PatchId, mesh: &Mesh) -> Exit {
        let (area, links, next) =
            (&mesh.areas[id as usize], &mesh.links[id as usize], self.leads[id as usize].next);
        let Some(place) = links.iter().position(|it| Some(it.to) == next) else {
            return Exit::last();
        };
        let side = links[place].side;
        let is_in = !self.may_leave && !mesh.patches[id as usize].is_outside;
        let leads_on = |link: &Link, side: Side| {
            link.side == side
                && self.has_reached(link.to)
                && !(is_in && mesh.patches[link.to as usize].is_outside)
        };
        let widen_up = |end: f32, link: &Link, side| {
            if leads_on(link, side) && link.low == end { link.high } else { end }
        };
        let mut door = Door::of(&links[place], area.line(side), side);
        door.high = links[place..].iter().fold(door.high, |end, link| widen_up(end, link, side));
        door.low = links[..place].iter().rfold(door.low, |end, link| {
            if leads_on(link, side) && link.high == end { link.low } else { end }
        });
        for (is_high, end, endless) in
            [(false, &mut door.low, -ENDLESS), (true, &mut door.high, ENDLESS)]
        {
            let (flank, axis) = (Side { is_along: !side.is_along, is_high }, side.axis());
            let open_to =
                || links.iter().fold(area.low[axis], |end, link| widen_up(end, link, flank));
            if *end == area.line(flank) && open_to() == area.high[axis] {
                *end = endless;
            }
        }
        let aim = self.leads[links[place].to as usize].corner;
        door.narrowed(mesh.cell).towards(aim, aim == self.goal.xz(), mesh.cell)
    }

    /// The corners from a point on a rectangle that it has reached, to the goal.
    pub fn corners(&self, mut id: PatchId, from: Vec2, mesh: &Mesh) -> Vec<Vec3> {
        let mut points = vec![(id, mesh.point_on(id, from))];
        while let Some(link) =
            mesh.links[id as usize].iter().find(|it| Some(it.to) == self.leads[id as usize].next)
        {
            let door = Door::of(link, mesh.areas[id as usize].line(link.side), link.side)
                .narrowed(mesh.cell);
            let (along, _) =
                door.crossing(points[points.len() - 1].1.xz(), self.leads[link.to as usize].corner);
            id = link.to;
            points.push((id, mesh.point_on(id, door.point(along))));
        }
        points.push((id, mesh.point_on(id, self.goal.xz())));

        let (mut corners, mut last) = (Vec::new(), 0);
        while let Some(ahead) = points.get(last + 1..).filter(|it| !it.is_empty()) {
            let (id, from) = points[last];
            last += 1 + ahead
                .iter()
                .rposition(|(_, to)| mesh.is_straight(id, from.xz(), *to))
                .unwrap_or(0);
            corners.push(points[last].1);
        }
        corners
    }
}
