//! A Fluent file, as people save it.

use crate::files::{
    MOST_WARNINGS, Problem, composed, line_at, not_utf8, quoted, within_limit, without_conflict,
};
use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use std::{collections::BTreeSet, path::Path, sync::Arc};
use unic_langid::LanguageIdentifier;

/// Where a project keeps its files, each named for its language: `ko.ftl`.
pub const FOLDER: &str = "data/text";

/// The messages of one file.
#[derive(Clone, Debug)]
pub struct TextFile {
    pub(super) language: LanguageIdentifier,
    pub(super) resource: Arc<FluentResource>,
    /// The entries that were left out, or given twice.
    pub problems: Vec<Problem>,
}

impl TextFile {
    /// Reads all that can be read of a file. Its name, up to the first dot, is its language.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        let name = path.file_prefix().unwrap_or_default().to_string_lossy();
        let language =
            name.parse().ok().filter(|it: &LanguageIdentifier| it.language.as_str().len() <= 3);
        let unnamed = || {
            Problem::general(format!(
                "{} is no language; name the file as in ko.ftl or pt-BR.ftl",
                quoted(&name)
            ))
        };
        let language = language.ok_or_else(unnamed)?;
        within_limit(bytes)?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            return Err(not_utf8(line_at(text.as_bytes(), text.find('\u{fffd}').unwrap_or(0))));
        }
        without_conflict(text.as_bytes())?;

        let (resource, errors) =
            FluentResource::try_new(composed(&text)).map_or_else(|it| it, |it| (it, Vec::new()));
        let source = resource.source();
        let errors = errors
            .iter()
            .map(|it| (it.pos.start, format!("this is not Fluent, as in `id = text`: {it}")));
        let mut seen = BTreeSet::new();
        let repeats = ids(&resource).filter(|id| !seen.insert(*id));
        let repeats = repeats.map(|id| {
            (
                id.as_ptr().addr() - source.as_ptr().addr(),
                format!("the message {id} is given twice"),
            )
        });
        let problems = errors.chain(repeats).take(MOST_WARNINGS);
        let problems = problems
            .map(|(at, cause)| Problem::at(line_at(source.as_bytes(), at), cause))
            .collect();
        Ok(Self { language, resource: Arc::new(resource), problems })
    }

    /// The tag of its language.
    pub fn tag(&self) -> String {
        self.language.to_string()
    }

    /// The ids of its messages.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        ids(&self.resource)
    }
}

fn ids(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource
        .entries()
        .filter_map(|entry| if let Entry::Message(it) = entry { Some(it.id.name) } else { None })
}
