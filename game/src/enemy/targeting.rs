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
    }
}

/// The last choice by health. Only an effect can read the health of others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Chosen {
    weakest: ActorId,
    strongest: ActorId,
    until: Tick,
}

impl Component for Chosen {
    const IS_PUBLIC: bool = false;
}

impl Targeting {
    /// The stepping actor's target within some metres.
    pub fn find(self, step: &mut Step, range: f32) -> Option<Body> {
        let (world, here) = (step.world, step.me.position);
        let foes = world.bodies(step.me.team.opponent());
        match self {
            Self::Player if step.me.team == Team::Foe => world.player.as_ref().map(Actor::body),
            Self::Player | Self::Nearest => foes.nearest(here, range).map(|(_, body)| body),
            Self::Furthest => {
                let mut found = Vec::new();
                foes.overlapping(here, range, |body| {
                    found.push(((body.position - here).norm(), *body))
                });
                let furthest = found
                    .into_iter()
                    .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.serial.cmp(&a.1.serial)));
                furthest.map(|(_, body)| body)
            }
            Self::Weakest | Self::Strongest => {
                let chosen: Chosen = step.me.get().copied().unwrap_or_default();
                if world.tick >= chosen.until {
                    step.ask(move |apply: &mut Apply| _ = choose(apply, range));
                }
                // One that was made long ago may no longer be in range.
                let is_fresh = world.tick <= chosen.until;
                foes.body_of(if self == Self::Weakest { chosen.weakest } else { chosen.strongest })
                    .filter(|_| is_fresh)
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
    let until = apply.world.tick + PATIENCE;
    apply.pools.get_untracked(apply.asker)?.set(Chosen { weakest, strongest, until });
    Some(())
}
