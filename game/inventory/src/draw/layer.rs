//! A fyrox-ui widget that draws a list of shapes.
//!
//! One widget serves a whole layer, which is drawn again only when its list changes.

use super::theme::{INK, Rect, Theme};
use crate::prelude::*;
use fyrox::{
    core::{algebra::Matrix3, color::Color},
    gui::{
        Control, HorizontalAlignment, UiNode, UserInterface, VerticalAlignment,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
        font::FontResource,
        formatted_text::{FormattedText, FormattedTextBuilder, WrapMode},
        message::UiMessage,
        widget::{Widget, WidgetBuilder},
    },
    resource::texture::TextureResource,
};

/// How text is set, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub struct TextFormat {
    pub size: f32,
    pub color: Color,
    pub align: HorizontalAlignment,
    /// If not, it shrinks to fit on one line.
    pub wraps: bool,
    pub shadow: bool,
}

/// Something to draw, in pixels.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Shape {
    /// A rectangle with round corners.
    Fill { area: Rect, radius: f32, color: Color },
    /// The edge of one.
    Outline { area: Rect, radius: f32, width: f32, color: Color },
    /// A whole texture.
    Picture { area: Rect, texture: TextureResource, opacity: u8 },
    /// What a scene was drawn into. Its rows run from the bottom up.
    Rendered { area: Rect, texture: TextureResource },
    /// Text, centred from top to bottom.
    Text { area: Rect, text: String, format: TextFormat },
    /// Keeps the shapes after it inside an area.
    Clip(Rect),
}

/// A layer of the UI that covers the window.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b82e4d61-97a3-4c5f-a6d8-3f71c9e25b84")]
#[reflect(derived_type = "UiNode")]
pub struct DrawLayer {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    font: FontResource,
    /// What it draws, from the bottom up.
    #[visit(skip)]
    #[reflect(hidden)]
    pub shapes: Vec<Shape>,
}

define_widget_deref!(DrawLayer);

impl DrawLayer {
    /// Adds an empty layer above the others.
    pub fn add(ui: &mut UserInterface, theme: &Theme) -> Handle<UiNode> {
        let ctx = &mut ui.build_ctx();
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).build(ctx);
        ctx.add_node(UiNode::new(Self { widget, font: theme.font.clone(), shapes: Vec::new() }))
    }

    /// Replaces what a layer draws.
    pub fn show(ui: &mut UserInterface, layer: Handle<UiNode>, shapes: Vec<Shape>) {
        let window = ui.screen_size();
        let Some(layer) = ui.try_get_node_mut(layer).ok().and_then(|node| node.cast_mut::<Self>())
        else {
            return;
        };
        if Vec2::new(layer.width(), layer.height()) != window {
            layer.set_width(window.x).set_height(window.y).invalidate_layout();
        }
        if layer.shapes != shapes {
            layer.shapes = shapes;
            layer.invalidate_visual();
        }
    }
}

/// Sets text in some room. Also returns the size that it takes.
pub(super) fn lay_out(
    font: &FontResource,
    text: &str,
    format: TextFormat,
    room: Vec2,
    pixels_in_a_unit: f32,
) -> (FormattedText, Vec2) {
    let mut set = FormattedTextBuilder::new(font.clone())
        .with_super_sampling_scaling(pixels_in_a_unit)
        .with_text(text.into())
        .with_font_size(format.size.into())
        .with_brush(Brush::Solid(format.color))
        .with_horizontal_alignment(format.align)
        .with_vertical_alignment(VerticalAlignment::Top)
        .with_wrap(if format.wraps { WrapMode::Word } else { WrapMode::NoWrap })
        .with_shadow(format.shadow)
        .with_shadow_brush(Brush::Solid(INK))
        .with_shadow_dilation(0.0)
        .with_shadow_offset(Vec2::repeat((format.size / 14.0).round().max(1.0)))
        .with_line_space((format.size * 0.2).round())
        .with_constraint(Vec2::new(
            if format.wraps { room.x } else { f32::INFINITY },
            f32::INFINITY,
        ))
        .build();
    let mut taken = set.measure();
    let mut size = format.size;
    while taken.x > room.x && size > 6.0 && !format.wraps {
        size = (size * room.x / taken.x).floor().clamp(6.0, size - 1.0);
        taken = set.set_font_size(size.into()).measure();
    }
    set.arrange(Vec2::new(room.x, taken.y));
    (set, taken)
}

/// Draws shapes that are in a widget's own units.
pub(crate) fn draw_shapes(
    shapes: &[Shape],
    font: &FontResource,
    widget: &Widget,
    ctx: &mut DrawingContext,
) {
    let segments = |radius: f32| (radius as usize / 2).clamp(5, 16);
    let commit_picture = |ctx: &mut DrawingContext, clip, texture: &TextureResource, opacity| {
        let tint = Brush::Solid(Color::WHITE.with_new_alpha(opacity));
        ctx.commit(clip, tint, CommandTexture::Texture(texture.clone()), &widget.material, None);
    };
    let commit_color = |ctx: &mut DrawingContext, clip, color: &Color| {
        ctx.commit(clip, Brush::Solid(*color), CommandTexture::None, &widget.material, None);
    };
    let mut clip = widget.clip_bounds();
    for (index, shape) in shapes.iter().enumerate() {
        match shape {
            Shape::Clip(area) => {
                clip = area
                    .transform(widget.visual_transform())
                    .clip_by(widget.clip_bounds())
                    .unwrap_or_default()
            }
            Shape::Fill { area, radius, color } => {
                if *radius < 1.0 {
                    ctx.push_rect_filled(area, None);
                } else {
                    ctx.push_rounded_rect_filled(area, *radius, segments(*radius));
                }
                // A run of one colour is one draw call.
                if !matches!(shapes.get(index + 1), Some(Shape::Fill { color: next, .. }) if next == color)
                {
                    commit_color(ctx, clip, color);
                }
            }
            Shape::Outline { area, radius, width, color } => {
                ctx.push_rounded_rect(area, *width, *radius, segments(*radius));
                commit_color(ctx, clip, color);
            }
            Shape::Picture { area, texture, opacity } => {
                ctx.push_rect_filled(area, None);
                commit_picture(ctx, clip, texture, *opacity);
            }
            Shape::Rendered { area, texture } => {
                let corners = [[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]].map(Vec2::from);
                ctx.push_rect_filled(area, Some(&corners));
                commit_picture(ctx, clip, texture, 255);
            }
            Shape::Text { area, text, format } => {
                let (set, taken) =
                    lay_out(font, text, *format, area.size, widget.visual_max_scaling());
                let corner = Vec2::new(area.x(), (area.y() + (area.h() - taken.y) / 2.0).round());
                ctx.draw_text(clip, corner, &widget.material, &set);
            }
        }
    }
}

impl Control for DrawLayer {
    fn on_visual_transform_changed(&self, _: &Matrix3<f32>, _: &Matrix3<f32>) {
        self.invalidate_visual();
    }

    fn draw(&self, ctx: &mut DrawingContext) {
        draw_shapes(&self.shapes, &self.font, self, ctx);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
