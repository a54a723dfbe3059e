//! Lists each item's chance in the inspector of a loot table.

use everspawn::{
    inventory::{Chances, Loot, LootResource, LootTable},
    ui::draw::{STRAW, fonts},
};
use fyrox::{
    core::parking_lot::Mutex,
    gui::{
        Thickness,
        brush::Brush,
        formatted_text::WrapMode,
        inspector::{
            InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
            },
        },
        message::UiMessage,
        text::TextBuilder,
        widget::WidgetBuilder,
    },
};
use fyroxed_base::Editor;
use std::{any::TypeId, sync::Arc};

/// An empty text. It is filled later, since the inspector holds the table's lock as it is built.
#[derive(Debug)]
pub struct ChancesEditor;

impl PropertyEditorDefinition for ChancesEditor {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<Chances>()
    }

    fn create_instance(
        &self,
        ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let widget = WidgetBuilder::new()
            .with_margin(Thickness::uniform(3.0))
            .with_foreground(Brush::Solid(STRAW).into())
            .with_user_data(Arc::new(Mutex::new(Chances {})));
        let text = TextBuilder::new(widget).with_wrap(WrapMode::Word).build(ctx.build_context);
        Ok(PropertyEditorInstance::Simple { editor: text.to_base() })
    }

    fn create_message(
        &self,
        _: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        Ok(None)
    }

    fn translate_message(&self, _: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        None
    }
}

/// A line for each item, the likeliest first. Where luck counts, it has the chance at 100% too.
fn chances_of(loot: &Loot) -> String {
    let (lucky, mut chances) = (loot.chances(1.0), Vec::from_iter(loot.chances(0.0)));
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    let percent = |chance: f64| format!("{}%", (chance * 1e5).round() / 1e3);
    let line = |(id, chance): &(String, f64)| match [*chance, lucky[id]].map(percent) {
        [plain, lucky] if plain == lucky => format!("{id}: {plain}"),
        [plain, lucky] => format!("{id}: {plain}, or {lucky} with 100% luck"),
    };
    Vec::from_iter(chances.iter().map(line)).join("\n")
}

/// Call it on each update.
pub fn refresh(editor: &Editor) -> Option<()> {
    let (ui, entry, mut table) =
        (editor.engine.user_interfaces.first(), editor.scenes.current_scene_entry_ref(), None);
    entry.selection.first_selected_entity(
        &*entry.controller,
        &editor.engine.scenes,
        &mut |shown| shown.entity.downcast_ref(&mut |it: Option<&LootTable>| table = it.cloned()),
    );
    let text = Loot::read(&LootResource::new_embedded(table?))
        .map_or_else(|cause| cause, |it| chances_of(&it));
    let (widget, _) = ui
        .nodes()
        .pair_iter()
        .find(|(_, it)| it.user_data.as_ref().is_some_and(|it| it.lock().is::<Chances>()))?;
    fonts::write(widget, if text.is_empty() { "It gives nothing yet." } else { &text }, ui);
    Some(())
}
