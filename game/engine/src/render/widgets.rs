//! Joins the draw calls of an interface. The engine makes one for each fill, outline and line of text.

use crate::prelude::*;
use fyrox::{
    core::{algebra::Matrix3, color::Color, math::Rect},
    gui::{
        UserInterface,
        brush::Brush,
        draw::{Command, CommandTexture, Vertex},
    },
    material::shader::{ShaderResource, ShaderResourceExtension},
};
use std::ops::Range;

/// How many calls back one may be moved to join another.
const LOOK_BACK: usize = 24;

struct Call {
    command: Command,
    can_join: bool,
    /// The triangles of each command in it, and the pixels that those cover.
    parts: Vec<(Range<usize>, Rect<f32>)>,
}

/// Call once the interface has been updated. The picture stays the same: a command moves only past those
/// that it does not overlap.
pub fn join_draw_calls(ui: &mut UserInterface) {
    let screen = Rect::new(0.0, 0.0, ui.screen_size().x, ui.screen_size().y);
    let data = &mut ui.drawing_context.render_data;
    let mut calls = Vec::<Call>::new();
    for mut command in std::mem::take(&mut data.command_buffer) {
        let corners = data.triangle_buffer[command.triangles.clone()].iter().flat_map(|it| it.0);
        let (Some(first), Some(last)) = (corners.clone().min(), corners.max()) else { continue };
        let vertices = &mut data.vertex_buffer[first as usize..=last as usize];
        let can_join = make_plain(&mut command, vertices).is_some();
        let area = if can_join { bounds_of(vertices) } else { command.clip_bounds };
        let clip = command.clip_bounds.inflate(0.5, 0.5);
        if can_join
            && clip.contains(area.left_top_corner())
            && clip.contains(area.right_bottom_corner())
        {
            command.clip_bounds = screen;
        }

        let part = (command.triangles.clone(), area);
        let mut earlier = calls.iter_mut().rev().take(if can_join { LOOK_BACK } else { 0 });
        let fits = |call: &Call| call.can_join && are_alike(&call.command, &command);
        let blocks = |call: &Call| call.parts.iter().any(|(_, other)| other.intersects(area));
        match earlier.find(|call| fits(call) || blocks(call)).filter(|call| fits(call)) {
            Some(call) => call.parts.push(part),
            None => calls.push(Call { command, can_join, parts: vec![part] }),
        }
    }

    let old = std::mem::take(&mut data.triangle_buffer);
    for Call { command, parts, .. } in calls {
        let first = data.triangle_buffer.len();
        parts.into_iter().for_each(|(triangles, _)| data.triangle_buffer.extend(&old[triangles]));
        data.command_buffer
            .push(Command { triangles: first..data.triangle_buffer.len(), ..command });
    }
}

/// Moves a command's colour and place into its vertices. None if it has more to it than those.
fn make_plain(command: &mut Command, vertices: &mut [Vertex]) -> Option<()> {
    let Brush::Solid(color) = command.brush else { return None };
    let is_usual =
        *command.material.state().data_ref()?.shader() == ShaderResource::standard_widget();
    if !is_usual || command.clipping_geometry.is_some() {
        return None;
    }
    let mut factors = color.as_frgba();
    factors.w *= command.opacity;
    for vertex in vertices {
        vertex.pos = command.transform.transform_point(&vertex.pos.into()).coords;
        let mixed =
            (vertex.color.as_frgba().component_mul(&factors) * 255.0).map(|it| (it + 0.5) as u8);
        vertex.color = Color::from_rgba(mixed.x, mixed.y, mixed.z, mixed.w);
    }
    (command.brush, command.opacity, command.transform) =
        (Brush::Solid(Color::WHITE), 1.0, Matrix3::identity());
    Some(())
}

fn bounds_of(vertices: &[Vertex]) -> Rect<f32> {
    let widen = |(low, high): (Vec2, Vec2), it: &Vertex| (low.inf(&it.pos), high.sup(&it.pos));
    let (low, high) = vertices.iter().fold((Vec2::repeat(f32::MAX), Vec2::repeat(f32::MIN)), widen);
    Rect::from_points(low, high)
}

fn are_alike(one: &Command, other: &Command) -> bool {
    use CommandTexture::{Font, Texture};
    one.clip_bounds == other.clip_bounds
        && match (&one.texture, &other.texture) {
            (CommandTexture::None, CommandTexture::None) => true,
            (Texture(one), Texture(other)) => one == other,
            (
                Font { font, height, page_index },
                Font { font: other_font, height: other_height, page_index: other_page },
            ) => (font, height, page_index) == (other_font, other_height, other_page),
            _ => false,
        }
}

#[test]
fn commands_join_unless_one_between_them_overlaps() {
    use fyrox::{
        gui::draw::Draw,
        material::{Material, MaterialResource},
    };
    let mut ui = UserInterface::new(Vec2::repeat(100.0));
    let material = MaterialResource::new_embedded(Material::standard_widget());
    let picture = CommandTexture::Texture(crate::render_target(Vec2::repeat(1.0)));
    // Each is known by its red.
    for (red, left, is_picture) in
        [(1, 0.0, false), (2, 5.0, true), (3, 50.0, true), (4, 12.0, false), (5, 80.0, false)]
    {
        let (area, context) = (Rect::new(left, 0.0, 10.0, 10.0), &mut ui.drawing_context);
        let texture = if is_picture { picture.clone() } else { CommandTexture::None };
        context.push_rect_filled(&area, None);
        context.commit(area, Brush::Solid(Color::opaque(red, 0, 0)), texture, &material, None);
    }
    // A second frame may come with no update between.
    (0..2).for_each(|_| join_draw_calls(&mut ui));
    let data = &ui.drawing_context.render_data;
    let reds = |command: &Command| -> Vec<u8> {
        let quads = data.triangle_buffer[command.triangles.clone()].iter().step_by(2);
        quads.map(|it| data.vertex_buffer[it.0[0] as usize].color.r).collect()
    };
    assert_eq!(
        Vec::from_iter(data.command_buffer.iter().map(reds)),
        [vec![1], vec![2, 3], vec![4, 5]]
    );
}
