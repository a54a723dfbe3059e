//! A rule that sees damage before `Health` does.

use everspawn::prelude::*;

rule! {
    /// Absorbs damage, and recharges once it has been left alone.
    Shield = "8d3f61a9-c254-4e07-b98a-71e6d4c2f5b3" {
        /// Damage that it can absorb.
        capacity: f32 = 5.0,
        /// Seconds after a hit before it recharges.
        delay: f32 = 1.0,
        /// What it regains each second.
        recharge: f32 = 2.5,
    }
    state {
        spent: f32,
        hit_at: Option<Tick>,
    }
}

impl Rule for Shield {
    fn on_hit(&mut self, hit: &mut Hit, _: &mut Actor, world: &World) {
        let absorbed = hit.amount.min(*self.capacity - self.spent).max(0.0);
        hit.amount -= absorbed;
        self.spent += absorbed;
        self.hit_at = Some(world.tick);
    }

    fn step(&mut self, step: &mut Step) {
        if !step.world.is_within(*self.delay, self.hit_at) {
            self.spent = (self.spent - *self.recharge * DT).max(0.0);
        }
    }
}

#[test]
fn it_takes_the_first_five_points_and_five_more_after_a_rest() {
    let mut stage = everspawn::Stage::empty();
    let prefab = stage.prefab_with("Pig", Shield::default());
    let pig = stage.spawn_with("Pig", 0.0, 0.0, |it| (it.prefab, it.health) = (prefab, Some(20.0)));
    for (damage, rest, health) in [(4.0, 0.5, 20.0), (4.0, 3.5, 17.0), (6.0, 0.1, 16.0)] {
        stage.hit(pig, damage);
        stage.run(rest);
        assert_eq!(stage.health(pig), health);
    }
}
