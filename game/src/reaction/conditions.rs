//! The conditions that any reaction can have. Those of items, phases and upgrades are with their scripts.

use super::{Condition, Context, Need, Reactor, Statuses, Subject, Words};
use crate::{files::NameId, prelude::*, stats::Stat};

variant! {
    /// Holds some of the time.
    Chance: Condition = "8c14e16f-a6f0-4f04-af7b-9644235764dc" {
        /// From 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        chance: f32 = 0.25,
    }
}

impl Condition for Chance {
    fn describe(&self, _: &Words) -> String {
        format!("{} of the time", Words::percent(self.chance))
    }

    fn holds(&self, cx: &mut Context) -> bool {
        cx.dice().between(0.0, 1.0) < self.chance
    }
}

variant! {
    /// Holds unless the reaction has run lately, for this actor.
    Cooldown: Condition = "083b9f0a-fa31-469e-b446-3faafff95616" {
        /// Seconds.
        #[reflect(min_value = 0.0, step = 0.1)]
        seconds: f32 = 1.0,
    }
}

impl Condition for Cooldown {
    fn describe(&self, _: &Words) -> String {
        format!("at most every {} s", self.seconds)
    }

    fn holds(&self, cx: &mut Context) -> bool {
        cx.apply.world.tick >= cx.recall()
    }

    fn spend(&self, cx: &mut Context) {
        cx.keep(cx.apply.world.tick.saturating_add(ticks(self.seconds)));
    }
}

variant! {
    /// Holds until the reaction has run, for this actor.
    Once: Condition = "04113a2b-d8ed-496c-8827-caec4cad88ae" {}
}

impl Condition for Once {
    fn describe(&self, _: &Words) -> String {
        "only once".into()
    }

    fn holds(&self, cx: &mut Context) -> bool {
        cx.recall() == 0
    }

    fn spend(&self, cx: &mut Context) {
        cx.keep(1);
    }
}

variant! {
    /// Holds until a prefab that spawns itself has done so some times in a row.
    Generations: Condition = "b5b6ec8b-b538-479a-ad12-6e63b16f597f" {
        /// How many times.
        #[reflect(min_value = 1.0)]
        most: u32 = 2,
    }
}

impl Condition for Generations {
    fn describe(&self, _: &Words) -> String {
        format!("up to {} times in a row", self.most)
    }

    fn holds(&self, cx: &mut Context) -> bool {
        cx.chain().map_or(0, |chain| chain.generation) < self.most
    }
}

variant! {
    /// Holds if the hit was critical.
    Critical: Condition = "2fb00fcc-dd8d-4c14-a081-8606ea179556" {}
}

impl Condition for Critical {
    fn describe(&self, _: &Words) -> String {
        "if the hit is critical".into()
    }

    fn holds(&self, cx: &mut Context) -> bool {
        cx.cause.occasion.is_critical
    }

    fn needs(&self) -> Option<Need> {
        Some(Need::Hit)
    }
}

variant! {
    /// Holds if the hit's damage was of a type.
    DamageType: Condition = "b6595579-ff71-454f-b71a-ba23858f6fdc" {
        /// Such as fire.
        name: String = String::new(),
    }
}

impl Condition for DamageType {
    fn describe(&self, _: &Words) -> String {
        format!("if the damage is {}", self.name)
    }

    fn holds(&self, cx: &mut Context) -> bool {
        cx.cause.occasion.name == NameId::of(&self.name)
    }

    fn needs(&self) -> Option<Need> {
        Some(Need::Hit)
    }
}

variant! {
    /// Asks whether an actor has a status or a tag.
    HasStatus: Condition = "c9932ad4-3313-41a9-8a9e-0ea840521319" {
        /// Who.
        subject: Subject = Subject::Myself,
        /// The name of a status, or a tag of a status or of a Stats script.
        #[reflect(tag = "uses tag")]
        name: String = String::new(),
        /// The fewest stacks that count.
        #[reflect(min_value = 1.0)]
        stacks: u32 = 1,
        /// Holds if the actor does not have it.
        lacks: bool = false,
    }
}

impl Condition for HasStatus {
    fn describe(&self, _: &Words) -> String {
        let stacks =
            if self.stacks > 1 { format!("{} stacks of ", self.stacks) } else { String::new() };
        let verb = if self.lacks { "lacks" } else { "has" };
        format!("if {} {verb} {stacks}{}", self.subject.noun(), self.name)
    }

    fn holds(&self, cx: &mut Context) -> bool {
        let stacks = self
            .subject
            .actor(cx)
            .map_or(0, |it| Statuses::of(cx.apply.world).stacks(it, &self.name));
        (stacks >= self.stacks.max(1)) != self.lacks
    }

    fn needs(&self) -> Option<Need> {
        self.subject.needs()
    }
}

choice! {
    /// How two numbers are compared.
    Comparison = "2f74f1af-5151-44c8-b2a6-3eaf307e0967" {
        /// The first is the second or more.
        #[default]
        AtLeast,
        /// The first is the second or less.
        AtMost,
        /// They are the same.
        Exactly,
    }
}

impl Comparison {
    /// Whether it is true of two numbers. A rounding error does not count.
    pub fn holds(self, first: f32, second: f32) -> bool {
        let is_same = (first - second).abs() <= second.abs() * 1e-6;
        is_same
            || (self == Self::AtLeast && first > second)
            || (self == Self::AtMost && first < second)
    }

    /// What a sentence calls it.
    pub fn words(self) -> &'static str {
        ["at least", "at most", "exactly"][self as usize]
    }
}

variant! {
    /// Compares a stat of an actor with a number. Speed, damage, fire rate, range, bullet count and
    /// pickup range start at 1 here.
    StatIs: Condition = "f36eb617-bdbf-44c5-b924-c4a6e5b91dec" {
        /// Whose.
        subject: Subject = Subject::Myself,
        /// Which.
        stat: Stat = Stat::Health,
        /// How.
        is: Comparison = Comparison::AtLeast,
        /// The number.
        value: f32 = 1.0,
    }
}

impl Condition for StatIs {
    fn describe(&self, _: &Words) -> String {
        format!(
            "if the {} of {} is {} {}",
            self.stat,
            self.subject.noun(),
            self.is.words(),
            self.value
        )
    }

    fn holds(&self, cx: &mut Context) -> bool {
        self.subject
            .actor(cx)
            .is_some_and(|it| self.is.holds(self.stat.value(it, cx.apply.world), self.value))
    }

    fn needs(&self) -> Option<Need> {
        self.subject.needs()
    }
}

variant! {
    /// Compares the share of its health that an actor has left with a number.
    HealthIs: Condition = "722ba72d-08b1-4a96-bbcf-999ba4beaa50" {
        /// Whose.
        subject: Subject = Subject::Myself,
        /// How.
        is: Comparison = Comparison::AtMost,
        /// From 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        share: f32 = 0.5,
    }
}

impl Condition for HealthIs {
    fn describe(&self, _: &Words) -> String {
        format!(
            "if {} has {} {} health",
            self.subject.noun(),
            self.is.words(),
            Words::percent(self.share)
        )
    }

    fn holds(&self, cx: &mut Context) -> bool {
        self.subject
            .actor(cx)
            .and_then(|it| it.health)
            .is_some_and(|it| self.is.holds(it.fraction(), self.share))
    }

    fn needs(&self) -> Option<Need> {
        self.subject.needs()
    }
}

variant! {
    /// Compares one of the level's counters with a number. Each starts at 0.
    CounterIs: Condition = "a75e6485-3be2-42f9-823f-a0e73794a2e9" {
        /// Its name.
        #[reflect(tag = "uses counter")]
        name: String = String::new(),
        /// How.
        is: Comparison = Comparison::AtLeast,
        /// The number.
        value: f32 = 1.0,
    }
}

impl Condition for CounterIs {
    fn describe(&self, _: &Words) -> String {
        format!("if the counter \"{}\" is {} {}", self.name, self.is.words(), self.value)
    }

    fn holds(&self, cx: &mut Context) -> bool {
        let count = Reactor::of_mut(cx.apply.world).counters.get(&NameId::of(&self.name));
        self.is.holds(count.copied().unwrap_or(0.0), self.value)
    }
}
