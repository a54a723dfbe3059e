//! A wave or stage file that is being edited.
//!
//! Each edit replaces a span of the text and leaves the rest, so comments, unknown fields, spacing
//! and the encoding survive. The game's own reader checks every edit before it is kept.

use super::spans::{table_rows, xml_rows};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use everspawn::{
    files::{self, Problem},
    spawn::Schedule,
};
use fyrox::asset::manager::ResourceManager;
use quick_xml::{Reader, escape::escape, events::Event};
use std::{
    ops::Range,
    path::{Path, PathBuf},
};

/// A change to one row.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Gives a field, named as in the file, another value.
    Set(&'static str, String),
    /// Puts a copy below it.
    Duplicate,
    /// Removes it.
    Delete,
    /// Swaps it with the row below.
    MoveDown,
}

/// A file, with the edits that are not saved yet.
pub struct Document {
    /// The rows as the game reads them.
    pub schedule: Schedule,
    path: PathBuf,
    points: usize,
    assets: ResourceManager,
    on_disk: Vec<u8>,
    encoding: &'static Encoding,
    mark: Vec<u8>,
    text: String,
    earlier: Vec<String>,
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(256)]);
    let Ok(Event::Decl(declaration)) = Reader::from_str(&start).read_event() else { return None };
    declaration.encoder().filter(|encoding| encoding.is_ascii_compatible())
}

impl Document {
    /// Opens a file for a Spawner with this many points.
    pub fn open(path: &Path, points: usize, assets: &ResourceManager) -> Result<Self, String> {
        let on_disk = files::read(path).map_err(|error| Problem::general(error).in_file(path))?;
        let schedule =
            Schedule::read(&on_disk, points, assets).map_err(|problem| problem.in_file(path))?;
        let (encoding, mark) = Encoding::for_bom(&on_disk)
            .unwrap_or((declared_encoding(&on_disk).unwrap_or(UTF_8), 0));
        let text = encoding.decode_without_bom_handling_and_without_replacement(&on_disk[mark..]);
        let text = text
            .ok_or("This file is not in UTF-8, so saving it would change its text.")?
            .into_owned();
        let (path, assets, mark) = (path.into(), assets.clone(), on_disk[..mark].to_vec());
        Ok(Self {
            schedule,
            path,
            points,
            assets,
            on_disk,
            encoding,
            mark,
            text,
            earlier: Vec::new(),
        })
    }

    /// The file as it would be saved.
    pub fn bytes(&self) -> Vec<u8> {
        self.encode(&self.text)
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        let body = match self.encoding {
            wide if wide == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            wide if wide == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            narrow => narrow.encode(text).0.into_owned(),
        };
        [&self.mark[..], &body].concat()
    }

    /// Whether it has edits that are not saved.
    pub fn is_changed(&self) -> bool {
        self.bytes() != self.on_disk
    }

    /// Whether the file still is as it was when opened or last saved.
    pub fn is_current(&self) -> bool {
        files::read(&self.path).is_ok_and(|bytes| bytes == self.on_disk)
    }

    /// Makes an edit, unless the game would refuse the result.
    pub fn edit(&mut self, row: usize, edit: &Edit) -> Result<(), String> {
        let text = self.edited(row, edit).ok_or("That row cannot be changed so.")?;
        self.schedule = Schedule::read(&self.encode(&text), self.points, &self.assets)
            .map_err(|problem| problem.message)?;
        self.earlier.push(std::mem::replace(&mut self.text, text));
        Ok(())
    }

    /// Takes back the last edit.
    pub fn undo(&mut self) -> Result<(), String> {
        let text = self.earlier.pop().ok_or("There is nothing to undo.")?;
        self.schedule = Schedule::read(&self.encode(&text), self.points, &self.assets)
            .map_err(|problem| problem.message)?;
        self.text = text;
        Ok(())
    }

    /// Replaces the file in one step, unless another program has changed it.
    pub fn save(&mut self) -> Result<(), String> {
        if !self.is_current() {
            return Err("Another program has changed the file. Revert to take its changes.".into());
        }
        files::replace(&self.path, &self.bytes())
            .map_err(|error| format!("The file was not saved: {error}"))?;
        self.on_disk = self.bytes();
        Ok(())
    }

    fn edited(&self, index: usize, edit: &Edit) -> Option<String> {
        let text = &self.text;
        let rows = self
            .schedule
            .table
            .as_ref()
            .map_or_else(|| xml_rows(text), |table| Some(table_rows(text, table)))?;
        let row = rows.get(index)?;
        let Range { start, end } = row.whole;
        let splice = |span: Range<usize>, new: &str| {
            Some([&text[..span.start], new, &text[span.end..]].concat())
        };
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let indented_from = text[..start].trim_end_matches([' ', '\t']).len();
        match edit {
            Edit::Duplicate => splice(end..end, &[line_end, &text[indented_from..end]].concat()),
            Edit::Delete if text[end..].starts_with(line_end) => {
                splice(indented_from..end + line_end.len(), "")
            }
            Edit::Delete => splice(start..end, ""),
            Edit::MoveDown => {
                let next = rows.get(index + 1)?.whole.clone();
                splice(
                    start..next.end,
                    &[&text[next.clone()], &text[end..next.start], &text[start..end]].concat(),
                )
            }
            Edit::Set(field, value) => match (row.field(field), &self.schedule.table) {
                (Some(span), Some(table)) if table.delimiter == b';' && *field == "delay" => {
                    splice(span, &value.replace('.', ","))
                }
                (Some(span), Some(_)) => splice(span, value),
                (Some(span), None) => splice(span, &escape(value)),
                (None, _) => splice(
                    row.new_attribute..row.new_attribute,
                    &format!(" {field}=\"{}\"", escape(value)),
                ),
            },
        }
    }
}
