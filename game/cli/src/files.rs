//! `everspawn check` and `everspawn import`.

use crate::{NewGame, Outcome, arguments::Check, json, print, warn};
use everspawn::{
    Stage,
    about::About,
    checker::{Checker, Findings},
    engine::Project,
    files::{self, Problem},
    inventory::Catalog,
    save::{Contents, Reading},
};
use everspawn_app::{Disk, save_folder, with_file_checks};
use std::path::Path;

pub fn check(project: &Project, game: NewGame, options: Check) -> Outcome {
    let level = options.level.map(|level| project.level(&level)).transpose()?;
    if let Some(level) = &level {
        Stage::new(project, game()).load(level, &Default::default())?;
    }
    let mut checker = Checker::new(project, with_file_checks(game()), level);
    let files = if options.files.is_empty() { checker.project_files() } else { options.files };
    let mut is_sound = true;
    for file in files {
        let found = checker.check(&file);
        print(&if options.json { json(&found) } else { sentence(&found) });
        found.problems.iter().for_each(|problem| warn(&problem.in_file(&file)));
        is_sound &= !found.has_errors();
    }
    if is_sound { Ok(()) } else { Err(String::new()) }
}

fn sentence(found: &Findings) -> String {
    let counts = found.spawns.iter().chain(&found.items).flatten();
    let counts: String =
        counts.map(|(name, count)| format!(", {count} {}", name.escape_debug())).collect();
    let verdict = if found.has_errors() { "refused" } else { "ok" };
    format!("{}: {verdict} ({}{counts})", found.file, found.kind)
}

pub fn import(project: &Project, game: NewGame, file: &Path) -> Outcome {
    let reading = files::read(file).map_err(Problem::general).and_then(|bytes| Reading::of(&bytes));
    let Reading { contents, warnings, first_lines, .. } =
        reading.map_err(|problem| problem.in_file(file))?;
    let Contents::Unity(items) = contents else {
        return Err(Problem::general("this is a profile, not a Unity inventory").in_file(file));
    };
    let stage = Stage::new(project, game());
    let (catalog, about) = (Catalog::load(stage.assets())?, About::load(stage.assets())?);

    let (mut disk, mut profile) = Disk::open(&save_folder(&about.save_folder));
    profile.import(&items, &catalog);
    disk.write(&profile).map_err(|trouble| format!("nothing was imported: {trouble}"))?;

    disk.notice.iter().for_each(|notice| warn(&format!("everspawn: {notice}")));
    let unknown = everspawn::checker::unknown_items(first_lines, &catalog);
    warnings.into_iter().chain(unknown).for_each(|warning| warn(&warning.in_file(file)));
    let count: u128 = items.iter().map(|held| u128::from(held.count)).sum();
    print(&format!(
        "Added {count} {} to {}",
        if count == 1 { "item" } else { "items" },
        disk.path().display()
    ));
    Ok(())
}
