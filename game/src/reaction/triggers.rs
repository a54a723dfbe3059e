//! The triggers that any actor can have. Those of zones and items are with their scripts.

use super::{Context, Host, Need, Trigger, Wake, Words, targets::Side};
use crate::{files::NameId, prelude::*};
use std::any::TypeId;

const OF_A_HIT: &[Need] = &[Need::Other, Need::Hit];
/// Seconds between two looks round for [`ComesNear`].
const LOOK_INTERVAL: f32 = 0.1;

/// Declares a trigger with no settings, which fires whenever it is raised.
macro_rules! plain_trigger {
    ($(#[$($doc:tt)*])* $name:ident = $uuid:tt, $words:literal, $gives:expr $(, $hosts:pat)?) => {
        variant! { $(#[$($doc)*])* $name: Trigger = $uuid {} }

        impl Trigger for $name {
            fn describe(&self, _: &Words) -> String {
                $words.into()
            }

            fn gives(&self) -> &[Need] {
                $gives
            }

            $(fn fits(&self, host: Host) -> bool {
                matches!(host, $hosts)
            })?
        }
    };
}
pub(crate) use plain_trigger;

plain_trigger! {
    /// Its actor is spawned, its status is added, its upgrade is first had or its item is put on.
    Begins = "0f04fee7-f936-4f78-bb4f-3f3e0acebe6d", "When it begins", &[]
}

plain_trigger! {
    /// Its bullet lands or is spent, its Transient or status runs out, or its item is taken off.
    Ends = "6e9029b2-cdf6-4a0e-9388-603b3dc0bb3f", "When it ends", &[], Host::Actor | Host::Status | Host::Item
}

plain_trigger! {
    /// It or its bullet hurts something. Damage that a reaction deals does not count.
    Hits = "46a9db62-42c6-48ba-a60a-9f6b53b786b2", "When it hits", OF_A_HIT
}

plain_trigger! {
    /// It loses health.
    IsHurt = "a7f1ec58-8e27-4fb1-90d6-8bf02805e942", "When hurt", OF_A_HIT
}

plain_trigger! {
    /// It, its bullet or a status that it added kills something.
    Kills = "bbd8883b-2f00-42dd-a172-7c8955f09eff", "When it kills", OF_A_HIT
}

plain_trigger! {
    /// Its last life is lost.
    Dies = "b4288dda-6626-4f42-aa22-df67f13bf61f", "When killed", OF_A_HIT
}

plain_trigger! {
    /// Its status gains a stack, the first too, or its upgrade gains a rank.
    GainsStack = "2737386a-5a7f-4584-a09f-e5b5cc6b2cab", "When it gains a stack or rank", &[], Host::Status | Host::Upgrade
}

plain_trigger! {
    /// The player uses this item.
    Used = "2952afce-327b-4ad2-bac3-7c34b3488889", "When used", &[], Host::Item
}

variant! {
    /// A hit takes its health from a share or more to less than that, and it lives.
    HealthBelow: Trigger = "71e8fe63-41ae-4cca-9ff1-dfbcd609da3e" {
        /// From 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        share: f32 = 0.5,
    }
}

impl Trigger for HealthBelow {
    fn describe(&self, _: &Words) -> String {
        format!("When health falls below {}", Words::percent(self.share))
    }

    fn wake(&self) -> Wake {
        IsHurt {}.wake()
    }

    fn fires(&self, cx: &mut Context) -> bool {
        let line = cx.me().and_then(|me| me.health).map_or(0.0, |health| health.max * self.share);
        let (left, lost) = (cx.cause.occasion.health_left, cx.cause.occasion.amount);
        left > 0.0 && left < line && left + lost >= line
    }

    fn gives(&self) -> &[Need] {
        OF_A_HIT
    }
}

variant! {
    /// Again and again, for as long as it lives.
    Every: Trigger = "e2fa2bf4-e414-4d5a-84e9-13849b5a8eea" {
        /// Seconds apart, and before the first time.
        #[reflect(min_value = 0.0, step = 0.1)]
        seconds: f32 = 1.0,
    }
}

impl Trigger for Every {
    fn describe(&self, _: &Words) -> String {
        format!("Every {} s", self.seconds)
    }

    fn wake(&self) -> Wake {
        Wake::Every(self.seconds)
    }
}

variant! {
    /// Once, a while after it begins.
    After: Trigger = "59311de7-aa17-49ff-bd20-4a231ef681ef" {
        /// Seconds.
        #[reflect(min_value = 0.0, step = 0.1)]
        seconds: f32 = 1.0,
    }
}

impl Trigger for After {
    fn describe(&self, _: &Words) -> String {
        format!("After {} s", self.seconds)
    }

    fn wake(&self) -> Wake {
        Wake::After(self.seconds)
    }

    /// Live tuning starts its timer again.
    fn fires(&self, cx: &mut Context) -> bool {
        let is_first = cx.recall() == 0;
        cx.keep(1);
        is_first
    }
}

variant! {
    /// Something is near, and nothing was. It looks ten times a second.
    ComesNear: Trigger = "eec9d525-16be-4c75-befd-74c66dc2eae3" {
        /// Who counts.
        side: Side = Side::Foes,
        /// Metres from its centre to their edge.
        #[reflect(min_value = 0.0, step = 0.5, tag = "radius")]
        range: f32 = 2.0,
        /// Fires on each look for as long as something is near.
        repeats: bool = false,
    }
}

impl Trigger for ComesNear {
    fn describe(&self, _: &Words) -> String {
        let (start, verb) = if self.repeats { ("While", "is") } else { ("When", "comes") };
        format!("{start} {} {verb} within {} m", self.side.one(), self.range)
    }

    fn wake(&self) -> Wake {
        Wake::Every(LOOK_INTERVAL)
    }

    fn fires(&self, cx: &mut Context) -> bool {
        let (nearest, was_near) =
            (self.side.nearest(cx, self.range, 1, |_| true).pop(), cx.recall() > 0);
        cx.keep(nearest.is_some().into());
        cx.cause.occasion.other = nearest.map(|mark| mark.actor).unwrap_or_default();
        nearest.is_some() && (self.repeats || !was_near)
    }

    fn gives(&self) -> &[Need] {
        &[Need::Other]
    }
}

variant! {
    /// The player presses a control.
    Pressed: Trigger = "d08f6ec0-cfe4-484c-8212-45ff9feba523" {
        /// Its name in settings.toml, such as fire, special, jump or run.
        #[reflect(tag = "uses control")]
        control: String = "special".into(),
    }
}

impl Trigger for Pressed {
    fn describe(&self, _: &Words) -> String {
        format!("When {} is pressed", self.control)
    }

    fn wake(&self) -> Wake {
        Wake::Broadcast(TypeId::of::<Self>())
    }

    fn fires(&self, cx: &mut Context) -> bool {
        cx.cause.occasion.name == NameId::of(&self.control)
    }
}

variant! {
    /// Anything in the level sends a signal.
    Signal: Trigger = "31ecb4a4-be11-4c88-96df-294098a5677a" {
        /// Its name.
        #[reflect(tag = "uses signal")]
        name: String = String::new(),
    }
}

impl Trigger for Signal {
    fn describe(&self, _: &Words) -> String {
        format!("On the signal \"{}\"", self.name)
    }

    fn wake(&self) -> Wake {
        Wake::Broadcast(TypeId::of::<Self>())
    }

    fn fires(&self, cx: &mut Context) -> bool {
        cx.cause.occasion.name == NameId::of(&self.name)
    }
}
