//! FyroxEd with the kit's scripts and assets. Any arguments are scenes to open.

use everspawn::engine::{Project, explain_missing_opengl};
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData, settings::Settings};
use std::{error::Error, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let event_loop = EventLoop::new().map_err(|_| "there is no display to open the editor on")?;
    let project = Project::find();
    let mut scenes = Vec::new();
    for name in std::env::args_os().skip(1) {
        let scene = project.level(&PathBuf::from(name))?;
        scenes.push(scene.strip_prefix(project.root())?.to_owned());
    }
    let working_directory = project.root().to_owned();
    std::env::set_current_dir(&working_directory)?;
    play_in_release();
    let mut editor =
        Editor::new(Some(StartupData { working_directory, scenes, named_objects: false }));
    custom::game().add_to(&mut editor.engine);
    for plugin in editor.engine.plugins() {
        plugin.register_property_editors(editor.property_editors.clone());
    }
    editor.add_editor_plugin(::editor::Tools::default());
    explain_missing_opengl();
    editor.run(event_loop);
    Ok(())
}

/// Leaves Play only the release profile: any other would build the whole engine again.
fn play_in_release() {
    let mut settings = Settings::load().unwrap_or_default();
    settings.build.profiles.retain(|profile| profile.name == "Release");
    settings.build.selected_profile = 0;
    if let Some(profile) = settings.build.profiles.first_mut() {
        // The other binary carries the data, so each saved scene would link it again.
        for command in profile.build_commands.iter_mut().chain([&mut profile.run_command]) {
            if !command.args.iter().any(|word| word == "--bin") {
                command.args.extend(["--bin", "executor"].map(String::from));
            }
        }
        // The editor reads its settings from their file again when it opens the project.
        settings.force_save();
    }
}
