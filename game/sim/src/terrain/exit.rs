//! How a walker leaves a rectangle of the mesh.

use super::mesh::{Link, Side};
use crate::prelude::*;

/// A stretch of one side of a rectangle, in metres.
#[derive(Clone, Copy, Debug)]
pub(super) struct Door {
    side: Side,
    line: f32,
    pub low: f32,
    pub high: f32,
}

/// Between two posts, as nearly towards a point as those allow.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Exit {
    /// The point is this, and the goal's place times `goal_share`. That is 1 to aim at the goal itself,
    /// wherever it is by now, and else 0.
    aim: Vec2,
    goal_share: f32,
    /// The second lies anticlockwise from the first.
    posts: [Vec2; 2],
    /// A quarter of a cell, straight out through the side.
    across: Vec2,
    /// The search that found it. They count from 1.
    pub search: u32,
    /// Whether it is where its ground comes nearest to the goal.
    pub is_last: bool,
    /// Whether that ground is not the goal's.
    pub is_cut_off: bool,
}

impl Door {
    /// That of a link, for one who leaves by `side`.
    pub fn of(link: &Link, line: f32, side: Side) -> Self {
        Self { side, line, low: link.low, high: link.high }
    }

    /// Where the line from a point to `aim` passes the side, and whether `aim` lies beyond that.
    #[inline]
    pub fn crossing(&self, from: Vec2, aim: Vec2) -> (f32, bool) {
        let turned = |it: Vec2| if self.side.is_along { it.yx() } else { it };
        let (from, aim) = (turned(from), turned(aim));
        let is_beyond = aim.x != self.line && (aim.x > self.line) == self.side.is_high;
        let share = if is_beyond { (self.line - from.x) / (aim.x - from.x) } else { 1.0 };
        (from.y + (aim.y - from.y) * share, is_beyond)
    }

    /// Its point that is nearest to a place along the side.
    #[inline]
    pub fn point(&self, along: f32) -> Vec2 {
        let along = along.max(self.low).min(self.high);
        if self.side.is_along { Vec2::new(along, self.line) } else { Vec2::new(self.line, along) }
    }

    /// A little off each end, so that a walker does not catch on a corner.
    pub fn narrowed(self, cell: f32) -> Self {
        Self { low: self.low + cell / 2.0, high: self.high - cell / 2.0, ..self }
    }

    /// The exit through it towards a corner, or towards the goal.
    pub fn towards(self, aim: Vec2, is_goal: bool, cell: f32) -> Exit {
        let mut posts = [self.low, self.high].map(|end| self.point(end));
        let past = if self.side.is_high { cell / 4.0 } else { -cell / 4.0 };
        let across = if self.side.is_along { Vec2::y() } else { Vec2::x() } * past;
        if self.side.is_high == self.side.is_along {
            posts.reverse();
        }
        let (along, is_beyond) = self.crossing(posts[0], aim);
        let aim = if is_beyond { aim } else { self.point(along) + across };
        let (aim, goal_share) =
            if is_goal && is_beyond { (Vec2::zeros(), 1.0) } else { (aim, 0.0) };
        Exit { aim, goal_share, posts, across, ..Exit::default() }
    }
}

impl Exit {
    /// That of the rectangle in which the way ends.
    pub fn last() -> Self {
        // No line passes outside such posts.
        Self {
            is_last: true,
            goal_share: 1.0,
            posts: [Vec2::repeat(f32::NAN); 2],
            ..Self::default()
        }
    }

    pub fn found_by(self, search: u32, is_cut_off: bool) -> Self {
        Self { search, is_cut_off, ..self }
    }

    /// The point to make for, from one in its rectangle.
    #[inline(always)]
    pub fn steer(&self, from: Vec2, goal: Vec2) -> Vec2 {
        let aim = self.aim + goal * self.goal_share;
        let post = match self.posts.map(|post| (post - from).perp(&(aim - from))) {
            [turn, _] if turn < 0.0 => self.posts[0],
            [_, turn] if turn > 0.0 => self.posts[1],
            _ => return aim,
        };
        // It keeps to its own side until it is at the post. What lies beside that may lead back.
        let is_at_it = (post - from).perp(&self.across).abs() < 1.8 * self.across.norm_squared();
        if is_at_it { post + self.across } else { post - self.across }
    }
}
