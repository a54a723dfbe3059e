//! The values of each script's fields that make it do nothing, wherever it is.

use super::faults::{Check, NodeFaults, lacks};
use crate::{
    combat::{Bullet, Fence, Flight, Health, Pattern, Trigger, Weapon},
    enemy::{Attack, Enemy, Movement},
    files::NameId,
    files::{quoted, same_name},
    inventory::{Filter, Inventory, Item, ItemEffects, ItemKind, Pickup, Slot, Stack, Wear},
    level::GamePlayManager,
    look::{Act, Animator, Debris, Number, Puppet, Scroll, Transient, clips_below},
    player::{CameraRig, GiveMana, Player, Roam, Upgrade},
    pool::Pool,
    prelude::*,
    reaction::{
        Deed, Reactions, Stats,
        actions::{Damage, Heal},
    },
    spawn::{Layout, Spawner},
    stats::{Bonus, Modifier, Stat},
    world::EndlessGround,
};
use fyrox::scene::{camera::Camera, dim2::rectangle::Rectangle, rigidbody::RigidBody};

pub(super) fn checks() -> Vec<Check> {
    vec![
        Check::script(pool),
        Check::script(health),
        Check::script(fence),
        Check::script(enemy),
        Check::script(weapon),
        Check::script(bullet),
        Check::script(spawner),
        Check::script(player),
        Check::script(upgrade),
        Check::script(pickup),
        Check::script(slot),
        Check::script(manager),
        Check::script(animator),
        Check::script(puppet),
        Check::script(transient),
        Check::script(debris),
        Check::node(placement),
    ]
}

/// Whether a node, or one below it, passes a test.
fn below(faults: &NodeFaults, test: impl Fn(&Node) -> bool) -> bool {
    faults.all.graph.traverse_iter(faults.node.handle()).any(|(_, node)| test(node))
}

/// Scripts that work on one kind of node, or on its children.
fn placement(faults: &mut NodeFaults) {
    let node = faults.node;
    let is_rectangle = node.cast::<Rectangle>().is_some();
    faults.error_if(
        node.has_script::<Scroll>() && !is_rectangle,
        "a Scroll works only on a rectangle",
    );
    let is_camera = node.cast::<Camera>().is_some();
    faults.error_if(
        node.has_script::<CameraRig>() && !is_camera,
        "a CameraRig works only on a camera",
    );
    let is_bare = node.children().is_empty();
    faults.error_if(
        node.has_script::<Number>() && is_bare,
        "a Number needs a rectangle below it for each digit",
    );
    faults.error_if(
        node.has_script::<EndlessGround>() && is_bare,
        "an EndlessGround needs a chunk below it",
    );
    let twice = [
        ("Inventory", node.try_get_scripts::<Inventory>().count()),
        ("Slot", node.try_get_scripts::<Slot>().count()),
        ("Upgrade", node.try_get_scripts::<Upgrade>().count()),
        ("Health", node.try_get_scripts::<Health>().count()),
    ];
    for (name, count) in twice {
        faults.error_if(
            count > 1,
            format_args!("it has {count} {name} scripts, and only one counts"),
        );
    }
}

fn pool(pool: &Pool, faults: &mut NodeFaults) {
    faults.require("the Pool's prefab", [&*pool.prefab]);
    faults.error_if(
        *pool.cap == Some(0),
        "the Pool's cap is 0, so nothing can be spawned; for no limit, leave it empty",
    );
}

fn health(health: &Health, faults: &mut NodeFaults) {
    faults.require("one of Health's remains", health.remains.iter());
    faults.error_if(*health.max == 0.0, "Health's max is 0, so it is dead from the start");
    faults.warn_if(
        lacks::<Number>(&health.damage_number),
        "Health's damage number is a prefab with no Number script",
    );
    let is_shown = *health.lives > 1 && *health.shield_time > 0.0;
    faults.warn_if(
        health.shield.is_some() && !is_shown,
        "Health's shield never shows: that takes a spare life and a shield time",
    );
}

fn fence(fence: &Fence, faults: &mut NodeFaults) {
    faults.error_if(*fence.radius == 0.0, "the Fence's radius is 0, so it stops nothing");
}

/// Those of its phases, or else its own.
fn attacks(enemy: &Enemy) -> Vec<Attack> {
    enemy
        .phases
        .iter()
        .map(|phase| phase.attack)
        .chain(enemy.phases.is_empty().then_some(*enemy.attack))
        .collect()
}

fn enemy(enemy: &Enemy, faults: &mut NodeFaults) {
    let health = faults.node.try_get_script::<Health>();
    faults.error_if(health.is_none(), "an Enemy needs a Health script, or it can never be killed");
    let is_friend = health.is_some_and(|health| *health.team == Team::Friend);
    faults.warn_if(
        is_friend && *enemy.boss,
        "the Enemy is a boss, but its Health puts it on the player's side",
    );
    let is_point = health.is_some_and(|health| *health.radius == 0.0);
    faults.warn_if(
        is_point,
        "an Enemy whose Health has a radius of 0 can be hit only through a Fence",
    );

    let is_armed = below(faults, |node| node.has_script::<Weapon>());
    faults.error_if(
        attacks(enemy).contains(&Attack::Shoot) && !is_armed,
        "the Enemy's attack is Shoot, but it has no Weapon",
    );
    for name in enemy.phases.iter().flat_map(|phase| &phase.weapons) {
        let is_it = |node: &Node| {
            node.try_get_scripts()
                .any(|weapon: &Weapon| NameId::of(&weapon.name) == NameId::of(name))
        };
        let is_there = below(faults, is_it);
        faults.error_if(
            !is_there,
            format_args!("a phase lists the weapon {name:?}, but no Weapon has that name"),
        );
    }
    let is_melee =
        attacks(enemy).iter().any(|attack| matches!(attack, Attack::Strike | Attack::Touch));
    faults.warn_if(
        is_melee && *enemy.power == 0.0,
        "the Enemy's power is 0, so its attack does no harm",
    );
    if *enemy.movement == Movement::Roam {
        faults.warn_if(
            enemy.roaming.sight == 0.0,
            "the Enemy's sight is 0, so it never notices the player",
        );
        let cannot_reach = enemy.roaming.attack_range == 0.0 && *enemy.attack != Attack::None;
        faults.warn_if(cannot_reach, "the Enemy's attack range is 0, so it never attacks");
    }
    let comes_back_behind = *enemy.left_behind > 0.0 && *enemy.reappear_ahead >= *enemy.left_behind;
    faults.error_if(
        comes_back_behind,
        "the Enemy reappears no nearer than it is left behind, so it jumps about for ever",
    );

    let never_drops = !enemy.drops.is_empty() && enemy.drops.iter().all(|row| row.weight == 0.0);
    faults.warn_if(never_drops, "all of the Enemy's drops have a weight of 0");
    let loses_item =
        enemy.drops.iter().any(|row| row.item.is_some() && lacks::<Pickup>(&row.prefab));
    faults.error_if(loses_item, "a drop's prefab has no Pickup script to carry its item");
}

fn weapon(weapon: &Weapon, faults: &mut NodeFaults) {
    faults.error_if(weapon.volleys.is_empty(), "the Weapon has no volleys");
    faults.require("the bullet of a Weapon's volley", weapon.volleys.iter().map(|it| &it.bullet));
    for volley in weapon.volleys.iter() {
        faults
            .error_if(volley.aimed && *weapon.range == 0.0, "the Weapon aims, but its range is 0");
        let is_dud = lacks::<Bullet>(&volley.bullet) || lacks::<Bullet>(&volley.outer_bullet);
        faults.warn_if(is_dud, "the bullet of a Weapon's volley is a prefab with no Bullet script");
        faults.warn_if(
            volley.damage.is_some_and(|damage| damage <= 0.0),
            "a volley of the Weapon does no damage",
        );
        let is_heaped =
            matches!(volley.pattern, Pattern::Row { gap: 0.0 } | Pattern::Fan { arc: 0.0 });
        faults.warn_if(
            is_heaped && volley.count > 1,
            "a volley's gap or arc is 0, so its bullets fly as one",
        );
        faults.warn_if(
            volley.outer_bullet.is_some() && volley.count < 2,
            "a volley of one bullet has no outer ones",
        );
    }
    let (graph, node) = (faults.all.graph, faults.node.handle());
    let mut is_owner = |node: &Node| node.has_script::<Player>() || node.has_script::<Enemy>();
    let Some((_, owner)) = graph.find_up(node, &mut is_owner) else { return };
    let stops = |enemy: &Enemy| {
        attacks(enemy).iter().any(|attack| matches!(attack, Attack::Strike | Attack::Shoot))
    };
    let is_never_engaged =
        *weapon.trigger == Trigger::Engaged && !owner.try_get_script().is_some_and(stops);
    faults.error_if(
        is_never_engaged,
        "the Weapon's trigger is Engaged, but its owner never stops to attack",
    );
    let mana = owner.try_get_script::<Player>().map_or(0.0, |player| *player.mana);
    faults.error_if(*weapon.mana_cost > mana, "the Weapon costs more mana than its owner can have");
}

fn bullet(bullet: &Bullet, faults: &mut NodeFaults) {
    let is_fleeting =
        *bullet.lifetime == 0.0 && *bullet.speed > 0.0 && *bullet.flight == Flight::Straight;
    faults.error_if(is_fleeting, "the Bullet's lifetime is 0, so it vanishes as it is fired");
}

fn spawner(spawner: &Spawner, faults: &mut NodeFaults) {
    faults.require("one of the Spawner's files", spawner.files.iter());
    for stream in spawner.streams.iter() {
        let kinds = if stream.kinds.is_empty() { &[None][..] } else { &stream.kinds };
        faults.require("a prefab of the Spawner's streams", kinds);
        let (start, end) = (stream.start, stream.end);
        faults.error_if(
            end > 0.0 && ticks(end) <= ticks(start),
            format_args!("a stream ends at {end} s, which is not after its start at {start} s"),
        );
    }
    let habitat = &*spawner.habitat;
    faults.require("a prefab of the Spawner's habitat", &habitat.kinds);
    if !habitat.kinds.is_empty() {
        faults.error_if(
            habitat.count == 0,
            "the count of the Spawner's habitat is 0, so nobody lives there",
        );
        let has_no_areas = matches!(habitat.layout, Layout::Areas { count: 0, .. });
        faults.error_if(has_no_areas, "the Spawner's habitat has 0 areas");
        let is_unmarked = habitat.marker.is_some() && habitat.layout == Layout::Box;
        faults.warn_if(
            is_unmarked,
            "the habitat's marker shows only in areas, and its layout is Box",
        );
    }
}

fn player(player: &Player, faults: &mut NodeFaults) {
    let is_no_faster = *player.run_speed > 0.0 && *player.run_speed <= *player.speed;
    faults.warn_if(is_no_faster, "the Player's run speed is no more than their speed");
    let is_upside_down = matches!(*player.roam, Roam::Rail { low, high } if low > high);
    faults.error_if(is_upside_down, "the low end of the Player's rail is above its high end");
    faults.warn_if(
        *player.mana_regained > 0.0 && *player.mana == 0.0,
        "the Player regains mana, but has no mana bar",
    );
}

fn upgrade(upgrade: &Upgrade, faults: &mut NodeFaults) {
    let gives_nothing = upgrade.reactions.is_empty() && upgrade.modifiers.iter().all(does_nothing);
    // A script of the user's may read its rank.
    let is_alone = faults.node.scripts().count() == 1;
    faults.error_if(
        gives_nothing && is_alone,
        "the Upgrade gives nothing: it needs a modifier, a reaction, or a Weapon on its node",
    );
    let is_at_top = *upgrade.top_rank > 0 && *upgrade.rank >= *upgrade.top_rank;
    faults.warn_if(is_at_top, "the Upgrade starts at its top rank, so it never rises");
    let mut is_player = |node: &Node| node.has_script::<Player>();
    let player = faults.all.graph.find_up(faults.node.handle(), &mut is_player);
    let has_no_power =
        player.and_then(|(_, it)| it.try_get_script::<Player>()).is_some_and(|it| *it.power == 0.0);
    let is_might = upgrade.modifiers.iter().any(|modifier| modifier.stat == Stat::Power);
    faults.error_if(
        is_might && has_no_power,
        "the Upgrade modifies the Player's power, which is 0 and so not in use",
    );
}

fn does_nothing(modifier: &Modifier) -> bool {
    modifier.bonus(1) == Bonus::NONE
}

fn pickup(pickup: &Pickup, faults: &mut NodeFaults) {
    let never_arrives = *pickup.pull_range > 0.0 && *pickup.pull_speed == 0.0;
    faults.warn_if(never_arrives, "the Pickup has a pull range, but its pull speed is 0");
}

fn slot(slot: &Slot, faults: &mut NodeFaults) {
    let filter = Filter((*slot.accepts).clone());
    let is_refused = Stack::of(&slot.item, 1).is_some_and(|stack| !filter.accepts(&stack.item));
    faults.warn_if(is_refused, "the Slot does not accept the item that it starts with");
}

fn manager(manager: &GamePlayManager, faults: &mut NodeFaults) {
    faults.error_if(
        lacks::<Pickup>(&manager.pickup),
        "the GamePlayManager's pickup is a prefab with no Pickup script",
    );
    let is_half_set = manager.edge().is_none() && *manager.field != Vec2::zeros();
    faults.error_if(is_half_set, "the field has an edge only if both of its sizes are above 0");
}

fn puppet(puppet: &Puppet, faults: &mut NodeFaults) {
    let names: Vec<_> =
        clips_below(faults.node.handle(), faults.all.graph).map(|it| it.name()).collect();
    for act in Act::ALL {
        let (name, known) = (
            puppet.clips.name(act),
            if names.is_empty() { "none".into() } else { names.join(", ") },
        );
        faults.error_if(
            !name.is_empty()
                && !same_name(name, "none")
                && puppet.clips.pick(act, &names).is_none(),
            format_args!("the Puppet's model has no clip {}; it has {known}", quoted(name)),
        );
    }
}

fn animator(animator: &Animator, faults: &mut NodeFaults) {
    let Animator { idle, walk, attack, flash, flinch, .. } = animator;
    for (name, clip) in
        [("idle", idle), ("walk", walk), ("attack", attack), ("flash", flash), ("flinch", flinch)]
    {
        faults.warn_if(
            clip.frames > 0 && ticks(clip.seconds) == 0,
            format_args!("the Animator's {name} clip lasts no time, so it never shows"),
        );
    }
    let has_frames =
        [idle, walk, attack, flash, flinch, &animator.die].iter().any(|clip| clip.frames > 0);
    let is_rectangle = faults.node.cast::<Rectangle>().is_some();
    faults.error_if(has_frames && !is_rectangle, "an Animator's clips play only on a rectangle");
}

fn transient(transient: &Transient, faults: &mut NodeFaults) {
    faults.warn_if(
        *transient.lifetime == 0.0,
        "the Transient's lifetime is 0, so it vanishes at once",
    );
    let is_boss = faults.node.try_get_script::<Enemy>().is_some_and(|enemy| *enemy.boss);
    faults.error_if(is_boss, "a boss with a Transient leaves unbeaten");
}

fn debris(debris: &Debris, faults: &mut NodeFaults) {
    let has_body = below(faults, |node| node.cast::<RigidBody>().is_some());
    faults.error_if(!has_body, "Debris has no rigid body to throw");
    faults
        .warn_if(*debris.longest_life == 0.0, "Debris's longest life is 0, so it vanishes at once");
}

/// What makes an item useless.
pub(super) fn of_item(item: &Item) -> Option<&'static str> {
    let effects = item.behaviour.get::<ItemEffects>();
    let is_void = |deed: &Deed| {
        let amounts = [
            deed.action.get().map(|it: &Heal| it.amount),
            deed.action.get().map(|it: &Damage| it.amount),
            deed.action.get().map(|it: &GiveMana| it.amount),
        ];
        amounts.contains(&Some(0.0))
    };
    Some(match item.kind {
        _ if ItemEffects::when_used(item).any(is_void) => {
            "an action's amount is 0, so it does nothing"
        }
        ItemKind::Upgrade
            if effects.is_some_and(|it| {
                it.reactions.is_empty() && it.modifiers.iter().all(does_nothing)
            }) =>
        {
            "it has no reaction and no modifier that changes anything, so its ranks give nothing"
        }
        ItemKind::Instant if !item.behaviour.is_usable() => {
            "it is used as it is picked up, but has no reaction that says Used"
        }
        _ if effects.is_some_and(|it| {
            it.rolled.iter().any(|it| Stat::named(&format!("{}", it.stat)).key() != it.stat.key())
        }) =>
        {
            "it rolls a named stat that has the name of one of the kit's"
        }
        _ if item.charges == 0 && item.wear != Wear::OnUse => "it wears down, but has no charges",
        _ if [&item.worn, &item.worn_3d].into_iter().any(has_own_behaviour) => {
            "its worn prefab has Health, Stats or Reactions; give those to the item"
        }
        _ if lacks::<Pickup>(&item.pickup_3d) => "its 3D pickup is a prefab with no Pickup script",
        _ if item.price > 0 && !item.takes_a_slot() && !item.is_upgrade() => {
            "it has a price, but the shop sells only upgrades and what takes a slot"
        }
        _ => return None,
    })
}

fn has_own_behaviour(prefab: &Option<ModelResource>) -> bool {
    prefab.is_some()
        && !(lacks::<Health>(prefab) && lacks::<Stats>(prefab) && lacks::<Reactions>(prefab))
}
