//! Registers the kit, in the same lists that any game adds to.

use crate::{
    check,
    combat::{Bullet, Fence, Health, Weapon},
    controls,
    enemy::Enemy,
    extensions::{BeforeStep, Extensions, OnDeath},
    inventory::{Inventory, Pickup, Slot},
    level::{GamePlayManager, ScriptKind},
    look::{Animator, Debris, Number, Puppet, Scroll, Sway, Transient},
    player::{CameraRig, Player, Reward, Upgrade},
    pool::Pool,
    save::SaveRow,
    spawn::{SpawnPoint, Spawner, Spawners},
    ui::HudValue,
    world::{EndlessGround, SafeZone},
};

pub(super) fn extensions() -> Extensions {
    let mut all = Extensions::default();
    macro_rules! scripts {
        ($($script:ty),*) => { $(all.add(ScriptKind::plain::<$script>());)* };
    }
    scripts!(GamePlayManager, Player, Upgrade, CameraRig, Pool, Spawner, SpawnPoint);
    scripts!(Enemy, Health, Fence, Weapon, Bullet, Inventory, Slot, Pickup);
    scripts!(Animator, Puppet, Debris, Sway, Transient, Number, Scroll, EndlessGround, SafeZone);
    controls::ALL.iter().for_each(|&control| all.add(control));
    HudValue::KIT.into_iter().for_each(|value| all.add(value));
    all.add(SaveRow::ITEMS);
    all.add(OnDeath(Reward::pay));
    all.add(BeforeStep(Spawners::count));
    check::register(&mut all);
    all
}
