//! Reads lines of `delay,type,point`, as typed or as a spreadsheet saves them.

use super::{Row, Schedule, schedule::EnemyKinds};
use crate::files::{
    Comma, Problem, not_utf8, parse_number, parse_whole, within_limit, without_conflict,
};
use csv::{ReaderBuilder, StringRecord};

/// The names of the columns.
pub const COLUMNS: [&str; 3] = ["delay", "type", "point"];

const LONGEST_LINE: usize = 64 << 10;

/// How a stage file is laid out, for editing it.
#[derive(Debug)]
pub struct Table {
    /// What parts its cells.
    pub delimiter: u8,
    /// Each row's line, and its columns if a header names them.
    pub rows: Vec<(u64, Option<[usize; 3]>)>,
}

pub(super) fn read(bytes: &[u8], points: u32, kinds: &mut EnemyKinds) -> Result<Schedule, Problem> {
    within_limit(bytes)?;
    without_conflict(bytes)?;
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    // The csv crate counts only line feeds.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A title or a column of notes may be in any encoding: nothing reads it.
    read_text(&text, points, kinds).map_err(|problem| {
        let shown = |line: u64| text.lines().nth(line as usize - 1).unwrap_or_default();
        let is_garbled = |&line: &u64| shown(line).contains(char::REPLACEMENT_CHARACTER);
        problem.line.filter(|line| has_bad_bytes && is_garbled(line)).map_or(problem, not_utf8)
    })
}

/// The delimiter that a first line such as `sep=;` names for Excel.
fn declared_delimiter(text: &str) -> Option<u8> {
    let line = text.lines().next()?.trim_start_matches('"').as_bytes();
    let (&[s, e, p, b'=', delimiter], rest) = line.split_first_chunk()? else { return None };
    let is_padding = |&byte: &u8| byte == delimiter || b"\" ".contains(&byte);
    ([s, e, p].eq_ignore_ascii_case(b"sep") && delimiter.is_ascii() && rest.iter().all(is_padding))
        .then_some(delimiter)
}

fn read_text(text: &str, points: u32, kinds: &mut EnemyKinds) -> Result<Schedule, Problem> {
    if let Some(long) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        return Err(Problem::at(long as u64 + 1, "the line is longer than the limit of 64 kB"));
    }
    let full_lines = |delimiter| {
        lines(text, delimiter).take(50).filter(|line| line.filled().count() >= 3).count()
    };
    let declared = declared_delimiter(text);
    let likeliest = || b",\t;".iter().copied().max_by_key(|&it| full_lines(it));
    let delimiter = declared.or_else(likeliest).unwrap_or(b',');
    let comma = if delimiter == b';' { Comma::Decimal } else { Comma::Unknown };

    // A title may stand above a header, but nothing that looks like a spawn is one.
    let first =
        lines(text, delimiter).find(|line| line.header().is_some() || line.is_like_a_spawn());
    let title_ends = first
        .filter(|line| line.header().is_some())
        .map_or(1 + u64::from(declared.is_some()), |line| line.number);

    let (mut schedule, mut header) = (Schedule::default(), None);
    let table = schedule.table.insert(Table { delimiter, rows: Vec::new() });
    for line in lines(text, delimiter).skip_while(|line| line.number < title_ends) {
        match line.header() {
            Some(columns) => header = Some(columns),
            None => {
                let row = line.fields(header).and_then(|fields| row(fields, comma, points, kinds));
                table.rows.push((line.number, header.map(|header| header.columns)));
                schedule.rows.push(row.map_err(|cause| Problem::at(line.number, cause))?);
            }
        }
    }
    if schedule.rows.is_empty() {
        return Err(Problem::at(1, "the file has no lines of delay,type,point"));
    }
    Ok(schedule)
}

fn row(
    [delay, name, point]: [&str; 3],
    comma: Comma,
    points: u32,
    kinds: &mut EnemyKinds,
) -> Result<Row, String> {
    let delay = parse_number("delay", delay, comma)?;
    let kind = kinds.kind(name)?;
    let point = parse_whole("point", point, comma)?;
    if point >= points.into() {
        return Err(format!(
            "point is {point}, but there are {points} spawn points, numbered from 0"
        ));
    }
    Ok(Row {
        boss: kind.boss,
        kind,
        points: 1 << point,
        delay: Some(delay),
        wave: None,
        stats: None,
    })
}

struct Line {
    number: u64,
    record: StringRecord,
}

#[derive(Clone, Copy)]
struct Header {
    columns: [usize; 3],
    width: usize,
}

/// The lines that hold anything.
fn lines(text: &str, delimiter: u8) -> impl Iterator<Item = Line> {
    let mut format = ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(delimiter);
    // Reading cannot fail: the text is in memory and rows may have any length.
    let records = format.from_reader(text.as_bytes()).into_records().flatten();
    let lines = records.filter_map(|record| {
        let start = record.position()?;
        let skipped = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n');
        Some(Line { number: start.line() + skipped.count() as u64, record })
    });
    lines.filter(|line| line.filled().next().is_some())
}

impl Line {
    fn cells(&self) -> impl Iterator<Item = &str> {
        // A quote that follows a space is text to the csv crate.
        self.record.iter().map(|cell| cell.trim().trim_matches('"').trim())
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    fn header(&self) -> Option<Header> {
        let column = |name: &str| self.cells().position(|cell| cell.eq_ignore_ascii_case(name));
        let [delay, kind, point] = COLUMNS.map(column);
        Some(Header { columns: [delay?, kind?, point?], width: self.record.len() })
    }

    fn is_like_a_spawn(&self) -> bool {
        let is_number = |cell| parse_number("", cell, Comma::Decimal).is_ok();
        match self.filled().collect::<Vec<_>>()[..] {
            [delay, _, point] => is_number(delay) || is_number(point),
            [delay, _, ..] => is_number(delay),
            _ => false,
        }
    }

    fn fields(&self, header: Option<Header>) -> Result<[&str; 3], String> {
        if self.cells().any(|cell| cell.contains('\n')) {
            return Err("a quote is not closed on its line".into());
        }
        let Some(Header { columns, width }) = header else {
            let found: Vec<_> = self.filled().collect();
            return found.try_into().map_err(|found: Vec<_>| {
                let hint =
                    if found.len() == 1 { "; a title needs a header line below it" } else { "" };
                format!("expected the 3 fields delay,type,point but found {}{hint}", found.len())
            });
        };
        if self.cells().skip(width).any(|cell| !cell.is_empty()) {
            return Err(format!("the line has more fields than the header's {width}"));
        }
        Ok(columns.map(|column| self.cells().nth(column).unwrap_or_default()))
    }
}
