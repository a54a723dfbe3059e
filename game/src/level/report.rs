//! A run as the command line prints it. Nothing here depends on the wall clock.

use super::Level;
use crate::{
    actor::{Outcome, Plane, Role},
    prelude::*,
};
use serde::Serialize;
use std::collections::BTreeMap;

/// How a run went.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// The level's name.
    pub level: String,
    /// The run's seed.
    pub seed: u64,
    /// `won`, `lost`, or `timeout` if it has not ended.
    pub outcome: &'static str,
    /// Game time, the countdown included.
    pub seconds: f64,
    /// Points.
    pub score: u64,
    /// Enemies killed.
    pub kills: u32,
    /// Health lost by what the player protects.
    pub damage: f64,
    /// The prefab that dealt the last blow of a lost run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost_to: Option<String>,
    /// The most enemies alive at once.
    pub peak_enemies: u32,
    /// Enemies spawned, by prefab.
    pub spawned: BTreeMap<String, u64>,
    /// Every pool, by name.
    pub pools: Vec<PoolReport>,
}

/// How one pool was used.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PoolReport {
    pub prefab: String,
    pub prewarm: u32,
    pub created: u32,
    pub peak: u32,
    pub spawns: u64,
}

/// One event of a run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[allow(missing_docs, reason = "docs/command-line.md describes the fields")]
pub enum TraceLine {
    Spawn { t: f64, prefab: String, x: f64, y: f64, z: f64 },
    Kill { t: f64, prefab: String, score: u64 },
    Pickup { t: f64, item: String, count: u32 },
    State { t: f64, state: &'static str },
}

fn rounded(value: impl Into<f64>) -> f64 {
    // Adding zero turns -0 into 0.
    (value.into() * 1000.0).round() / 1000.0 + 0.0
}

fn seconds(tick: Tick) -> f64 {
    rounded(f64::from(tick) / 60.0)
}

impl Level {
    /// The run so far.
    pub fn report(&self) -> Report {
        let (world, pools) = (&self.world, &self.pools);
        let mut used: Vec<_> = (pools.all().map(|pool| (pools.name(pool), pools.counts(pool))))
            .map(|(name, counts)| PoolReport {
                prefab: name.into(),
                prewarm: counts.prewarmed,
                created: counts.created,
                peak: counts.peak,
                spawns: counts.spawns,
            })
            .collect();
        used.sort_by(|a, b| a.prefab.cmp(&b.prefab));
        let enemies = pools.all().filter(|pool| self.is_enemy_pool(*pool));
        Report {
            level: self.name.clone(),
            seed: world.seed,
            outcome: match world.phase.outcome() {
                Some(Outcome::Won) => "won",
                Some(Outcome::Lost) => "lost",
                None => "timeout",
            },
            seconds: seconds(world.ended_at.unwrap_or(world.tick)),
            score: world.tally.score,
            kills: world.tally.kills,
            damage: rounded(world.tally.damage_taken),
            lost_to: world
                .tally
                .last_attacker
                .filter(|_| world.phase.outcome() == Some(Outcome::Lost))
                .map(|pool| pools.name(pool).into()),
            peak_enemies: world.tally.peak_enemies,
            spawned: enemies
                .map(|pool| (pools.name(pool).into(), pools.counts(pool).spawns))
                .collect(),
            pools: used,
        }
    }

    /// The events of the last tick.
    pub fn trace(&self) -> impl Iterator<Item = TraceLine> {
        let t = seconds(self.world.tick.saturating_sub(1));
        self.world.events.iter().filter_map(move |event| match *event {
            Event::Spawned { pool, role: Role::Enemy, position, .. }
                if self.is_enemy_pool(pool) =>
            {
                // A 2D level is reported as the player sees it, with x to the right.
                let x = if self.world.plane == Plane::Screen { -position.x } else { position.x };
                let [x, y, z] = [x, position.y, position.z].map(rounded);
                Some(TraceLine::Spawn { t, prefab: self.pools.name(pool).into(), x, y, z })
            }
            Event::Died { pool, role: Role::Enemy, .. } => {
                let prefab = pool.map_or("", |pool| self.pools.name(pool)).into();
                Some(TraceLine::Kill { t, prefab, score: self.world.tally.score })
            }
            Event::Collected(ref stack) => {
                Some(TraceLine::Pickup { t, item: stack.item.id.clone(), count: stack.count })
            }
            Event::Phase(phase) => Some(TraceLine::State { t, state: phase.into() }),
            _ => None,
        })
    }
}
