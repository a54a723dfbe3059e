use super::{empty, level, setup, with};
use crate::{counts, release};
use everspawn::{
    Stage,
    actor::PoolOrder,
    pool::{AtCap, Counts, Pool},
    prelude::*,
};

fn rat_pool(prewarm: u32, cap: Option<u32>, at_cap: AtCap) -> Stage {
    with(|set| {
        let prefab = Some(set.prefab("Rat")).into();
        set.add(
            "Pool",
            Pool {
                prefab,
                prewarm: prewarm.into(),
                cap: cap.into(),
                at_cap: at_cap.into(),
                ..Pool::default()
            },
        );
    })
}

fn order(stage: &mut Stage, order: PoolOrder) {
    let effect = Effect::Pool(stage.prefab("Rat"), order);
    stage.change(|level, _| level.queue(effect));
    stage.tick();
}

#[test]
fn a_pool_makes_twenty_at_the_start_and_grows() {
    let mut stage = rat_pool(*Pool::default().prewarm, None, AtCap::Refuse);
    assert_eq!(
        counts(&stage),
        Counts { prewarmed: 20, created: 20, idle: 20, ..Counts::default() }
    );
    (0..25).for_each(|_| _ = stage.spawn("Rat", 0.0, 0.0));
    assert_eq!(
        counts(&stage),
        Counts { prewarmed: 20, created: 25, idle: 0, live: 25, peak: 25, spawns: 25 }
    );
}

#[test]
fn a_prefab_with_no_pool_gets_one_on_first_use() {
    let mut stage = empty();
    let rat = stage.spawn("Rat", 0.0, 0.0);
    assert_eq!((stage.all("Rat"), counts(&stage).created), (vec![rat], 1));
}

#[test]
fn the_pool_is_of_the_kind_under_test() {
    let mut stage = empty();
    let rat = stage.spawn("Rat", 0.0, 0.0);
    assert_eq!(
        stage.actor(rat).node.is_none(),
        setup().pooling == everspawn::level::Pooling::Batched
    );
}

#[test]
fn a_full_pool_refuses_or_recycles_its_oldest() {
    let mut stage = rat_pool(0, Some(2), AtCap::Refuse);
    let rats = [(); 2].map(|()| stage.spawn("Rat", 0.0, 0.0));
    let third = Spawn::new(&stage.prefab("Rat"), Vec3::zeros());
    assert_eq!(stage.change(|level, scene| level.spawn(third, ActorId::default(), scene)), None);
    assert_eq!(stage.all("Rat"), rats);

    let mut stage = rat_pool(5, Some(2), AtCap::RecycleOldest);
    let rats = [(); 3].map(|()| stage.spawn("Rat", 0.0, 0.0));
    assert_eq!((stage.all("Rat"), counts(&stage).created), (rats[1..].to_vec(), 2));
}

#[test]
fn a_double_release_frees_one_instance() {
    let mut stage = empty();
    let rat = stage.spawn("Rat", 0.0, 0.0);
    assert_eq!([release(&mut stage, rat), release(&mut stage, rat)], [true, false]);
    let [one, other] = [(); 2].map(|()| stage.spawn("Rat", 0.0, 0.0));
    stage.hit(one, 1.0);
    stage.tick();
    assert_eq!((stage.health(one), stage.health(other), counts(&stage).created), (1.0, 2.0, 2));
}

#[test]
fn an_id_kept_after_its_instance_was_reused_reaches_nothing() {
    let mut stage = empty();
    let old = stage.spawn("Rat", 0.0, 0.0);
    let node = stage.actor(old).node;
    release(&mut stage, old);
    let new = stage.spawn("Rat", 0.0, 0.0);
    stage.hit(old, 99.0);
    stage.tick();
    assert!(!release(&mut stage, old));
    assert_eq!((stage.actor(new).node, stage.health(new)), (node, 2.0));
}

#[test]
fn a_delayed_release_comes_on_time_and_spares_the_next_life() {
    let mut stage = empty();
    let [kept, early] = [(); 2].map(|()| stage.spawn("Rat", 0.0, 0.0));
    stage.change(|level, _| [kept, early].map(|rat| level.pools.release_after(rat, 1.0)));
    release(&mut stage, early);
    let next_life = stage.spawn("Rat", 0.0, 0.0);
    stage.run(1.0);
    assert!(stage.is_out(kept));
    stage.tick();
    assert_eq!(stage.all("Rat"), [next_life]);
}

#[test]
fn clearing_with_live_instances_frees_every_node_and_the_pool_still_works() {
    let mut stage = rat_pool(0, None, AtCap::Refuse);
    let nodes = stage.graph().node_count();
    let rats = [(); 3].map(|()| stage.spawn("Rat", 0.0, 0.0));
    order(&mut stage, PoolOrder::Refill(4));
    assert_eq!(counts(&stage).idle, 4);
    order(&mut stage, PoolOrder::Clear);
    assert_eq!((stage.graph().node_count(), stage.is_out(rats[0])), (nodes, false));
    stage.spawn("Rat", 0.0, 0.0);
    order(&mut stage, PoolOrder::ReleaseAll);
    assert_eq!((counts(&stage).live, counts(&stage).idle, counts(&stage).peak), (0, 1, 3));
}

#[test]
fn a_restart_or_a_change_of_level_leaves_nothing_behind() {
    let mut stage = level("farm");
    let nodes = stage.graph().node_count();
    for next in ["farm", "skies"] {
        let old = stage.spawn("Rat", 0.0, 0.0);
        stage.change(|level, _| level.pools.release_after(old, 0.1));
        stage.run(0.05);
        stage.build(Some(next), &setup(), |_| {});
        assert!(next != "farm" || stage.graph().node_count() == nodes);
        let new = stage.spawn("Rat", 0.0, 0.0);
        stage.run(0.2);
        assert_eq!((stage.is_out(old), stage.is_out(new)), (false, true));
        assert_eq!(stage.headless.engine.scenes.iter().count(), 1);
    }
}
