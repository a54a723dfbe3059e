//! Registers the kit, in the same lists that any game adds to.

use crate::{
    check,
    combat::{Bullet, Fence, Health, Weapon},
    controls,
    enemy::Enemy,
    extensions::{BeforeHit, BeforeStep, EachTick, Extensions, OnDeath, OnHurt, OnSpawn, Prefetch},
    inventory::{Inventory, Pickup, Slot, Worn},
    level::{GamePlayManager, ScriptKind},
    look::{Animator, Debris, Number, Puppet, Scroll, Sway, Trail, Transient},
    player::{CameraRig, Growth, Player, Reward, Upgrade},
    pool::Pool,
    reaction::{self, Reactions, Stats},
    save::SaveRow,
    spawn::{SpawnPoint, Spawner, Spawners},
    stats,
    ui::HudValue,
    world::{EndlessGround, Route, Routes, SafeZone, Solid, Waypoint, Zone},
};

pub(super) fn extensions() -> Extensions {
    let mut all = Extensions::default();
    macro_rules! scripts {
        ($($script:ty),*) => { $(all.add(ScriptKind::plain::<$script>());)* };
    }
    scripts!(GamePlayManager, Player, Upgrade, CameraRig, Pool, Spawner, SpawnPoint);
    scripts!(Enemy, Health, Fence, Weapon, Bullet, Inventory, Slot, Pickup);
    scripts!(Animator, Puppet, Debris, Sway, Transient, Number, Scroll, EndlessGround, SafeZone);
    scripts!(Reactions, Stats, Zone, Trail, Solid, Route, Waypoint);
    controls::ALL.iter().for_each(|&control| all.add(control));
    HudValue::KIT.into_iter().for_each(|value| all.add(value));
    all.add(SaveRow::ITEMS);
    all.add(OnDeath(Reward::pay));
    all.add(BeforeStep(Spawners::count));
    all.add(OnSpawn(reaction::spawned));
    all.add(Prefetch(reaction::prefetch));
    all.add(BeforeHit(stats::resist));
    all.add(OnHurt(reaction::hurt));
    for call in
        [Growth::grant, Worn::pass_time, Worn::update, Routes::follow_switches, reaction::each_tick]
    {
        all.add(EachTick(call));
    }
    check::register(&mut all);
    all
}
