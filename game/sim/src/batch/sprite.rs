//! Where a row's rectangle is, as Fyrox would place that of a node.

use super::draw::Sight;
use crate::{
    actor::{Actor, Pose, faded, tinted},
    engine::render::Quad,
    prelude::*,
};
use fyrox::{
    core::{
        algebra::{Matrix2, Rotation2},
        color::Color,
        math::Rect,
    },
    material::MaterialResource,
    scene::dim2::rectangle::Rectangle,
};

/// A prefab's rectangle.
#[derive(Debug)]
pub(super) struct Sprite {
    pub material: MaterialResource,
    /// Its z in the scene.
    pub layer: f32,
    pub is_visible: bool,
    pub uv: Rect<f32>,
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
    layer: f32,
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
        let layer = root_matrix.map_or(place.z, |root| root.transform_point(&place.into()).z);
        Self {
            material: (**quad.material()).clone(),
            layer,
            uv: quad.uv_rect(),
            is_visible: quad.visibility() && root.is_none_or(|root| root.visibility()),
            picture: Picture {
                above,
                offset: root.map_or(Vec2::zeros(), |_| above * place.xy()),
                turn: own.rotation().to_rotation_matrix().matrix().fixed_view::<2, 2>(0, 0).into(),
                size: own.scale().xy(),
                layer,
                color: quad.color(),
                flip: [quad.is_flip_x(), quad.is_flip_y()],
            },
        }
    }
}

impl Picture {
    /// None if it is out of sight.
    #[inline]
    pub fn quad(&self, actor: &Actor, pose: &Pose, sight: &Sight) -> Option<Quad> {
        let scale = actor.scale.unwrap_or(1.0);
        let mut size = (self.size * scale).add_scalar(pose.growth).component_mul(&pose.stretch());
        size.x = pose.length.unwrap_or(size.x);
        let turn = pose.angle.map_or(self.turn, |angle| Rotation2::new(-angle).into_inner());
        let axes = self.above * turn;
        let (across, up) = (axes.column(0) * (size.x / 2.0), axes.column(1) * (size.y / 2.0));
        let centre = actor.shown_at(sight.view.blend).xy() + self.offset * scale;
        if !sight.holds(centre.push(self.layer), (across.abs() + up.abs()).sum()) {
            return None;
        }
        let way = |is_flipped: bool| 1.0 - 2.0 * f32::from(is_flipped);
        let color = pose.opacity.map_or(self.color, |opacity| faded(self.color, opacity));
        Some(Quad {
            centre,
            across: across * way(pose.is_mirrored.unwrap_or(self.flip[0])),
            up: up * way(self.flip[1]),
            frame: [pose.frame, pose.row].map(|it| it as u8),
            color: pose.tint.map_or(color, |tint| tinted(color, tint)),
        })
    }
}
