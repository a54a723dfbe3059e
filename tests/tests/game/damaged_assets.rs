//! One file of each kind is cut short or removed, and the real game must name it and keep the save.

use crate::everspawn;
use std::fs;
use tests::{Desktop, copy_of_the_project, eventually};

const PROFILE: &str = include_str!("../../../game/tests/fixtures/profile-2.xml");

#[test]
fn a_damaged_or_missing_asset_is_named_and_nothing_is_lost() {
    let (project, desktop) = (copy_of_the_project(), Desktop::start());
    let (home, log) = (project.path(), project.path().join("errors.log"));
    fs::create_dir(home.join("save")).unwrap();
    fs::write(home.join("save/profile.xml"), PROFILE).unwrap();
    fs::write(home.join("save/settings.toml"), "quality = 'lowest'").unwrap();
    for (file, words) in [
        ("art/atlas.png", "play farm"),
        ("art/icons/coin.png", "play farm"),
        ("art/models/imp.glb", "play meadow"),
        ("art/ui/gear.png", ""),
        ("items/Charm.item", "play farm"),
        ("levels/farm.rgs", "play farm"),
        ("music/farm.ogg", "play farm"),
        ("music/title.ogg", ""),
        ("prefabs/Turnip.rgs", "play farm"),
        ("sounds/tick.wav", "play farm"),
        ("ui/title.ui", ""),
        ("waves/farm.xml", "play farm"),
    ] {
        let path = home.join("data").join(file);
        let whole = fs::read(&path).unwrap();
        // A level or an item that is gone is only not on offer.
        let may_go = file.starts_with("levels") || file.starts_with("items");
        for is_removed in [false, !may_go] {
            if is_removed { fs::remove_file(&path) } else { fs::write(&path, &whole[..30]) }
                .unwrap();
            let mut command = everspawn(home, words);
            let mut game = desktop.start_program(command.stderr(fs::File::create(&log).unwrap()));
            eventually(&format!("{file} is named"), || {
                let has_ended = game.has_ended();
                let errors = fs::read_to_string(&log).unwrap();
                let is_named = errors
                    .lines()
                    .any(|line| line.starts_with("everspawn: ") && line.contains(file));
                assert!(
                    !errors.contains("panicked") && (is_named || !has_ended),
                    "{file}: {errors}"
                );
                is_named.then_some(())
            });
            drop(game);
            let saved = fs::read_to_string(home.join("save/profile.xml")).unwrap();
            // It may have been saved again, as the newest version.
            let mut rows = PROFILE.lines().filter(|line| !line.starts_with("<Profile"));
            assert!(rows.all(|row| saved.contains(row)), "{file}: {saved}");
        }
        fs::write(path, whole).unwrap();
    }
}
