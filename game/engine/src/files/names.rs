//! Names as people type them, and as file systems store them.

use fyrox::fxhash::FxHasher64;
use icu_normalizer::ComposingNormalizer;
use std::{hash::Hasher, path::Path};

/// A name in the form that keyboards type. macOS stores Hangul and accents in decomposed form.
pub fn composed(name: &str) -> String {
    ComposingNormalizer::new_nfc().normalize(name).into_owned()
}

/// What names that differ only in letter case or Unicode form have in common.
pub fn name_key(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { composed(name).to_lowercase() }
}

/// Whether two names differ at most in letter case or Unicode form.
pub fn same_name(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.eq_ignore_ascii_case(other);
    }
    name_key(one) == name_key(other)
}

/// Whether macOS, a spreadsheet or a text editor left this file beside a real one.
pub fn is_junk_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    ["._", ".~lock.", "~$", ".#"].iter().any(|start| name.starts_with(start))
}

/// A name that a designer typed, as a number that is quick to compare. Letter case, Unicode form and
/// spaces at its ends do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NameId(u64);

impl NameId {
    /// That of an empty name.
    pub const NONE: Self = Self(0);

    /// That of a name.
    #[inline]
    pub fn of(name: &str) -> Self {
        let name = name.trim();
        if name.is_ascii() { Self::hash(name) } else { Self::hash(&name_key(name)) }
    }

    #[inline]
    fn hash(name: &str) -> Self {
        let mut hasher = FxHasher64::default();
        name.bytes().for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase()));
        Self(hasher.finish())
    }
}
