//! The `Rally` script, from the guide "Your first script".

use everspawn::{actor::Role, prelude::*};

/// Makes an enemy faster for each other enemy that dies while it is out.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6a92d4f7-1c58-4e3b-b7a6-d35e8c21f974")]
#[visit(optional)]
pub struct Rally {
    /// Metres a second that each death adds.
    #[reflect(min_value = 0.0, step = 0.1)]
    boost: InheritableVariable<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    deaths: u32,
}

impl Default for Rally {
    fn default() -> Self {
        Self { boost: 0.5.into(), deaths: 0 }
    }
}

impl Rule for Rally {
    fn step(&mut self, step: &mut Step) {
        for event in &step.world.events {
            if let Event::Died { role: Role::Enemy, .. } = event {
                self.deaths += 1;
            }
        }
        if step.me.moving {
            step.me.position += step.me.heading * (*self.boost * self.deaths as f32 * DT);
        }
    }
}

everspawn::rule_scripts!(Rally);

#[cfg(test)]
mod tests {
    use super::*;
    use everspawn::Stage;

    #[test]
    fn a_death_hurries_it_on_but_not_its_next_life() {
        let mut stage = Stage::of(crate::game());
        let rallier = stage.prefab_with("Rat", Rally::default());
        for (deaths, metres) in [(2, 3.5), (0, 2.5)] {
            let rat = stage.spawn_with("Rat", 0.0, 0.0, |spawn| spawn.prefab = rallier.clone());
            for _ in 0..deaths {
                let pig = stage.spawn("Pig", 0.0, 5.0);
                stage.hit(pig, 99.0);
            }
            stage.run(1.0);
            assert!((stage.position(rat).x + metres).abs() < 0.01);
            stage.change(|level, scene| level.pools.release(rat, &mut scene.graph));
        }
    }
}
