//! The inspector's editor for a reaction: its sentence on top, and drop-downs that offer only what fits.

use everspawn::{
    check::host_of,
    engine::{AnyOf, Family},
    prelude::*,
    reaction::{Condition, Host, Need, Reaction, Subject, Target, Trigger, Words},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{color::Color, parking_lot::Mutex},
    gui::{
        Thickness, UiNode, UserInterface,
        brush::Brush,
        dropdown_list::DropdownList,
        expander::Expander,
        formatted_text::WrapMode,
        inspector::{
            InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
                enumeration::{EnumPropertyEditor, InspectableEnum},
                inspectable::InspectablePropertyEditorDefinition,
            },
        },
        message::UiMessage,
        stack_panel::StackPanelBuilder,
        text::{Text, TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use std::{any::TypeId, sync::Arc};

/// Its fields lie deep, so they start at the left edge again and get a wider column for their names.
const LAYER: usize = 0;
const NAME_WIDTH: f32 = 180.0;
const SENTENCE: Color = Color::opaque(245, 197, 78);

/// What one such editor shows. It is the user data of the widget that holds the fields.
struct Shown {
    reaction: Reaction,
    /// None for a `Reactions` script, which may be in a zone.
    host: Option<Host>,
    sentence: Handle<Text>,
}

/// The engine's editor for a struct, below a line of text.
#[derive(Debug)]
pub struct ReactionEditor(InspectablePropertyEditorDefinition<Reaction>);

impl Default for ReactionEditor {
    fn default() -> Self {
        Self(InspectablePropertyEditorDefinition::new())
    }
}

impl PropertyEditorDefinition for ReactionEditor {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<Reaction>()
    }

    fn create_instance(
        &self,
        ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let reaction = ctx.property_info.cast_value::<Reaction>()?.clone();
        let hosts = [("status", Host::Status), ("upgrade", Host::Upgrade), ("item", Host::Item)];
        let host =
            hosts.into_iter().find(|(tag, _)| *tag == ctx.property_info.tag).map(|(_, host)| host);
        let ui = ctx.build_context;
        let fields = self.0.create_instance(PropertyEditorBuildContext {
            build_context: ui,
            layer_index: LAYER,
            name_column_width: NAME_WIDTH,
            ..ctx
        })?;
        let PropertyEditorInstance::Custom { container, editor } = fields else {
            return Ok(fields);
        };

        let margin = Thickness { left: 8.0, top: 6.0, right: 4.0, bottom: 2.0 };
        let text =
            WidgetBuilder::new().with_margin(margin).with_foreground(Brush::Solid(SENTENCE).into());
        let sentence = TextBuilder::new(text).with_wrap(WrapMode::Word).build(ui);
        ui[editor].user_data = Some(Arc::new(Mutex::new(Shown { reaction, host, sentence })));
        let both =
            StackPanelBuilder::new(WidgetBuilder::new().with_child(sentence).with_child(container));
        Ok(PropertyEditorInstance::Custom { container: both.build(ui).to_base(), editor })
    }

    fn create_message(
        &self,
        ctx: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        if let Some(data) = &ctx.ui[ctx.instance].user_data
            && let Some(shown) = data.lock().downcast_mut::<Shown>()
        {
            shown.reaction.clone_from(ctx.property_info.cast_value()?);
        }
        self.0.create_message(PropertyEditorMessageContext {
            layer_index: LAYER,
            name_column_width: NAME_WIDTH,
            ..ctx
        })
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        self.0.translate_message(ctx)
    }
}

/// Brings each reaction's sentence and drop-downs up to date. The inspector makes those anew by
/// message, some time after a change, so call it on each update.
pub fn refresh(
    ui: &UserInterface,
    assets: &ResourceManager,
    selected: Option<(&Graph, Handle<Node>)>,
) {
    let words = Words { assets, graph: selected.map(|(graph, _)| graph) };
    for (editor, data) in
        ui.nodes().pair_iter().filter_map(|(handle, it)| Some((handle, it.user_data.as_ref()?)))
    {
        let data = data.lock();
        let Some(Shown { reaction, host, sentence }) = data.downcast_ref() else { continue };
        let text = words.sentence(reaction);
        if ui[*sentence].text() != text {
            ui.send(*sentence, TextMessage::Text(text));
        }

        let host =
            host.or(selected.map(|(graph, node)| host_of(node, graph))).unwrap_or(Host::Actor);
        let fields = Fields { ui, editor };
        fields.offer_variants::<dyn Trigger>(|trigger| trigger.fits(host));
        fields.offer_variants::<dyn Condition>(|condition| reaction.meets(condition.needs(), host));
        fields.offer_variants::<dyn Target>(|target| reaction.meets(target.needs(), host));
        fields.offer::<Subject>(|place| {
            place != Subject::Other as usize || reaction.meets(Some(Need::Other), host)
        });
        for ((target, _), deed) in
            fields.drop_downs::<AnyOf<dyn Target>>().into_iter().zip(&reaction.actions)
        {
            if let Some((row, _)) =
                ui.find_up(target, &mut |widget| widget.cast::<Expander>().is_some())
            {
                fields.show(row, deed.action.has_target());
            }
        }
    }
}

/// The widgets of one reaction.
struct Fields<'a> {
    ui: &'a UserInterface,
    editor: Handle<UiNode>,
}

impl Fields<'_> {
    /// Each editor of one type and its list, from the top down.
    fn drop_downs<T: InspectableEnum>(&self) -> Vec<(Handle<UiNode>, &DropdownList)> {
        let (mut found, mut unseen) = (Vec::new(), vec![self.editor]);
        while let Some(widget) = unseen.pop() {
            let list = self.ui[widget]
                .cast::<EnumPropertyEditor<T>>()
                .and_then(|it| self.ui[it.variant_selector].cast());
            found.extend(list.map(|list| (widget, list)));
            unseen.extend(self.ui[widget].children().iter().rev());
        }
        found
    }

    fn offer_variants<F: Family + ?Sized>(&self, fits: impl Fn(&F) -> bool) {
        let all = AnyOf::<F>::all();
        self.offer::<AnyOf<F>>(|place| fits(&all[place].1));
    }

    fn offer<T: InspectableEnum>(&self, fits: impl Fn(usize) -> bool) {
        for (_, list) in self.drop_downs::<T>() {
            list.items.iter().enumerate().for_each(|(place, &item)| self.show(item, fits(place)));
        }
    }

    fn show(&self, widget: Handle<UiNode>, shows: bool) {
        if self.ui[widget].visibility() != shows {
            self.ui.send(widget, WidgetMessage::Visibility(shows));
        }
    }
}
