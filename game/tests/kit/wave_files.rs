use crate::{project, utf16};
use everspawn::{files::SIZE_LIMIT, spawn::Schedule};

const CLEAN: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<Waves>
  <EnemyWaveData waveNo="2">
    <type>Pig</type>
    <spawnPosition>5</spawnPosition>
    <tagName>boss</tagName>
    <MS>1.5</MS>
    <AD>3</AD>
    <HP>10</HP>
  </EnemyWaveData>
</Waves>
"#;

#[test]
fn every_ordinary_spelling_reads_like_the_clean_file() {
    let stage = project::empty();
    let read =
        |bytes: &[u8]| Schedule::read(bytes, 4, stage.assets()).map(|schedule| schedule.rows);
    let clean = read(CLEAN.as_bytes()).unwrap();
    let row = &clean[0];
    assert_eq!(
        (&*row.kind.name, row.points, row.wave, row.boss, row.stats),
        ("Pig", 5, Some(2), true, Some([1.5, 3.0, 10.0]))
    );

    let korean = CLEAN.replace("UTF-8", "EUC-KR").replace("<type>", "<!-- 돼지 --><type>");
    let spellings = [
        format!("\u{feff}{CLEAN}").into_bytes(),
        utf16(&CLEAN.replace("UTF-8", "UTF-16")),
        encoding_rs::EUC_KR.encode(&korean).0.into_owned(),
        format!("\u{feff}{korean}").into(),
        CLEAN.replace("UTF-8", "utf-16").into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        format!("\n\n{CLEAN}").into(),
        CLEAN.to_lowercase().into(),
        CLEAN
            .replace(">10<", ">\n 10.0 <")
            .replace(">5<", ">5.0<")
            .replace("\"2\"", " ' 2 '")
            .into(),
        CLEAN.replace("Pig", "P<!-- oink -->&#105;<![CDATA[g]]>").into(),
        CLEAN
            .replace("<AD>3</AD>", "")
            .replace("<type>", "<AD>3</AD><amount>x</amount><art><HP>1</HP></art><type>")
            .into(),
        CLEAN.replace("<Waves>", "<a><Waves>").replace("</Waves>", "</Waves></a>").into(),
    ];
    for spelling in spellings {
        assert_eq!(read(&spelling).as_ref(), Ok(&clean), "{}", String::from_utf8_lossy(&spelling));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    let stage = project::empty();
    let deep = "<a>".repeat(70);
    let mistakes = [
        ("Pig", "Dragon", 4, "unknown type \"Dragon\""),
        ("Pig", "Stone", 4, "no Enemy script"),
        (">5<", ">0<", 5, "names no lane"),
        (">5<", ">17<", 5, "outside the 4 lanes"),
        (">5<", ">1.5<", 5, "whole number"),
        ("<AD>3</AD>", "", 3, "AD is missing"),
        (">3<", ">-3<", 8, "negative"),
        (">10<", ">NaN<", 9, "finite"),
        (">10<", ">1e99<", 9, "finite"),
        (">10<", ">1,000<", 9, "decimals or thousands"),
        ("<HP>", "<hp>1</hp><HP>", 9, "given twice"),
        ("</MS>", "</SM>", 7, "SM"),
        ("</Waves>", "", 12, "ends before"),
        ("</Waves>", "</Waves><Waves/>", 11, "second root"),
        ("UTF-8", "Klingon", 1, "encoding"),
        ("EnemyWaveData", "Row", 2, "no EnemyWaveData rows"),
        ("<MS>", &deep, 7, "64 levels"),
    ];
    for (right, wrong, line, cause) in mistakes {
        let text = CLEAN.replace(right, wrong);
        for bytes in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16(&text),
        ] {
            let problem = Schedule::read(&bytes, 4, stage.assets()).unwrap_err();
            assert!(
                problem.line == Some(line) && problem.message.contains(cause),
                "{wrong}: {problem:?}"
            );
        }
    }
    let latin =
        encoding_rs::WINDOWS_1252.encode(&CLEAN.replace("<HP>", "<!-- é --><HP>")).0.into_owned();
    assert_eq!(Schedule::read(&latin, 4, stage.assets()).unwrap_err().line, Some(9));
    let huge = format!("{CLEAN}{}", " ".repeat(SIZE_LIMIT));
    assert!(
        Schedule::read(huge.as_bytes(), 4, stage.assets()).unwrap_err().message.contains("16 MB")
    );
}

#[test]
fn a_misspelt_row_is_warned_of() {
    let text = CLEAN.replace("</Waves>", "<EnemyWaveDate/></Waves>");
    let schedule = Schedule::read(text.as_bytes(), 4, project::empty().assets()).unwrap();
    assert_eq!((schedule.rows.len(), schedule.warnings[0].line), (1, Some(11)));
}

#[test]
fn no_damage_to_a_file_makes_a_reader_panic() {
    let (stage, mut random) = (project::empty(), fastrand::Rng::with_seed(7));
    let korean = CLEAN.replace("UTF-8", "EUC-KR");
    let files = [
        CLEAN.into(),
        korean.into(),
        utf16(CLEAN),
        b"delay;type;point\n1,5;S;3\n".to_vec(),
        include_bytes!("../fixtures/profile-1.xml").to_vec(),
    ];
    let mut refused = 0;
    for round in 0..5000 {
        let mut bytes: Vec<u8> = files[round % files.len()].clone();
        let (from, to) = (random.usize(..bytes.len()), random.usize(..bytes.len()));
        match round % 3 {
            0 => bytes[to] = random.u8(..),
            1 => _ = bytes.splice(to..to, bytes[from..].to_vec()),
            _ => _ = bytes.drain(from.min(to)..from.max(to)),
        }
        refused += usize::from(
            Schedule::read(&bytes, 4, stage.assets()).is_err()
                & everspawn::save::Reading::of(&bytes).is_err(),
        );
    }
    assert!((2500..5000).contains(&refused), "{refused}");
}
