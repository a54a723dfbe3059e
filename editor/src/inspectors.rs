//! Inspectors for the kit's own types of field.

use everspawn::{
    actor::{Plane, Team},
    combat::{Flight, Pattern, Trigger, Volley},
    enemy::{Attack, Movement, Roaming},
    inventory::{Drop, Item, ItemEffect, ItemResource},
    level::Goal,
    look::{Clip, Facing},
    player::{Aim, Earned, Mount, Perk, Roam},
    pool::AtCap,
    spawn::{Habitat, Layout, Place, Stream, WaveFile, WaveFileResource},
};
use fyrox::gui::inspector::editors::{
    PropertyEditorDefinitionContainer, inherit::InheritablePropertyEditorDefinition,
};
use fyroxed_base::{
    message::MessageSender,
    plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition,
};

pub fn register(editors: &PropertyEditorDefinitionContainer, sender: &MessageSender) {
    macro_rules! choices {
        ($($kind:ty),*) => { $(editors.register_inheritable_enum::<$kind, _>();)* };
    }
    macro_rules! lists {
        ($($kind:ty),*) => {$(
            editors.register_inheritable_inspectable::<$kind>();
            editors.register_inheritable_vec_collection::<$kind>();
        )*};
    }
    choices!(Aim, AtCap, Attack, Earned, Facing, Flight, Goal, ItemEffect);
    choices!(Layout, Mount, Movement, Pattern, Perk, Place, Plane, Roam, Team, Trigger);
    lists!(Clip, Drop, Habitat, Roaming, Stream, Volley);

    editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
    editors.insert(ResourceFieldPropertyEditorDefinition::<Item>::new(sender.clone()));
    editors.insert(InheritablePropertyEditorDefinition::<Option<ItemResource>>::new());
    editors.insert(ResourceFieldPropertyEditorDefinition::<WaveFile>::new(sender.clone()));
    editors.register_inheritable_vec_collection::<Option<WaveFileResource>>();
}
