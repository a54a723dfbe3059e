//! A rule that looks at other actors.

use everspawn::prelude::*;

rule! {
    /// Steers a bullet to the nearest foe.
    Homing = "27b9e4d5-6a81-4f3c-8d20-c95a3e7f1b46" {
        /// Metres within which it sees a foe.
        range: f32 = 12.0,
        /// Degrees a second by which it can turn.
        turn_speed: f32 = 540.0,
    }
}

impl Rule for Homing {
    fn step(&mut self, step: &mut Step) {
        let (me, plane) = (&mut *step.me, step.world.plane);
        let foes = step.world.bodies(me.team.opponent());
        let Some((_, foe)) = foes.nearest(me.position, *self.range) else { return };
        let most = self.turn_speed.to_radians() * DT;
        me.heading = plane.steer(me.heading, foe.position - me.position, most);
    }
}

#[test]
fn it_turns_to_the_nearer_of_two_foes() {
    let mut stage = everspawn::Stage::empty();
    let [near, far] =
        [5.0, -9.0].map(|y| stage.spawn_with("Pig", 0.0, y, |it| it.speed = Some(0.0)));
    let prefab = stage.prefab_with("Stone", Homing::default());
    stage.spawn_with("Stone", 0.0, 0.0, |spawn| spawn.prefab = prefab);
    stage.run(1.0);
    assert!(stage.actor(near).hurt_at.is_some() && stage.actor(far).hurt_at.is_none());
}
