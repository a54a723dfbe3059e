//! What reactions can do with the player's mana, experience and upgrades.

use super::{Earned, Growth, Mana};
use crate::{
    prelude::*,
    reaction::{
        Action, Condition, Context, Mark, Need, Times, Trigger, Words, triggers::plain_trigger,
    },
};

plain_trigger! {
    /// Any of the player's upgrades gains a rank. Only the player hears of it.
    RanksUp = "aedab793-8574-4a78-99df-f48c543f4600", "When an upgrade gains a rank", &[]
}

variant! {
    /// Holds if an upgrade has come far enough.
    HasRank: Condition = "81675121-4056-42aa-adaa-2d4a24e0e556" {
        /// The node with its Upgrade script.
        #[reflect(tag = "required")]
        upgrade: Handle<Node> = Handle::NONE,
        /// The lowest rank that counts. With 0, its top rank.
        rank: u32 = 0,
    }
}

impl Condition for HasRank {
    fn describe(&self, words: &Words) -> String {
        let rank =
            if self.rank == 0 { "its top rank".into() } else { format!("rank {}", self.rank) };
        format!("if {} has reached {rank}", words.node(self.upgrade))
    }

    fn holds(&self, cx: &mut Context) -> bool {
        let track =
            Growth::of(cx.apply.world).tracks.iter().find(|track| track.node == self.upgrade);
        track.is_some_and(
            |track| if self.rank == 0 { track.is_at_top() } else { track.rank >= self.rank },
        )
    }
}

variant! {
    /// Refills the target's mana.
    GiveMana: Action = "bafe7067-e3fa-4d65-8665-4f6f8cc59062" {
        /// Mana given.
        amount: f32 = 10.0,
    }
}

impl Action for GiveMana {
    fn describe(&self, target: &str, _: &Words) -> String {
        format!("give {target} {} mana", self.amount)
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        cx.apply.pools.get_mut(target.actor).is_some_and(|actor| Mana::add(actor, self.amount))
    }
}

variant! {
    /// Counts towards the player's next level.
    GiveExperience: Action = "699b7203-43e3-4cab-9960-bac5f3cc7cae" {
        /// Experience given.
        #[reflect(min_value = 0.0)]
        amount: f32 = 1.0,
        /// What that is multiplied by.
        times: Times = Times::One,
    }
}

impl Action for GiveExperience {
    fn describe(&self, _: &str, _: &Words) -> String {
        format!("give {} as experience", self.times.describe(self.amount))
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let amount = self.amount * self.times.value(cx, target);
        Growth::gain(cx.apply, amount.round() as u32);
        true
    }

    fn has_target(&self) -> bool {
        false
    }
}

variant! {
    /// Raises each Upgrade that is earned by power-ups.
    PowerUp: Action = "9495c6b9-21e5-498c-84dd-cb271c2e508f" {
        /// By how many ranks.
        ranks: Times = Times::One,
    }
}

impl Action for PowerUp {
    fn describe(&self, _: &str, _: &Words) -> String {
        "power up".into()
    }

    fn run(&self, cx: &mut Context, target: Mark) -> bool {
        let ranks = self.ranks.value(cx, target);
        Growth::earn(cx.apply, Earned::ByPowerUp, ranks as u32)
    }

    fn has_target(&self) -> bool {
        false
    }
}
