//! Imports run one way between the top modules of each crate under `game/`.

use proc_macro2::{TokenStream, TokenTree};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

type Imports = BTreeMap<String, BTreeSet<String>>;

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// The names that follow `crate::`, or `super::` often enough to reach the root from `depth`.
fn names_from_root(tokens: TokenStream, depth: usize, found: &mut BTreeSet<String>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let words: Vec<_> = tokens
        .iter()
        .map(|token| match token {
            TokenTree::Group(_) => "{}".into(),
            other => other.to_string(),
        })
        .collect();
    let paths = [vec!["crate", ":", ":"], ["super", ":", ":"].repeat(depth)];
    for (place, token) in tokens.iter().enumerate() {
        // A macro's `$crate` is an import of whoever calls it.
        let follows = |path: &Vec<&str>| {
            place.checked_sub(path.len()).is_some_and(|start| {
                words[start..place] == *path && (start == 0 || words[start - 1] != "$")
            })
        };
        match token {
            TokenTree::Group(group) if paths.iter().any(follows) => {
                let inner: Vec<_> =
                    group.stream().into_iter().map(|token| token.to_string()).collect();
                found.extend(
                    inner.split(|word| word == ",").filter_map(|path| path.first().cloned()),
                );
            }
            TokenTree::Group(group) => names_from_root(group.stream(), depth, found),
            TokenTree::Ident(name) if paths.iter().any(follows) => {
                _ = found.insert(name.to_string())
            }
            _ => {}
        }
    }
}

/// What each top module of a crate imports of the others.
fn imports(src: &Path) -> Imports {
    let mut imports = Imports::new();
    for file in sources(src).into_iter().filter(|file| !file.ends_with("lib.rs")) {
        let inner = file.strip_prefix(src).unwrap().with_extension("");
        let depth = inner.components().count() - usize::from(inner.ends_with("mod"));
        let module = inner.iter().next().unwrap().to_string_lossy().into_owned();
        names_from_root(
            fs::read_to_string(&file).unwrap().parse().unwrap(),
            depth,
            imports.entry(module).or_default(),
        );
    }
    // An item that the root exports again belongs to the module that it comes from.
    let (root, mut homes) = (fs::read_to_string(src.join("lib.rs")).unwrap(), BTreeMap::new());
    for export in root.split("use ").skip(1).filter_map(|rest| rest.split(';').next()) {
        let mut names = export.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let module = names.next().unwrap_or_default();
        homes.extend(names.map(|name| (name.to_owned(), module.to_owned())));
    }
    let modules: BTreeSet<_> = imports.keys().cloned().collect();
    let home = |name: &String| modules.get(name).or_else(|| modules.get(homes.get(name)?)).cloned();
    for (module, names) in &mut imports {
        *names = names.iter().filter_map(home).filter(|other| other != module).collect();
    }
    imports
}

/// The modules that are in a cycle, or import one.
fn in_cycles(mut imports: Imports) -> Imports {
    while let Some((leaf, _)) = imports.iter().find(|(_, uses)| uses.is_empty()) {
        let leaf = leaf.clone();
        imports.remove(&leaf);
        imports.values_mut().for_each(|uses| _ = uses.remove(&leaf));
    }
    imports
}

#[test]
fn no_crate_has_a_cycle() {
    let game = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders =
        fs::read_dir(game).unwrap().map(|entry| entry.unwrap().path()).chain([game.into()]);
    let crates: Vec<_> = folders.filter(|folder| folder.join("Cargo.toml").exists()).collect();
    assert!(crates.len() >= 6);
    for folder in crates {
        assert_eq!(
            in_cycles(imports(&folder.join("src"))),
            Imports::new(),
            "in {}",
            folder.display()
        );
    }
}

#[test]
fn a_cycle_is_found_through_a_group_a_parent_and_an_export() {
    let src = tempfile::tempdir().unwrap();
    fs::create_dir(src.path().join("b")).unwrap();
    for (file, text) in [
        ("lib.rs", "pub use c::{Cat, Cow};"),
        ("a.rs", "use crate::{d, b::Bat};"),
        ("b/deep.rs", "fn f() { super::super::Cow::new(); }"),
        ("c.rs", "use super::a::Ant;"),
        ("d.rs", "// crate::a"),
    ] {
        fs::write(src.path().join(file), text).unwrap();
    }
    assert!(in_cycles(imports(src.path())).keys().eq(["a", "b", "c"]));
}
