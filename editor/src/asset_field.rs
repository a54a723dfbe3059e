//! The inspector's field for an item or a status, which may be in that very asset.

use everspawn::{engine::is_locked, prelude::*};
use fyrox::{
    asset::{Resource, TypedResourceData},
    gui::{
        inspector::{
            InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
            },
        },
        message::{DeliveryMode, UiMessage},
    },
};
use fyroxed_base::{
    message::MessageSender,
    plugins::inspector::editors::resource::{
        ResourceFieldMessage, ResourceFieldPropertyEditorDefinition,
    },
};
use std::any::TypeId;

/// The stock field waits for the lock of the asset in it, and the inspector holds that of the asset
/// that it shows. So this one starts empty then, and gets its value by message.
#[derive(Debug)]
pub struct AssetField<T: TypedResourceData>(ResourceFieldPropertyEditorDefinition<T>);

impl<T: TypedResourceData> AssetField<T> {
    pub fn new(sender: &MessageSender) -> Self {
        Self(ResourceFieldPropertyEditorDefinition::new(sender.clone()))
    }
}

impl<T: TypedResourceData> PropertyEditorDefinition for AssetField<T> {
    fn value_type_id(&self) -> TypeId {
        self.0.value_type_id()
    }

    fn create_instance(
        &self,
        ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let value = ctx.property_info.cast_value::<Option<Resource<T>>>()?.clone();
        if !value.as_ref().is_some_and(|asset| is_locked(asset.as_ref())) {
            return self.0.create_instance(ctx);
        }
        let (empty, ui) = (
            FieldRef { metadata: ctx.property_info.metadata, value: &None::<Resource<T>> },
            ctx.build_context,
        );
        let field = self.0.create_instance(PropertyEditorBuildContext {
            build_context: ui,
            property_info: &empty,
            ..ctx
        })?;
        let message = UiMessage::for_widget(field.editor(), ResourceFieldMessage::Value(value));
        ui.inner().send_message(message.with_delivery_mode(DeliveryMode::SyncOnly));
        Ok(field)
    }

    fn create_message(
        &self,
        ctx: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        self.0.create_message(ctx)
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        self.0.translate_message(ctx)
    }
}
