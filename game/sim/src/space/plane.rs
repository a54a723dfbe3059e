//! Which way is up, so that one rule serves 2D and 3D.

use crate::prelude::*;

choice! {
    /// The plane that a level is played on.
    Plane = "2c9e7b41-d658-4a3f-b7e2-91c45f8a6d13" {
        /// 2D: the screen. Z is only a drawing layer.
        #[default]
        Screen,
        /// 3D: the ground. Y is up.
        Ground,
    }
}

impl Plane {
    /// A direction given as (right, up or forward), in the scene. Fyrox has +X to the left.
    #[inline]
    pub fn lift(self, flat: Vec2) -> Vec3 {
        match self {
            Self::Screen => Vec3::new(-flat.x, flat.y, 0.0),
            Self::Ground => Vec3::new(-flat.x, 0.0, flat.y),
        }
    }

    /// The reverse of [`Self::lift`]. What stands out of the plane is dropped.
    #[inline]
    pub fn flatten(self, point: Vec3) -> Vec2 {
        match self {
            Self::Screen => Vec2::new(-point.x, point.y),
            Self::Ground => Vec2::new(-point.x, point.z),
        }
    }

    /// A point or a direction with the plane as its ground, and y as its height above that.
    #[inline(always)]
    pub(crate) fn upright(self, point: Vec3) -> Vec3 {
        match self {
            Self::Screen => Vec3::new(point.x, 0.0, point.y),
            Self::Ground => point,
        }
    }

    /// The reverse of [`Self::upright`].
    #[inline(always)]
    pub(crate) fn laid(self, point: Vec3) -> Vec3 {
        match self {
            Self::Screen => Vec3::new(point.x, point.z, 0.0),
            Self::Ground => point,
        }
    }

    /// The unit direction away from the ground. In 2D there is none.
    #[inline]
    pub fn up(self) -> Vec3 {
        self.laid(Vec3::y())
    }

    /// `direction`, turned anticlockwise in the plane.
    #[inline]
    pub fn turn(self, direction: Vec3, radians: f32) -> Vec3 {
        let flat = self.flatten(direction);
        let (sin, cos) = maths::sin_cos(radians);
        let turned = Vec2::new(flat.x * cos - flat.y * sin, flat.x * sin + flat.y * cos);
        direction + self.lift(turned - flat)
    }

    /// The unit direction at an angle from the right.
    #[inline]
    pub fn direction(self, radians: f32) -> Vec3 {
        let (sin, cos) = maths::sin_cos(radians);
        self.lift(Vec2::new(cos, sin))
    }

    /// The angle of a direction, anticlockwise from the right.
    #[inline]
    pub fn angle(self, direction: Vec3) -> f32 {
        let flat = self.flatten(direction);
        maths::atan2(flat.y, flat.x)
    }

    /// `direction`, turned towards another by at most some radians.
    #[inline]
    pub fn steer(self, direction: Vec3, towards: Vec3, most: f32) -> Vec3 {
        let [ahead, wanted] = [direction, towards].map(|it| self.flatten(it));
        self.turn(
            direction,
            maths::atan2(ahead.perp(&wanted), ahead.dot(&wanted)).min(most).max(-most),
        )
    }

    /// The way that a node faces: a sprite to its right, and a model along its +Z.
    #[inline]
    pub fn facing(self, node: &Node) -> Vec3 {
        self.direction(self.angle(if self == Self::Screen {
            -node.side_vector()
        } else {
            node.look_vector()
        }))
    }

    /// A node's position as rules see it: without its drawing layer.
    #[inline]
    pub fn sense(self, position: Vec3) -> Vec3 {
        match self {
            Self::Screen => Vec3::new(position.x, position.y, 0.0),
            Self::Ground => position,
        }
    }

    /// Where a node at `old` goes when its actor moves to `new`: it stays on its layer.
    #[inline]
    pub fn place(self, old: Vec3, new: Vec3) -> Vec3 {
        match self {
            Self::Screen => Vec3::new(new.x, new.y, old.z),
            Self::Ground => new,
        }
    }
}
