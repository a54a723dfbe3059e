//! A reaction's real widgets in an inspector.

use everspawn::reaction::Reactions;
use fyrox::gui::{
    UserInterface,
    dropdown_list::{DropdownList, DropdownListMessage},
    inspector::{
        InspectorBuilder, InspectorContext, InspectorContextArgs, InspectorMessage,
        editors::PropertyEditorDefinitionContainer,
    },
    widget::WidgetBuilder,
};
use std::{iter, sync::Arc};

#[test]
fn a_choice_in_any_drop_down_is_one_step_to_undo() {
    let editors = PropertyEditorDefinitionContainer::with_default_editors();
    everspawn::engine::register_field_editors(&editors);
    editor::inspectors::register(&editors, &Default::default());
    let script = Reactions::default();

    let mut ui = UserInterface::new([800.0, 600.0].into());
    let context = InspectorContext::from_object(InspectorContextArgs {
        object: &script,
        ctx: &mut ui.build_ctx(),
        definition_container: Arc::new(editors),
        environment: None,
        layer_index: 0,
        generate_property_string_values: false,
        filter: Default::default(),
        name_column_width: 150.0,
        base_path: String::new(),
        has_parent_object: false,
    });
    let inspector = InspectorBuilder::new(WidgetBuilder::new())
        .with_context(context)
        .build(&mut ui.build_ctx());
    let lists = ui.nodes().pair_iter().filter_map(|(handle, widget)| {
        Some((handle, usize::from(*widget.cast::<DropdownList>()?.selection == Some(0))))
    });
    let mut lists: Vec<_> = lists.collect();
    assert!(lists.len() >= 4, "a trigger, an action, what scales it and a target");

    // The inner ones first, since a choice replaces the fields below it.
    lists.reverse();
    for (list, other) in lists {
        ui.send(list, DropdownListMessage::Selection(Some(other)));
        let changes = iter::from_fn(|| ui.poll_message()).filter(|it| {
            matches!(it.data_from(inspector), Some(InspectorMessage::PropertyChanged(_)))
        });
        assert_eq!(changes.count(), 1);
    }
}
