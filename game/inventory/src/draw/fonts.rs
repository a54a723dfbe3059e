//! The UI's font, with one for Hangul behind it, and behind that one of the system's.

use crate::{
    engine::{
        discard_texture,
        text::{language, shown},
    },
    prelude::*,
};
use fontdb::{Database, Family, Query};
use fyrox::engine::GraphicsContext;
use fyrox::gui::{
    UiNode, UserInterface,
    font::{BUILT_IN_BOLD, Font, FontResource, FontStyles},
    text::{Text, TextMessage},
};
use std::sync::{LazyLock, OnceLock};

/// For the syllables that ours lacks, and for hanja.
const HANGUL_FAMILIES: [&str; 9] = [
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "NanumGothic",
    "Noto Sans KR",
    "Noto Sans CJK KR",
    "Source Han Sans KR",
    "UnDotum",
    "Baekmuk Gulim",
    "WenQuanYi Zen Hei",
];
const PAGE_SIZE: usize = 512;

/// A copy of the engine's bold font, so that a fallback added to it changes no other UI.
pub fn new_font() -> FontResource {
    let inner = BUILT_IN_BOLD.resource().data_ref().inner.clone();
    FontResource::new_embedded(Font { inner, page_size: PAGE_SIZE, ..Font::default() })
}

/// Adds the fallbacks that `text` needs. Reading them is too slow to do for everyone.
pub fn provide_for(font: &FontResource, text: &str) {
    static SYSTEM: OnceLock<Option<FontResource>> = OnceLock::new();
    if text.is_ascii() {
        return;
    }
    let mut font = font.data_ref();
    let has = |font: &Font, letter| font.inner.as_ref().is_none_or(|own| own.has_glyph(letter));
    for letter in text.chars().filter(|it| !it.is_control()) {
        if !has(&font, letter) {
            let system = || SYSTEM.get_or_init(system_font).clone();
            let is_ours = has(&hangul_font().data_ref(), letter);
            let fallback = if is_ours { Some(hangul_font()) } else { system() };
            if fallback.is_some() && !font.fallbacks.contains(&fallback) {
                let place = if is_ours { 0 } else { font.fallbacks.len() };
                font.fallbacks.insert(place, fallback);
            }
        }
    }
}

/// Noto Sans KR, with the 2,350 syllables in common use.
pub fn hangul_font() -> FontResource {
    static FONT: LazyLock<FontResource> = LazyLock::new(|| {
        let font = Font::from_memory(
            rwml_fonts::noto_sans_kr_subset(),
            PAGE_SIZE,
            FontStyles::default(),
            Vec::new(),
        );
        FontResource::new_embedded(font.expect("the font is whole"))
    });
    FONT.clone()
}

/// The texts that some widgets were given in their file, to translate whenever the language changes.
#[derive(Debug, Default)]
pub struct Labels {
    texts: Vec<(Handle<UiNode>, String)>,
    language: String,
}

impl Labels {
    /// Those below a widget.
    pub fn below(root: Handle<UiNode>, ui: &UserInterface) -> Self {
        let texts = ui
            .traverse_iter(root)
            .filter_map(|(widget, node)| Some((widget, node.cast::<Text>()?.text())));
        Self { texts: texts.collect(), language: String::new() }
    }

    /// Translates them if the language is new. Call it before the game fills any.
    pub fn follow_language(&mut self, ui: &UserInterface) {
        if self.language != language() {
            self.language = language();
            self.texts.iter().for_each(|(widget, text)| write(*widget, text, ui));
        }
    }
}

/// Gives `font` to each text below a widget that has the engine's bold one.
pub fn replace_bold(font: &FontResource, root: Handle<UiNode>, ui: &UserInterface) {
    let texts = ui.traverse_iter(root).filter_map(|(_, node)| node.cast::<Text>());
    for text in texts.filter(|it| it.font() == BUILT_IN_BOLD.resource()) {
        provide_for(font, &text.text());
        text.formatted_text.borrow_mut().set_font(font.clone());
        text.invalidate_layout();
    }
}

/// Sets a widget's text, in the player's language, if it is a `Text` and has another.
pub fn write(widget: Handle<UiNode>, text: &str, ui: &UserInterface) {
    let label = ui.try_get_node(widget).ok().and_then(|node| node.cast::<Text>());
    let text = shown(text);
    if let Some(label) = label.filter(|label| label.text() != text) {
        provide_for(&label.font(), &text);
        ui.send(widget, TextMessage::Text(text.into()));
    }
}

/// Frees the letters that have been drawn, and has each text set again. The engine would keep a
/// texture for every size that a letter has ever had.
pub fn forget_sizes(font: &FontResource, ui: &UserInterface, graphics: &mut GraphicsContext) {
    let atlases = std::mem::take(&mut font.data_ref().atlases);
    for page in atlases.into_values().flat_map(|atlas| atlas.pages) {
        page.texture.into_iter().for_each(|texture| discard_texture(&texture.into(), graphics));
    }
    for widget in ui.nodes().iter() {
        widget.invalidate_layout();
        widget.invalidate_visual();
    }
}

fn system_font() -> Option<FontResource> {
    let mut installed = Database::new();
    installed.load_system_fonts();
    let face = installed
        .query(&Query { families: &HANGUL_FAMILIES.map(Family::Name), ..Query::default() })?;
    let read =
        |data: &[u8], _| Font::from_memory(data, PAGE_SIZE, FontStyles::default(), Vec::new());
    Some(FontResource::new_embedded(installed.with_face_data(face, read)?.ok()?))
}
