//! A `.ui` asset on the screen. The game finds its widgets by name, and passes over a name that a
//! designer has removed.

use crate::{
    draw::{Rect, Theme, fonts, in_steps, scale_for},
    engine::{load_asset, missing_assets, wait_for_assets},
    prelude::*,
    text,
};
use fyrox::{
    asset::{Resource, manager::ResourceManager},
    core::algebra::Matrix3,
    gui::{
        UiNode, UserInterface,
        image::{Image, ImageMessage},
        text::Text,
        widget::WidgetMessage,
    },
    resource::texture::TextureResource,
};

use std::path::Path;

/// The widget that holds all of an asset. It is stretched over the window.
const ROOT: &str = "Page";

/// Loads a page's asset, and finds its root.
pub fn open(
    path: &Path,
    assets: &ResourceManager,
) -> Result<(Resource<UserInterface>, Handle<UiNode>), String> {
    let asset = load_asset::<UserInterface>(assets, path)?;
    wait_for_assets(assets);
    let root = asset.data_ref().find_by_name_from_root(ROOT).map(|(root, _)| root);
    Ok((asset, root.ok_or(format!("no widget is named {ROOT}"))?))
}

/// Names each picture of an interface that did not load.
pub fn missing_pictures(ui: &UserInterface, assets: &ResourceManager) -> Vec<String> {
    let images = ui.nodes().iter().filter_map(|node| node.cast::<Image>());
    images.filter_map(|image| missing_assets(&*image.texture, assets)).collect()
}

/// Copies `data/ui/NAME.ui` on top of an interface, hidden. Returns its root.
pub fn load(
    name: &str,
    ui: &mut UserInterface,
    theme: &Theme,
    assets: &ResourceManager,
) -> Result<Handle<UiNode>, String> {
    let path = format!("data/ui/{name}.ui");
    let (asset, root) = open(path.as_ref(), assets).map_err(|cause| format!("{path}: {cause}"))?;
    let source = asset.data_ref();
    let (root, _) = source.copy_node_to(root, ui, &mut |_, _, _| {});
    fonts::replace_bold(&theme.font, root, ui);
    for cause in missing_pictures(&source, assets) {
        theme.note_fault(format!("{path}: {cause}"));
    }
    ui.node_mut(root).set_visibility(false);
    Ok(root)
}

/// A widget of a page, or none. Each method sends a message only if something changes.
#[derive(Clone, Copy)]
pub struct WidgetRef<'a> {
    pub widget: Handle<UiNode>,
    pub ui: &'a UserInterface,
    pub theme: &'a Theme,
}

impl<'a> WidgetRef<'a> {
    pub fn node(self) -> Option<&'a UiNode> {
        self.ui.try_get_node(self.widget).ok()
    }

    /// The widget of this name below it.
    pub fn find(self, name: &str) -> Self {
        let found = self.node().and_then(|_| self.ui.find_by_name(self.widget, name));
        Self { widget: found.map_or(Handle::NONE, |(widget, _)| widget), ..self }
    }

    /// The widgets just below it.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node()
            .into_iter()
            .flat_map(|node| node.children())
            .map(move |&widget| Self { widget, ..self })
    }

    /// Shows or hides it. Returns it if it shows.
    pub fn show(self, shows: bool) -> Option<Self> {
        if self.node()?.visibility() != shows {
            self.ui.send(self.widget, WidgetMessage::Visibility(shows));
        }
        shows.then_some(self)
    }

    /// Shows or hides the root of a page, and fits it to the window.
    pub fn cover_window(self, shows: bool) -> Option<Self> {
        let (node, window) = (self.show(shows)?.node()?, self.ui.screen_size());
        // The UI scale enlarges a page only as far as its least size still fits.
        let fits =
            in_steps(window.component_div(&node.min_size().sup(&Vec2::repeat(1.0))).min(), 20.0);
        let scale = self.theme.scale(window).min(fits.max(scale_for(window)));
        let (size, transform) = (window / scale, Matrix3::new_scaling(scale));
        self.find("Backdrop").crop_to(size);
        if (node.width(), node.height(), *node.render_transform()) != (size.x, size.y, transform) {
            let fit = [
                WidgetMessage::Width(size.x),
                WidgetMessage::Height(size.y),
                WidgetMessage::RenderTransform(transform),
            ];
            self.ui.send_many(self.widget, fit);
        }
        Some(self)
    }

    /// Shows as much of the middle of a picture as has the shape of `room`.
    fn crop_to(self, room: Vec2) -> Option<()> {
        let image = self.node()?.cast::<Image>()?;
        let pixels = image.texture.as_ref()?.state().data_ref()?.kind().rectangle_size()?;
        let size = room.component_div(&pixels.cast());
        let size = size / size.max();
        let middle = Rect { position: size.map(|side| (1.0 - side) / 2.0), size };
        (*image.uv_rect != middle).then(|| self.ui.send(self.widget, ImageMessage::UvRect(middle)))
    }

    /// Sets the text of the widget of this name below it.
    pub fn write(self, name: &str, text: impl ToString) -> Self {
        fonts::write(self.find(name).widget, &text.to_string(), self.ui);
        self
    }

    /// Sets the text of the widget named Value below it, and widens it if that would be cut short.
    pub fn write_value(self, text: String) -> Self {
        let text = text::shown(&text).into_owned();
        let label = self.find("Value").node().and_then(|node| node.cast::<Text>());
        if let (Some(plate), Some(label)) =
            (self.node(), label.filter(|label| label.text() != text))
        {
            fonts::provide_for(&label.font(), &text);
            let mut trial = label.formatted_text.borrow().clone();
            let size = trial.set_text(&text).set_constraint(Vec2::repeat(f32::INFINITY)).measure();
            let needed = (size.x + label.margin().left + label.margin().right).ceil() + 2.0;
            if needed > plate.width() {
                self.ui.send(self.widget, WidgetMessage::Width(needed));
            }
        }
        self.write("Value", text)
    }

    pub fn set_picture(self, texture: &Option<TextureResource>) -> Self {
        if self
            .node()
            .and_then(|node| node.cast::<Image>())
            .is_some_and(|shown| *shown.texture != *texture)
        {
            self.ui.send(self.widget, ImageMessage::Texture(texture.clone()));
        }
        self
    }

    /// Makes the widget named Fill below it a share of the room inside its parent.
    pub fn fill(self, share: f32) -> Self {
        let fill = self.find("Fill");
        if let Some(node) = fill.show(share > 0.0).and_then(Self::node) {
            let room = self.ui.node(node.parent()).actual_local_size().x
                - node.margin().left
                - node.margin().right;
            let width = (room.max(0.0) * share.min(1.0)).round();
            if node.width() != width {
                self.ui.send(fill.widget, WidgetMessage::Width(width));
            }
        }
        self
    }
}
