//! The text form of Fyrox's files: scenes, items, materials and interfaces.
//!
//! The engine's reader skips what it does not understand, and a field that it cannot find keeps its
//! default. This one reads only the shape of a file, strictly and with lines, to find those cases.

use crate::{
    files::{MOST_WARNINGS, Problem, line_at, not_utf8, quoted, without_conflict},
    prelude::*,
};
use fyrox::core::visitor::VisitorFlags;
use std::collections::HashMap;

const DEPTH_LIMIT: usize = 200;

/// A field, as `Speed<f32:2>`, or a block, as `Speed[fields]{blocks}`.
#[derive(Debug, Default)]
pub(super) struct Entry<'a> {
    pub name: &'a str,
    /// A field's type. A block has none.
    pub kind: &'a str,
    pub value: &'a str,
    pub inside: Vec<Entry<'a>>,
    offset: usize,
}

impl<'a> Entry<'a> {
    /// The root block of a file. None if the file is not in the text form.
    pub fn root_of(file: &'a [u8]) -> Result<Option<Self>, Problem> {
        let is_text = file.starts_with(Visitor::MAGIC_ASCII_CURRENT.as_bytes());
        if is_text || file.starts_with(b"<<<<<<<") {
            without_conflict(file)?;
        }
        if !is_text {
            return Ok(None);
        }
        let text =
            str::from_utf8(file).map_err(|bad| not_utf8(line_at(file, bad.valid_up_to())))?;
        let mut reader = Reader { text, at: 0 };
        reader.until(b';')?;
        let root = reader.block(0)?;
        match reader.peek() {
            None => Ok(Some(root)),
            Some(_) => Err(reader.expected("the end of the file")),
        }
    }

    pub fn find(&self, name: &str) -> Option<&Self> {
        self.inside.iter().find(|entry| entry.name == name)
    }

    /// Shows `visit` this entry and all below it.
    pub fn walk<'s>(&'s self, visit: &mut impl FnMut(&'s Self)) {
        visit(self);
        self.inside.iter().for_each(|entry| entry.walk(visit));
    }

    pub fn line(&self, file: &[u8]) -> u64 {
        line_at(file, self.offset)
    }

    fn is_field(&self) -> bool {
        !self.kind.is_empty()
    }

    /// Adds what this block has and `read` lacks. `owner` is the nearest block with a telling name.
    fn compare(&self, read: &Self, owner: &str, found: &mut Vec<(usize, String)>) {
        let key = |entry: &'_ Entry<'_>| (entry.name.to_owned(), entry.is_field());
        let mut unseen: HashMap<_, _> = read.inside.iter().map(|it| (key(it), it)).collect();
        for entry in &self.inside {
            let is_plumbing = ["Value", "Data", "Flags"].contains(&entry.name);
            let owner = if is_plumbing { owner } else { entry.name };
            let name = || quoted(entry.name);
            let cause = match unseen.remove(&key(entry)) {
                Some(twin) if twin.kind == entry.kind => {
                    entry.compare(twin, owner, found);
                    continue;
                }
                Some(twin) => format!(
                    "{} is given as {}, but must be {}, and is ignored",
                    quoted(owner),
                    entry.kind,
                    twin.kind
                ),
                None if read.inside.iter().any(|twin| key(twin) == key(entry)) => {
                    format!("{} is given twice, and the second is ignored", name())
                }
                // What was shared is written only once, and `Flags` only beside a value.
                None if ["ArcData", "RcData"].contains(&entry.name) => continue,
                // A field that has since become inheritable is still read in its old form.
                None if read.find(entry.name).is_some_and(|it| it.find("Flags").is_some()) => {
                    continue;
                }
                None if linked::iter::<MigratedField>()
                    .any(|old| old.name == entry.name && read.find(old.successor).is_some()) =>
                {
                    continue;
                }
                None if entry.find("Flags").is_none() && read.is_wrapper_of(self) => continue,
                None => format!("the field {} is unknown, and is ignored", name()),
            };
            found.push((entry.offset, cause));
        }
    }

    /// Whether this is an inheritable field, and `old` the same field from before it was one.
    fn is_wrapper_of(&self, old: &Self) -> bool {
        let is_part = |entry: &Self| ["Value", "Flags"].contains(&entry.name);
        self.find("Flags").is_some() && !old.inside.iter().any(is_part)
    }
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The next byte that is not white space.
    fn peek(&mut self) -> Option<u8> {
        self.at += self.rest().iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        self.rest().first().copied()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.at += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, byte: u8) -> Result<(), Problem> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected(char::from(byte))) }
    }

    fn expected(&self, what: impl std::fmt::Display) -> Problem {
        let found =
            self.text[self.at..].lines().next().map_or("the end of the file".into(), quoted);
        Problem::at(
            line_at(self.text.as_bytes(), self.at),
            format!("expected {what} but found {found}"),
        )
    }

    /// The text before the next `end`, which is passed too.
    fn until(&mut self, end: u8) -> Result<&'a str, Problem> {
        let stops = |&byte: &u8| byte == end || byte == b'<' || byte == b']';
        let start = self.at;
        self.at += self.rest().iter().position(stops).unwrap_or(self.rest().len());
        let text = self.text[start..self.at].trim();
        self.expect(end).map(|()| text)
    }

    fn named(&mut self) -> Result<Entry<'a>, Problem> {
        self.peek();
        let is_letter = |byte: &&u8| !byte.is_ascii_whitespace() && !b"[]{}<>".contains(byte);
        let offset = self.at;
        self.at += self.rest().iter().take_while(is_letter).count();
        if self.at == offset {
            return Err(self.expected("a name"));
        }
        Ok(Entry { name: &self.text[offset..self.at], offset, ..Entry::default() })
    }

    fn block(&mut self, depth: usize) -> Result<Entry<'a>, Problem> {
        let mut block = self.named()?;
        if depth == DEPTH_LIMIT || !self.eat(b'[') {
            self.at = block.offset;
            return Err(self.expected("a block such as Name[]{}, at most 200 deep,"));
        }
        while !self.eat(b']') {
            block.inside.push(self.field()?);
        }
        self.expect(b'{')?;
        while !self.eat(b'}') {
            block.inside.push(self.block(depth + 1)?);
        }
        Ok(block)
    }

    fn field(&mut self) -> Result<Entry<'a>, Problem> {
        let field = self.named()?;
        self.expect(b'<')?;
        let kind = self.until(b':')?;
        if kind == "str" {
            self.expect(b'"')?;
            // A backslash escapes a quote, and is itself never escaped.
            let is_end = |pair: &[u8]| pair[1] == b'"' && pair[0] != b'\\';
            let length = self.text.as_bytes()[self.at - 1..].windows(2).position(is_end);
            self.at += length.ok_or_else(|| self.expected("a closing quote"))? + 1;
        }
        Ok(Entry { kind, value: self.until(b'>')?, ..field })
    }
}

/// A file without the byte order mark that Notepad adds, or why the engine would misread it.
pub fn validated(file: &[u8]) -> Result<&[u8], Problem> {
    let bare = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    Ok(if Entry::root_of(bare)?.is_some() { bare } else { file })
}

/// A field that older files have and that is still read, so [`ignored_fields`] does not name it.
/// Submit it with `linked::submit!`.
pub struct MigratedField {
    /// As files spell it.
    pub name: &'static str,
    /// A field that stands in its place today.
    pub successor: &'static str,
}

linked::collect!(MigratedField);

/// A warning for each field of a file that the engine passed over. `save` writes what it read.
pub fn ignored_fields(file: &[u8], save: impl FnOnce(&mut Visitor) -> VisitResult) -> Vec<Problem> {
    let mut visitor = Visitor::new();
    visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
    let saved = save(&mut visitor).map(|()| visitor.save_ascii_to_string()).unwrap_or_default();
    let mut found = Vec::new();
    if let [Ok(Some(written)), Ok(Some(read))] = [file, saved.as_bytes()].map(Entry::root_of) {
        written.compare(&read, "", &mut found);
    }
    let warning = |(offset, cause)| Problem::warning(line_at(file, offset), cause);
    found.into_iter().take(MOST_WARNINGS).map(warning).collect()
}
