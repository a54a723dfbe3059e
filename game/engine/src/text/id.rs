//! The id under which a designer's text is translated.

use crate::files::composed;

/// The most words that an id spells out.
const WORDS: usize = 6;

/// A text's words, joined by dashes: `Bone amulet` is `Bone-amulet`, and an id is its own. If that
/// leaves something out, digits that depend on the whole text follow. None if it has no letter.
pub fn message_id(text: &str) -> Option<String> {
    let text = text.trim();
    if !text.chars().any(char::is_alphabetic) {
        return None;
    }
    let is_kept = |it: char| it.is_ascii_alphanumeric() || it == '-' || it == '_';
    let words = text.split(|it| !is_kept(it)).filter(|word| !word.is_empty()).take(WORDS);
    let mut id = words.collect::<Vec<_>>().join("-");
    if !id.starts_with(|it: char| it.is_ascii_alphabetic()) {
        id.insert_str(0, if id.is_empty() { "text" } else { "text-" });
    }
    if id.bytes().eq(text.bytes().map(|it| if it == b' ' { b'-' } else { it })) {
        return Some(id);
    }
    // Translations are stored under these ids, so the hash is one that never changes: FNV-1a.
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = composed(text).bytes().filter(|&it| it != b'\r').fold(0x811c_9dc5, mix);
    // With no words to tell texts apart, four digits would be too few.
    Some(if text.is_ascii() {
        format!("{id}-{:04x}", hash >> 16)
    } else {
        format!("{id}-{hash:08x}")
    })
}
