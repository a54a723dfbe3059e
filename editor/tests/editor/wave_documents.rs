use editor::waves::{Document, Edit};
use everspawn::Stage;
use std::fs;
use tempfile::NamedTempFile;

const RAT: &str = "<EnemyWaveData waveNo='1' note=\"mine\"><type>Rat</type><!-- 쥐 --><spawnPosition>1</spawnPosition><MS>2</MS><AD>1</AD><hp>3</hp><art><HP/></art></EnemyWaveData>";
const PIG: &str = "<EnemyWaveData waveNo='2' type='Pig' spawnPosition='2' MS='1' AD='1' HP='9'/>";

fn waves(encoding: &str, rows: &[&str]) -> String {
    format!(
        "<?xml version='1.0' encoding='{encoding}'?>\r\n<W>\r\n\t<!-- first -->\r\n\t{}\r\n</W>",
        rows.join("\r\n\t")
    )
}

fn open(bytes: &[u8]) -> (Document, NamedTempFile) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    (Document::open(file.path(), 4, Stage::empty().assets()).unwrap(), file)
}

fn set(field: &'static str, value: &str) -> Edit {
    Edit::Set(field, value.into())
}

#[test]
fn edits_keep_comments_unknown_fields_line_ends_and_the_encoding() {
    for name in ["UTF-8", "EUC-KR", "UTF-16"] {
        let encode = |text: String| match name {
            "UTF-16" => {
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            _ => encoding_rs::Encoding::for_label(name.as_bytes())
                .unwrap()
                .encode(&text)
                .0
                .into_owned(),
        };
        let (mut document, file) = open(&encode(waves(name, &[RAT, PIG])));
        let edits = [
            (0, set("HP", "7.5")),
            (1, set("tagName", "boss")),
            (1, set("waveNo", "3")),
            (0, Edit::MoveDown),
            (1, Edit::Duplicate),
            (0, Edit::Duplicate),
            (1, Edit::Delete),
        ];
        edits.iter().for_each(|(row, edit)| document.edit(*row, edit).unwrap());
        document.save().unwrap();
        let (rat, pig) = (
            RAT.replace(">3<", ">7.5<"),
            PIG.replace(" waveNo='2'", " tagName=\"boss\" waveNo='3'"),
        );
        assert_eq!(fs::read(&file).unwrap(), encode(waves(name, &[&pig, &rat, &rat])), "{name}");

        edits.iter().for_each(|_| document.undo().unwrap());
        assert_eq!(document.bytes(), encode(waves(name, &[RAT, PIG])));
    }
}

#[test]
fn a_stage_file_keeps_its_title_columns_and_decimal_commas() {
    let (mut document, _file) =
        open("Coast\n\npoint;note;type;delay\n1;\"a;b\";S;1,5\n2;;M;2".as_bytes());
    for (row, edit) in [
        (0, set("delay", "0.25")),
        (1, set("type", "L")),
        (1, Edit::Duplicate),
        (2, set("point", "3")),
        (0, Edit::MoveDown),
    ] {
        document.edit(row, &edit).unwrap();
    }
    assert_eq!(
        String::from_utf8(document.bytes()).unwrap(),
        "Coast\n\npoint;note;type;delay\n2;;L;2\n1;\"a;b\";S;0,25\n3;;L;2"
    );
}

#[test]
fn an_edit_that_the_game_would_refuse_is_not_made() {
    let (mut document, _file) = open(waves("UTF-8", &[PIG]).as_bytes());
    for edit in [set("spawnPosition", "0"), Edit::Delete, Edit::MoveDown] {
        assert!(document.edit(0, &edit).is_err() && !document.is_changed());
    }
}

#[test]
fn saving_does_not_overwrite_what_another_program_wrote() {
    let (mut document, file) = open(waves("UTF-8", &[PIG]).as_bytes());
    document.edit(0, &Edit::Duplicate).unwrap();
    fs::write(&file, "theirs").unwrap();
    assert!(document.save().is_err() && fs::read(&file).unwrap() == b"theirs");
}
