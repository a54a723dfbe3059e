//! `everspawn new` and `everspawn export`.

use crate::{
    NewGame, Outcome, about,
    arguments::{New, NewActor},
    print, warn,
};
use everspawn::{
    Stage,
    checker::Checker,
    engine::{EXPORTED, Project},
};
use everspawn_app::with_file_checks;
use everspawn_project::{Art, Export, Maker, new_project};
use std::{
    path::{Path, PathBuf},
    process::Command,
};

/// The project around the working directory. The one that the game would fall back on is not the user's to change.
fn own_project() -> Result<Project, String> {
    let project = Project::around(&std::env::current_dir().map_err(|it| it.to_string())?);
    let project = project.filter(|it| !it.root().join(EXPORTED).exists());
    project.ok_or(
        "this folder is in no project; go into one, or make one with `everspawn new project DIR`"
            .into(),
    )
}

pub fn new(project: &Project, game: NewGame, what: New) -> Outcome {
    if let New::Project { folder, rust } = &what {
        let kit =
            project.kit().ok_or("this program does not carry the kit's data; use `everspawn`")?;
        new_project(folder, &kit, rust.as_deref())?;
        let [play, edit] = match rust {
            Some(_) => ["cargo run --release -p play", "cargo run --release -p edit"],
            None => ["everspawn", "everspawn-editor"],
        };
        print(&format!(
            "Made {}. In that folder, `{play}` plays it and `{edit}` edits it.",
            folder.display()
        ));
        return Ok(());
    }
    let project = own_project()?;
    let stage = Stage::new(&project, game());
    let maker = Maker { root: project.root(), assets: stage.assets() };
    let art = |it: &NewActor| Art {
        file: it.art.clone(),
        grid: it.grid,
        size: it.size,
        facing: it.facing,
    };
    let made = match what {
        New::Level { name, template } => maker.level(&name, &template),
        New::Enemy(it) => maker.enemy(&it.name, &art(&it), it.like.as_deref()),
        New::Player(it) => maker.player(&it.name, &art(&it), it.like.as_deref()),
        New::Item { name, art } => maker.item(&name, &Art::of(art)),
        New::Project { .. } => unreachable!("it was made above"),
    }?;
    print(&format!("Made {}.", made.path.display()));
    made.notes.iter().for_each(|note| _ = print(note));
    Ok(())
}

pub fn export(game: NewGame, folder: Option<&Path>) -> Outcome {
    let project = own_project()?;
    let export =
        Export::stage(&project, &about(&project, game)?.name, &player_for(&project)?, folder)?;
    let (copy, mut is_sound) = (export.project(), true);
    let mut checker = Checker::new(&copy, with_file_checks(game()), None);
    for file in checker.project_files() {
        for problem in checker.check(&file).problems.iter().filter(|it| it.is_error()) {
            warn(&problem.in_file(file.strip_prefix(copy.root()).unwrap_or(&file)));
            is_sound = false;
        }
    }
    if !is_sound {
        return Err("nothing was exported; mend what `everspawn check` finds".into());
    }
    print(&format!("Exported {}. Give people its whole folder.", export.finish()?.display()));
    Ok(())
}

/// This program, or the `executor` that was installed with it, which does not carry the sample game.
fn player_for(project: &Project) -> Result<PathBuf, String> {
    let own =
        std::env::current_exe().map_err(|it| format!("this program cannot find itself: {it}"))?;
    let beside = own.with_file_name("executor").with_extension(std::env::consts::EXE_EXTENSION);
    let version = concat!("everspawn ", env!("CARGO_PKG_VERSION"));
    let is_ours = || {
        Command::new(&beside)
            .arg("--version")
            .output()
            .is_ok_and(|it| it.stdout.trim_ascii() == version.as_bytes())
    };
    // Where cargo builds, that one may be older than the scripts.
    let is_installed = own.file_stem().is_some_and(|it| it == "everspawn")
        && !project.root().join("Cargo.toml").exists();
    Ok(if is_installed && is_ours() { beside } else { own })
}
