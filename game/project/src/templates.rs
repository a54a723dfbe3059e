//! Copies what a template needs out of `data/templates`, so that a designer's changes leave that as it is.

use crate::{
    Result,
    draft::Draft,
    references::{Assets, text_of, with_ids},
};
use everspawn::{
    engine::{Project, TEMPLATES, asset_name},
    prelude::*,
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// The folder, inside `prefabs`, `items`, `art` and the rest, that copies go to.
const COPIES: &str = "starter";

/// The names of the levels in a project's `data/templates`.
pub fn templates(root: &Path) -> Vec<String> {
    let files = Project::at(root).files_in(TEMPLATES.as_ref()).unwrap_or_default().into_iter();
    let is_level = |it: &PathBuf| {
        it.parent() == Some(TEMPLATES.as_ref()) && it.extension().is_some_and(|it| it == "rgs")
    };
    files.filter(is_level).map(|path| asset_name(&path)).collect()
}

/// The id of an asset's copy. It is always the same, so a copy is made once, even if it is moved.
fn id_of_copy(id: Uuid) -> Uuid {
    Uuid::from_u128(id.as_u128() ^ 0x5747_e7a2_0000_0000_0000_c0f1_e55e_d0e5)
}

/// `data/templates/art/a.png` is copied to `data/art/starter/a.png`.
fn path_of_copy(path: &Path) -> PathBuf {
    let mut parts = path.strip_prefix(TEMPLATES).unwrap_or(path).components();
    let kind = parts.clone().nth(1).and_then(|_| parts.next());
    Path::new("data")
        .join(kind.map_or("waves".as_ref(), |it| it.as_os_str()))
        .join(COPIES)
        .join(parts)
}

/// Copies the templates' assets that some texts need, unless the project has them. Gives the ids of the copies.
pub fn bring_needs(
    texts: &[String],
    assets: &Assets,
    draft: &mut Draft,
) -> Result<BTreeMap<Uuid, Uuid>> {
    let needs = assets.named_by(texts, |it| it.starts_with(TEMPLATES))?;
    let ids: BTreeMap<_, _> = needs.keys().map(|&id| (id, id_of_copy(id))).collect();
    for (id, path) in needs.into_iter().filter(|(id, _)| !assets.paths.contains_key(&ids[id])) {
        let (bytes, copy) = (assets.read(path)?, path_of_copy(path));
        let copy = if draft.is_taken(&copy) { draft.free_like(&copy) } else { copy };
        draft.add(
            &copy,
            ids[&id],
            &text_of(&bytes).map_or(bytes, |it| with_ids(&it, &ids).into()),
        )?;
        if let Ok(options) = assets.read(&path.with_added_extension("options"))
            && !draft.is_taken(&copy.with_added_extension("options"))
        {
            draft.write(&copy.with_added_extension("options"), &options)?;
        }
    }
    Ok(ids)
}
