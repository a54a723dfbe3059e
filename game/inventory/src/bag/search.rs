//! The search fields of big containers.

use super::{
    InventoryWidget,
    page::{Panel, View},
};
use crate::{
    controls::Cells,
    engine::text::shown,
    items::{Container, Storage},
};
use fyrox::{
    graph::SceneGraph,
    gui::{UserInterface, text::TextMessage, text_box::TextBox, widget::WidgetMessage},
};

impl InventoryWidget {
    /// Gives a search field the keys or takes them away, and notes whether one has them.
    pub(super) fn follow_search(&mut self, ui: &UserInterface, storage: Option<&Storage>) {
        let view = storage.and_then(|it| self.grid_with(self.target(it)?, it));
        let near = view.map(|(view, _)| self.page.panels[self.page.views[view].panel].search);
        let field = |panel: &Panel| {
            Some((panel.search, ui.try_get_node(panel.search).ok()?.cast::<TextBox>()?))
        };
        let fields = || self.page.panels.iter().filter_map(field);
        self.is_typing = fields().any(|(_, it)| it.has_focus) && self.is_open;
        let chosen = fields()
            .filter(|(_, it)| it.is_globally_visible())
            .max_by_key(|(it, _)| Some(*it) == near);
        if let Some((text, (field, old))) = self.pad_search.take().zip(chosen) {
            ui.send(
                field,
                TextMessage::Text(if old.text().is_empty() { text } else { String::new() }),
            );
        }
        match self.wants_to_type.take() {
            Some(true) => {
                chosen.into_iter().for_each(|(field, _)| ui.send(field, WidgetMessage::Focus))
            }
            Some(false) if fields().any(|(_, it)| it.has_focus) => {
                ui.send(ui.root(), WidgetMessage::Focus)
            }
            _ => {}
        }
        for (field, _) in fields().filter(|(_, it)| !self.is_open && !it.text().is_empty()) {
            ui.send(field, TextMessage::Text(String::new()));
        }
    }
}

impl View {
    /// Those of some slots whose items have a text in their name, category or rarity.
    pub(super) fn cells(
        &mut self,
        all: std::ops::Range<usize>,
        wanted: &str,
        container: &Container,
        revision: u64,
    ) -> Cells {
        let wanted = wanted.trim().to_lowercase();
        if wanted.is_empty() {
            self.found = None;
            return Cells::From(all);
        }
        let search = || {
            let has = |text: &str| {
                [text, &shown(text)].iter().any(|it| it.to_lowercase().contains(&wanted))
            };
            let fits = |slot: &usize| {
                container.slots[*slot].stack.as_ref().map(|it| &it.item).is_some_and(|it| {
                    has(&it.name) || has(&it.category) || has(it.rarity().as_ref())
                })
            };
            (wanted.clone(), revision, all.filter(fits).collect())
        };
        self.found.take_if(|(old, then, _)| (&*old, *then) != (&wanted, revision));
        Cells::Only(self.found.get_or_insert_with(search).2.clone())
    }
}
