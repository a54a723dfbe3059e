//! The shield, the homing bullet and the healer give the same run on nodes and in batches.

use everspawn::{
    Stage,
    actor::Dice,
    level::{Pooling, Setup},
    prelude::*,
};
use examples::{healer::Healer, homing::Homing, shield::Shield};

/// The trace of a fight, and every actor's place and health on each tick.
fn fight(pooling: Pooling) -> (Vec<String>, u32) {
    let mut stage = Stage::of(examples::game());
    let kinds = [
        stage.prefab_with("Pig", Shield::default()),
        stage.prefab_with("Pig", Healer::default()),
        stage.prefab_with("Stone", Homing::default()),
    ];
    stage.build(None, &Setup { pooling, ..Setup::default() }, |_| {});
    let (mut dice, mut trace) = (Dice::new([1]), Vec::new());
    for tick in 0..600 {
        let kind = if tick % 10 == 0 { tick / 10 % 2 } else { 2 };
        let [x, y] = [(); 2].map(|()| dice.between(-9.0, 9.0));
        let id = stage.spawn_with("Pig", x, y, |it| {
            (it.prefab, it.health) = (kinds[kind].clone(), Some(6.0))
        });
        assert_eq!(stage.actor(id).node.is_none(), pooling == Pooling::Batched);
        if tick % 40 == 0 {
            stage.hit(id, 2.0);
        }
        stage.tick();
        let mut actors: Vec<&Actor> = stage.state().pools.states().collect();
        actors.sort_by_key(|actor| actor.serial);
        trace.extend(actors.iter().map(|it| {
            format!("{} {:?} {:?}", it.serial, it.position.xy().add_scalar(0.0), it.health)
        }));
        trace.extend(stage.state().trace().map(|line| format!("{line:?}")));
    }
    (trace, stage.world().tally.kills)
}

#[test]
fn nodes_and_rows_fight_alike() {
    let [(nodes, kills), (rows, _)] = [Pooling::Nodes, Pooling::Batched].map(fight);
    assert!(kills > 10 && nodes.len() == rows.len());
    nodes.iter().zip(&rows).for_each(|(node, row)| assert_eq!(node, row));
}
