//! The `Upgrade` script.

use crate::{
    engine::{MigratedField, linked},
    prelude::*,
    reaction::{Behaviour, Reaction, Times, actions::Heal, triggers::GainsStack},
    stats::{Change, Modifier, Stat},
};
use fyrox::resource::texture::TextureResource;
use std::sync::Arc;

script! {
    /// Something that the player can improve. A Weapon on the same node fires the volley that
    /// has the number of its rank, and nothing at rank 0.
    #[visit(post_visit_method = "read_perk")]
    Upgrade = "f58c2a76-b934-4e6d-81c5-a26d7f39e4b1" {
        /// The name on its card.
        #[reflect(tag = "text")]
        title: String = String::new(),
        /// The text on its card.
        #[reflect(tag = "text")]
        description: String = String::new(),
        /// The picture on its card.
        icon: Option<TextureResource> = None,
        /// What raises it.
        earned: Earned = Earned::ByCard,
        /// Its rank at the start.
        rank: u32 = 0,
        /// Its highest rank. With 0 there is no limit.
        top_rank: u32 = 5,
        /// Each new rank gives the player these.
        modifiers: Vec<Modifier> = Vec::new(),
        /// The player has these from rank 1.
        #[reflect(tag = "upgrade")]
        reactions: Vec<Reaction> = Vec::new(),
    }
}

choice! {
    /// What raises an upgrade.
    Earned = "37e6a9d2-4c18-4f75-b963-c8d15e2a7b46" {
        /// Choosing its card at a level-up.
        #[default]
        ByCard,
        /// Picking up a power-up.
        ByPowerUp,
        /// Every level-up.
        ByLevelUp,
    }
}

/// What a scene of 0.2.0 has in place of modifiers and reactions.
#[derive(Clone, Copy, Debug, Default, Visit)]
enum OldPerk {
    #[default]
    None,
    Haste {
        share: f32,
    },
    Pull {
        share: f32,
    },
    Vigour {
        extra: f32,
        heal: f32,
    },
    Might {
        extra: f32,
    },
}

linked::submit!(MigratedField { name: "Perk", successor: "Modifiers" });

impl Upgrade {
    fn read_perk(&mut self, file: &mut Visitor) {
        let mut perk = InheritableVariable::new_non_modified(OldPerk::None);
        let is_read = file.is_reading()
            && file
                .enter_region("Data")
                .and_then(|mut script| perk.visit("Perk", &mut script))
                .is_ok();
        if !is_read || !perk.is_modified() {
            return;
        }
        let modifier = match *perk {
            OldPerk::None => None,
            OldPerk::Haste { share } => Some(Modifier::new(Stat::Speed, Change::Share, share)),
            OldPerk::Pull { share } => Some(Modifier::new(Stat::PickupRange, Change::Share, share)),
            OldPerk::Vigour { extra, .. } => Some(Modifier::new(Stat::Health, Change::Flat, extra)),
            OldPerk::Might { extra } => Some(Modifier::new(Stat::Power, Change::Flat, extra)),
        };
        *self.modifiers = modifier.into_iter().collect();
        *self.reactions = match *perk {
            OldPerk::Vigour { heal: amount, .. } => {
                vec![Reaction::on(GainsStack {}).then(Heal { amount, times: Times::One })]
            }
            _ => Vec::new(),
        };
    }
}

/// One [`Upgrade`]'s settings, in a form that threads can share, and how far it has come.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the script describes the fields")]
pub struct Track {
    /// The node with the script.
    pub node: Handle<Node>,
    pub title: String,
    pub description: String,
    pub icon: Option<TextureResource>,
    pub earned: Earned,
    /// Its rank now.
    pub rank: u32,
    pub top_rank: u32,
    /// Its modifiers and reactions.
    pub behaviour: Arc<Behaviour>,
}

impl Track {
    pub(crate) fn of((node, upgrade): (Handle<Node>, Upgrade)) -> Self {
        let mut behaviour = Behaviour::new(&upgrade.title, &upgrade.modifiers, &upgrade.reactions);
        behaviour.free_stacks = *upgrade.rank;
        Self {
            node,
            title: upgrade.title.take(),
            description: upgrade.description.take(),
            icon: upgrade.icon.take(),
            earned: *upgrade.earned,
            rank: *upgrade.rank,
            top_rank: *upgrade.top_rank,
            behaviour: Arc::new(behaviour),
        }
    }

    /// Whether it can rise no further.
    pub fn is_at_top(&self) -> bool {
        self.top_rank > 0 && self.rank >= self.top_rank
    }
}
