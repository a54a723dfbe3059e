//! A project's files as people, git and other programs really leave them.

use crate::{everspawn, run};
use std::{fs, path::Path, process::Stdio};
use tests::{copy_of_the_project, replace_in};

const RAT: &str = "data/prefabs/Rat.rgs";
const SPEED: &str = "Speed[Value<f32:2.5>Flags<u8:1>]{}";

fn line_of(file: &Path, text: &str) -> usize {
    1 + fs::read_to_string(file).unwrap().lines().position(|line| line.contains(text)).unwrap()
}

/// The command ends with this status, and one line of its errors has all these words.
#[track_caller]
fn says(project: &Path, command: &str, status: i32, words: &[&str]) {
    let ran = run(project, command);
    let is_it = |line: &str| words.iter().all(|word| line.contains(word));
    assert!(ran.status == status && ran.errors.lines().any(is_it), "{command}: {}", ran.errors);
}

#[test]
fn a_merge_conflict_is_refused_with_its_line_in_any_kind_of_file() {
    for (file, field) in [
        (RAT, SPEED),
        ("data/levels/farm.rgs", "Title["),
        ("data/items/HP.item", "Icon["),
        ("data/ui/hud.ui", "Width["),
        ("data/waves/farm.xml", "<type>"),
    ] {
        let project = copy_of_the_project();
        let path = project.path().join(file);
        let (line, text) = (line_of(&path, field), fs::read_to_string(&path).unwrap());
        let own = text.lines().nth(line - 1).unwrap();
        let both = format!("<<<<<<< HEAD\n{own}\n=======\n{own}\n>>>>>>> main");
        fs::write(&path, text.replacen(own, &both, 1)).unwrap();
        let words = [file.rsplit('/').next().unwrap(), &format!("line {line}"), "merge conflict"];
        says(project.path(), "check", 1, &words);
        if !file.ends_with("ui") {
            says(project.path(), "playtest farm", 1, &words);
        }
    }
}

#[test]
fn a_field_that_is_misspelt_mistyped_or_repeated_gets_a_warning() {
    for (new, words) in [
        (SPEED.replace("Speed", "Sped"), "\"Sped\" is unknown"),
        (SPEED.replace("f32:2.5", "u32:2"), "\"Speed\" is given as u32"),
        (format!("{SPEED} {SPEED}"), "\"Speed\" is given twice"),
    ] {
        let project = copy_of_the_project();
        let line = format!("Rat.rgs, line {}", line_of(&project.path().join(RAT), SPEED));
        replace_in(&project.path().join(RAT), SPEED, &new);
        says(project.path(), &format!("check {RAT}"), 0, &[&line, "warning", words]);
        says(project.path(), "playtest farm --seconds 1", 0, &[&line, words]);
    }
}

#[test]
fn a_prefab_that_notepad_saved_plays_the_same() {
    let project = copy_of_the_project();
    let clean = run(project.path(), "playtest farm --seconds 20 --json").lines;
    let text = fs::read_to_string(project.path().join(RAT)).unwrap().replace('\n', "\r\n");
    fs::write(project.path().join(RAT), format!("\u{feff}{text}")).unwrap();
    assert_eq!(run(project.path(), "playtest farm --seconds 20 --json").lines, clean);
}

#[test]
fn an_asset_copied_with_its_meta_file_is_named_with_its_original() {
    let project = copy_of_the_project();
    for extension in ["rgs", "rgs.meta"] {
        let [old, new] = ["Rat", "Mouse"]
            .map(|name| project.path().join(format!("data/prefabs/{name}.{extension}")));
        fs::copy(old, new).unwrap();
    }
    for command in ["check", "playtest farm"] {
        says(project.path(), command, 1, &["Rat.rgs", "Mouse.rgs"]);
    }
}

#[test]
fn what_macos_and_spreadsheets_leave_beside_files_is_passed_over() {
    let project = copy_of_the_project();
    let clean = run(project.path(), "check").lines;
    for file in [
        "prefabs/._Rat.rgs",
        "prefabs/._Rat.rgs.meta",
        "levels/._farm.rgs",
        "items/._HP.item",
        "waves/.~lock.skies.csv#",
        "waves/~$skies.csv",
    ] {
        fs::write(project.path().join("data").join(file), b"\0\x05\x16\x07Mac OS X").unwrap();
    }
    let ran = run(project.path(), "check");
    assert_eq!((ran.status, &*ran.errors, ran.lines), (0, "", clean));
    assert_eq!(run(project.path(), "playtest farm --seconds 1").status, 0);
}

#[test]
fn a_decomposed_file_name_matches_the_name_as_typed() {
    let project = copy_of_the_project();
    for (old, new) in
        [("prefabs/Pig", "prefabs/\u{110c}\u{1171}"), ("levels/skies", "levels/\u{1112}\u{1161}")]
    {
        for extension in ["rgs", "rgs.meta"] {
            let [old, new] =
                [old, new].map(|name| project.path().join(format!("data/{name}.{extension}")));
            fs::rename(old, new).unwrap();
        }
    }
    fs::write(project.path().join("a.csv"), "0,쥐,0").unwrap();
    let ran = run(project.path(), "playtest 하 --waves a.csv --seconds 5 --json");
    assert_eq!(
        ran.lines.first().map(|run| &run["spawned"]["쥐"]),
        Some(&1.into()),
        "{}",
        ran.errors
    );
}

#[test]
fn a_broken_screen_is_named() {
    let project = copy_of_the_project();
    let file = project.path().join("data/ui/title.ui");
    fs::write(&file, &fs::read(&file).unwrap()[..900]).unwrap();
    says(project.path(), "check", 1, &["title.ui"]);
}

#[test]
fn check_fails_even_if_nobody_reads_its_results() {
    let project = copy_of_the_project();
    replace_in(&project.path().join("data/waves/farm.xml"), "Boar", "Bore");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = everspawn(project.path(), "check");
    assert_eq!(check.stdout(writer).stderr(Stdio::null()).status().unwrap().code(), Some(1));
}
