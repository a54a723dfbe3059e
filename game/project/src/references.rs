//! Which assets a file names. Fyrox's files name them by the ids in their `.meta` files.

use crate::{InFile, Result};
use everspawn::{
    engine::{Project, visitor_text},
    prelude::*,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// The length of an id as text.
const ID: usize = 36;

fn ids_in(text: &str) -> impl Iterator<Item = Uuid> {
    text.split("uuid:").skip(1).filter_map(|rest| rest.get(..ID)?.parse().ok())
}

/// The text of a scene, a screen, a material or the like. None for any other file.
pub fn text_of(file: &[u8]) -> Option<String> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let is_the_engines =
        !matches!(Visitor::detect_format_from_slice(file), fyrox::core::visitor::Format::Unknown);
    Some(is_the_engines.then(|| visitor_text(file))??.into_owned())
}

/// A text with other ids in place of some.
pub fn with_ids(text: &str, ids: &BTreeMap<Uuid, Uuid>) -> String {
    let named: BTreeSet<_> = ids_in(text).filter_map(|old| Some((old, ids.get(&old)?))).collect();
    named
        .into_iter()
        .fold(text.into(), |text, (old, new)| text.replace(&old.to_string(), &new.to_string()))
}

/// The assets of a project, by their ids.
pub struct Assets<'a> {
    pub project: &'a Project,
    pub paths: BTreeMap<Uuid, PathBuf>,
}

impl<'a> Assets<'a> {
    pub fn of(project: &'a Project) -> Result<Self> {
        let files: BTreeSet<_> =
            project.files_in("data".as_ref()).in_file(project.root())?.into_iter().collect();
        let entry = |path: &PathBuf| {
            let meta = files.get(&path.with_added_extension("meta"))?;
            let meta = String::from_utf8(project.read_whole(meta).ok()?).ok()?;
            Some((meta.split('"').nth(1)?.parse().ok()?, path.clone()))
        };
        Ok(Self { project, paths: files.iter().filter_map(entry).collect() })
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.project.read_whole(path).in_file(path)
    }

    /// The assets that some texts name, those that these name, and so on. Only those that `counts` are followed.
    pub fn named_by(
        &self,
        texts: &[String],
        counts: impl Fn(&Path) -> bool,
    ) -> Result<BTreeMap<Uuid, &Path>> {
        let (mut unseen, mut found): (Vec<_>, _) =
            (texts.iter().flat_map(|it| ids_in(it)).collect(), BTreeMap::new());
        while let Some(id) = unseen.pop() {
            if let Some(path) = self.paths.get(&id).filter(|it| counts(it))
                && found.insert(id, path.as_path()).is_none()
            {
                unseen.extend(text_of(&self.read(path)?).iter().flat_map(|it| ids_in(it)));
            }
        }
        Ok(found)
    }
}

/// A text that names just one asset.
pub fn naming(id: Uuid) -> String {
    format!("uuid:{id}")
}
