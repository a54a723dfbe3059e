//! What the readers of users' files share: limits, numbers, XML rows and problems with lines.

mod number;
mod problem;
mod xml;

pub use number::{Comma, parse_number, parse_whole};
pub use problem::{Problem, Severity, quoted};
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
