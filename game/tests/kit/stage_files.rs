use crate::{project, utf16};
use everspawn::spawn::Schedule;

const CLEAN: &str = "1.5,S,3\n2,B,8\n";

#[test]
fn every_ordinary_spelling_reads_like_the_clean_file() {
    let stage = project::empty();
    let read =
        |bytes: &[u8]| Schedule::read(bytes, 9, stage.assets()).map(|schedule| schedule.rows);
    let clean = read(CLEAN.as_bytes()).unwrap();
    let rows = clean.iter().map(|row| (row.delay, &*row.kind.name, row.points, row.boss));
    assert!(rows.eq([(Some(1.5), "S", 1 << 3, false), (Some(2.0), "B", 1 << 8, true)]));

    let spellings = [
        "\u{feff}1.5,S,3\r\n2,B,8",
        "1.5,S,3\r2,B,8\r",
        "\n 1.5 , s , 3 \n,,\n  \n2.0,b,8.0,,\n\n",
        "\"1.5\",\"S\",\"3\"\n2, \"B\", 8",
        "Delay,TYPE,point\n1.5,S,3\n2,B,8",
        "Stage 1, the coast, day one\n\ndelay,type,point\n1.5,S,3\n2,B,8",
        "point,note,type,delay\n3,first,S,1.5\n8,,B,2",
        "1.5\tS\t3\n2\tB\t8",
        "1,5;S;3\n2;B;8",
        "1,5;S;3,0\n2,0;B;8,0",
        "Stage 1;;\ndelay;type;point\n1,500;S;3\n2;B;8",
        "\"1,5\",S,3\n2,B,8",
        "sep=;\r\n1,5;S;3\r\n2;B;8",
        "\u{feff}\"SEP=,\"\ndelay,type,point\n1.5,S,3\n2,B,8",
        "sep=|\n1.5|S|3\n2|B|8",
    ];
    for spelling in spellings {
        assert_eq!(read(spelling.as_bytes()).as_ref(), Ok(&clean), "{spelling}");
        assert_eq!(
            read(&utf16(spelling.trim_start_matches('\u{feff}'))).as_ref(),
            Ok(&clean),
            "{spelling}"
        );
    }
}

#[test]
fn any_other_row_is_refused_with_its_line_and_cause_even_the_first() {
    let stage = project::empty();
    let mistakes = [
        ("Stage 1\n1,S,3", 1, "3 fields"),
        ("l,S,3\n1,S,3", 1, "not a number"),
        ("1,S,3\r\n\r\n\r\n1,X,3", 4, "unknown type"),
        ("1,S,3\r-1,S,3", 2, "negative"),
        ("delay,type,point,note\n1,S,0,\"big\n2,M,1,x", 2, "quote"),
        ("1,S,x\ndelay,type,point\n1,S,0", 1, "not a number"),
        ("1,S,9", 1, "9 spawn points"),
        ("sep=;\n1;S;3\n1;X;3", 3, "unknown type"),
        ("1,S,3\n<<<<<<< HEAD\n1,S,3\n=======\n1,M,3\n>>>>>>> main", 2, "merge conflict"),
        ("1,S,2.5", 1, "whole number"),
        ("1,5,S,3", 1, "found 4"),
        ("delay,type,point\n1,5,S,3", 2, "more fields"),
        ("delay,type,point\n1,S", 2, "point is missing"),
        ("delay,type,point\n", 1, "no lines"),
    ];
    for (text, line, cause) in mistakes {
        let problem = Schedule::read(text.as_bytes(), 9, stage.assets()).unwrap_err();
        assert!(
            problem.line == Some(line) && problem.message.contains(cause),
            "{text}: {problem:?}"
        );
    }
}

#[test]
fn a_name_saved_as_cp949_is_refused_with_advice_and_a_note_is_not() {
    let stage = project::empty();
    let read = |text| Schedule::read(&encoding_rs::EUC_KR.encode(text).0, 9, stage.assets());
    let problem = read("1,S,3\n1,쥐,3").unwrap_err();
    assert!(problem.line == Some(2) && problem.message.contains("save the file as UTF-8"));
    assert_eq!(read("delay,type,point,note\n1,S,3,쥐").unwrap().rows.len(), 1);
}
