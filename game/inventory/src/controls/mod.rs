//! The fyrox-ui controls that a designer places in a `.ui` file. An
//! [`InventoryWidget`](crate::bag::InventoryWidget) fills them; until then each shows a sample.

mod grid;
mod layout;
mod page;
mod slots;
mod tooltip;

pub use grid::{ItemGrid, ItemSlot, Shows};
pub use layout::Layout;
pub use page::default_page;
pub use slots::SlotStyle;
pub use tooltip::ItemTooltip;
pub(crate) use {
    grid::{GridSettings, HOTBAR},
    layout::Cells,
    slots::{Lifted, paint_ring, paint_slots, paint_stack},
    tooltip::{Line, Tone},
};

use crate::{draw::Shape, prelude::*};
use fyrox::gui::{
    UiNode, UserInterface,
    font::{BUILT_IN_BOLD, FontResource},
    widget::Widget,
};

/// What a control shows, in points from its own corner.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// From the bottom up.
    pub shapes: Vec<Shape>,
    pub(crate) size: Vec2,
    pub(crate) font: FontResource,
}

/// The picture of a widget that is one of these controls.
pub fn picture_of(widget: &UiNode) -> Option<&Picture> {
    let of_grid = widget.cast::<ItemGrid>().map(|it| &it.picture);
    let of_slot = widget.cast::<ItemSlot>().map(|it| &it.picture);
    of_grid.or(of_slot).or(widget.cast::<ItemTooltip>().map(|it| &it.picture))?.as_ref()
}

/// Gives one of these controls a new picture.
pub(crate) fn show(control: Handle<UiNode>, new: Picture, ui: &mut UserInterface) -> Option<()> {
    let node = ui.try_get_node_mut(control).ok()?;
    let old = picture_of(node);
    if old == Some(&new) {
        return None;
    }
    if old.is_none_or(|old| old.size != new.size) {
        node.invalidate_layout();
    }
    node.invalidate_visual();
    if let Some(grid) = node.cast_mut::<ItemGrid>() {
        grid.picture = Some(new);
    } else if let Some(slot) = node.cast_mut::<ItemSlot>() {
        slot.picture = Some(new);
    } else {
        node.cast_mut::<ItemTooltip>()?.picture = Some(new);
    }
    Some(())
}

/// The engine's bold font gives way to the theme's copy, which can show Hangul.
pub(crate) fn font_or<'a>(own: &'a FontResource, themes: &'a FontResource) -> &'a FontResource {
    if *own == BUILT_IN_BOLD.resource() { themes } else { own }
}

/// A widget's width and height where they are set, and else those of `size`.
fn own_size_or(widget: &Widget, size: Vec2) -> Vec2 {
    Vec2::new(widget.width(), widget.height())
        .zip_map(&size, |own, other| if own > 0.0 { own } else { other })
}

/// Declares a control that draws its picture, or else its `sample`.
macro_rules! control {
    (
        $(#[$($doc:tt)*])*
        $name:ident = $uuid:tt { $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr),* $(,)? }
    ) => {
        $(#[$($doc)*])*
        #[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
        #[type_uuid(id = $uuid)]
        #[reflect(derived_type = "UiNode")]
        #[visit(optional)]
        pub struct $name {
            $($(#[$($attribute)*])* pub $field: $kind,)*
            /// What every widget has. It comes last, since it fills the inspector.
            pub widget: Widget,
            #[visit(skip)]
            #[reflect(hidden)]
            pub(crate) picture: Option<Picture>,
        }

        define_widget_deref!($name);

        impl Default for $name {
            fn default() -> Self {
                Self { widget: Widget::default(), $($field: $default,)* picture: None }
            }
        }

        impl $name {
            /// Adds it to an interface.
            pub fn build(mut self, widget: WidgetBuilder, ctx: &mut BuildContext) -> Handle<UiNode> {
                self.widget = widget.build(ctx);
                ctx.add_node(UiNode::new(self))
            }
        }

        impl ConstructorProvider<UiNode, UserInterface> for $name {
            fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
                GraphNodeConstructor::new::<Self>().with_variant(stringify!($name), |ui| {
                    let widget = WidgetBuilder::new().with_name(stringify!($name));
                    Self::default().build(widget, &mut ui.build_ctx()).into()
                })
            }
        }

        impl Control for $name {
            fn measure_override(&self, _: &UserInterface, _: Vec2) -> Vec2 {
                self.picture.as_ref().map_or_else(|| self.sample().size, |it| it.size)
            }

            fn draw(&self, ctx: &mut DrawingContext) {
                // The engine finds a widget under the pointer by what it draws.
                ctx.push_rect_filled(&self.bounding_rect(), None);
                let clear = Brush::Solid(Color::TRANSPARENT);
                ctx.commit(self.clip_bounds(), clear, CommandTexture::None, &self.material, None);
                let picture = self.picture.as_ref().map_or_else(|| Cow::Owned(self.sample()), Cow::Borrowed);
                draw_shapes(&picture.shapes, &picture.font, self, ctx);
            }

            fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
                self.widget.handle_routed_message(ui, message);
            }
        }
    };
}

/// What `control!` needs.
mod prelude {
    pub(super) use super::{Picture, control, own_size_or};
    pub(super) use crate::{draw::*, prelude::*};
    pub(super) use fyrox::{
        core::color::Color,
        graph::constructor::{ConstructorProvider, GraphNodeConstructor},
        gui::{
            BuildContext, Control, UiNode, UserInterface,
            brush::Brush,
            define_widget_deref,
            draw::{CommandTexture, Draw, DrawingContext},
            message::UiMessage,
            widget::{Widget, WidgetBuilder},
        },
    };
    pub(super) use std::borrow::Cow;
}

use control;
