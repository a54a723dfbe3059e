//! The engine's editor for an enum, mended: it takes both the request for a variant and the answer
//! as a change, so that one choice would take two steps to undo.

use fyrox::gui::{
    inspector::{
        InspectorError, PropertyChanged,
        editors::{
            PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance,
            PropertyEditorMessageContext, PropertyEditorTranslationContext,
            enumeration::{EnumPropertyEditorDefinition, InspectableEnum},
        },
    },
    message::{MessageDirection, UiMessage},
};
use std::any::TypeId;

#[derive(Debug)]
pub struct DropDown<T: InspectableEnum>(pub EnumPropertyEditorDefinition<T>);

impl<T: InspectableEnum> PropertyEditorDefinition for DropDown<T> {
    fn value_type_id(&self) -> TypeId {
        self.0.value_type_id()
    }

    fn create_instance(
        &self,
        ctx: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        self.0.create_instance(ctx)
    }

    fn create_message(
        &self,
        ctx: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        self.0.create_message(ctx)
    }

    fn translate_message(&self, ctx: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        let is_answer = ctx.message.direction() == MessageDirection::FromWidget;
        self.0.translate_message(ctx).filter(|_| is_answer)
    }
}
