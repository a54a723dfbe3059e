//! The player's stats, as the equipment's panel lists them.

use crate::{
    prelude::*,
    stats::{Bonus, Stat},
};

/// Each name and value. Health and defence are always there, and others while something changes them.
pub fn stat_lines(world: &World) -> Vec<(String, String)> {
    let Some(player) = &world.player else { return Vec::new() };
    let mut stats = vec![Stat::Health, Stat::Defence];
    stats.extend(player.power.map(|_| Stat::Power));
    let usual = [Stat::Speed, Stat::Damage, Stat::FireRate, Stat::CriticalChance, Stat::Luck];
    let worn = world
        .storage
        .worn()
        .flat_map(|(_, it)| it.item.properties())
        .map(|it| Stat::named(&it.name));
    for stat in usual.into_iter().chain(worn) {
        if !stats.contains(&stat) && stat.bonus(player, world) != Bonus::NONE {
            stats.push(stat);
        }
    }
    let line = |stat: Stat| {
        let (bonus, value, mut name) = (
            stat.bonus(player, world),
            stat.value(player, world),
            crate::text::shown(&format!("{stat}")).into_owned(),
        );
        name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let round = |number: f32| (number * 10.0).round() / 10.0;
        let scale = Bonus { flat: 0.0, ..bonus }.signed(100.0).round() - 100.0;
        // The rest have their bases in several scripts, so only the change can be told.
        let value = match stat {
            _ if stat.is_a_share() => format!("{}%", round(value * 100.0)),
            Stat::Health
            | Stat::Defence
            | Stat::Power
            | Stat::CriticalDamage
            | Stat::Named { .. } => round(value).to_string(),
            _ if bonus.flat == 0.0 => format!("{scale:+}%"),
            _ if scale == 0.0 => format!("{:+}", round(bonus.flat)),
            _ => format!("{:+}, {scale:+}%", round(bonus.flat)),
        };
        (name, value)
    };
    stats.into_iter().map(line).collect()
}
