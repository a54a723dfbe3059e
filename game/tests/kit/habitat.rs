//! Spawners whose enemies live in areas or in a box.

use crate::{assert_near, project, teleport, within};
use everspawn::{
    Stage,
    actor::{Outcome, Phase},
    enemy::{Engaged, Home},
    level::Setup,
    prelude::*,
    spawn::Spawners,
    spawn::{Layout, Spawner},
};

fn enemies(stage: &Stage) -> Vec<Actor> {
    stage.state().pools.states().filter(|actor| actor.is_live_enemy()).cloned().collect()
}

fn kill(stage: &mut Stage, wanted: impl Fn(&Actor) -> bool) {
    enemies(stage).into_iter().filter(wanted).for_each(|enemy| stage.hit(enemy.id, 1e6));
}

#[test]
fn areas_lie_at_random_a_gap_apart_and_each_fills_with_enemies() {
    let (mut stage, mut firsts) = (project::empty(), Vec::new());
    for seed in 0..30 {
        stage.build(Some("meadow"), &Setup { seed, ..Setup::default() }, |_| {});
        let areas = &Spawners::of(stage.world()).areas;
        assert_eq!(areas.len(), 9);
        for (index, area) in areas.iter().enumerate() {
            assert!(
                areas[..index]
                    .iter()
                    .all(|other| (other.circle.centre - area.circle.centre).norm()
                        >= 5.0 + 12.0 + 5.0)
            );
        }
        assert!(!firsts.contains(&areas[0].circle));
        firsts.push(areas[0].circle);
    }
    within(3.1, &mut stage, |stage| stage.world().tally.enemies > 0);
    for area in &Spawners::of(stage.world()).areas {
        assert_eq!(
            enemies(&stage)
                .iter()
                .filter(|imp| (imp.position - area.circle.centre).norm() < 5.3)
                .count(),
            14
        );
    }
}

#[test]
fn a_spawner_says_so_when_its_areas_cannot_fit() {
    let mut stage = project::empty();
    let refusal = stage.try_build(Some("meadow"), &Setup::default(), |set| {
        set.script::<Spawner>().habitat.layout =
            Layout::Areas { count: 40, radius: 5.0, gap: 13.0 };
    });
    assert!(refusal.unwrap_err().contains("40 areas of radius 5 m do not fit"));
}

#[test]
fn an_area_refills_after_its_last_death_and_clearing_each_once_wins() {
    let mut stage =
        project::level_with("meadow", |set| set.script::<Spawner>().habitat.respawn = 4.0);
    stage.run(4.0);
    let first = Some(Home(Spawners::of(stage.world()).areas[0].circle));
    let last = enemies(&stage).into_iter().find(|imp| imp.get().copied() == first).unwrap().id;
    kill(&mut stage, |imp| imp.get().copied() == first && imp.id != last);
    stage.run(5.0);
    assert_eq!(
        (stage.world().tally.enemies, Spawners::of(stage.world()).areas[0].cleared),
        (113, false)
    );

    stage.hit(last, 1e6);
    assert_near(within(5.0, &mut stage, |stage| stage.world().tally.enemies == 126), 4.0, 1.5 * DT);
    kill(&mut stage, |imp| imp.get().copied() != first);
    stage.run(0.1);
    assert_eq!((stage.world().phase, stage.world().tally.enemies), (Phase::Over(Outcome::Won), 14));
}

#[test]
fn a_box_places_ten_on_walkable_ground_after_three_seconds_and_each_returns_seven_after_its_death()
{
    let mut stage = project::level("city");
    let spawner = stage.named("Spawner");
    let centre = stage.position(spawner);
    assert_near(within(4.0, &mut stage, |stage| stage.world().tally.enemies == 10), 3.0, 2.5 * DT);
    let first = enemies(&stage);
    for monster in &first {
        let off = (stage.position(monster.id) - centre).abs();
        assert!(
            off.x <= 45.0
                && off.y <= 33.0
                && stage
                    .world()
                    .terrain
                    .is_walkable(everspawn::world::Walker::of(0.4), monster.position)
        );
    }

    stage.hit(first[0].id, 1e6);
    stage.run(2.0);
    stage.hit(first[1].id, 1e6);
    assert_near(
        within(6.0, &mut stage, |stage| {
            stage.world().tally.enemies == 9 && stage.world().tick > 360
        }),
        5.0,
        1.5 * DT,
    );
    assert_near(within(3.0, &mut stage, |stage| stage.world().tally.enemies == 10), 2.0, 0.5 * DT);

    let newest = enemies(&stage).into_iter().max_by_key(|monster| monster.serial).unwrap();
    assert!(newest.health.unwrap().fraction() == 1.0 && newest.position != first[1].position);
    assert!(
        first[2..].iter().all(|monster| stage.actor(monster.id).node == monster.node)
            && stage.position(spawner) == centre
    );
    let near = stage
        .world()
        .terrain
        .nearest_floor(everspawn::world::Walker::of(0.5), newest.position + Vec3::x())
        .unwrap();
    teleport(&mut stage, -near.x, near.z);
    within(1.0, &mut stage, |stage| Engaged::is_on(stage.actor(newest.id)));
}

#[test]
fn hunting_thirty_wins_only_back_in_the_safe_zone() {
    let mut stage = project::level("city");
    let camp = stage.position(stage.named("Hunter"));
    teleport(&mut stage, 0.0, -44.0);
    stage.run(3.1);
    for kills in [29, 1] {
        for _ in 0..kills {
            let hound = stage.spawn("Hound", 0.0, 0.0);
            stage.hit(hound, 1e6);
        }
        stage.run(0.1);
        assert_eq!(stage.world().phase, Phase::Spawning);
    }
    teleport(&mut stage, camp.x, camp.y);
    stage.run(0.1);
    assert_eq!(stage.world().phase, Phase::Over(Outcome::Won));
}

#[test]
fn an_area_whose_enemies_the_pool_refused_is_not_cleared() {
    let mut stage =
        project::level_with("meadow", |set| *set.script::<everspawn::pool::Pool>().cap = Some(0));
    stage.run(5.0);
    assert!(
        stage.world().tally.enemies == 0
            && Spawners::of(stage.world()).areas.iter().all(|area| !area.cleared)
    );
}
