//! Writes a file so that a crash leaves either all of the old one or all of the new.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

const DRAFT: &str = ".tmp";

/// Creates or replaces a file in one step, and waits until it is on the disk. A file that is there
/// keeps its permissions, and a link to it stays a link.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new()
        .prefix(&draft_prefix(&path))
        .suffix(DRAFT)
        .make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    // Unlike the library's own `persist`, this replaces a file that is open on Windows.
    let mut draft = draft.into_temp_path();
    fs::rename(&draft, &path)?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Deletes what killed processes left of their [`replace`] of a file. No other may be writing it.
pub fn remove_drafts(path: &Path) {
    let prefix = draft_prefix(path);
    let beside = path.parent().and_then(|folder| fs::read_dir(folder).ok());
    for file in beside.into_iter().flatten().flatten() {
        let name = file.file_name();
        if name.to_str().is_some_and(|name| name.starts_with(&prefix) && name.ends_with(DRAFT)) {
            // A draft that stays does no harm.
            _ = fs::remove_file(file.path());
        }
    }
}

fn draft_prefix(path: &Path) -> String {
    format!(".{}.", path.file_name().unwrap_or_default().display())
}
