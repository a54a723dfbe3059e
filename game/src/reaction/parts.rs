//! A reaction, and the four open lists that it is made from.

use super::{Context, Mark, Marks, Words, actions, conditions, targets, triggers};
use crate::{
    engine::{AnyOf, Family, Variant},
    prelude::*,
};
use std::any::TypeId;

record! {
    /// When something happens, and if all conditions hold, does some actions.
    Reaction = "42bbd130-0ed3-499d-a26f-66ebdc793d87" {
        /// What sets it off.
        when: AnyOf<dyn Trigger> = AnyOf::default(),
        /// All of these must hold.
        conditions: Vec<AnyOf<dyn Condition>> = Vec::new(),
        /// What it does, in this order.
        actions: Vec<Deed> = vec![Deed::default()],
    }
}

record! {
    /// An action and its target.
    Deed = "d35d7725-3b0d-4750-915f-ae008e4b938e" {
        /// What is done.
        action: AnyOf<dyn Action> = AnyOf::default(),
        /// To whom, or where.
        target: AnyOf<dyn Target> = AnyOf::default(),
        /// Seconds that it waits first. It is dropped if its actor dies in that time.
        #[reflect(min_value = 0.0, step = 0.1)]
        delay: f32 = 0.0,
    }
}

impl Reaction {
    /// One with no conditions and no actions yet.
    pub fn on(when: impl Into<AnyOf<dyn Trigger>>) -> Self {
        Self { when: when.into(), conditions: Vec::new(), actions: Vec::new() }
    }

    /// The same, with one more condition.
    pub fn only(mut self, condition: impl Into<AnyOf<dyn Condition>>) -> Self {
        self.conditions.push(condition.into());
        self
    }

    /// The same, with one more action on its own actor.
    pub fn then(self, action: impl Into<AnyOf<dyn Action>>) -> Self {
        self.then_to(targets::Myself {}, action)
    }

    /// The same, with one more action on a target.
    pub fn then_to(
        mut self,
        target: impl Into<AnyOf<dyn Target>>,
        action: impl Into<AnyOf<dyn Action>>,
    ) -> Self {
        self.actions.push(Deed { action: action.into(), target: target.into(), delay: 0.0 });
        self
    }

    /// Whether its trigger, or what carries it, meets a need.
    pub fn meets(&self, need: Option<Need>, host: Host) -> bool {
        need.is_none_or(|need| {
            self.when.gives().contains(&need) || (need, host) == (Need::Zone, Host::Zone)
        })
    }

    /// The same, with its last action put off by some seconds.
    pub fn after(mut self, delay: f32) -> Self {
        self.actions.last_mut().into_iter().for_each(|deed| deed.delay = delay);
        self
    }
}

/// When a trigger is asked whether it fires.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wake {
    /// When the trigger of this type is [raised](super::raise) on its actor.
    Raised(TypeId),
    /// When the trigger of this type is [broadcast](super::broadcast) to the level.
    Broadcast(TypeId),
    /// Again and again, some seconds apart.
    Every(f32),
    /// Once, some seconds after its actor or status began.
    After(f32),
}

/// What carries a reaction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Host {
    /// A Reactions script.
    Actor,
    /// One on or below a Zone.
    Zone,
    /// A status.
    Status,
    /// An Upgrade script.
    Upgrade,
    /// An item.
    Item,
}

/// What a trigger or a host must give for a condition, a target or an action to make sense.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    /// Another actor.
    Other,
    /// A hit.
    Hit,
    /// A zone.
    Zone,
}

/// What sets a reaction off. Declare one with `variant!`, as for the other three lists.
pub trait Trigger: Variant {
    /// The start of the sentence, such as "When killed".
    fn describe(&self, words: &Words) -> String;

    /// By default, when it is raised on its actor.
    fn wake(&self) -> Wake {
        Wake::Raised(TypeId::of::<Self>())
    }

    /// Whether the reaction goes on, once it is awake.
    fn fires(&self, _cx: &mut Context) -> bool {
        true
    }

    /// What it tells the rest of the reaction.
    fn gives(&self) -> &[Need] {
        &[]
    }

    /// Whether it can ever fire there.
    fn fits(&self, _host: Host) -> bool {
        true
    }
}

/// What must hold for a reaction to go on.
pub trait Condition: Variant {
    /// A clause, such as "25% of the time".
    fn describe(&self, words: &Words) -> String;

    /// Whether it holds now.
    fn holds(&self, cx: &mut Context) -> bool;

    /// Is called once all conditions have held, for one that counts the reaction's runs.
    fn spend(&self, _cx: &mut Context) {}

    /// What it needs of the trigger.
    fn needs(&self) -> Option<Need> {
        None
    }
}

/// Whom an action is done to.
pub trait Target: Variant {
    /// A noun, such as "all foes within 3 m".
    fn describe(&self) -> String;

    /// Adds them to `found`, in an order that is the same on every run.
    fn select(&self, cx: &Context, found: &mut Marks);

    /// What it needs of the trigger.
    fn needs(&self) -> Option<Need> {
        None
    }
}

/// What a reaction does.
pub trait Action: Variant {
    /// An order, such as "heal self by 2". `target` is the noun for its target.
    fn describe(&self, target: &str, words: &Words) -> String;

    /// Does it to one target. False if that changed nothing.
    fn run(&self, cx: &mut Context, target: Mark) -> bool;

    /// False for one that has no target, and so runs once.
    fn has_target(&self) -> bool {
        true
    }

    /// True for one that is only seen or heard.
    fn is_cue(&self) -> bool {
        false
    }
}

impl Family for dyn Trigger {
    fn first() -> Box<Self> {
        Box::new(triggers::Dies {})
    }
}

impl Family for dyn Condition {
    fn first() -> Box<Self> {
        Box::<conditions::Chance>::default()
    }
}

impl Family for dyn Target {
    fn first() -> Box<Self> {
        Box::new(targets::Myself {})
    }
}

impl Family for dyn Action {
    fn first() -> Box<Self> {
        Box::<actions::Damage>::default()
    }
}
