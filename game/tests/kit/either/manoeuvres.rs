use super::{empty, with};
use crate::{assert_near, behaviour::*, script_of};
use everspawn::{
    combat::Health,
    enemy::{Attack, Enemy, Movement, Targeting},
    player::Player,
};

fn mover(movement: Movement, x: f32) -> (Stage, ActorId) {
    let mut stage = with(|set| _ = set.add("Player", Player::default()));
    let prefab = dummy(&stage, |root| {
        let enemy = script_of::<Enemy>(root);
        (*enemy.movement, *enemy.speed) = (movement, 2.0);
    });
    let rat = put(&mut stage, &prefab, x, 0.0);
    (stage, rat)
}

#[test]
fn it_keeps_its_distance_from_either_side() {
    for (from, to) in [(1.0, 4.5), (9.0, 5.5)] {
        let (mut stage, rat) = mover(Movement::KeepAway { distance: 5.0 }, from);
        stage.run(4.0);
        assert_near(stage.position(rat).x, to, 0.05);
    }
}

#[test]
fn it_circles_at_its_distance_and_its_speed() {
    let (mut stage, rat) = mover(Movement::Circle { distance: 4.0 }, 4.0);
    stage.run(std::f32::consts::TAU);
    assert!((stage.position(rat) - Vec2::new(-4.0, 0.0)).norm() < 0.1, "{}", stage.position(rat));
}

#[test]
fn it_flees_until_it_is_safe_but_not_out_of_the_field() {
    for (field, stop) in [(20.0, 7.0), (4.0, 4.0)] {
        let (mut stage, rat) = mover(Movement::Flee { distance: 7.0 }, 1.0);
        stage.change(|level, _| level.world.field = Some(Vec2::repeat(field)));
        stage.run(5.0);
        assert_near(stage.position(rat).x, stop, 0.05);
    }
}

#[test]
fn a_friend_picks_its_target_by_its_rule_and_is_no_enemy() {
    let rules = [Targeting::Nearest, Targeting::Weakest, Targeting::Strongest, Targeting::Furthest];
    for (wanted, rule) in rules.into_iter().enumerate() {
        let mut stage = empty();
        let foe = dummy(&stage, |_| {});
        let foes = [(2.0, 0.0, 50.0), (0.0, 3.0, 20.0), (-4.0, 0.0, 90.0), (0.0, -5.0, 60.0)].map(
            |(x, y, health)| {
                stage.spawn_with("Rat", x, y, |it| {
                    (it.prefab, it.health) = (foe.clone(), Some(health))
                })
            },
        );
        let prefab = dummy(&stage, |root| {
            *script_of::<Health>(root).team = Team::Friend;
            let enemy = script_of::<Enemy>(root);
            (*enemy.movement, *enemy.speed, *enemy.targets, *enemy.attack) =
                (Movement::Chase, 1.0, rule, Attack::Strike);
        });
        let pet = put(&mut stage, &prefab, 0.0, 0.0);
        stage.run(0.4);
        assert!(
            stage.position(pet).normalize().dot(&stage.position(foes[wanted]).normalize()) > 0.99,
            "{rule:?}"
        );
        stage.hit(pet, 100.0);
        stage.tick();
        let tally = stage.world().tally;
        assert_eq!((tally.enemies, tally.kills, tally.score), (4, 0, 0));
    }
}
