//! The New panel: a name, and a button for each thing that can be made with it.

use crate::{
    create::{Maker, templates},
    panel::{Panel, Widget},
};
use everspawn::{
    engine::{assets_with_extension, wait_for_assets},
    prelude::*,
};
use fyrox::{
    asset::io::FsResourceIo,
    core::futures::executor::block_on,
    gui::{message::UiMessage, text_box::TextBox},
    scene::SceneLoader,
};
use fyroxed_base::{Editor, Message};
use std::{
    cmp::Reverse,
    error::Error,
    path::{Path, PathBuf},
};

#[derive(Clone)]
pub enum Control {
    Level(String),
    Art(PathBuf),
    Enemy,
    Item,
    Status,
    LootTable,
    Recipe,
}

#[derive(Default)]
pub struct NewPanel {
    pub panel: Panel<Control>,
    name_box: Widget,
    name: String,
    art: PathBuf,
    remark: String,
}

impl NewPanel {
    pub fn handle(&mut self, message: &UiMessage, editor: &Editor) {
        let Some((control, _)) = self.panel.handle(message, editor) else { return };
        let name_box = editor.engine.user_interfaces.first().node(self.name_box).cast::<TextBox>();
        self.name = name_box.map(|name| name.text().trim().to_owned()).unwrap_or_default();
        let maker = Maker { root: Path::new("."), assets: &editor.engine.resource_manager };
        self.panel.is_stale = true;
        let made = match control {
            Control::Art(art) => return self.art = art,
            Control::Level(template) => maker.level(&self.name, &template),
            Control::Enemy => maker.enemy(&self.name, &self.art),
            Control::Item => maker.item(&self.name, &self.art),
            Control::Status => maker.status(&self.name, &self.art),
            Control::LootTable => maker.loot_table(&self.name),
            Control::Recipe => maker.recipe(&self.name),
        };
        self.remark = match made.and_then(|path| show(&path, editor).map(|()| path)) {
            Ok(path) => format!("Made {}.", path.display()),
            Err(error) => format!("That did not work: {error}."),
        };
    }

    pub fn update(&mut self, editor: &mut Editor) {
        if !self.panel.wants_filling() {
            return;
        }
        let mut art = ["png", "glb", "gltf"]
            .map(|kind| assets_with_extension(&editor.engine.resource_manager, kind))
            .concat();
        // The newest first: a file gets its `.meta` when it joins the project.
        art.sort_by_cached_key(|path| {
            Reverse(
                path.with_added_extension("meta").metadata().and_then(|file| file.modified()).ok(),
            )
        });
        if !art.contains(&self.art) {
            self.art = art.first().cloned().unwrap_or_default();
        }
        self.panel.fill(editor.engine.user_interfaces.first_mut(), |form| {
            self.name_box = form.text_box(&self.name, 240.0);
            let name = vec![
                form.label("Name", 110.0),
                self.name_box,
                form.label("", 146.0),
                form.button("New loot", 96.0, Control::LootTable),
                form.button("New recipe", 96.0, Control::Recipe),
            ];
            let mut levels = vec![form.label("Level like", 110.0)];
            levels.extend(
                templates(Path::new("."))
                    .into_iter()
                    .map(|kind| form.button(&kind.clone(), 96.0, Control::Level(kind))),
            );
            let things = vec![
                form.label("Picture or model", 110.0),
                form.label(&self.art.display().to_string(), 292.0),
                form.button("New enemy", 96.0, Control::Enemy),
                form.button("New item", 96.0, Control::Item),
                form.button("New status", 96.0, Control::Status),
            ];
            let head = vec![
                form.row(name),
                form.row(levels),
                form.row(things),
                form.paragraph(&self.remark),
            ];
            [
                head,
                art.into_iter()
                    .map(|path| form.entry(&path.display().to_string(), Control::Art(path)))
                    .collect(),
            ]
        });
    }
}

/// Opens a scene, or selects another asset. `Message::LoadScene` would load on another thread,
/// which can deadlock with the inspector while that shows an asset.
fn show(path: &Path, editor: &Editor) -> Result<(), Box<dyn Error>> {
    let (engine, assets) = (&editor.engine, &editor.engine.resource_manager);
    if path.extension().is_none_or(|extension| extension != "rgs") {
        editor.message_sender.send(Message::ShowInAssetBrowser(path.into()));
        return Ok(());
    }
    let (scripts, types) =
        (engine.serialization_context.clone(), engine.dyn_type_constructors.clone());
    let (loader, _) =
        block_on(SceneLoader::from_file(path, &FsResourceIo, scripts, types, assets.clone()))?;
    let scene = block_on(loader.finish());
    wait_for_assets(assets);
    editor.message_sender.send(Message::AddScene { scene, path: path.into() });
    Ok(())
}
