//! Tells whether a project's files are still those that a run was played with.

use super::Start;
use crate::engine::{COOKBOOK, LEVELS, Project, TEMPLATES};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path};

/// The extensions of the files that no rule reads.
const LOOKS: &[&str] = &[
    "meta", "png", "jpg", "jpeg", "webp", "svg", "ogg", "wav", "ttf", "otf", "ftl", "ui", "shader",
    "material", "txt",
];

/// A checksum of each file that may bear on a run, by its path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DataSums(BTreeMap<String, u32>);

impl DataSums {
    /// Reads them as they are now.
    pub fn of(project: &Project, start: &Start) -> Self {
        let counts = |path: &&Path| {
            let extension = path.extension().unwrap_or_default();
            ![LEVELS, TEMPLATES, COOKBOOK].iter().any(|folder| path.starts_with(folder))
                && !LOOKS.iter().any(|it| extension.eq_ignore_ascii_case(it))
        };
        let all = project.files_in("data".as_ref()).unwrap_or_default();
        let files = all.iter().map(AsRef::as_ref).filter(counts);
        let sum = |path: &Path| {
            let mut sum = flate2::Crc::new();
            sum.update(&project.read_whole(path).ok()?);
            Some((super::file::portable(path), sum.sum()))
        };
        Self(files.chain([&*start.level]).chain(start.waves.as_deref()).filter_map(sum).collect())
    }

    /// The paths of the files that differ, or that only one of the two has.
    pub fn changes<'a>(&'a self, other: &'a Self) -> Vec<&'a str> {
        let changed = self.0.iter().filter(|(path, sum)| other.0.get(*path) != Some(sum));
        let added = other.0.keys().filter(|path| !self.0.contains_key(*path));
        changed.map(|(path, _)| path).chain(added).map(String::as_str).collect()
    }
}
