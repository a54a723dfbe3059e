//! The game's words, in English and in Korean.

use everspawn::{
    actor::{Outcome, Phase},
    engine::Project,
    inventory::{SlotId, Stack},
    prelude::*,
    text::{Languages, TextFile, message_id},
    ui::draw::fonts::hangul_font,
};
use everspawn_app::Launch;
use fyrox::gui::message::KeyCode::*;
use std::{collections::BTreeSet, fs, path::Path};
use tests::{Session, copy_of_the_project, replace_in};

fn title(project: Project, language: &str, save_folder: Option<&Path>) -> Session {
    let (languages, save_folder) = (vec![language.into()], save_folder.map(Path::to_owned));
    Session::new(Launch {
        levels: project.levels(),
        project: Some(project),
        languages,
        save_folder,
        ..Launch::default()
    })
}

#[track_caller]
fn assert_all_korean(session: &Session) {
    let printed_on_keys =
        ["Enter", "Esc", "Shift", "Ctrl", "Tab", "Delete", "Everspawn", "Language", "HUD", "GPU"];
    for (text, _) in session.texts() {
        let mut words = text.split(|it: char| !it.is_ascii_alphabetic());
        assert_eq!(
            words.find(|it| it.len() > 2 && !printed_on_keys.contains(it)),
            None,
            "in {text:?}"
        );
    }
}

#[test]
fn every_screen_follows_a_korean_system() {
    let mut session = title(Project::find(), "ko-KR", None);
    for label in ["설정", "키 설정", "뒤로", "뒤로", "상점", "완료", "게임 시작"] {
        assert_all_korean(&session);
        session.click_on(&[label]);
    }
    for level in ["농장", "대군", "도시", "갈림길"] {
        assert_all_korean(&session);
        session.click_on(&[level]);
        assert_all_korean(&session);
        let slot = SlotId { container: session.storage().bag().unwrap(), slot: 0 };
        for item in session.storage().catalog.items().cloned().collect::<Vec<_>>() {
            let stack = Some(Stack { item, count: 1 });
            session.stage.change(|level, _| {
                level.world.storage.containers[slot.container].slots[0].stack = stack
            });
            session.keys(&[KeyE]);
            session.point_at(slot);
            assert_all_korean(&session);
            session.keys(&[KeyE]);
        }
        session.keys(&[Escape]);
        assert_all_korean(&session);
        session.keys(&[Escape]);
        session.stage.change(|level, _| level.queue(Effect::Phase(Phase::Over(Outcome::Won))));
        session.stage.run(2.5);
        assert_all_korean(&session);
        session.click_on(&["레벨 선택"]);
    }
}

#[test]
fn the_language_is_a_setting_that_takes_effect_at_once_and_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = title(Project::find(), "fr-FR", Some(folder.path()));
    session.click_on(&["Settings", "Language", "Language"]);
    assert!(session.shows("한국어"));
    assert_all_korean(&session);
    drop(session);
    let mut session = title(Project::find(), "en-US", Some(folder.path()));
    session.click_on(&["설정", "한국어"]);
    assert!(session.shows("Volume") && session.app().settings().language.is_none());
}

#[test]
fn a_designer_adds_a_language_and_check_names_what_it_lacks() {
    let copy = copy_of_the_project();
    let check = |file: &str| crate::run(copy.path(), &format!("check data/text/{file}"));
    assert_eq!(check("ko.ftl").errors, "");
    replace_in(&copy.path().join("data/text/ko.ftl"), "Bone-amulet =", "Bone-amulett =");
    assert!(
        check("ko.ftl")
            .errors
            .contains("data/items/Amulet.item is missing: Bone-amulet = Bone amulet")
    );

    let french = "\u{feff}Play = Jouer\r\nFarm = Ferme\r\nlevel-best = Record { $scor }\r\nnot fluent\r\nBag = {sac}\r\n";
    fs::write(copy.path().join("data/text/fr.ftl"), french).unwrap();
    let found = check("fr.ftl");
    let expected = [
        "fr.ftl, line 4",
        "level-best has no variable $scor",
        "Bag names sac, which is no message",
        "the kit is missing: card-rank = Rank {$rank}",
    ];
    assert!(
        found.status == 1 && expected.iter().all(|it| found.errors.contains(it)),
        "{}",
        found.errors
    );
    let mut session = title(Project::at(copy.path()), "fr-CA", None);
    session.click_on(&["Jouer"]);
    assert!(["Ferme", "Not played yet", "fr.ftl, line 4"].iter().all(|it| session.shows(it)));
}

#[test]
fn the_kit_has_each_message_that_its_code_asks_for_and_a_font_for_all_its_korean() {
    let (kit, project) = (Languages::built_in(), Project::find());
    let ids = |tag: &str| {
        kit.files
            .iter()
            .filter(|it| it.tag() == tag)
            .flat_map(TextFile::ids)
            .collect::<BTreeSet<_>>()
    };
    assert!(kit.files.iter().all(|it| it.problems.is_empty()) && ids("en").is_subset(&ids("ko")));
    for path in
        project.files_in("game".as_ref()).unwrap().iter().chain([&"data/text/ko.ftl".into()])
    {
        let text = String::from_utf8_lossy(&project.read_whole(path).unwrap()).into_owned();
        let text = text.replace("built_in_text!", "");
        for id in text.split("text!(\"").skip(1).filter_map(|it| it.split('"').next()) {
            assert!(ids("en").contains(id), "{id} in {}", path.display());
        }
        let font = hangul_font();
        let font = font.data_ref();
        let mut hangul =
            text.chars().filter(|it| ('가'..='힣').contains(it) && path.ends_with("ko.ftl"));
        assert_eq!(hangul.find(|&it| !font.inner.as_ref().unwrap().has_glyph(it)), None);
    }
}

#[test]
fn the_id_of_a_text_never_changes_and_tells_it_from_others() {
    let texts = [
        "Bone amulet",
        " boss-taunt ",
        "Ambush!",
        "Ambush?",
        "검",
        "\u{1100}\u{1165}\u{11b7}",
        "3 / 4",
    ];
    let ids = texts.map(|it| message_id(it).unwrap_or_default());
    assert_eq!(
        ids,
        [
            "Bone-amulet",
            "boss-taunt",
            "Ambush-cff2",
            "Ambush-cdf2",
            "text-19d57fe7",
            "text-19d57fe7",
            ""
        ]
    );
}
