//! A project of one's own, through the command line and with no cargo on the PATH.

use crate::{Ran, finish, program};
use everspawn::{
    Game, Stage,
    about::About,
    engine::{DataAsset, Project},
    ui::draw::Palette,
};
use everspawn_app::{Launch, Session};
use fyrox::gui::brush::Brush;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

const TEMPLATES: [&str; 7] =
    ["lanes", "SHOOTER", "Survivor", "tower-defence", "third-person", "first-person", "dungeon"];

pub struct Own {
    pub home: tempfile::TempDir,
    pub root: PathBuf,
}

impl Own {
    /// It is made from the data that an installed program carries.
    pub fn new(more: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut command =
            program(env!("CARGO_BIN_EXE_everspawn-installed"), home.path(), "new project");
        let made = finish(command.arg("나의 game").args(more).env("PATH", ""));
        assert_eq!((made.status, &*made.errors), (0, ""));
        Self { root: home.path().join("나의 game"), home }
    }

    pub fn run(&self, words: &[&str]) -> Ran {
        finish(
            crate::everspawn(self.home.path(), "")
                .args(words)
                .current_dir(&self.root)
                .env("PATH", ""),
        )
    }

    /// What a command printed. It must succeed with no warning.
    #[track_caller]
    pub fn ok(&self, words: &[&str]) -> String {
        let ran = self.run(words);
        assert_eq!((ran.status, &*ran.errors), (0, ""), "{words:?}");
        Vec::from_iter(ran.lines.iter().filter_map(|it| it.as_str())).join("\n")
    }

    /// Why a command failed. It must leave the project as it was.
    #[track_caller]
    pub fn refused(&self, words: &[&str]) -> String {
        let (before, ran) = (self.files(), self.run(words));
        assert_eq!(ran.status, 1, "{words:?}");
        assert!(self.files() == before, "{words:?} changed the project");
        ran.errors
    }

    pub fn stage(&self) -> Stage {
        Stage::new(&Project::at(&self.root), Game::default())
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = Project::at(&self.root).files_in("".as_ref()).unwrap().into_iter();
        paths.map(|it| (it.clone(), fs::read(self.root.join(it)).unwrap())).collect()
    }

    fn edit_game(&self, change: impl FnOnce(&mut About)) {
        let mut about = About::load(self.stage().assets()).unwrap();
        change(&mut about);
        about.write(&self.root.join("data/main.game")).unwrap();
    }
}

#[test]
fn a_new_project_plays_at_once_and_has_nothing_of_the_sample_game() {
    let own = Own::new(&[]);
    own.ok(&["check"]);
    assert_eq!(own.run(&["playtest", "first level", "--json"]).lines[0]["outcome"], "won");

    let (sample, files) = (Project::find(), own.files());
    for folder in
        ["levels", "cookbook", "prefabs", "items", "waves", "music", "art/models", "art/backdrops"]
    {
        for path in sample.files_in(&Path::new("data").join(folder)).unwrap() {
            let bytes = sample.read_whole(&path).unwrap();
            assert!(!files.values().any(|it| *it == bytes), "it has {}", path.display());
        }
    }
    assert!(!files.contains_key(Path::new("data/art/atlas.png")));

    let [one, other] = [&own, &Own::new(&[])].map(|it| About::load(it.stage().assets()).unwrap());
    assert_eq!(one.name, "나의 game");
    assert!(one.save_folder != other.save_folder && one.save_folder.starts_with("나의 game"));
    assert_eq!(About::load(Stage::empty().assets()).unwrap().save_folder, "everspawn");
}

#[test]
fn each_template_makes_a_level_with_an_early_kill_that_the_bot_wins() {
    let own = Own::new(&[]);
    for kind in TEMPLATES {
        let name = format!("내 {kind}");
        own.ok(&["new", "level", &name, "--template", kind]);
        let lines = own.run(&["playtest", &name, "--json", "--trace", "--seconds", "300"]).lines;
        let kill = lines.iter().find(|it| it["event"] == "kill").expect(kind);
        assert!(kill["t"].as_f64() < Some(60.0), "{kind}");
        assert_eq!(lines.last().unwrap()["outcome"], "won", "{kind}");
    }
    own.ok(&["new", "level", "second", "--template", "lanes"]);
    let (mut stage, count) =
        (own.stage(), |folder: &str| fs::read_dir(own.root.join(folder)).unwrap().count());
    assert_eq!(
        count("data/prefabs/starter"),
        count("data/templates/prefabs"),
        "each is copied once"
    );

    fs::remove_dir_all(own.root.join("data/templates")).unwrap();
    own.ok(&["check"]);
    fs::write(own.root.join("data/waves/second.xml"), "<broken").unwrap();
    let mut loads =
        |name: &str| stage.load(&Path::new("data/levels").join(name), &Default::default()).is_ok();
    assert_eq!(
        ["내 lanes.rgs", "second.rgs"].map(&mut loads),
        [true, false],
        "each has its own wave file"
    );
}

#[test]
fn nothing_is_overwritten_and_a_refusal_says_why() {
    let own = Own::new(&[]);
    assert!(own.refused(&["new", "project", "."]).contains("has a data folder already"));
    assert!(own.refused(&["new", "level", "FIRST LEVEL"]).contains("there is already"));
    assert!(own.refused(&["new", "level", "../up"]).contains("is no name"));
    assert!(own.refused(&["new", "level", "a", "--template", "racing"]).contains("Lanes, Shooter"));
    assert!(
        own.refused(&["new", "project", "b", "--rust", "nowhere"]).contains("neither a checkout")
    );
    let outside = crate::run(own.home.path(), "new level stray");
    assert!(outside.status == 1 && outside.errors.contains("in no project"));
}

#[test]
fn a_project_with_rust_depends_on_the_kit_by_its_url_or_its_path() {
    let kit = Project::find().root().to_string_lossy().into_owned();
    for (source, key) in [("https://example.org/kit.git", "git"), (&kit, "path")] {
        let own = Own::new(&["--rust", source]);
        let manifest = fs::read_to_string(own.root.join("Cargo.toml")).unwrap();
        assert_eq!(
            manifest.matches(&format!("{{ {key} = ")).count(),
            if key == "git" { 4 } else { 5 }
        );
        assert!(
            !fs::read_to_string(own.root.join("scripts/src/frenzy.rs"))
                .unwrap()
                .contains("00000000-")
        );
    }
}

#[test]
fn an_export_plays_on_its_own_under_the_games_name_and_only_a_sound_game_is_exported() {
    let own = Own::new(&[]);
    own.ok(&["export", "build/Moon 달"]);
    own.edit_game(|it| it.name = "Moon: 달".into());
    let exported = own.root.join("build/Moon 달");
    fs::write(exported.join("README.txt"), "mine").unwrap();
    own.ok(&["new", "level", "later", "--template", "shooter"]);
    own.ok(&["export"]);
    assert_eq!(fs::read_dir(&exported).unwrap().count(), 4, "the old program is gone");
    assert!(exported.join("README.txt").exists() && !exported.join("data/templates").exists());
    assert!(
        fs::read_to_string(exported.join("NOTICES.txt")).unwrap().contains("SIL Open Font License")
    );

    let moved = own.home.path().join("elsewhere");
    fs::rename(exported, &moved).unwrap();
    let game = moved.join("Moon 달").with_extension(std::env::consts::EXE_EXTENSION);
    let mut command = program(game.to_str().unwrap(), own.home.path(), "playtest later --json");
    assert_eq!(finish(command.current_dir(Project::find().root())).lines[0]["outcome"], "won");

    assert!(own.refused(&["export", "data/art"]).contains("other files"));
    assert!(own.refused(&["export", "build/../data/out"]).contains("its own data"));
    fs::write(own.root.join("data/waves/later.csv"), "1,Nobody,0").unwrap();
    assert!(own.refused(&["export"]).contains("Nobody"));
}

#[test]
fn the_game_asset_names_the_game_orders_its_levels_and_can_close_the_shop() {
    let own = Own::new(&[]);
    own.ok(&["new", "level", "Zenith"]);
    let title = || {
        let project = Project::at(&own.root);
        Session::new(
            Game::default(),
            Launch { levels: project.levels(), project: Some(project), ..Launch::default() },
        )
    };
    let session = title();
    assert!(session.shows("나의 game") && session.shows("Shop") && !session.shows("Everspawn"));

    let green = fyrox::core::color::Color::opaque(1, 200, 3);
    own.edit_game(|it| {
        (it.levels, it.has_shop, it.theme.colors.panel) = (vec!["zenith".into()], false, green)
    });
    let mut session = title();
    assert!(!session.shows("Shop"));
    let widgets = session.stage.headless.engine.user_interfaces.first().nodes();
    let has = |color| widgets.iter().any(|it| it.background() == Brush::Solid(color));
    assert!(has(green) && !has(Palette::default().panel));
    session.click_on(&["Play"]);
    assert!(session.find_text("Zenith").unwrap().x < session.find_text("First level").unwrap().x);

    own.edit_game(|it| it.levels.push("gone".into()));
    assert!(own.run(&["check", "data/main.game"]).errors.contains("no level \"gone\""));
    own.edit_game(|it| it.save_folder = "../everspawn".into());
    assert!(own.refused(&[]).contains("the save folder must be"));
}
