//! The corners of a row's rectangle, as Fyrox would place those of a node.

use crate::{
    actor::{Actor, Pose, faded, tinted},
    prelude::*,
};
use fyrox::{
    core::{
        algebra::{Matrix2, Rotation2},
        color::Color,
        math::Rect,
    },
    material::MaterialResource,
    scene::dim2::rectangle::{Rectangle, RectangleVertex},
};

pub(super) type Quad = [RectangleVertex; 4];

/// A prefab's rectangle.
#[derive(Debug)]
pub(super) struct Sprite {
    pub material: MaterialResource,
    /// Its z in the scene.
    pub layer: f32,
    pub is_visible: bool,
    pub picture: Picture,
}

/// All of it that threads need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Picture {
    /// The turn and scale of an empty root above it, and its place below that.
    above: Matrix2<f32>,
    offset: Vec2,
    turn: Matrix2<f32>,
    size: Vec2,
    uv: Rect<f32>,
    color: Color,
    flip: [bool; 2],
}

impl Sprite {
    pub fn of(quad: &Rectangle, root: Option<&Node>) -> Self {
        let own = quad.local_transform();
        let root_matrix = root.map(|root| root.local_transform().matrix());
        let above =
            root_matrix.map_or(Matrix2::identity(), |it| it.fixed_view::<2, 2>(0, 0).into());
        let place = **own.position();
        Self {
            material: (**quad.material()).clone(),
            layer: root_matrix.map_or(place.z, |root| root.transform_point(&place.into()).z),
            is_visible: quad.visibility() && root.is_none_or(|root| root.visibility()),
            picture: Picture {
                above,
                offset: root.map_or(Vec2::zeros(), |_| above * place.xy()),
                turn: own.rotation().to_rotation_matrix().matrix().fixed_view::<2, 2>(0, 0).into(),
                size: own.scale().xy(),
                uv: quad.uv_rect(),
                color: quad.color(),
                flip: [quad.is_flip_x(), quad.is_flip_y()],
            },
        }
    }
}

impl Picture {
    /// The corners lie at z = 0: the node that draws them stands on the layer.
    #[inline]
    pub fn quad(&self, actor: &Actor, pose: &Pose) -> Quad {
        let scale = actor.scale.unwrap_or(1.0);
        let mut size = (self.size * scale).add_scalar(pose.growth).component_mul(&pose.stretch());
        size.x = pose.length.unwrap_or(size.x);
        let turn = pose.angle.map_or(self.turn, |angle| Rotation2::new(-angle).into_inner());
        let axes = self.above * turn;
        let (across, up) = (axes.column(0) * (size.x / 2.0), axes.column(1) * (size.y / 2.0));
        let centre = actor.position.xy() + self.offset * scale;

        let uv = pose.uv(self.uv);
        let ends = |from: f32, length: f32, is_flipped: bool| {
            let shift = length * f32::from(is_flipped);
            [from + shift, from + length - shift]
        };
        let [left, right] = ends(uv.x(), uv.w(), pose.is_mirrored.unwrap_or(self.flip[0]));
        let [top, bottom] = ends(uv.y(), uv.h(), self.flip[1]);
        let color = pose.opacity.map_or(self.color, |opacity| faded(self.color, opacity));
        let color = pose.tint.map_or(color, |tint| tinted(color, tint));
        let corner = |at: Vec2, u, v| RectangleVertex {
            position: Vec3::new(at.x, at.y, 0.0),
            tex_coord: Vec2::new(u, v),
            color,
        };
        [
            corner(centre + across + up, left, top),
            corner(centre - across + up, right, top),
            corner(centre - across - up, right, bottom),
            corner(centre + across - up, left, bottom),
        ]
    }
}
