//! The project that these tests play. Its prefabs, levels, items and waves are as 0.2.0 released
//! them, so retuning the sample game changes nothing here. Only art and sound are shared with that.

use everspawn::{Game, Set, Stage, engine::Project, files, level::Setup};
use std::{fs, path::Path, sync::LazyLock};

pub fn find() -> Project {
    static PROJECT: LazyLock<Project> = LazyLock::new(|| {
        let (kit, root) = (
            Path::new(env!("CARGO_MANIFEST_DIR")),
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("kit"),
        );
        mirror(&kit.join("tests/fixtures/project-0.2.0"), &root);
        for shared in ["data/art", "data/music", "data/sounds"] {
            mirror(&kit.join("..").join(shared), &root.join(shared));
        }
        Project::at(root)
    });
    PROJECT.clone()
}

/// Copies what differs. Another process may be reading the copy.
fn mirror(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            mirror(&entry.path(), &to.join(entry.file_name()));
        }
    } else if let bytes = fs::read(from).unwrap()
        && fs::read(to).ok().as_ref() != Some(&bytes)
    {
        files::replace(to, &bytes).unwrap();
    }
}

pub fn of(game: Game, level: Option<&str>, setup: &Setup, build: impl FnOnce(&mut Set)) -> Stage {
    let mut stage = Stage::new(&find(), game);
    stage.build(level, setup, build);
    stage
}

pub fn empty() -> Stage {
    with(|_| {})
}

pub fn with(build: impl FnOnce(&mut Set)) -> Stage {
    of(Game::default(), None, &Setup::default(), build)
}

pub fn level(name: &str) -> Stage {
    level_with(name, |_| {})
}

pub fn level_with(name: &str, build: impl FnOnce(&mut Set)) -> Stage {
    of(Game::default(), Some(name), &Setup::default(), build)
}
