//! Times loading each level and its ticks under the good bot, through the whole engine update.

mod timing;

use everspawn::{
    Game, Stage,
    bot::Skill,
    engine::{Project, asset_name},
    level::Setup,
};
use timing::{report, time};

/// Enough for every level that has an end.
const MOST_TICKS: usize = 301 * 60;

fn main() {
    let project = Project::find();
    let mut stage = Stage::new(&project, Game::default());
    let setup = Setup { seed: 2, bot: Some(Skill::Good), ..Setup::default() };
    for level in project.levels() {
        let name = asset_name(&level);
        if !timing::is_chosen(&name) {
            continue;
        }
        report(
            &format!("{name}, loading"),
            (0..9).map(|_| time(|| stage.load(&level, &setup).unwrap())).collect(),
        );

        let (mut times, mut enemies) = (Vec::new(), Vec::new());
        while stage.world().ended_at.is_none() && times.len() < MOST_TICKS {
            times.push(time(|| stage.tick()));
            enemies.push(stage.world().tally.enemies);
        }
        let speed = times.len() as f64 / 60.0 / (times.iter().sum::<f64>() / 1000.0);
        println!("{name}, whole run: {speed:.0} times real time");
        let last_minute = times.len().saturating_sub(3600);
        let fewest = enemies[last_minute..].iter().min().unwrap();
        report(
            &format!("{name}, a tick of the last minute ({fewest} or more enemies)"),
            times.split_off(last_minute),
        );
    }
}
