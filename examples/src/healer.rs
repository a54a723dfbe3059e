//! A rule with an effect of its own.

use everspawn::prelude::*;

rule! {
    /// Heals its neighbours once a second.
    Healer = "f04c7a18-3d96-4b52-a6e7-5b18c9d3e2a4" {
        /// Metres within which it heals.
        range: f32 = 3.0,
        /// Health that each gets.
        amount: f32 = 2.0,
    }
}

#[derive(Clone)]
struct Heal(ActorId, f32);

impl CustomEffect for Heal {
    fn apply(&self, apply: &mut Apply) {
        let target = apply.pools.get_mut(self.0).filter(|target| target.is_alive());
        if let Some(health) = target.and_then(|target| target.health.as_mut()) {
            health.add(self.1);
        }
    }
}

impl Rule for Healer {
    fn step(&mut self, step: &mut Step) {
        let (world, me, position) = (step.world, step.me.id, step.me.position);
        if step.me.is_alive() && (world.tick - step.me.born_at).is_multiple_of(ticks(1.0)) {
            world.bodies(step.me.team).overlapping(position, *self.range, |body| {
                if body.id != me {
                    step.ask(Heal(body.id, *self.amount));
                }
            });
        }
    }
}

#[test]
fn it_heals_those_near_it_but_not_itself() {
    let mut stage = everspawn::Stage::empty();
    let prefabs = [stage.prefab_with("Pig", Healer::default()), stage.prefab("Pig")];
    let pigs = [(0, 0.0), (1, 2.0), (1, 9.0)].map(|(kind, y)| {
        stage.spawn_with("Pig", 0.0, y, |it| {
            (it.prefab, it.health) = (prefabs[kind].clone(), Some(20.0))
        })
    });
    pigs.into_iter().for_each(|pig| stage.hit(pig, 10.0));
    stage.run(2.1);
    assert_eq!(pigs.map(|pig| stage.health(pig)), [10.0, 14.0, 10.0]);
}
