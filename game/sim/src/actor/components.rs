//! Values that only some actors have, found by their type.

use super::Retune;
use dyn_clone::DynClone;
use std::{
    any::{Any, TypeId},
    fmt::Debug,
};

/// A value that a rule attaches to its actor, for other rules and effects to use. What only the rule
/// itself needs belongs in its `state`.
pub trait Component: Any + Clone + Debug + PartialEq + Send + Sync {
    /// Whether other actors can read it, with [`World::get`](super::World::get). An actor with a
    /// public component is copied on each tick, so turn this off for one that a whole crowd has.
    const IS_PUBLIC: bool = true;

    /// Takes up a change of settings, given what was equipped before and after it. By default it
    /// takes the new value, unless play has changed it.
    fn retune(&mut self, old: &Self, new: &Self) {
        if self == old {
            self.clone_from(new);
        }
    }
}

trait AnyComponent: Any + Debug + DynClone + Send + Sync {
    fn is_public(&self) -> bool;
    fn equals(&self, other: &dyn Any) -> bool;
    fn retune_from(&mut self, old: &dyn Any, new: &dyn Any);
}

dyn_clone::clone_trait_object!(AnyComponent);

impl<T: Component> AnyComponent for T {
    fn is_public(&self) -> bool {
        T::IS_PUBLIC
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn retune_from(&mut self, old: &dyn Any, new: &dyn Any) {
        if let (Some(old), Some(new)) = (old.downcast_ref(), new.downcast_ref()) {
            self.retune(old, new);
        }
    }
}

/// At most one [`Component`] of each type.
#[derive(Clone, Debug, Default)]
pub struct Components {
    list: Vec<(TypeId, Box<dyn AnyComponent>)>,
    has_public: bool,
}

impl Components {
    /// The one of a type.
    #[inline]
    pub fn get<T: Component>(&self) -> Option<&T> {
        let (_, found) = self.list.iter().find(|(kind, _)| *kind == TypeId::of::<T>())?;
        // SAFETY: It is listed by its type. To ask it again would cost a crowd a call for each actor.
        Some(unsafe { &*std::ptr::from_ref(&**found).cast() })
    }

    /// The same, to change.
    pub fn get_mut<T: Component>(&mut self) -> Option<&mut T> {
        let (_, found) = self.list.iter_mut().find(|(kind, _)| *kind == TypeId::of::<T>())?;
        (&mut **found as &mut dyn Any).downcast_mut()
    }

    /// Adds one, or replaces the one of its type.
    pub fn set<T: Component>(&mut self, component: T) {
        match self.get_mut() {
            Some(own) => *own = component,
            None => self.push(TypeId::of::<T>(), Box::new(component)),
        }
    }

    /// Takes away the one of a type.
    pub fn remove<T: Component>(&mut self) {
        self.retain(|kind| kind != TypeId::of::<T>());
    }

    #[inline]
    pub(crate) fn has_public(&self) -> bool {
        self.has_public
    }

    /// Whether it has each of some others, with the same value.
    #[inline]
    pub(crate) fn includes(&self, others: &Self) -> bool {
        others
            .list
            .iter()
            .all(|(kind, other)| self.find(*kind).is_some_and(|own| other.equals(own)))
    }

    /// Adds some others, in place of those of the same types.
    pub(crate) fn merge(&mut self, others: Self) {
        self.retain(|kind| others.find(kind).is_none());
        for (kind, component) in others.list {
            self.push(kind, component);
        }
    }

    #[inline]
    fn find(&self, kind: TypeId) -> Option<&dyn Any> {
        self.list.iter().find(|(own, _)| *own == kind).map(|(_, found)| &**found as &dyn Any)
    }

    fn push(&mut self, kind: TypeId, component: Box<dyn AnyComponent>) {
        self.has_public |= component.is_public();
        self.list.push((kind, component));
    }

    fn retain(&mut self, keeps: impl Fn(TypeId) -> bool) {
        self.list.retain(|(kind, _)| keeps(*kind));
        self.has_public = self.list.iter().any(|(_, component)| component.is_public());
    }
}

/// One that play has added or taken away stays so.
impl Retune for Components {
    fn retune(&mut self, old: &Self, new: &Self) {
        self.retain(|kind| old.find(kind).is_none() || new.find(kind).is_some());
        for (kind, own) in &mut self.list {
            if let (Some(old), Some(new)) = (old.find(*kind), new.find(*kind)) {
                own.retune_from(old, new);
            }
        }
        for (kind, component) in &new.list {
            if old.find(*kind).is_none() && self.find(*kind).is_none() {
                self.push(*kind, component.clone());
            }
        }
    }
}
