//! Inspectors for the kit's assets. `choice!` and `record!` bring their own.

use crate::asset_field::AssetField;
use everspawn::{
    inventory::{Item, ItemResource, LootResource, LootTable, Recipe, RecipeResource},
    reaction::{Status, StatusResource},
    spawn::{WaveFile, WaveFileResource},
};
use fyrox::gui::inspector::editors::{
    PropertyEditorDefinitionContainer, inherit::InheritablePropertyEditorDefinition,
};
use fyroxed_base::{
    message::MessageSender,
    plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition,
};

pub fn register(editors: &PropertyEditorDefinitionContainer, sender: &MessageSender) {
    editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
    editors.insert(AssetField::<Item>::new(sender));
    editors.insert(InheritablePropertyEditorDefinition::<Option<ItemResource>>::new());
    editors.insert(ResourceFieldPropertyEditorDefinition::<WaveFile>::new(sender.clone()));
    editors.register_inheritable_vec_collection::<Option<WaveFileResource>>();
    editors.insert(AssetField::<Status>::new(sender));
    editors.register_inheritable_vec_collection::<Option<StatusResource>>();
    editors.insert(AssetField::<LootTable>::new(sender));
    editors.insert(InheritablePropertyEditorDefinition::<Option<LootResource>>::new());
    editors.insert(AssetField::<Recipe>::new(sender));
    editors.register_inheritable_vec_collection::<Option<RecipeResource>>();
    editors.insert(crate::loot::ChancesEditor);
    editors.insert(crate::reactions::ReactionEditor::default());
}
