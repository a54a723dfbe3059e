//! The hit grid: who is where, rebuilt on every tick.
//!
//! Cells wrap around, so the table's size follows the number of bodies and not how far apart they
//! are. Bodies are sorted by cell, which keeps neighbours next to each other in memory.

use crate::{actor::Plane, prelude::*};

/// A live, solid actor as others see it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    /// Its centre.
    pub position: Vec3,
    /// Its radius in metres.
    pub radius: f32,
    /// Metres by which it reaches up from there, as a capsule; 0 in 2D.
    pub rise: f32,
    /// Who it is.
    pub id: ActorId,
    /// Breaks ties.
    pub serial: u64,
}

impl Body {
    /// The point of its axis that is nearest to a height.
    fn core(&self, y: f32) -> Vec3 {
        Vec3::new(
            self.position.x,
            y.max(self.position.y).min(self.position.y + self.rise),
            self.position.z,
        )
    }
}

/// The bodies of one side.
#[derive(Debug, Default)]
pub struct Grid {
    plane: Plane,
    /// What was added since the last build.
    added: Vec<Body>,
    /// The ordinary bodies by cell, and then the outsize ones, which every search looks at.
    bodies: Vec<Body>,
    /// Where each cell starts in `bodies`, then where the outsize ones do, then the end.
    starts: Vec<u32>,
    side: usize,
    cells_per_metre: f32,
    largest_ordinary: f32,
}

impl Grid {
    pub(crate) fn add(&mut self, body: Body) {
        self.added.push(body);
    }

    /// Replaces the contents with what was added since the last build.
    pub(crate) fn build(&mut self, plane: Plane) {
        let mut added = std::mem::take(&mut self.added);
        let radii = || added.iter().map(|body| body.radius);
        let outsize = 1.5 * radii().sum::<f32>() / added.len().max(1) as f32;
        self.plane = plane;
        self.largest_ordinary = radii().filter(|&radius| radius <= outsize).fold(0.05, f32::max);
        self.cells_per_metre = 0.5 / self.largest_ordinary;
        self.side = (2 * added.len()).isqrt().next_power_of_two();

        self.starts.clear();
        self.starts.resize(self.side * self.side + 2, 0);
        for body in &added {
            let cell = self.cell_of(body);
            self.starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.bodies.resize(added.len(), Body::default());
        for body in added.drain(..) {
            let cell = self.cell_of(&body);
            self.starts[cell] -= 1;
            self.bodies[self.starts[cell] as usize] = body;
        }
        self.added = added;
    }

    fn line(&self, metres: f32) -> i64 {
        // Far from zero, so that the cast's rounding towards zero acts as `floor`.
        (f64::from(metres * self.cells_per_metre) + 1e12) as i64
    }

    fn cell_of(&self, body: &Body) -> usize {
        if body.radius > self.largest_ordinary {
            return self.side * self.side;
        }
        let flat = self.plane.flatten(body.position);
        let wrap = |metres| self.line(metres) as usize & (self.side - 1);
        wrap(flat.y) * self.side + wrap(flat.x)
    }

    /// Every body, in no set order.
    pub fn all(&self) -> &[Body] {
        &self.bodies
    }

    /// Visits each body that overlaps a sphere, once, in no set order.
    pub fn overlapping(&self, centre: Vec3, radius: f32, mut visit: impl FnMut(&Body)) {
        if self.bodies.is_empty() {
            return;
        }
        let mut scan = |from: usize, to: usize| {
            for body in &self.bodies[self.starts[from] as usize..self.starts[to] as usize] {
                let core = if body.rise > 0.0 { body.core(centre.y) } else { body.position };
                if (core - centre).norm_squared() < (radius + body.radius).powi(2) {
                    visit(body);
                }
            }
        };
        let (flat, reach, side) =
            (self.plane.flatten(centre), radius + self.largest_ordinary, self.side);
        let span = |middle: f32| {
            let (first, last) = (self.line(middle - reach), self.line(middle + reach));
            (first as usize & (side - 1), last.abs_diff(first).min(side as u64 - 1) as usize + 1)
        };
        let ((column, columns), (row, rows)) = (span(flat.x), span(flat.y));
        for row in row..row + rows {
            let start = (row & (side - 1)) * side;
            scan(start + column, start + (column + columns).min(side));
            if column + columns > side {
                scan(start, start + column + columns - side);
            }
        }
        scan(side * side, side * side + 1);
    }

    /// Visits each body that a sphere touches as it travels `length` along a unit `direction`,
    /// with the distance to the first touch.
    pub fn sweep(
        &self,
        from: Vec3,
        direction: Vec3,
        length: f32,
        radius: f32,
        mut visit: impl FnMut(f32, &Body),
    ) {
        self.overlapping(from + direction * (length / 2.0), radius + length / 2.0, |body| {
            let passing = (body.core(from.y) - from).dot(&direction).clamp(0.0, length);
            let offset = body.core(from.y + direction.y * passing) - from;
            let along = offset.dot(&direction);
            let half_chord_squared =
                (radius + body.radius).powi(2) - (offset - direction * along).norm_squared();
            if half_chord_squared >= 0.0 {
                let half_chord = half_chord_squared.sqrt();
                if along + half_chord >= 0.0 && along - half_chord <= length {
                    visit((along - half_chord).max(0.0), body);
                }
            }
        });
    }

    /// The first body along a ray, and how far off its edge is.
    pub fn first_along(&self, from: Vec3, direction: Vec3, length: f32) -> Option<(f32, Body)> {
        let mut first = None;
        self.sweep(from, direction, length, 0.0, |distance, body| {
            keep_nearer(&mut first, distance, body)
        });
        first
    }

    /// The body whose edge is nearest, within `range` metres, and how far off that edge is.
    pub fn nearest(&self, to: Vec3, range: f32) -> Option<(f32, Body)> {
        let mut radius = range.min(2.0);
        loop {
            let mut nearest = None;
            self.overlapping(to, radius, |body| {
                keep_nearer(&mut nearest, (body.position - to).norm() - body.radius, body);
            });
            if nearest.is_some() || radius >= range {
                return nearest;
            }
            radius = range.min(radius * 2.0);
        }
    }
}

fn keep_nearer(best: &mut Option<(f32, Body)>, distance: f32, body: &Body) {
    if best.is_none_or(|(shortest, other)| (distance, body.serial) < (shortest, other.serial)) {
        *best = Some((distance, *body));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_exactly_what_a_plain_scan_does() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..300 {
            let spread = [3.0, 40.0, 50_000.0][round % 3];
            let mut point = || Vec3::new(random.f32() - 0.5, random.f32() - 0.5, 0.0) * spread;
            let bodies: Vec<_> = (0..round as u64)
                .map(|serial| {
                    let radius =
                        if serial % 50 == 7 { 6.0 } else { 0.2 + (serial % 3) as f32 * 0.1 };
                    Body { position: point(), radius, serial, ..Body::default() }
                })
                .collect();
            let mut grid = Grid::default();
            bodies.iter().for_each(|body| grid.add(*body));
            grid.build(Plane::Screen);

            let centre = bodies.first().map_or(point(), |body| body.position);
            let radius = [0.1, 1.5, 30.0, 1e6][round % 4];
            let mut found = Vec::new();
            grid.overlapping(centre, radius, |body| found.push(body.serial));
            found.sort();
            let touches = |body: &&Body| (body.position - centre).norm() < radius + body.radius;
            let expected: Vec<_> = bodies.iter().filter(touches).map(|body| body.serial).collect();
            assert_eq!(found, expected, "round {round}");
        }
    }
}
