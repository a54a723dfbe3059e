//! What must hold of any bytes that are read as a wave file, a stage file or a save.

use everspawn::{
    Game, Stage, controls,
    enemy::Enemy,
    engine::Project,
    inventory::{Catalog, Item, ItemKind},
    prelude::*,
    save::{Contents, Profile, Reading, is_save},
    spawn::{Format, Schedule},
};
use everspawn_app::Settings;
use fyrox::asset::manager::ResourceManager;
use std::{fs, sync::LazyLock};

/// Makes a fuzz target. Built without cargo-fuzz, it replays the files on its command line.
#[macro_export]
macro_rules! target {
    ($check:expr) => {
        const CHECK: fn(&[u8]) = $check;

        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));

        #[cfg(not(fuzzing))]
        fn main() {
            std::env::args_os().skip(1).for_each(|file| CHECK(&std::fs::read(file).unwrap()));
        }
    };
}

const POINTS: usize = 9;

/// Bare prefabs, because the game's own would take longer to load than an input takes to read.
static ASSETS: LazyLock<ResourceManager> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap().keep();
    let prefabs = folder.join("data/prefabs");
    fs::create_dir_all(&prefabs).unwrap();
    let names = ["Rat", "Pig", "S", "B"];
    for name in names {
        let (mut scene, mut visitor) = (Scene::new(), Visitor::new());
        let root = scene.graph.get_root();
        scene.set_skybox(None);
        scene.graph[root].add_script(Enemy::default());
        scene.save("Scene", &mut visitor).unwrap();
        visitor.save_ascii_to_file(prefabs.join(format!("{name}.rgs"))).unwrap();
    }
    let assets = Stage::new(&Project::at(folder), Game::default()).assets().clone();
    Schedule::read(b"1,Rat,0", POINTS, &assets).expect("or no input would get past its first type");
    assets
});

/// A file is refused with a line that it has, or gives rows that a Spawner can play.
pub fn schedule(bytes: &[u8], format: Format) {
    if Format::of(bytes) != format {
        return;
    }
    match Schedule::read(bytes, POINTS, &ASSETS) {
        Ok(schedule) => {
            assert!(!schedule.rows.is_empty());
            for row in schedule.rows {
                let numbers = row.stats.into_iter().flatten().map(f64::from).chain(row.delay);
                assert!(numbers.into_iter().all(|number| number.is_finite() && number >= 0.0));
                assert!(row.points < 1 << POINTS);
            }
        }
        Err(problem) => {
            let breaks = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
            assert!(
                problem.line.is_none_or(|line| (1..=breaks + 1).contains(&line)),
                "{problem:?}"
            );
        }
    }
}

/// Whatever is read is the same after it has been saved, and a visit to the shop loses none of it.
pub fn save(bytes: &[u8]) {
    let (settings, _) = Settings::from_toml(bytes, controls::ALL);
    assert_eq!(
        Settings::from_toml(settings.to_toml().unwrap().as_bytes(), controls::ALL),
        (settings, vec![])
    );

    let item = |id: &str, kind| Item { id: id.into(), kind, ..Item::default() };
    let charm = item("Charm", ItemKind::Upgrade);
    let catalog =
        Catalog::from_iter([item("HP", ItemKind::Carried), item("Coin", ItemKind::Coin), charm]);
    let mut profile = Profile::default();
    is_save(bytes);
    match Reading::of(bytes).map(|reading| reading.contents) {
        Ok(Contents::Profile(read)) => profile = read,
        Ok(Contents::Unity(items)) => profile.import(&items, &catalog),
        Ok(Contents::Newer(_)) | Err(_) => return,
    }
    let again = Reading::of(profile.to_xml().unwrap().as_bytes()).unwrap();
    assert!(again.warnings.len() <= profile.other_rows.len());
    assert!(matches!(&again.contents, Contents::Profile(again) if *again == profile), "{again:?}");

    let after = profile.after_shopping(&profile.at_the_shop(catalog.clone()));
    assert_eq!(after.totals(&catalog), profile.totals(&catalog));
}
