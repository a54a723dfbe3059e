//! Finds the files that are frames of one sprite, by their names.

use crate::art::extension_of;
use everspawn::{
    engine::asset_name,
    files::is_junk_file,
    look::{Act, words_of},
};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// A file's name in parts: `zombie_walk_02` is `zombie`, the act and word `walk`, and 2.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Name {
    rest: String,
    act: Option<(Act, usize, String)>,
    number: Option<u64>,
}

/// `running` is a form of `run`, but `castle` is none of `cast`.
fn is_a_form_of(verb: &str, word: &str) -> bool {
    let (stem, last) = (verb.trim_end_matches('e'), verb.chars().last().unwrap_or_default());
    word.strip_prefix(stem).is_some_and(|ending| {
        let ending = ending.strip_prefix(last).unwrap_or(ending);
        ["", "s", "e", "es", "ed", "d", "ing", "cycle", "loop"].contains(&ending)
    })
}

impl Name {
    fn of(path: &Path) -> Self {
        let stem = asset_name(path);
        let whole = stem.trim_end_matches(')');
        let head = whole.trim_end_matches(|it: char| it.is_ascii_digit());
        let act_of = |word: String| {
            let place = |act: Act| {
                Some((
                    act,
                    act.words().iter().position(|it| is_a_form_of(it, &word))?,
                    word.clone(),
                ))
            };
            Act::ALL.into_iter().find_map(place)
        };
        let act = words_of(head).into_iter().filter_map(act_of).next_back();
        let rest = head.to_lowercase().replace(act.as_ref().map_or("/", |it| &it.2), "");
        Self {
            rest: rest.replace(|it: char| !it.is_alphanumeric(), ""),
            act,
            number: whole[head.len()..].parse().ok(),
        }
    }
}

/// A file and those beside it that differ only in their number or their act, in playing order.
pub fn files_with(file: &Path) -> Vec<(Act, PathBuf)> {
    let own = Name::of(file);
    let folder = std::path::absolute(file).unwrap_or_default().with_file_name("");
    let beside = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let alike = beside.filter(|it| extension_of(it) == extension_of(file) && !is_junk_file(it));
    let mut kin: Vec<_> = alike.map(|it| (Name::of(&it), it)).collect();
    kin.retain(|(name, path)| {
        let is_of_a_run = name.act.is_some() || (name.number.is_some() && own.number.is_some());
        path.file_name() == file.file_name()
            || (name.rest == own.rest && name.act.is_some() == own.act.is_some() && is_of_a_run)
    });
    kin.sort();
    // Of `walk` and `run`, one serves: the file's own, or else the likeliest.
    let mut chosen = BTreeMap::from_iter(own.act.map(|it| (it.0, it.2)));
    kin.retain(|(name, _)| {
        name.act.as_ref().is_none_or(|it| *chosen.entry(it.0).or_insert(it.2.clone()) == it.2)
    });
    let files: Vec<_> =
        kin.into_iter().map(|(name, path)| (name.act.map_or(Act::Walk, |it| it.0), path)).collect();
    if files.len() > 1 { files } else { vec![(Act::Walk, file.into())] }
}
