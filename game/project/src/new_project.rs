//! A project of one's own: the kit's screens and templates, one level, and nothing of the sample game.

use crate::{
    InFile, Maker, Result,
    draft::{Draft, load},
    references::{Assets, naming},
    workspace,
};
use everspawn::{
    Game, Stage,
    about::{About, plain_name},
    engine::{Project, TEMPLATES, load_asset},
    prelude::*,
};
use fyrox::{
    asset::manager::ResourceManager,
    gui::{UiNode, UserInterface, image::Image, widget::WidgetMessage},
};
use std::path::Path;

/// The settings that a new game starts with.
const STARTER: &str = "data/templates/new.game";
const FIRST_LEVEL: [&str; 2] = ["First level", "Survivor"];
/// The sounds that the screens play by name.
const SOUNDS: [&str; 11] =
    ["boss", "buy", "click", "level_up", "lose", "place", "refuse", "sell", "start", "tick", "win"];
const IGNORED: &str = "/build/\n/target/\n/data/resources.registry\n/settings.ron\n*.log\n";

/// Makes a project in a folder, from the kit's own. With `rust`, a path or a git URL of the kit, it
/// also gets a cargo workspace for scripts.
pub fn new_project(folder: &Path, kit: &Project, rust: Option<&str>) -> Result<()> {
    let folder = &std::path::absolute(folder).in_file(folder)?;
    let whole = folder.canonicalize().unwrap_or_else(|_| folder.clone());
    let name = everspawn::files::composed(&whole.file_name().unwrap_or_default().to_string_lossy());
    let mut draft = Draft::new(folder);
    if draft.is_taken("data".as_ref()) {
        return Err("it has a data folder already; choose another folder").in_file(folder);
    }
    rust.map(|kit| workspace::write(kit, &mut draft)).transpose()?;
    copy_the_kit(kit, &mut draft)?;
    if !draft.is_taken(".gitignore".as_ref()) {
        draft.write(".gitignore".as_ref(), IGNORED.as_bytes())?;
    }

    let stage = Stage::new(&Project::at(folder), Game::default());
    let maker = Maker { root: folder, assets: stage.assets() };
    let starter = load::<About>(STARTER.as_ref(), stage.assets())?.data_ref().clone();
    // Two games may have one name, and a game may be renamed.
    let save_folder = format!("{:.40}-{:.8}", plain_name(&name), Uuid::new_v4().to_string());
    let about = About { name, save_folder, levels: vec![FIRST_LEVEL[0].into()], ..starter };
    maker.add_asset("data/main.game".into(), about, Draft::new(folder))?;
    maker.level(FIRST_LEVEL[0], FIRST_LEVEL[1])?;
    draft.keep();
    Ok(())
}

fn copy_the_kit(kit: &Project, draft: &mut Draft) -> Result<()> {
    let (assets, stage) = (Assets::of(kit)?, Stage::new(kit, Game::default()));
    let is_sound = |path: &Path| {
        SOUNDS.iter().any(|it| path == Path::new("data/sounds").join(it).with_extension("wav"))
    };
    let mut roots = Vec::new();
    for (&id, path) in &assets.paths {
        if path.starts_with("data/ui") {
            roots.push(plain_page(path, stage.assets())?);
            draft.add(path, id, roots[roots.len() - 1].as_bytes())?;
        } else if path.starts_with(TEMPLATES) || path.starts_with("data/art/ui") || is_sound(path) {
            roots.push(naming(id));
        }
    }
    for (id, path) in assets.named_by(&roots, |it| !it.starts_with("data/ui"))? {
        draft.add(path, id, &assets.read(path)?)?;
        let options = path.with_added_extension("options");
        assets.read(&options).map_or(Ok(()), |it| draft.write(&options, &it))?;
    }
    Ok(())
}

/// The text of a screen without the sample game's scenery.
fn plain_page(path: &Path, assets: &ResourceManager) -> Result<String> {
    let page = load_asset::<UserInterface>(assets, path).in_file(path)?;
    let mut page = page.data_ref();
    let is_scenery = |node: &UiNode| {
        let picture = node
            .cast::<Image>()
            .and_then(|it| assets.uuid_to_resource_path(it.texture.as_ref()?.resource_uuid()));
        picture
            .is_some_and(|it| !it.starts_with("data/art/ui") && !it.starts_with("data/art/icons"))
    };
    let scenery: Vec<_> =
        page.nodes().pair_iter().filter(|(_, it)| is_scenery(it)).map(|(it, _)| it).collect();
    for widget in scenery {
        // The game gives these their pictures.
        if ["Backdrop", "Picture"].contains(&page[widget].name()) {
            page[widget].cast_mut().into_iter().for_each(|it: &mut Image| *it.texture = None);
        } else {
            page.send(widget, WidgetMessage::Remove);
        }
    }
    while page.poll_message().is_some() {}
    let mut visitor = Visitor::new();
    page.visit("Ui", &mut visitor).in_file(path)?;
    Ok(visitor.save_ascii_to_string())
}
