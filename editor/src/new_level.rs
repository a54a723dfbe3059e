//! The New level menu: copies a small level of `data/templates`, with wave files of its own.

use everspawn::{engine::asset_name, prelude::*};
use fyrox::{
    asset::{manager::ResourceManager, metadata::ResourceMetadata},
    core::log::Log,
    gui::{
        BuildContext,
        menu::{MenuItem, MenuItemMessage},
        message::UiMessage,
    },
};
use fyroxed_base::{Editor, Message, menu::create_menu_item};
use std::{
    error::Error,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

const TEMPLATES: &str = "data/templates";

#[derive(Default)]
pub(crate) struct Menu(Vec<(Handle<MenuItem>, String)>);

/// The names of the templates.
pub fn templates(root: &Path) -> Vec<String> {
    let files = fs::read_dir(root.join(TEMPLATES))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut names: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|it| it == "rgs"))
        .map(|path| asset_name(&path))
        .collect();
    names.sort();
    names
}

/// Makes a level from a template, under a name that is free. Returns its path in the project.
pub fn create(
    root: &Path,
    template: &str,
    assets: &ResourceManager,
) -> Result<PathBuf, Box<dyn Error>> {
    let is_free = |name: &String| {
        ["levels/{}.rgs", "waves/{}.xml", "waves/{}.csv"]
            .iter()
            .all(|path| !root.join("data").join(path.replace("{}", name)).exists())
    };
    // Numbers with a 0 are skipped: the editor cannot rename a file that has one in its name.
    let names = (1..)
        .map(|number| format!("{}-{number}", template.to_lowercase()))
        .filter(|name| !name.contains('0'));
    let name = names.into_iter().find(is_free).unwrap_or_default();
    let add = |path: &Path, bytes: &[u8]| -> Result<Uuid, Box<dyn Error>> {
        let meta = ResourceMetadata::new_with_random_id();
        meta.save_sync(
            &root.join(path).with_added_extension("meta"),
            &fyrox::asset::io::FsResourceIo,
        )?;
        File::create_new(root.join(path))?.write_all(bytes)?;
        Ok(meta.resource_id)
    };

    let source = Path::new(TEMPLATES).join(template);
    let mut scene = fs::read_to_string(root.join(source.with_added_extension("rgs")))?;
    for extension in ["xml", "csv"] {
        let waves = source.with_added_extension(extension);
        let old_id = assets.state().resource_registry.lock().path_to_uuid(&waves);
        if let Some(old_id) = old_id {
            let new_id = add(
                format!("data/waves/{name}.{extension}").as_ref(),
                &fs::read(root.join(waves))?,
            )?;
            scene = scene.replace(&old_id.to_string(), &new_id.to_string());
        }
    }
    let level = PathBuf::from(format!("data/levels/{name}.rgs"));
    add(&level, scene.as_bytes())?;
    assets.update_or_load_registry();
    Ok(level)
}

impl Menu {
    pub fn build(&mut self, ctx: &mut BuildContext) -> Handle<MenuItem> {
        let item = |name: String| (create_menu_item(&name, Uuid::new_v4(), Vec::new(), ctx), name);
        self.0 = templates(".".as_ref()).into_iter().map(item).collect();
        create_menu_item(
            "New level",
            Uuid::new_v4(),
            self.0.iter().map(|(item, _)| *item).collect(),
            ctx,
        )
    }

    pub fn handle(&self, message: &UiMessage, editor: &Editor) {
        let chosen = self.0.iter().find(|(item, _)| message.destination() == *item);
        if let (Some((_, template)), Some(MenuItemMessage::Click)) = (chosen, message.data()) {
            match create(".".as_ref(), template, &editor.engine.resource_manager) {
                Ok(level) => editor.message_sender.send(Message::LoadScene(level)),
                Err(error) => Log::err(format!("The level could not be made: {error}")),
            }
        }
    }
}
