//! Finds the bodies that a sphere, a moving sphere or a ray touches.

use super::{Body, Disc, Grid};
use crate::prelude::*;
use std::ops::Range;

impl Body {
    /// Metres from its axis to another's. For two on one floor, that is from centre to centre.
    #[inline]
    pub fn distance_to(&self, other: &Self) -> f32 {
        let own = self.core(other.position.y);
        (other.core(own.y) - own).norm()
    }

    /// The point of its axis that is nearest to a height.
    #[inline]
    fn core(&self, y: f32) -> Vec3 {
        Vec3::new(
            self.position.x,
            y.max(self.position.y).min(self.position.y + self.rise),
            self.position.z,
        )
    }
}

impl Grid {
    /// Visits each body that overlaps a sphere, once, in no set order.
    #[inline]
    pub fn overlapping(&self, centre: Vec3, radius: f32, mut visit: impl FnMut(&Body)) {
        let flat = self.plane.flatten(centre);
        let circle = Disc { x: flat.x, y: flat.y, radius };
        for layer in &self.layers {
            match layer.beside(&circle, &self.starts) {
                Some(runs) => {
                    let [below, above] = runs;
                    self.scan(&circle, centre, below, &mut visit);
                    self.scan(&circle, centre, above, &mut visit);
                }
                None => layer.near(&circle, |cells| {
                    self.scan(&circle, centre, self.within(cells), &mut visit)
                }),
            }
        }
    }

    #[inline(always)]
    fn scan(
        &self,
        circle: &Disc,
        centre: Vec3,
        discs: Range<usize>,
        visit: &mut impl FnMut(&Body),
    ) {
        let mut first = discs.start;
        // An empty run is compared too: that costs less than a branch that cannot be predicted.
        loop {
            let in_run = (1 << (discs.end - first).min(4)) - 1;
            let mut touching = self.discs.touched_by(circle, first) & in_run;
            while touching != 0 {
                let body = self.body(first + touching.trailing_zeros() as usize);
                touching &= touching - 1;
                let apart = (body.core(centre.y) - centre).norm_squared();
                if apart < maths::square(circle.radius + body.radius) {
                    visit(&body);
                }
            }
            first += 4;
            if first >= discs.end {
                return;
            }
        }
    }

    /// Visits each body that a sphere touches as it travels `length` along a unit `direction`,
    /// with the distance to the first touch.
    #[inline]
    pub fn sweep(
        &self,
        from: Vec3,
        direction: Vec3,
        length: f32,
        radius: f32,
        mut visit: impl FnMut(f32, &Body),
    ) {
        self.overlapping(from + direction * (length / 2.0), radius + length / 2.0, |body| {
            let passing = (body.core(from.y) - from).dot(&direction).max(0.0).min(length);
            let offset = body.core(from.y + direction.y * passing) - from;
            let along = offset.dot(&direction);
            let half_chord_squared =
                maths::square(radius + body.radius) - (offset - direction * along).norm_squared();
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
        self.nearest_of(to, range, |_| true)
    }

    /// The same, among those that pass a test.
    pub fn nearest_of(
        &self,
        to: Vec3,
        range: f32,
        counts: impl Fn(&Body) -> bool,
    ) -> Option<(f32, Body)> {
        let mut radius = range.min(2.0);
        loop {
            let mut nearest = None;
            self.overlapping(to, radius, |body| {
                if counts(body) {
                    keep_nearer(&mut nearest, (body.position - to).norm() - body.radius, body);
                }
            });
            if nearest.is_some() || radius >= range || range.is_nan() {
                return nearest;
            }
            radius = range.min(radius * 2.0);
        }
    }
}

#[inline]
fn keep_nearer(best: &mut Option<(f32, Body)>, distance: f32, body: &Body) {
    if best.is_none_or(|(shortest, other)| (distance, body.serial) < (shortest, other.serial)) {
        *best = Some((distance, *body));
    }
}
