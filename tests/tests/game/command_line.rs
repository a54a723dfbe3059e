use crate::run;
use serde_json::json;
use std::fs;
use tempfile::TempDir;

const WAVES: &str = r#"<Level>
<EnemyWaveData waveNo="1"><type>Rat</type><spawnPosition>4</spawnPosition><MS>2</MS><AD>1</AD><HP>3</HP></EnemyWaveData>
<EnemyWaveData waveNo="2"><type>pig</type><spawnPosition>3</spawnPosition><MS>2</MS><AD>1</AD><HP>2</HP></EnemyWaveData>
</Level>"#;
const ITEMS: &str = r#"<ItemDB>
<Item SlotNumber="0" Name="HP" Count="13" MaxCount="50"/>
<Item SlotNumber="1" Name="Flask" Count="1" MaxCount="1"/>
</ItemDB>"#;

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());
    home
}

#[test]
fn a_playtest_prints_its_trace_and_then_its_result() {
    let home = folder_with(&[("a.xml", WAVES)]);
    let ran = run(home.path(), "playtest farm --waves a.xml --json --trace");
    let spawn = ran.lines.iter().find(|line| line["event"] == "spawn").unwrap();
    assert_eq!(
        *spawn,
        json!({"event": "spawn", "t": 3.5, "prefab": "Rat", "x": 12.0, "y": -2.2, "z": 0.0})
    );
    let result = ran.lines.last().unwrap();
    assert_eq!(
        (ran.status, &result["outcome"], &result["kills"], &result["score"]),
        (0, &json!("won"), &json!(3), &json!(30))
    );
    assert_eq!(result["spawned"], json!({"Pig": 2, "Rat": 1}));
    assert_eq!(run(home.path(), "playtest farm --seconds 5 --json").lines[0]["outcome"], "timeout");
}

#[test]
fn check_counts_spawns_and_items_and_passes_the_project() {
    let home = folder_with(&[("a.xml", WAVES), ("b.txt", "1,S,8\n1,s,0\n1,B,2"), ("c.xml", ITEMS)]);
    let ran = run(home.path(), "check a.xml b.txt c.xml --json");
    assert_eq!(
        ran.lines[0],
        json!({"file": "a.xml", "kind": "waves", "spawns": {"Pig": 2, "Rat": 1}, "problems": []})
    );
    assert_eq!(
        ran.lines[1],
        json!({"file": "b.txt", "kind": "stage", "spawns": {"B": 1, "S": 2}, "problems": []})
    );
    assert_eq!(ran.lines[2]["items"], json!({"Flask": 1, "HP": 13}));
    assert_eq!((ran.status, &ran.lines[2]["problems"][0]["line"]), (0, &json!(3)));
    assert_eq!(run(home.path(), "check").status, 0);
    assert_eq!(run(home.path(), "check b.txt --level farm").status, 1);
}

#[test]
fn bad_input_is_named_with_status_1_and_wrong_usage_has_status_2() {
    let home =
        folder_with(&[("a.xml", &WAVES.replace(">3</sp", ">16</sp")), ("b.rgs", "no scene")]);
    for words in ["playtest farm --waves a.xml", "play farm --waves a.xml", "check a.xml"] {
        let ran = run(home.path(), words);
        assert!(
            ran.status == 1 && ran.errors.contains("a.xml, line 3: spawnPosition is 16"),
            "{}",
            ran.errors
        );
    }
    for (words, named) in [
        ("playtest moon", "farm"),
        ("playtest b.rgs", "b.rgs"),
        ("check gone.xml", "gone.xml"),
        ("", "playtest"),
    ] {
        let ran = run(home.path(), words);
        assert!(ran.status == 1 && ran.errors.contains(named), "{words}: {}", ran.errors);
    }
    for words in [
        "playtest",
        "playtest farm --bot clever",
        "playtest farm --runs 0",
        "playtest farm --seconds NaN",
    ] {
        assert_eq!(run(home.path(), words).status, 2, "{words}");
    }
}

#[test]
fn an_import_adds_to_the_profile_and_a_bad_file_changes_nothing() {
    let home = folder_with(&[
        ("good.xml", ITEMS),
        ("bad.xml", &ITEMS.replace("Count=\"1\" ", "Count=\"-1\" ")),
    ]);
    assert_eq!([(); 2].map(|()| run(home.path(), "import good.xml").status), [0, 0]);
    let bad = run(home.path(), "import bad.xml");
    assert!(bad.status == 1 && bad.errors.contains("bad.xml, line 3"), "{}", bad.errors);
    let saved = &run(home.path(), "check save/profile.xml --json").lines[0];
    assert_eq!((&saved["kind"], &saved["items"]), (&json!("save"), &json!({"Flask": 2, "HP": 26})));
}
