use everspawn::{
    controls,
    engine::Quality,
    input::{Key, KeyCode},
};
use everspawn_app::{Settings, SettingsFile};
use std::fs;

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn read(file: &[u8]) -> (Settings, Vec<everspawn::files::Problem>) {
    Settings::from_toml(file, controls::ALL)
}

fn chosen() -> Settings {
    let mut settings = Settings {
        music_volume: 35,
        full_screen: true,
        quality: Some(Quality::Low),
        ui_scale: 120,
        ..Settings::default()
    };
    settings.keys.bind(controls::BOMB, 0, Key::Board(KeyCode::KeyZ)).unwrap();
    settings
}

#[test]
fn the_first_released_file_opens_whole() {
    let file = include_bytes!("../../../tests/fixtures/settings-1.toml");
    assert_eq!(read(file), (chosen(), vec![]));
}

#[test]
fn settings_come_back_however_an_editor_has_saved_them() {
    let text = chosen().to_toml().unwrap();
    let retyped =
        text.replace("\"low\"", "'Low'").replace("35", "35.0").replace("[\"Z\"]", "\"z\"");
    for file in
        [text.clone().into(), utf16(&text), text.replace('\n', "\r\n").into(), retyped.into()]
    {
        assert_eq!(read(&file), (chosen(), vec![]));
    }
}

#[test]
fn a_wrong_line_is_named_and_the_others_still_count() {
    for wrong in [
        "ui_scale = 900",
        "ui_scale = ",
        "colour = 1",
        "quality = \"ultra\"",
        "[keys]\nbomb = \"W\"",
    ] {
        let (settings, problems) = read(format!("music_volume = 5\n{wrong}\n").as_bytes());
        assert_eq!(settings, Settings { music_volume: 5, ..Settings::default() }, "{wrong}");
        assert_eq!(problems[0].line, Some(1 + wrong.lines().count() as u64), "{wrong}");
    }
}

#[test]
fn a_damaged_file_is_named_and_set_aside_before_it_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), "music_vol").unwrap();
    let (file, _) = SettingsFile::open(folder.path(), controls::ALL);
    assert!(file.notice.as_ref().unwrap().contains("settings.toml, line 1"));
    file.write(&chosen()).unwrap();
    assert_eq!(fs::read(folder.path().join("settings.damaged-1")).unwrap(), b"music_vol");
    assert_eq!(SettingsFile::open(folder.path(), controls::ALL).1, chosen());
}

#[test]
fn no_rebinding_leaves_a_control_without_a_key_or_a_key_with_two_jobs() {
    let (mut random, mut settings) = (fastrand::Rng::with_seed(1), Settings::default());
    let keys =
        ["W", "A", "E", "Z", "Space", "Click", "F3", "1"].map(|name| Key::named(name).unwrap());
    for _ in 0..2000 {
        let (control, place) = (*random.choice(controls::ALL).unwrap(), random.usize(..3));
        match random.choice(keys).filter(|_| random.u8(..4) > 0) {
            Some(key) => _ = settings.keys.bind(control, place, key),
            None => _ = settings.keys.unbind(control, place),
        }
        // The reader refuses both faults.
        let again = read(settings.to_toml().unwrap().as_bytes());
        assert_eq!(again, (settings.clone(), vec![]));
    }
}

const DASH: controls::Control = controls::Control {
    name: "dash",
    title: "Dash",
    keys: &[Key::Board(KeyCode::KeyZ)],
    pad_buttons: &[],
};

#[test]
fn a_control_that_a_game_adds_never_takes_a_key_that_the_player_chose() {
    let all = [controls::ALL, &[DASH]].concat();
    let (settings, problems) = Settings::from_toml(chosen().to_toml().unwrap().as_bytes(), &all);
    assert_eq!(
        (settings.keys.keys(controls::BOMB), settings.keys.keys(DASH), problems),
        (DASH.keys, &[][..], vec![])
    );
    assert_eq!(
        Settings::from_toml(settings.to_toml().unwrap().as_bytes(), &all),
        (settings, vec![])
    );
}

#[test]
fn a_default_key_or_a_name_that_is_taken_is_named() {
    let walks = controls::Control { keys: controls::UP.keys, ..DASH };
    let (_, faults) = everspawn_app::Bindings::new(&[controls::ALL, &[walks, DASH]].concat());
    assert_eq!(
        faults,
        [
            "the control dash: W is the key for up too",
            "the control dash: another control has that name"
        ]
    );
}
