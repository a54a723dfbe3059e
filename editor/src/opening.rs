//! Opens scenes and screens in the editor's place.
//!
//! The editor loads them on another thread, which can deadlock with the inspector while that shows
//! an asset. It would also show a damaged file with defaults in place of what it could not read, and
//! without the scripts that it does not know; a save would make that permanent.

use everspawn::engine::{count_scripts, unknown_variant, validated, wait_for_assets};
use fyrox::{
    asset::io::FsResourceIo,
    core::{futures::executor::block_on, log::Log, make_relative_path},
    gui::{UserInterface, messagebox::MessageBoxMessage},
    scene::SceneLoader,
};
use fyroxed_base::{Editor, Message};
use std::{
    error::Error,
    path::{Path, PathBuf},
};

/// The files that the editor has been told are loading, so that it leaves them alone.
#[derive(Default)]
pub struct Opening(Vec<PathBuf>);

impl Opening {
    /// Call with the path of a `Message::LoadScene`, before the editor sees that.
    pub fn open(&mut self, path: &Path, editor: &Editor) {
        let Ok(path) = make_relative_path(path) else { return };
        let is_open = editor.scenes.iter().any(|entry| entry.path.as_ref() == Some(&path));
        if is_open || !editor.loading_scenes.lock().insert(path.clone()) {
            return;
        }
        match load(&path, editor) {
            Ok(message) => editor.message_sender.send(message),
            Err(cause) => {
                let text = format!("{}: {cause}", path.display());
                Log::err(&text);
                let open = MessageBoxMessage::Open {
                    title: Some("The file was not opened".into()),
                    text: Some(text),
                };
                editor.engine.user_interfaces.first().send(editor.validation_message_box, open);
            }
        }
        self.0.push(path);
    }

    pub fn update(&mut self, editor: &Editor) {
        self.0.drain(..).for_each(|path| _ = editor.loading_scenes.lock().remove(&path));
    }
}

fn load(path: &Path, editor: &Editor) -> Result<Message, Box<dyn Error>> {
    let (engine, assets, file) =
        (&editor.engine, &editor.engine.resource_manager, std::fs::read(path)?);
    let file = validated(&file)
        .map_err(|it| format!("{it}. Mend it in a text editor, and open it again."))?;
    let types = engine.dyn_type_constructors.clone();
    let message = if path.extension().is_some_and(|it| it == "ui") {
        let widgets = engine.widget_constructors.clone();
        let (ui, _) = block_on(UserInterface::load_from_file_ex(
            path,
            widgets,
            types,
            assets.clone(),
            &FsResourceIo,
        ))?;
        Message::AddUiScene { ui, path: path.into() }
    } else {
        let scripts = engine.serialization_context.clone();
        let (loader, _) = block_on(SceneLoader::from_file(
            path,
            &FsResourceIo,
            scripts.clone(),
            types,
            assets.clone(),
        ))?;
        let scene = block_on(loader.finish());
        if let Some(problem) = count_scripts(file, &scripts).err().or_else(|| unknown_variant(file))
        {
            return Err(format!(
                "{problem}. Open it in the editor that is built with this project's scripts."
            )
            .into());
        }
        Message::AddScene { scene, path: path.into() }
    };
    wait_for_assets(assets);
    Ok(message)
}
