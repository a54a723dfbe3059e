//! Whom an actor goes for.

use crate::{prelude::*, sim::grid::Body};

/// Ticks for which a choice by health stands.
const PATIENCE: Tick = 15;

choice! {
    /// How an actor picks its target among the other side.
    Targeting = "9bcf1390-b773-4e1f-afeb-91db6cf84822" {
        /// The player, however far off. For one on the player's side, the nearest.
        #[default]
        Player,
        /// The nearest.
        Nearest,
        /// The furthest that is in range.
        Furthest,
        /// The one with the least health.
        Weakest,
        /// The one with the most health.
        Strongest,
        /// What the player protects, however far off. For one on the player's side, the nearest.
        Protected,
    }
}

/// The last choice by health within one range. Only an effect can read the health of others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Choice {
    range: f32,
    weakest: ActorId,
    strongest: ActorId,
    until: Tick,
}

/// One for each range that an actor's scripts have lately asked about.
#[derive(Clone, Debug, Default, PartialEq)]
struct Choices(Vec<Choice>);

impl Component for Choices {
    const IS_PUBLIC: bool = false;
}

impl Targeting {
    /// The stepping actor's target within some metres.
    pub fn find(self, step: &mut Step, range: f32) -> Option<Body> {
        self.find_among(step, range, |_| true)
    }

    /// The same, among those that pass a test.
    pub fn find_among(
        self,
        step: &mut Step,
        range: f32,
        counts: impl Fn(&Body) -> bool,
    ) -> Option<Body> {
        let (world, here) = (step.world, step.me.position);
        let foes = world.bodies(step.me.team.opponent());
        match self {
            Self::Player | Self::Protected if step.me.team == Team::Foe => {
                let actor = if self == Self::Player { &world.player } else { &world.protected };
                actor.as_ref().map(Actor::body).filter(counts)
            }
            Self::Player | Self::Protected | Self::Nearest => {
                foes.nearest_of(here, range, counts).map(|(_, body)| body)
            }
            Self::Furthest => {
                let mut found = Vec::new();
                foes.overlapping(here, range, |body| {
                    found.extend(counts(body).then_some(((body.position - here).norm(), *body)))
                });
                let furthest = found
                    .into_iter()
                    .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.serial.cmp(&a.1.serial)));
                furthest.map(|(_, body)| body)
            }
            Self::Weakest | Self::Strongest => {
                let choices = step.me.get().into_iter().flat_map(|Choices(all)| all);
                let chosen =
                    choices.copied().find(|choice| choice.range == range).unwrap_or_default();
                if world.tick >= chosen.until {
                    step.ask(move |apply: &mut Apply| _ = choose(apply, range));
                }
                // One that was made long ago may no longer be in range.
                let is_fresh = world.tick <= chosen.until;
                let best = foes.body_of(if self == Self::Weakest {
                    chosen.weakest
                } else {
                    chosen.strongest
                });
                let best = best.filter(|_| is_fresh)?;
                if counts(&best) {
                    Some(best)
                } else {
                    foes.nearest_of(here, range, counts).map(|(_, body)| body)
                }
            }
        }
    }
}

fn choose(apply: &mut Apply, range: f32) -> Option<()> {
    let (me, mut found) = (apply.pools.get(apply.asker)?, Vec::new());
    apply.world.bodies(me.team.opponent()).overlapping(me.position, range, |body| {
        let health = apply.pools.get(body.id).filter(|it| it.is_alive()).and_then(|it| it.health);
        found.extend(health.map(|health| (health.now, body.serial, body.id)));
    });
    let [weakest, strongest] = [1.0, -1.0].map(|sign: f32| {
        let best =
            found.iter().min_by(|a, b| (sign * a.0).total_cmp(&(sign * b.0)).then(a.1.cmp(&b.1)));
        best.map(|(.., id)| *id).unwrap_or_default()
    });
    let (now, Choices(mut all)) = (apply.world.tick, me.get().cloned().unwrap_or_default());
    all.retain(|choice| choice.range != range && choice.until >= now);
    all.push(Choice { range, weakest, strongest, until: now + PATIENCE });
    apply.pools.get_untracked(apply.asker)?.set(Choices(all));
    Some(())
}
