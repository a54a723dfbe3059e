use everspawn::{Stage, inventory::Item, prelude::*};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyroxed_base::{
    message::MessageSender, plugins::inspector::editors::make_property_editors_container,
};
use std::any::Any;

/// Adds what is wrong with each field of a value, and of the kit's own types within it.
fn faults(
    path: &str,
    value: &dyn Reflect,
    editors: &PropertyEditorDefinitionContainer,
    found: &mut Vec<String>,
) {
    value.as_array(&mut |list| {
        if let Some(first) = list.and_then(|list| list.reflect_index(0)) {
            faults(path, first, editors, found);
        }
    });
    if !["everspawn", "custom::"].iter().any(|ours| value.type_name().starts_with(ours)) {
        return;
    }
    value.fields_ref(&mut |fields| {
        for field in fields {
            let path = format!("{path}.{}", field.name);
            if !editors
                .definitions()
                .contains_key(&Any::type_id(field.value.field_value_as_any_ref()))
            {
                found.push(format!("{path} has no editor"));
            }
            if field.doc.trim().is_empty() {
                found.push(format!("{path} has no tooltip"));
            }
            faults(&path, field.value.field_value_as_reflect(), editors, found);
        }
    });
}

#[test]
fn every_field_of_every_script_and_asset_has_an_editor_and_a_tooltip() {
    let stage = Stage::of(custom::game());
    let editors = make_property_editors_container(MessageSender::default(), stage.assets().clone());
    everspawn::engine::register_field_editors(&editors);
    editor::inspectors::register(&editors, &MessageSender::default());

    let mut found = Vec::new();
    let mut constructors = stage.headless.engine.serialization_context.script_constructors.map();
    assert_eq!(constructors.len(), custom::game().scripts().len());
    for constructor in constructors.values_mut() {
        faults(&constructor.name, &(constructor.constructor)(), &editors, &mut found);
    }
    drop(constructors);
    faults("Item", &Item::default(), &editors, &mut found);
    // The shipped prefabs fill the lists and choose the variants that the defaults do not.
    for path in everspawn::engine::assets_with_extension(stage.assets(), "rgs") {
        let scene: ModelResource = everspawn::engine::load_asset(stage.assets(), &path).unwrap();
        for script in
            scene.data_ref().get_scene().graph.linear_iter().flat_map(|node| node.scripts())
        {
            faults(Reflect::type_name(script), script, &editors, &mut found);
        }
    }
    found.sort();
    found.dedup();
    assert_eq!(found, [""; 0]);

    faults(
        "Enemy",
        &everspawn::enemy::Enemy::default(),
        &PropertyEditorDefinitionContainer::empty(),
        &mut found,
    );
    assert!(
        found.contains(&"Enemy.roaming.sight has no editor".into()),
        "the walk reaches nested fields"
    );
}
