//! What the readers of users' files share: limits, numbers, XML rows and problems with lines.

mod names;
mod number;
mod problem;
mod replace;
mod xml;

pub use names::{NameId, composed, is_junk_file, name_key, same_name};
pub use number::{Comma, parse_number, parse_whole};
pub use problem::{Problem, Severity, quoted};
pub use replace::{remove_drafts, replace};
pub use xml::{Element, Rows};

use std::{fs::File, io::Read, path::Path};

/// The largest file that is read, in bytes.
pub const SIZE_LIMIT: usize = 16 << 20;

/// The most warnings of one kind that are given for a file.
pub const MOST_WARNINGS: usize = 20;

/// Reads a file, or just enough of it for [`within_limit`] to refuse it.
pub fn read(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Refuses a file that is too large.
pub fn within_limit(bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() > SIZE_LIMIT {
        return Err(Problem::general("the file is larger than the limit of 16 MB"));
    }
    Ok(())
}

/// Whether a file is XML and not a table.
pub fn is_xml(bytes: &[u8]) -> bool {
    bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'<')
}

/// Refuses a file in which git has left both sides of a merge conflict.
pub fn without_conflict(bytes: &[u8]) -> Result<(), Problem> {
    let is_marker = |line: &[u8]| line.starts_with(b"<<<<<<<") || line.starts_with(b">>>>>>>");
    match bytes.split(|&byte| byte == b'\n').position(is_marker) {
        None => Ok(()),
        Some(index) => Err(Problem::at(
            index as u64 + 1,
            "a merge conflict is not resolved; keep one side, and delete git's marker lines",
        )),
    }
}

/// The line, from 1, that a byte of a file is on.
pub fn line_at(bytes: &[u8], offset: usize) -> u64 {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count() as u64
}

/// The error for a line in an older encoding, such as CP949.
pub fn not_utf8(line: u64) -> Problem {
    Problem::at(line, "this line is not UTF-8; save the file as UTF-8")
}
