//! What `everspawn check` looks for in a Fluent file: damage, and messages that it lacks.

use crate::{
    controls::Control,
    engine::{LEVELS, TEMPLATES, asset_name, assets_with_extension, load_asset},
    files::{MOST_WARNINGS, Problem},
    inventory::Item,
    prelude::*,
    text::{ENGLISH, FluentArgs, Language, Languages, TextFile, message_id},
};
use everspawn::{
    about::About,
    check::{FileCheck, FileToCheck, tagged},
    level::GamePlayManager,
    ui::{HudValue, MenuButton},
};
use fyrox::{
    gui::{UserInterface, text::Text},
    resource::model::Model,
};
use std::collections::BTreeMap;

pub const CHECK: FileCheck = FileCheck {
    extension: "ftl",
    kind: "text",
    files: |assets| Languages::paths_in(&*assets.resource_io()),
    check,
};

/// Widgets that the game fills, so that the text in their file is never seen.
const FILLED: [&str; 17] = [
    "Best",
    "Common keys",
    "Controls",
    "Description",
    "Game ending",
    "Game motto",
    "Game name",
    "Goal",
    "Help",
    "Hint",
    "Key",
    "Rank",
    "Remark",
    "StatNames",
    "StatValues",
    "Title",
    "Value",
];

fn check(file: &FileToCheck) -> Vec<Problem> {
    let own = match TextFile::read(file.path, file.bytes) {
        Ok(own) => own,
        Err(problem) => return vec![problem],
    };
    let (mut all, tag) = (Languages::of(&*file.assets.resource_io()).0, own.tag());
    all.files.push(own.clone());
    let (kit, language) = (Languages::built_in(), all.get(&tag));
    let (english, mut causes) = (kit.get(ENGLISH), Vec::new());

    let mut wanted = BTreeMap::new();
    for id in kit.files.iter().filter(|it| it.tag() == ENGLISH).flat_map(TextFile::ids) {
        wanted.insert(
            id.to_owned(),
            ("the kit".to_owned(), message(&english, id).unwrap_or_default()),
        );
    }
    let about = About::load(file.assets).unwrap_or_default();
    let is_the_games_own = all.best_for(std::slice::from_ref(&about.language))[0].tag == tag;
    for (text, place) in typed_texts(file, &about) {
        let Some(id) = message_id(&text) else { continue };
        // In the language that it is typed in, a text needs a message only if it is just an id.
        let is_just_an_id = id == text
            && id.contains('-')
            && all.files.iter().any(|it| it.ids().any(|own| own == id));
        if !is_the_games_own || is_just_an_id {
            wanted.entry(id).or_insert((place, text.replace('{', "{$")));
        }
    }
    for id in own.ids() {
        let is_given = |name: &String| {
            let is_in = |(_, text): &(_, String)| text.contains(&format!("{{{name}}}"));
            english.unknowns(id).contains(name)
                || (name.starts_with('$') && wanted.get(id).is_none_or(is_in))
        };
        let unknown = language.unknowns(id).into_iter().filter(|it| !is_given(it));
        causes.extend(unknown.map(|name| match name.starts_with('$') {
            true => format!("the message {id} has no variable {name}"),
            false => format!(
                "the message {id} names {name}, which is no message; a variable begins with $"
            ),
        }));
    }
    causes.truncate(MOST_WARNINGS);
    for (id, (place, text)) in wanted.into_iter().filter(|(id, _)| message(&language, id).is_none())
    {
        causes.push(format!(
            "a message of {place} is missing: {id} = {}",
            text.replace('\n', "\n    ")
        ));
    }
    own.problems.into_iter().chain(causes.into_iter().map(Problem::general_warning)).collect()
}

fn message(language: &Language, id: &str) -> Option<String> {
    language.message(id, &FluentArgs::new())
}

/// Each text that a designer or a programmer has given the player, and where one of its uses is.
fn typed_texts(
    &FileToCheck { assets, extensions, .. }: &FileToCheck,
    about: &About,
) -> BTreeMap<String, String> {
    let mut texts = BTreeMap::new();
    let mut note = |text: &str, place: &str| {
        _ = texts.entry(text.trim().to_owned()).or_insert_with(|| place.to_owned())
    };
    let mut read = |value: &dyn Reflect, place: &str| {
        tagged(value, |field, value| {
            value.downcast_ref(&mut |text: Option<&String>| {
                text.into_iter().filter(|_| field.tag == "text").for_each(|it| note(it, place))
            });
        });
    };
    let files = |extension| {
        let paths = assets_with_extension(assets, extension).into_iter();
        paths.filter(|it| !it.starts_with(TEMPLATES)).map(|it| (it.display().to_string(), it))
    };

    // A file that does not load has its own fault.
    read(&About { name: String::new(), ..about.clone() }, "the .game file");
    for (place, item) in
        files("item").filter_map(|(place, it)| Some((place, load_asset::<Item>(assets, it).ok()?)))
    {
        read(&item.data_ref().clone(), &place);
    }
    let mut titles = Vec::new();
    for (place, scene) in
        files("rgs").filter_map(|(place, it)| Some((place, load_asset::<Model>(assets, it).ok()?)))
    {
        let scripts: Vec<_> = scene
            .data_ref()
            .get_scene()
            .graph
            .linear_iter()
            .flat_map(|node| node.scripts().cloned())
            .collect();
        for script in &scripts {
            read(script, &place);
            if let Some(level) = script
                .cast::<GamePlayManager>()
                .filter(|_| std::path::Path::new(&place).starts_with(LEVELS))
            {
                let name = asset_name(place.as_ref());
                titles.push((GamePlayManager::title_or(&level.title, &name), place.clone()));
            }
        }
    }
    titles.iter().for_each(|(title, place)| note(title, place));
    for (place, page) in files("ui")
        .filter_map(|(place, it)| Some((place, load_asset::<UserInterface>(assets, it).ok()?)))
    {
        let page = page.data_ref();
        let labels = page
            .nodes()
            .iter()
            .filter(|it| !FILLED.contains(&it.name()))
            .filter_map(|it| it.cast::<Text>());
        labels.for_each(|label| note(&label.text(), &place));
    }
    let plates = extensions.all::<HudValue>().filter(|it| it.adds_plate).map(|it| it.name);
    let buttons = extensions.all::<MenuButton>().filter(|it| it.screen.is_some()).map(|it| it.name);
    extensions
        .all::<Control>()
        .map(|it| it.title)
        .chain(plates)
        .chain(buttons)
        .for_each(|it| note(it, "a script"));
    texts
}
