//! Streams the rows of an XML file, each with its line.
//!
//! A field may be an attribute or a child element, and names match in any letter case.

use super::{
    Comma, MOST_WARNINGS, Problem, line_at, not_utf8, parse_number, parse_whole, quoted,
    within_limit, without_conflict,
};
use quick_xml::{
    Reader, XmlVersion,
    encoding::DecodingReader,
    escape::{escape, resolve_predefined_entity},
    events::{BytesDecl, BytesRef, BytesStart, Event},
};
use std::{
    error::Error,
    io::{self, BufRead, Read},
};

const DEPTH_LIMIT: usize = 64;

type Names = &'static [&'static str];

/// A row, or the root, with those of its fields that were asked for.
#[derive(Debug, Default)]
pub struct Element {
    /// Its name as the file spells it.
    pub name: String,
    /// The line that it starts on.
    pub line: u64,
    fields: Vec<(&'static str, String, u64)>,
}

impl Element {
    /// Whether it has this name.
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// A field's text, empty if it is absent, and its line.
    pub fn text(&self, field: &str) -> (&str, u64) {
        let found = self.fields.iter().find(|(name, ..)| *name == field);
        found.map_or(("", self.line), |(_, text, line)| (text.trim(), *line))
    }

    /// A field that must have some text, and its line.
    pub fn required(&self, field: &str) -> Result<(&str, u64), Problem> {
        match self.text(field) {
            ("", line) => Err(Problem::at(line, format!("{field} is missing"))),
            found => Ok(found),
        }
    }

    /// A field that must be a number.
    pub fn number(&self, field: &str) -> Result<f64, Problem> {
        let (text, line) = self.text(field);
        parse_number(field, text, Comma::Unknown).map_err(|cause| Problem::at(line, cause))
    }

    /// A field that must be a whole number.
    pub fn whole(&self, field: &str) -> Result<u64, Problem> {
        let (text, line) = self.text(field);
        parse_whole(field, text, Comma::Unknown).map_err(|cause| Problem::at(line, cause))
    }

    /// Keeps a field if it is wanted, and says whether it was.
    fn keep(&mut self, wanted: Names, name: &str, text: &str, line: u64) -> Result<bool, Problem> {
        let Some(&field) = wanted.iter().find(|field| field.eq_ignore_ascii_case(name)) else {
            return Ok(false);
        };
        if self.fields.iter().any(|(name, ..)| *name == field) {
            return Err(Problem::at(line, format!("{field} is given twice in one row")));
        }
        self.fields.push((field, text.to_owned(), line));
        Ok(true)
    }
}

enum Token {
    Open(BytesStart<'static>),
    Text(String),
    Close,
    End,
}

/// A reader of the elements with certain names.
pub struct Rows<'a> {
    /// The root element and its attributes.
    pub root: Element,
    /// Elements under the root that were passed over.
    pub warnings: Vec<Problem>,
    /// Set it to an empty list to keep those elements, each with its whole text, in place of
    /// looking for rows inside them.
    pub others: Option<Vec<(Element, String)>>,
    reader: Reader<LineCounter<'a>>,
    bytes: &'a [u8],
    buffer: Vec<u8>,
    row_names: Names,
    fields: Names,
    depth: usize,
    /// The line on which the last token began.
    line: u64,
    /// A child of the root in which no row has been seen yet.
    unknown_child: Option<Problem>,
}

impl<'a> Rows<'a> {
    /// Reads as far as the root element.
    pub fn open(bytes: &'a [u8], row_names: Names, fields: Names) -> Result<Self, Problem> {
        within_limit(bytes)?;
        without_conflict(bytes)?;
        let text = LineCounter { text: DecodingReader::new(bytes), line: 1, after_return: false };
        let mut reader = Reader::from_reader(text);
        reader.config_mut().expand_empty_elements = true;
        let (root, warnings, buffer) = Default::default();
        let mut rows = Self {
            root,
            warnings,
            others: None,
            reader,
            bytes,
            buffer,
            row_names,
            fields,
            depth: 0,
            line: 1,
            unknown_child: None,
        };
        loop {
            match rows.token()? {
                Token::Open(tag) => return Ok(Self { root: rows.element(&tag)?, ..rows }),
                Token::Text(text) if text.trim().is_empty() => {}
                Token::End => return Err(Problem::at(rows.line, "the file holds no XML element")),
                _ => return Err(Problem::at(rows.line, "this is not XML: text precedes the root")),
            }
        }
    }

    /// The next row, however deep it lies. None once the file has ended as it should.
    pub fn next_row(&mut self) -> Result<Option<Element>, Problem> {
        loop {
            match self.token()? {
                Token::Open(_) if self.depth == 1 => {
                    return Err(Problem::at(self.line, "broken XML: a second root element"));
                }
                Token::Open(tag) if self.is_row(&tag) => {
                    self.unknown_child = None;
                    return self.row(&tag).map(Some);
                }
                Token::Open(tag) if self.depth == 2 && self.others.is_some() => {
                    let other = (self.element(&tag)?, self.copy(tag)?);
                    self.others.get_or_insert_default().push(other);
                }
                Token::Open(tag) if self.depth == 2 => {
                    let name = quoted(tag.local_name().into_inner());
                    let message =
                        format!("{name} is not {}, and is ignored", self.row_names.join(" or "));
                    self.unknown_child = Some(Problem::warning(self.line, message));
                }
                Token::Close if self.depth == 1 && self.warnings.len() < MOST_WARNINGS => {
                    self.warnings.extend(self.unknown_child.take());
                }
                Token::Text(text) if self.depth == 0 && !text.trim().is_empty() => {
                    let line =
                        self.reader.get_ref().line - text.trim_start().matches('\n').count() as u64;
                    return Err(Problem::at(line, "broken XML: text after the root element"));
                }
                Token::End => return Ok(None),
                _ => {}
            }
        }
    }

    /// The text of the element that a tag has just opened. It is refused unless it would read again.
    fn copy(&mut self, tag: BytesStart<'static>) -> Result<String, Problem> {
        // A stray slash at its end would close the element.
        let opening = |tag: &str| format!("<{tag}{}>", if tag.ends_with('/') { " " } else { "" });
        let (mut text, mut open) = (opening(&tag), vec![tag]);
        while let Some(last) = open.last() {
            let name = last.name().into_inner();
            if name.contains(['<', '"', '\'']) {
                return Err(broken(self.line, format!("{} is not a name", quoted(name))));
            }
            match self.token()? {
                Token::Open(tag) => {
                    self.element(&tag)?;
                    text += &opening(&tag);
                    open.push(tag);
                }
                Token::Text(part) => text += &escape(&part).replace('\r', "&#13;"),
                Token::Close | Token::End => {
                    text += &format!("</{name}>");
                    open.pop();
                }
            }
        }
        Ok(text)
    }

    fn is_row(&self, tag: &BytesStart) -> bool {
        self.row_names.iter().any(|name| name.eq_ignore_ascii_case(tag.local_name().into_inner()))
    }

    fn row(&mut self, tag: &BytesStart) -> Result<Element, Problem> {
        let (mut row, depth, mut in_field) = (self.element(tag)?, self.depth, false);
        while self.depth >= depth {
            match self.token()? {
                Token::Open(tag) if self.is_row(&tag) => {
                    return Err(Problem::at(self.line, "a row begins inside another row"));
                }
                Token::Open(tag) if self.depth == depth + 1 => {
                    in_field =
                        row.keep(self.fields, tag.local_name().into_inner(), "", self.line)?;
                }
                Token::Text(text) if in_field && self.depth == depth + 1 => {
                    row.fields.last_mut().into_iter().for_each(|field| field.1.push_str(&text));
                }
                _ => {}
            }
        }
        Ok(row)
    }

    fn element(&self, tag: &BytesStart) -> Result<Element, Problem> {
        let name = tag.local_name().into_inner().to_owned();
        let mut element = Element { name, line: self.line, fields: Vec::new() };
        // The library's own search for duplicates is slow on a long list; `keep` finds ours.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| broken(self.line, error))?;
            let text = attribute.normalized_value(XmlVersion::Implicit1_0);
            let text = text.map_err(|error| broken(self.line, error))?;
            element.keep(self.fields, attribute.key.into_inner(), &text, self.line)?;
        }
        Ok(element)
    }

    fn token(&mut self) -> Result<Token, Problem> {
        loop {
            self.buffer.clear();
            self.line = self.reader.get_ref().line;
            let (line, is_first) = (self.line, self.reader.buffer_position() == 0);
            let event = self.reader.read_event_into(&mut self.buffer);
            return Ok(match event.map_err(|error| unreadable(line, &error, self.bytes))? {
                Event::Start(_) if self.depth == DEPTH_LIMIT => {
                    return Err(Problem::at(line, "elements are nested more than 64 levels deep"));
                }
                Event::Start(tag) => {
                    self.depth += 1;
                    Token::Open(tag.into_owned())
                }
                Event::End(_) => {
                    self.depth -= 1;
                    Token::Close
                }
                Event::Text(text) => Token::Text(text.xml10_content().into_owned()),
                Event::CData(text) => Token::Text(text.xml10_content().into_owned()),
                Event::GeneralRef(name) => {
                    Token::Text(resolve(&name).map_err(|e| broken(line, e))?)
                }
                // A byte order mark outranks a declaration that an editor left as it was.
                Event::Decl(declaration) if !self.bytes.starts_with("\u{feff}".as_bytes()) => {
                    let text = &mut self.reader.get_mut().text;
                    follow(&declaration, text, is_first)
                        .map_err(|cause| Problem::at(line, cause))?;
                    continue;
                }
                Event::Eof if self.depth > 0 => {
                    return Err(broken(line, "the file ends before its elements are closed"));
                }
                Event::Eof => Token::End,
                _ => continue,
            });
        }
    }
}

fn broken(line: u64, cause: impl std::fmt::Display) -> Problem {
    Problem::at(line, format!("broken XML: {cause:.200}", cause = cause.to_string()))
}

fn unreadable(line: u64, error: &quick_xml::Error, bytes: &[u8]) -> Problem {
    let causes = std::iter::successors(Some(error as &dyn Error), |&error| error.source());
    let cause = causes.map(ToString::to_string).collect::<Vec<_>>().join(": ");
    // Decoding runs ahead of parsing, so the parser's line is not that of the bad byte.
    match std::str::from_utf8(bytes) {
        Err(bad) if cause.contains("UTF-8") => {
            let mut problem = not_utf8(line_at(bytes, bad.valid_up_to()));
            problem.message += ", or declare its encoding";
            problem
        }
        _ => broken(line, cause),
    }
}

fn resolve(name: &BytesRef) -> Result<String, String> {
    let character = name.resolve_char_ref().map_err(|error| error.to_string())?;
    let text = character.map(String::from).or(resolve_predefined_entity(name).map(String::from));
    text.ok_or_else(|| format!("the entity {} is unknown", quoted(name)))
}

/// Switches to the declared encoding. `set_encoding` panics past the first `>`.
fn follow(
    declared: &BytesDecl,
    text: &mut DecodingReader<&[u8]>,
    is_first: bool,
) -> Result<(), String> {
    let Some(Ok(name)) = declared.encoding() else { return Ok(()) };
    match declared.encoder() {
        None => return Err(format!("the encoding {} is unknown", quoted(&name))),
        Some(encoding) if !encoding.is_ascii_compatible() || encoding == text.encoding() => {}
        Some(_) if declared.contains('>') => return Err("the XML declaration is broken".into()),
        Some(encoding) if is_first => text.set_encoding(encoding),
        Some(_) => return Err("the XML declaration must be the first thing in the file".into()),
    }
    Ok(())
}

/// Counts the lines that the parser has consumed; the parser itself reports only offsets.
struct LineCounter<'a> {
    text: DecodingReader<&'a [u8]>,
    line: u64,
    after_return: bool,
}

impl Read for LineCounter<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(into)?;
        self.consume(length);
        Ok(length)
    }
}

impl BufRead for LineCounter<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.text.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        if length > 0 {
            for &byte in self.text.fill_buf().unwrap_or_default().iter().take(length) {
                self.line += u64::from(byte == b'\r' || (byte == b'\n' && !self.after_return));
                self.after_return = byte == b'\r';
            }
        }
        self.text.consume(length);
    }
}
