//! Passes a change of settings on to a live actor, and keeps what has happened to it in play.

use super::{Actor, Gauge, Role, Team};
use crate::{
    pool::{ActorId, PoolId},
    prelude::*,
};
use std::sync::Arc;

/// A value that live tuning can change without undoing what has happened in play.
pub trait Retune {
    /// `old` and `new` are the value as the scripts equipped it, before and after the change.
    fn retune(&mut self, old: &Self, new: &Self);
}

/// Declares a struct whose every field is retuned, so that none can be forgotten.
macro_rules! retuned {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident { $($(#[$doc:meta])* $visibility:vis $field:ident: $kind:ty,)* }
    ) => {
        $(#[$attribute])*
        pub struct $name { $($(#[$doc])* $visibility $field: $kind,)* }

        impl Retune for $name {
            fn retune(&mut self, old: &Self, new: &Self) {
                $(self.$field.retune(&old.$field, &new.$field);)*
            }
        }
    };
}
pub(super) use retuned;

/// These take the new value, unless play has changed them.
macro_rules! whole {
    ($($kind:ty),*) => {$(
        impl Retune for $kind {
            fn retune(&mut self, old: &Self, new: &Self) {
                if self == old {
                    self.clone_from(new);
                }
            }
        }
    )*};
}

whole!(bool, u16, u64, Vec3, ActorId, PoolId, Role, Team, Handle<Node>);

/// A number keeps what play has added to it or taken from it.
impl Retune for f32 {
    fn retune(&mut self, old: &Self, new: &Self) {
        if old != new {
            *self = new + (*self - old);
        }
    }
}

impl Retune for u32 {
    fn retune(&mut self, old: &Self, new: &Self) {
        *self = self.saturating_add(*new).saturating_sub(*old);
    }
}

/// A gauge stays as full as it is.
impl Retune for Gauge {
    fn retune(&mut self, old: &Self, new: &Self) {
        if old.max != new.max {
            let share = if self.max > 0.0 { self.fraction() } else { 1.0 };
            self.max.retune(&old.max, &new.max);
            self.now = share * self.max;
        }
    }
}

impl<T: Retune + Clone> Retune for Option<T> {
    fn retune(&mut self, old: &Self, new: &Self) {
        match (&mut *self, old, new) {
            (Some(own), Some(old), Some(new)) => own.retune(old, new),
            (None, None, _) | (Some(_), Some(_), None) => self.clone_from(new),
            // Play gave it or took it.
            (Some(_), None, _) | (None, Some(_), _) => {}
        }
    }
}

/// Only an equipped actor has one, and it is replaced afterwards.
impl Retune for Arc<Actor> {
    fn retune(&mut self, _: &Self, _: &Self) {}
}

impl<T: Retune + Clone> Retune for triomphe::Arc<T> {
    fn retune(&mut self, old: &Self, new: &Self) {
        if Self::ptr_eq(self, old) {
            *self = new.clone();
        } else {
            Self::make_mut(self).retune(old, new);
        }
    }
}

impl Actor {
    /// Takes up what has changed from one equipped actor to another.
    pub(crate) fn take_settings(&mut self, old: &Self, new: &Self) {
        let (own_health, size) = (self.health.filter(|_| self.has_own_health), self.radius);
        self.retune(old, new);
        // What its spawn chose outranks the prefab.
        self.health = own_health.or(self.health);
        self.radius = size + (self.radius - size) * self.scale.unwrap_or(1.0);
        if self.health.is_some() {
            self.lives = if self.is_alive() { self.lives.max(1) } else { 0 };
        }
    }
}
