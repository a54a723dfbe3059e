//! The two sides.

use crate::prelude::*;

choice! {
    /// A side in the fight. Only the other side can hurt it.
    Team = "e7a3519c-42b8-4d76-8f15-c36b9d2e7a48" {
        /// The enemies.
        #[default]
        Foe,
        /// The player and what they protect.
        Friend,
    }
}

impl Team {
    /// The other side.
    #[inline]
    pub fn opponent(self) -> Self {
        match self {
            Self::Foe => Self::Friend,
            Self::Friend => Self::Foe,
        }
    }
}
