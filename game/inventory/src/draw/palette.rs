//! A game's own colours, in place of the kit's.

use super::theme::{BARK, CREAM, INK, NIGHT, STRAW, TAN, WOOD};
use crate::prelude::*;
use fyrox::{
    asset::untyped::UntypedResource,
    core::color::Color,
    gui::{UiNode, UserInterface},
};
use std::any::TypeId;

record! {
    /// The colours of the screens, the HUD and the bag. Each stands in wherever the kit's own is used.
    Palette = "2f8c5d17-b6e3-4a94-8c21-7d40e9a3b5f6" {
        /// Outlines and dark text.
        ink: Color = INK,
        /// Panels and light text.
        panel: Color = CREAM,
        /// Buttons and slots.
        button: Color = TAN,
        /// The button that has the focus.
        highlight: Color = STRAW,
        /// The bars that headings stand on.
        header: Color = WOOD,
        /// The title's plate, and small buttons.
        dark: Color = BARK,
        /// Tooltips, and the empty part of a bar.
        well: Color = NIGHT,
    }
}

impl Palette {
    /// What stands in for a colour, with the same opacity.
    pub fn replace(&self, color: Color) -> Color {
        let own = match color.with_new_alpha(255) {
            INK => self.ink,
            CREAM => self.panel,
            TAN => self.button,
            STRAW => self.highlight,
            WOOD => self.header,
            BARK => self.dark,
            NIGHT => self.well,
            other => other,
        };
        own.with_new_alpha(color.a)
    }

    /// Recolours a widget and all below it.
    pub fn apply(&self, root: Handle<UiNode>, ui: &mut UserInterface) {
        if *self == Self::default() {
            return;
        }
        for widget in ui.traverse_handle_iter(root).collect::<Vec<_>>() {
            let mut recolor = |value: &mut dyn Reflect| {
                value.downcast_mut(&mut |color: Option<&mut Color>| {
                    color.into_iter().for_each(|it| *it = self.replace(*it))
                });
            };
            ui[widget].as_reflect_mut(&mut |node| {
                node.apply_recursively_mut(&mut recolor, &[TypeId::of::<UntypedResource>()])
            });
        }
    }
}
