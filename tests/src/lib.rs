//! What the tests of the whole game share.

pub mod art;
mod desktop;
mod grumpy;
mod session;

pub use desktop::{Desktop, Window};
pub use grumpy::Grumpy;
pub use session::Session;

use everspawn::{
    Game, Set, Stage,
    engine::{Project, load_scene},
    prelude::*,
};
use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

/// Waits for something that another process does. The limit is for a broken build, not a slow one.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(300), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// A folder with a copy of the project's `data`, to break or to edit.
pub fn copy_of_the_project() -> tempfile::TempDir {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            match entry.path().is_dir() {
                true => copy(&entry.path(), &to.join(entry.file_name())),
                false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
            }
        }
    }
    let folder = tempfile::tempdir().unwrap();
    copy(&Project::find().root().join("data"), &folder.path().join("data"));
    folder
}

/// Changes a scene file as the editor would.
pub fn edit_scene(project: &Path, file: &str, edit: impl FnOnce(&mut Set)) {
    let mut stage = Stage::new(&Project::at(project), Game::default());
    let scene = stage.headless.call(|_, ctx| load_scene(file.as_ref(), ctx)).unwrap();
    let (mut set, mut visitor) = (Set { scene, assets: stage.assets().clone() }, Visitor::new());
    edit(&mut set);
    set.scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(project.join(file)).unwrap();
}

/// Replaces some text in a file, which must have it.
#[track_caller]
pub fn replace_in(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{old} is not in {}", file.display());
    fs::write(file, text.replace(old, new)).unwrap();
}
