//! Where the rows and fields of a file that the game has accepted lie in its text.

use everspawn::spawn::{COLUMNS, Table, WAVE_ROW};
use quick_xml::{Reader, events::Event};
use std::ops::Range;

#[derive(Default)]
pub struct RowSpans {
    pub whole: Range<usize>,
    /// Where a field that the row lacks can go.
    pub new_attribute: usize,
    fields: Vec<(String, Range<usize>)>,
}

impl RowSpans {
    pub fn field(&self, wanted: &str) -> Option<Range<usize>> {
        self.fields
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .map(|(_, span)| span.clone())
    }
}

/// Where a slice of `text` lies in it.
fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

pub fn xml_rows(text: &str) -> Option<Vec<RowSpans>> {
    let (mut reader, mut rows, mut is_in_row) =
        (Reader::from_str(text), Vec::<RowSpans>::new(), false);
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().ok()?;
        let (end, has_body) = (reader.buffer_position() as usize, matches!(event, Event::Start(_)));
        match event {
            Event::Start(tag) | Event::Empty(tag)
                if tag.local_name().into_inner().eq_ignore_ascii_case(WAVE_ROW) =>
            {
                let attributes = tag.attributes().flatten();
                let fields = attributes
                    .map(|it| (it.key.into_inner().into(), span_of(&it.value, text)))
                    .collect();
                rows.push(RowSpans {
                    whole: start..end,
                    new_attribute: span_of(tag.name().into_inner(), text).end,
                    fields,
                });
                is_in_row = has_body;
            }
            Event::Start(tag) if is_in_row => {
                let inside = reader.read_to_end(tag.name()).ok()?;
                rows.last_mut()?.fields.push((
                    tag.local_name().into_inner().into(),
                    inside.start as usize..inside.end as usize,
                ));
            }
            Event::End(_) if is_in_row => (rows.last_mut()?.whole.end, is_in_row) = (end, false),
            Event::Eof => return Some(rows),
            _ => {}
        }
    }
}

pub fn table_rows(text: &str, table: &Table) -> Vec<RowSpans> {
    let lines: Vec<_> = text.split("\r\n").flat_map(|part| part.split(['\r', '\n'])).collect();
    let row = |(number, columns): &(u64, Option<[usize; 3]>)| {
        let (line, mut is_quoted) = (lines[*number as usize - 1], false);
        let cells = line.split(|letter| {
            is_quoted ^= letter == '"';
            letter == char::from(table.delimiter) && !is_quoted
        });
        let mut cells: Vec<_> = cells.map(str::trim).collect();
        cells.retain(|cell| columns.is_some() || !cell.trim_matches('"').is_empty());
        let field =
            |(name, column): (&str, usize)| Some((name.into(), span_of(cells.get(column)?, text)));
        let fields =
            COLUMNS.into_iter().zip(columns.unwrap_or([0, 1, 2])).filter_map(field).collect();
        RowSpans { whole: span_of(line, text), fields, ..RowSpans::default() }
    };
    table.rows.iter().map(row).collect()
}
