//! Starts FyroxEd on a project, with the kit's scripts and tools.

use crate::{Tools, runner::Runner};
use everspawn::{
    Game,
    engine::{Project, explain_missing_opengl},
    ui::draw::fonts::hangul_font,
};
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use std::{error::Error, path::PathBuf, process::ExitCode};

const USAGE: &str = "Usage: everspawn-editor [DIR] [LEVEL...]

Opens the project in DIR, or else the one that you are in. LEVEL is the name or the path of a scene.";

/// Runs the editor with a game's scripts. The command line may name a project's folder, and scenes to open.
pub fn main(game: fn() -> Game) -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match arguments.first().and_then(|it| it.to_str()) {
        Some("--help" | "-h") => println!("{USAGE}"),
        Some("--version" | "-V") => println!("everspawn-editor {}", env!("CARGO_PKG_VERSION")),
        _ => {
            if let Err(cause) = run(game, &arguments) {
                eprintln!("everspawn-editor: {cause}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

fn run(game: fn() -> Game, arguments: &[PathBuf]) -> Result<(), Box<dyn Error>> {
    let given = arguments.first().and_then(|it| it.canonicalize().ok());
    let project = given.as_deref().map_or_else(Project::on_disk, Project::around);
    let project =
        project.ok_or("there is no project there; make one with `everspawn new project DIR`")?;
    let working_directory = project.root().canonicalize()?;
    let names = &arguments[usize::from(given.is_some_and(|it| it.is_dir()))..];
    let mut scenes = names.iter().map(|name| project.level(name)).collect::<Result<Vec<_>, _>>()?;
    if scenes.is_empty() && project.levels().len() == 1 {
        scenes = project.levels();
    }
    for scene in &mut scenes {
        let outside =
            format!("{} is not in the project {}", scene.display(), working_directory.display());
        *scene =
            scene.canonicalize()?.strip_prefix(&working_directory).map_err(|_| outside)?.into();
    }

    let event_loop = EventLoop::new().map_err(|_| "there is no display to open the editor on")?;
    std::env::set_current_dir(&working_directory)?;
    Runner::find().serve_play_button();
    let mut editor =
        Editor::new(Some(StartupData { working_directory, scenes, named_objects: false }));
    editor
        .engine
        .user_interfaces
        .first()
        .default_font
        .data_ref()
        .fallbacks
        .push(Some(hangul_font()));
    game().add_to(&mut editor.engine);
    for plugin in editor.engine.plugins() {
        plugin.register_property_editors(editor.property_editors.clone());
    }
    editor.add_editor_plugin(Tools::default());
    explain_missing_opengl();
    editor.run(event_loop);
    Ok(())
}
