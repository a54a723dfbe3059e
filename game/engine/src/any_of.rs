//! Drop-down lists that any crate can add to.

use crate::{drop_down::DropDown, files::Problem, outline::Entry, prelude::*};
use dyn_clone::DynClone;
use fyrox::gui::inspector::editors::{
    PropertyEditorDefinitionContainer as Editors,
    collection::VecCollectionPropertyEditorDefinition, enumeration::EnumPropertyEditorDefinition,
};
use std::{
    any::{Any, TypeId},
    ops::Deref,
};

/// What [`variant!`](crate::variant) makes of a struct.
pub trait Variant: Reflect + Visit + DynClone + Send + Sync {
    /// What files know its type by.
    fn id(&self) -> Uuid;

    /// Whether another is of the same type and has the same settings.
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Reflect + Visit + Clone + Send + Sync + PartialEq + TypeUuidProvider> Variant for T {
    fn id(&self) -> Uuid {
        T::type_uuid()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// A trait object, such as `dyn Action`, whose types make up one list.
pub trait Family: Variant {
    /// What a new field holds.
    fn first() -> Box<Self>;
}

/// Declares one more entry of an open drop-down list. The editor and the files know it with no more
/// code. It needs the prelude in scope.
#[macro_export]
macro_rules! variant {
    (
        $(#[$($doc:tt)*])*
        $name:ident: $family:ident = $uuid:tt {
            $($(#[$($attribute:tt)*])* $field:ident: $kind:ty = $default:expr),* $(,)?
        }
    ) => {
        $crate::record! {
            @plain $(#[$($doc)*])* $name = $uuid { $($(#[$($attribute)*])* $field: $kind = $default,)* }
        }

        impl From<$name> for $crate::AnyOf<dyn $family> {
            fn from(variant: $name) -> Self {
                Self(Box::new(variant))
            }
        }

        $crate::linked::submit!($crate::LinkedVariant::of::<$name, dyn $family>(stringify!($name)));
    };
}

/// A field that holds any one variant of a family.
pub struct AnyOf<F: Family + ?Sized>(pub Box<F>);

/// One entry of one list.
#[doc(hidden)]
pub struct LinkedVariant {
    family: TypeId,
    name: &'static str,
    id: fn() -> Uuid,
    make: fn() -> Box<dyn Any>,
    register: fn(&Editors),
}

linked::collect!(LinkedVariant);

impl LinkedVariant {
    pub const fn of<T, F>(name: &'static str) -> Self
    where
        T: Default + TypeUuidProvider + Into<AnyOf<F>>,
        F: Family + ?Sized,
    {
        Self {
            family: TypeId::of::<AnyOf<F>>(),
            name,
            id: T::type_uuid,
            make: || Box::new(T::default().into()),
            register: AnyOf::<F>::register_editors,
        }
    }
}

pub(crate) fn register_variant_editors(editors: &Editors) {
    for variant in linked::iter::<LinkedVariant> {
        if !editors.definitions().contains_key(&variant.family) {
            (variant.register)(editors);
        }
    }
}

/// Says so if a file has a variant that this program lacks. Saving it again would lose that.
pub fn unknown_variant(file: &[u8]) -> Option<Problem> {
    let text = crate::visitor_text(file).filter(|text| text.contains("Variant<"))?;
    let (root, mut ids) = (Entry::root_of(text.as_bytes()).ok()??, Vec::new());
    root.walk(&mut |entry| ids.extend(entry.find("Variant").filter(|it| it.kind == "uuid")));
    let is_known = |id: Uuid| linked::iter::<LinkedVariant>().any(|variant| (variant.id)() == id);
    let id = ids.into_iter().find(|id| !id.value.parse().is_ok_and(is_known))?;
    let cause =
        format!("this game has no trigger, condition, target or action with the id {}", id.value);
    Some(Problem::at(id.line(text.as_bytes()), cause))
}

impl<F: Family + ?Sized> AnyOf<F> {
    /// One of each variant with its name, in the order of the drop-down list.
    pub fn all() -> Vec<(&'static str, Self)> {
        let made =
            |variant: &LinkedVariant| Some((variant.name, *(variant.make)().downcast().ok()?));
        let mut all: Vec<(_, Self)> = Self::linked().filter_map(made).collect();
        all.sort_by_key(|(name, variant)| (*name, variant.id()));
        all
    }

    /// That of what it holds.
    pub fn id(&self) -> Uuid {
        Variant::id(&*self.0)
    }

    /// What it holds, if that is of this type.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.as_any_raw().downcast_ref()
    }

    fn linked() -> impl Iterator<Item = &'static LinkedVariant> {
        linked::iter::<LinkedVariant>().filter(|variant| variant.family == TypeId::of::<Self>())
    }

    fn register_editors(editors: &Editors) {
        editors.insert(DropDown(EnumPropertyEditorDefinition::<Self> {
            variant_generator: |index| Self::all().swap_remove(index).1,
            index_generator: |own| {
                Self::all().iter().position(|(_, it)| it.id() == own.id()).unwrap_or(0)
            },
            names_generator: || Self::all().into_iter().map(|(name, _)| name.into()).collect(),
        }));
        editors.insert(VecCollectionPropertyEditorDefinition::<Self>::new());
    }
}

impl<F: Family + ?Sized> Deref for AnyOf<F> {
    type Target = F;

    #[inline]
    fn deref(&self) -> &F {
        &self.0
    }
}

/// Only its type. The inspector prints an asset's fields while it holds that asset's lock, and a
/// variant may name that very asset.
impl<F: Family + ?Sized> std::fmt::Debug for AnyOf<F> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(Reflect::type_name(&*self.0))
    }
}

impl<F: Family + ?Sized> Default for AnyOf<F> {
    fn default() -> Self {
        Self(F::first())
    }
}

impl<F: Family + ?Sized> Clone for AnyOf<F> {
    fn clone(&self) -> Self {
        Self(dyn_clone::clone_box(&*self.0))
    }
}

impl<F: Family + ?Sized> PartialEq for AnyOf<F> {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other.0.as_any_raw())
    }
}

/// Only the inspector asks, to tell its widgets apart.
impl<F: Family + ?Sized> TypeUuidProvider for AnyOf<F> {
    fn type_uuid() -> Uuid {
        F::first().id()
    }
}

impl<F: Family + ?Sized> Visit for AnyOf<F> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let (mut region, mut id) = (visitor.enter_region(name)?, self.id());
        id.visit("Variant", &mut region)?;
        if id != self.id() {
            let linked = Self::linked().find(|variant| (variant.id)() == id);
            let made = linked.and_then(|variant| (variant.make)().downcast().ok());
            *self = *made.ok_or_else(|| VisitError::User(format!("no variant has the id {id}")))?;
        }
        self.0.visit("Data", &mut region)
    }
}

/// Its fields are those of what it holds.
impl<F: Family + ?Sized> Reflect for AnyOf<F> {
    fn source_path() -> &'static str {
        file!()
    }
    fn derived_types() -> &'static [TypeId] {
        &[]
    }
    fn query_derived_types(&self) -> &'static [TypeId] {
        &[]
    }
    fn assembly_name(&self) -> &'static str {
        Self::type_assembly_name()
    }
    fn type_assembly_name() -> &'static str {
        env!("CARGO_PKG_NAME")
    }
    fn try_clone_box(&self) -> Option<Box<dyn Reflect>> {
        Some(Box::new(self.clone()))
    }
    fn type_name(&self) -> &'static str {
        Reflect::type_name(&*self.0)
    }
    fn doc(&self) -> &'static str {
        self.0.doc()
    }
    fn fields_ref(&self, visit: &mut dyn FnMut(&[FieldRef])) {
        self.0.fields_ref(visit);
    }
    fn fields_mut(&mut self, visit: &mut dyn FnMut(&mut [FieldMut])) {
        self.0.fields_mut(visit);
    }
    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
    fn as_any(&self, visit: &mut dyn FnMut(&dyn Any)) {
        visit(self);
    }
    fn as_any_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Any)) {
        visit(self);
    }
    fn as_reflect(&self, visit: &mut dyn FnMut(&dyn Reflect)) {
        visit(self);
    }
    fn as_reflect_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Reflect)) {
        visit(self);
    }
    fn set(&mut self, value: Box<dyn Reflect>) -> Result<Box<dyn Reflect>, Box<dyn Reflect>> {
        Ok(Box::new(std::mem::replace(self, value.take()?)))
    }
}
