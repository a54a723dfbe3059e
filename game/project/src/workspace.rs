//! The cargo workspace of a project that has scripts of its own.

use crate::{InFile, Result, draft::Draft};
use everspawn::prelude::*;
use std::path::Path;

macro_rules! files {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../workspace/", $path, ".in")))),*] };
}

const FILES: [(&str, &str); 8] = files![
    "Cargo.toml",
    "scripts/Cargo.toml",
    "scripts/src/lib.rs",
    "scripts/src/frenzy.rs",
    "play/Cargo.toml",
    "play/src/main.rs",
    "edit/Cargo.toml",
    "edit/src/main.rs"
];
/// Each crate of the kit that it depends on, and its folder in a checkout.
const CRATES: [(&str, &str); 4] = [
    ("everspawn", "game"),
    ("everspawn-app", "game/app"),
    ("executor", "executor"),
    ("editor", "editor"),
];
/// The id that the example script has in its file here.
const SCRIPT_ID: &str = "00000000-0000-4000-8000-000000000000";

/// `kit` is the path of a checkout, or a git URL.
pub fn write(kit: &str, draft: &mut Draft) -> Result<()> {
    let is_url = kit.contains("://");
    if !is_url && !Path::new(kit).join("game/Cargo.toml").is_file() {
        return Err(
            "this is neither a checkout of the kit nor a git URL, such as https://… or ssh://…",
        )
        .in_file(kit.as_ref());
    }
    let mut dependencies = String::new();
    for (name, folder) in CRATES {
        let path = std::path::absolute(Path::new(kit).join(folder)).in_file(kit.as_ref())?;
        let (key, source) =
            if is_url { ("git", kit.into()) } else { ("path", path.to_string_lossy()) };
        dependencies += &format!("{name} = {{ {key} = {} }}\n", toml::Value::from(&*source));
    }
    for (path, text) in FILES {
        let text =
            text.replace(SCRIPT_ID, &Uuid::new_v4().to_string()).replace("# KIT\n", &dependencies);
        draft.write(path.as_ref(), text.as_bytes())?;
    }
    // Cargo keeps the versions in it, which are those that the kit is tested with.
    draft.write("Cargo.lock".as_ref(), include_bytes!("../../../Cargo.lock"))
}
