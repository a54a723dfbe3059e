//! The languages that a game has, and the choice among them.

use super::{FOLDER, TextFile};
use crate::read_asset;
use fluent_bundle::{
    FluentArgs, FluentBundle, FluentError, FluentResource,
    resolver::errors::{ReferenceKind, ResolverError},
};
use fyrox::{asset::io::ResourceIo, core::futures::executor::block_on};
use std::{
    path::PathBuf,
    rc::Rc,
    sync::{Arc, LazyLock},
};
use unic_langid::LanguageIdentifier;

/// The tag of the language that has every message of the kit.
pub const ENGLISH: &str = "en";

/// A Fluent file that a crate carries.
pub struct BuiltInText {
    /// The tag of its language.
    pub language: &'static str,
    /// Its text.
    pub source: &'static str,
}

linked::collect!(BuiltInText);

/// Makes the program carry `text/en.ftl` and `text/ko.ftl` of one of the kit's crates.
#[doc(hidden)]
#[macro_export]
macro_rules! built_in_text {
    () => { $crate::built_in_text!("en", "ko"); };
    ($($language:literal),+) => {$(
        $crate::linked::submit!($crate::text::BuiltInText {
            language: $language,
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/text/", $language, ".ftl")),
        });
    )+};
}

/// The messages of one language.
pub struct Language {
    /// Such as `ko`.
    pub tag: String,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Language {
    /// A message, if it has it. A variable with no value is left as `{$name}`.
    pub fn message(&self, id: &str, values: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(values), &mut Vec::new()).into())
    }

    /// What a message names and does not find: its variables, as `$name`, and missing messages and terms.
    pub fn unknowns(&self, id: &str) -> Vec<String> {
        let mut errors = Vec::new();
        if let Some(pattern) = self.bundle.get_message(id).and_then(|it| it.value()) {
            self.bundle.format_pattern(pattern, None, &mut errors);
        }
        let name = |error| match error {
            FluentError::ResolverError(ResolverError::Reference(named)) => Some(match named {
                ReferenceKind::Variable { id } => format!("${id}"),
                ReferenceKind::Term { id, .. } => format!("-{id}"),
                ReferenceKind::Message { id, .. } | ReferenceKind::Function { id } => id,
            }),
            _ => None,
        };
        errors.into_iter().filter_map(name).collect()
    }
}

/// The kit's files, and after them a project's, whose messages take their place.
#[derive(Clone, Debug, Default)]
pub struct Languages {
    /// All of them.
    pub files: Vec<TextFile>,
}

impl Languages {
    /// Those that the program carries.
    pub fn built_in() -> Self {
        static FILES: LazyLock<Vec<TextFile>> = LazyLock::new(|| {
            let read =
                |it: &BuiltInText| TextFile::read(it.language.as_ref(), it.source.as_bytes());
            linked::iter::<BuiltInText>()
                .map(|it| read(it).expect("a crate's file names a language"))
                .collect()
        });
        Self { files: FILES.clone() }
    }

    /// The paths of a project's files.
    pub fn paths_in(project: &dyn ResourceIo) -> Vec<PathBuf> {
        let mut paths: Vec<_> =
            block_on(project.read_directory(FOLDER.as_ref())).into_iter().flatten().collect();
        paths.retain(|it| {
            it.extension().is_some_and(|it| it.eq_ignore_ascii_case("ftl"))
                && !crate::files::is_junk_file(it)
        });
        paths.sort();
        paths
    }

    /// The built-in ones and a project's, with the first fault of each file that has any.
    pub fn of(project: &dyn ResourceIo) -> (Self, Vec<String>) {
        let (mut languages, mut faults) = (Self::built_in(), Vec::new());
        for path in Self::paths_in(project) {
            let file =
                block_on(read_asset(project, &path)).and_then(|it| TextFile::read(&path, &it));
            faults.extend(
                file.as_ref()
                    .map_or_else(Some, |it| it.problems.first())
                    .map(|it| it.in_file(&path)),
            );
            languages.files.extend(file);
        }
        (languages, faults)
    }

    /// Their tags, in order.
    pub fn tags(&self) -> Vec<String> {
        let tags: std::collections::BTreeSet<_> = self.files.iter().map(TextFile::tag).collect();
        tags.into_iter().collect()
    }

    /// The messages of a language. One with a region, such as `en-GB`, has the plain one's too.
    pub fn get(&self, tag: &str) -> Language {
        let language: LanguageIdentifier = tag.parse().unwrap_or_default();
        let mut files: Vec<_> =
            self.files.iter().filter(|it| it.language.matches(&language, true, false)).collect();
        files.sort_by_key(|it| it.language == language);
        let mut bundle = FluentBundle::new(vec![language]);
        // The marks that isolate a value would be drawn as boxes.
        bundle.set_use_isolating(false);
        files.into_iter().for_each(|it| bundle.add_resource_overriding(it.resource.clone()));
        Language { tag: tag.into(), bundle }
    }

    /// Those of some tags that it has, or has in another region, and then English.
    pub fn best_for(&self, wanted: &[String]) -> Rc<[Language]> {
        let nearest = |wanted: LanguageIdentifier| {
            let kin = self
                .files
                .iter()
                .map(|it| &it.language)
                .filter(|it| it.language == wanted.language);
            kin.min_by_key(|it| (**it != wanted, it.region.is_some())).map(ToString::to_string)
        };
        let tags = wanted.iter().filter_map(|it| nearest(it.parse().ok()?));
        tags.chain([ENGLISH.into()]).map(|tag| self.get(&tag)).collect()
    }
}
