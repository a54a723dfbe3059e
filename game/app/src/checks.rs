//! What `everspawn check` looks for in the files that only the app reads.

use crate::{
    app::BAG_PAGE,
    controls::Control,
    engine::assets_with_extension,
    files::Problem,
    prelude::*,
    saving::Settings,
    screens::{is_known_button, paths},
    widgets::{editing::in_order, page},
};
use everspawn::{
    Game,
    check::{FileCheck, FileToCheck, with_asset},
    ui::{
        MenuButton,
        controls::{ItemGrid, ItemSlot, Shows},
    },
};
use fyrox::gui::{UiNode, UserInterface, button::Button};

/// Registers checks of `.ui` files, of Fluent files and of the settings.
pub fn with_file_checks(game: Game) -> Game {
    let files =
        |assets: &_| assets_with_extension(assets, "ui").into_iter().chain(paths()).collect();
    game.with(crate::translations::CHECK)
        .with(FileCheck { extension: "ui", kind: "ui", files, check: interface })
        .with(FileCheck {
            extension: "toml",
            kind: "settings",
            files: |_| Vec::new(),
            check: settings,
        })
}

fn settings(file: &FileToCheck) -> Vec<Problem> {
    let controls: Vec<Control> = file.extensions.all().copied().collect();
    Settings::from_toml(file.bytes, &controls).1
}

fn interface(&FileToCheck { path, assets, extensions, .. }: &FileToCheck) -> Vec<Problem> {
    with_asset::<UserInterface>(path, "Ui", assets, |ui| {
        let mut causes = page::missing_pictures(&ui.data_ref(), assets);
        let mut warnings = Vec::new();
        if paths().any(|page| page == path) {
            causes.extend(page::open(path, assets).err());
            warnings =
                unknown_buttons(&ui.data_ref(), &extensions.all().copied().collect::<Vec<_>>());
        }
        if path == BAG_PAGE {
            causes.extend(page::open(path, assets).err());
            warnings = missing_controls(&ui.data_ref());
        }
        causes.into_iter().map(Problem::general).chain(warnings).collect()
    })
}

fn unknown_buttons(ui: &UserInterface, custom: &[MenuButton]) -> Vec<Problem> {
    // The buttons in a list get their actions from their places in it.
    let is_outside_lists = |node: &UiNode| {
        node.cast::<Button>().is_some() || !["Levels", "Rows", "Cards"].contains(&node.name())
    };
    let widgets =
        in_order(ui, ui.root(), is_outside_lists).into_iter().map(|widget| ui.node(widget));
    let unknown = widgets
        .filter(|node| node.cast::<Button>().is_some() && !is_known_button(node.name(), custom));
    let warning = |node: &UiNode| {
        format!(
            "the button {:?} does nothing unless a plugin takes its click: no MenuButton has its name",
            node.name()
        )
    };
    unknown.map(warning).map(Problem::general_warning).collect()
}

fn missing_controls(ui: &UserInterface) -> Vec<Problem> {
    let shows = |node: &UiNode| {
        node.cast().map(|it: &ItemGrid| it.shows).or(node.cast().map(|it: &ItemSlot| it.shows))
    };
    let shown: Vec<_> = ui.nodes().iter().filter_map(shows).collect();
    let needed = [Shows::Bag, Shows::Equipment, Shows::Chest, Shows::Shop, Shows::Crafting];
    let warning = |it: Shows| {
        format!("no ItemGrid or ItemSlot shows {}, so the player never sees that", it.as_ref())
    };
    needed
        .into_iter()
        .filter(|it| !shown.contains(it))
        .map(warning)
        .map(Problem::general_warning)
        .collect()
}
