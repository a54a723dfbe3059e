//! Items that build something.

use crate::{altered, has_arrived, items::*, project, put, walker, within};
use everspawn::{
    Stage, engine::Asset, inventory::Builds, level::GamePlayManager, player::Command, prelude::*,
    spawn::SpawnPoint, world::Solid,
};

const TOWERS: everspawn::inventory::SlotId = everspawn::inventory::SlotId { container: 0, slot: 0 };

/// The farmer is at the closed end of a corridor 4 m wide, with a spawn point at the other and five towers.
fn corridor(can_build: bool) -> Stage {
    let mut stage = project::with(|set| {
        let mut manager = GamePlayManager::default();
        (*manager.can_build, *manager.field, *manager.ready) =
            (can_build, Vec2::new(12.0, 6.0), 0.0);
        *manager.goal = everspawn::level::Goal::Endless;
        set.add("Manager", manager);
        set.place("Farmer", -9.0, 0.0);
        [-2.5, 2.5].into_iter().for_each(|y| _ = set.wall(0.0, y, 24.0, 1.0));
        let gate = set.add("Gate", SpawnPoint::default());
        set.scene.graph[gate].set_position_xyz(-11.0, 0.0, 0.0);
        let slime = altered(&set.prefab("Slime"), |_| {});
        let mut pool = everspawn::pool::Pool::default();
        (*pool.prefab, *pool.prewarm) = (Some(slime), 0);
        set.add("Pool", pool);
    });
    let tower = altered(&stage.prefab("Spark"), |root| {
        everspawn::engine::edit_scripts(root, Vec::clear);
        root.add_script(Solid::default());
        root.set_scale(Vec3::new(2.0, 2.0, 1.0));
    });
    let tower = item("Tower", |it| {
        it.behaviour = Builds { prefab: Asset(Some(tower)), ..Builds::default() }.into()
    });
    stage.change(|level, _| {
        level.world.storage.containers[0].slots[0].stack = Some(stack(&tower, 5))
    });
    stage.tick();
    stage
}

/// Why it was refused, if it was.
fn build(stage: &mut Stage, x: f32, y: f32) -> Option<&'static str> {
    let (at, left) =
        (Vec3::new(-x, y, 0.0), |stage: &Stage| stage.world().storage.stack(TOWERS).unwrap().count);
    let (before, refusal) =
        (left(stage), stage.state().site(TOWERS, at, stage.graph()).unwrap().refusal);
    assert_eq!(stage.command(Command::Build { slot: TOWERS, at }), refusal.is_none());
    assert_eq!(left(stage), before - u32::from(refusal.is_none()));
    refusal
}

#[test]
fn towers_snap_to_the_grid_and_block_the_way_but_never_close_it() {
    let mut stage = corridor(true);
    assert_eq!(build(&mut stage, 0.3, 1.4), None);
    assert_eq!(build(&mut stage, 1.0, 1.0), Some("There is no room there"));
    assert_eq!(build(&mut stage, 0.0, -1.0), Some("That would close the way"));
    assert_eq!(build(&mut stage, 2.0, -1.0), Some("That would close the way"));
    assert_eq!(build(&mut stage, -9.0, 1.0), Some("Someone is in the way"));
    assert_eq!(build(&mut stage, 12.0, 5.0), Some("There is no room there"));
    assert_eq!(build(&mut stage, 3.0, -1.0), None);

    let prefab = walker(&stage, 0.4, 4.0, |_| {});
    let enemy = put(&mut stage, &prefab, 11.0, 0.0);
    for (x, side) in [(3.0, 1.0), (0.0, -1.0)] {
        within(4.0, &mut stage, |stage| stage.position(enemy).x < x);
        assert!(stage.position(enemy).y * side > 0.2);
    }
    within(4.0, &mut stage, has_arrived(enemy));
}

#[test]
fn nothing_is_built_in_a_level_that_does_not_allow_it() {
    assert_eq!(build(&mut corridor(false), 0.0, 1.0), Some("Nothing can be built in this level"));
}
