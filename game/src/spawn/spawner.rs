//! The `Spawner` and `SpawnPoint` scripts.

use super::{
    Habitat, Row, Spawners, WaveFileResource, habitat::Residents, totals::Busy, walker_of,
};
use crate::{actor::Plane, prelude::*};
use std::sync::Arc;

/// Rows that are due beyond this many wait for the next tick.
const MOST_ROWS_A_TICK: usize = 1000;

const RING_TRIES: usize = 55;

/// The most enemies in one spawn of a stream, and in a box or an area.
pub(super) const MOST_AT_ONCE: u32 = 10_000;

rule! {
    /// Brings enemies in: the rows of its files in order, its streams at random, and residents.
    Spawner = "2f84b9c6-71e3-4d58-a6b2-c95d3e87f1a4" {
        /// Wave or stage files, played one after another.
        files: Vec<Option<WaveFileResource>> = Vec::new(),
        /// Random spawns over time. They need no file.
        streams: Vec<Stream> = Vec::new(),
        /// Where the streams' enemies appear. Files always use the points.
        place: Place = Place::Points,
        /// Enemies that live around it and come back after they die.
        habitat: Habitat = Habitat::default(),
        /// Seconds from the end of the countdown to the first row of a wave file.
        #[reflect(min_value = 0.0, step = 0.1)]
        first_delay: f32 = 0.5,
        /// Seconds between the rows of a wave file.
        #[reflect(min_value = 0.0, step = 0.1)]
        interval: f32 = 2.0,
        /// Seconds from the death of the last boss to the next row of a wave file.
        #[reflect(min_value = 0.0, step = 0.1)]
        after_boss: f32 = 0.5,
    }
    state {
        progress: Progress,
    }
}

script! {
    /// A lane or spawn point of the Spawner above it. They are numbered in their order there.
    SpawnPoint = "b16e5d38-c4a7-4f92-83d5-69e2a7c41b8f" {
        /// Degrees that enemies from here face: 0 is right, 90 up, 180 left and 270 down.
        #[reflect(step = 15.0)]
        direction: f32 = 180.0,
        /// Metres a second at which they also sink down the screen.
        #[reflect(step = 0.5)]
        sink: f32 = 0.0,
    }
}

record! {
    /// Enemies of random kinds at a steady rate, for a span of the level.
    Stream = "d947a2b5-3f68-4c1e-b5a9-84c6e1d73f29" {
        /// Seconds after the countdown at which the first appear.
        #[reflect(min_value = 0.0)]
        start: f32 = 0.0,
        /// Seconds after the countdown at which it stops. With 0 it never does.
        #[reflect(min_value = 0.0)]
        end: f32 = 0.0,
        /// Seconds from one spawn to the next.
        #[reflect(min_value = 0.0, step = 0.05)]
        interval: f32 = 0.2,
        /// Enemies in each spawn.
        #[reflect(min_value = 1.0, max_value = 10000.0)]
        count: u32 = 1,
        /// The prefabs to pick from.
        kinds: Vec<Option<ModelResource>> = Vec::new(),
    }
}

choice! {
    /// Where a stream's enemies appear.
    Place = "63d8f1a7-29c5-4b84-9f16-e7a4b3c85d92" {
        /// At one of the SpawnPoint nodes below the Spawner.
        #[default]
        Points,
        /// On a ring that moves with the player, where they can be reached from.
        Ring {
            /// Metres from the player.
            radius: f32,
        },
    }
}

/// The directions in which a ring is tried for a point from which the player can be reached.
/// They go round in golden angles, so that the next is never beside the last.
pub fn ring(first: f32, plane: Plane) -> impl Iterator<Item = Vec3> {
    (0..RING_TRIES).map(move |index| plane.direction(first + 2.399_963 * index as f32))
}

#[derive(Clone, Copy, Debug)]
struct Point {
    position: Vec3,
    heading: Vec3,
    drift: Vec3,
}

impl Point {
    fn spawn(self, prefab: &ModelResource) -> Spawn {
        Spawn { heading: self.heading, drift: self.drift, ..Spawn::new(prefab, self.position) }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Progress {
    /// None until the level has read its files.
    pub rows: Option<Arc<[Row]>>,
    pub residents: Residents,
    points: Vec<Point>,
    next: usize,
    /// Seconds after the countdown at which the last row was due, or its bosses died.
    clock: f64,
    /// Ticks from the countdown to its last step.
    stepped_at: Tick,
    holding: bool,
}

impl ScriptTrait for SpawnPoint {}

impl SpawnPoint {
    /// The points of the Spawner on `node`, in order.
    pub fn below(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = (&Node, &Self)> {
        let children = graph[node].children().iter().map(|&child| &graph[child]);
        children.filter_map(|child| Some((child, child.try_get_script()?)))
    }
}

impl Rule for Spawner {
    const SET_UP: Option<fn(Handle<Node>, &mut Apply)> = Some(|node, apply| {
        if let Err(cause) = Self::prepare(node, apply) {
            apply.errors.push(cause);
        }
    });

    fn equip(&self, actor: &mut Actor, _: &World) {
        actor.set(Busy { is_busy: true, busy_at: 0 });
    }

    fn sense(&mut self, graph: &Graph, node: Handle<Node>, world: &World) {
        self.progress.points.clear();
        self.progress.points.extend(SpawnPoint::below(graph, node).map(|(node, point)| Point {
            position: world.plane.sense(node.global_position()),
            heading: world.plane.direction(point.direction.to_radians()),
            drift: world.plane.lift(Vec2::new(0.0, -*point.sink)),
        }));
    }

    fn step(&mut self, step: &mut Step) {
        let world = step.world;
        self.habitat.step(&mut self.progress.residents, step);
        if !world.phase.is_playing() || !step.me.is_alive() {
            return;
        }
        let now = world.tick - world.started_at;
        // Its files wait while it is switched off, or not yet spawned.
        let missed =
            (now - 1).saturating_sub(std::mem::replace(&mut self.progress.stepped_at, now));
        self.progress.clock += f64::from(missed) / 60.0;

        // What spawns on this tick is counted on the next, so it is busy until then.
        let is_spent = |stream: &Stream| stream.end > 0.0 && now > ticks(stream.end);
        let has_more =
            self.progress.rows.as_ref().is_some_and(|rows| self.progress.next < rows.len())
                || !self.streams.iter().all(is_spent)
                || !self.habitat.kinds.is_empty();
        // Its actor may have other Spawners.
        let last = step.me.get().map_or(0, |busy: &Busy| busy.busy_at);
        let busy_at = if has_more { world.tick } else { last };
        step.me.set(Busy { is_busy: busy_at == world.tick, busy_at });
        let mut state = std::mem::take(&mut self.progress);
        self.play_rows(&mut state, now, step);
        self.progress = state;
        for stream in self.streams.iter().filter(|stream| !is_spent(stream)) {
            let due = (now - 1).checked_sub(ticks(stream.start));
            if due.is_some_and(|since| since % ticks(stream.interval).max(1) == 0) {
                (0..stream.count.min(MOST_AT_ONCE))
                    .for_each(|_| _ = self.spawn_at_random(stream, step));
            }
        }
    }
}

impl Spawner {
    pub(super) fn progress(&mut self) -> &mut Progress {
        &mut self.progress
    }

    /// The rows of its files, once the level has read them.
    pub fn rows(&self) -> &[Row] {
        self.progress.rows.as_deref().unwrap_or_default()
    }

    /// Each enemy prefab of its streams, of its habitat and of some rows, once.
    pub fn kinds(&self, rows: &[Row]) -> Vec<ModelResource> {
        let own = self.streams.iter().flat_map(|it| &it.kinds).chain(&self.habitat.kinds).flatten();
        let all = own.cloned().chain(rows.iter().map(|row| row.kind.prefab.clone().into()));
        let mut seen = fyrox::fxhash::FxHashSet::default();
        all.filter(|prefab| seen.insert(prefab.key())).collect()
    }

    /// Seconds that a row waits after the row before, or after the death of that row's bosses.
    pub fn delay_before(&self, rows: &[Row], row: usize) -> f64 {
        rows[row].delay.unwrap_or(f64::from(match row.checked_sub(1) {
            None => *self.first_delay,
            Some(last) if rows[last].boss => *self.after_boss,
            Some(_) => *self.interval,
        }))
    }

    fn play_rows(&self, state: &mut Progress, now: Tick, step: &mut Step) {
        if state.holding {
            if step.world.tally.bosses > 0 {
                return;
            }
            state.holding = false;
            state.clock = f64::from(now - 1) / 60.0;
        }
        let (rows, enough) =
            (state.rows.as_deref().unwrap_or_default(), state.next + MOST_ROWS_A_TICK);
        while let Some(row) = rows.get(state.next).filter(|_| !state.holding && state.next < enough)
        {
            let due = state.clock + self.delay_before(rows, state.next);
            if f64::from(now) < (due * 60.0).round() {
                return;
            }
            (state.clock, state.holding) = (due, row.boss);
            state.next += 1;
            if let Some(wave) = row.wave {
                step.ask(move |apply: &mut Apply| {
                    apply.world.resource_mut::<Spawners>().wave = wave
                });
            }
            let [speed, power, health] = row.stats.map_or([None; 3], |stats| stats.map(Some));
            let points = state.points.iter().zip(0..u64::BITS);
            for (point, _) in points.filter(|(_, bit)| row.points >> bit & 1 == 1) {
                step.spawn(Spawn {
                    speed,
                    power,
                    health,
                    boss: row.boss,
                    ..point.spawn(&row.kind.prefab.clone().into())
                });
            }
        }
    }

    fn spawn_at_random(&self, stream: &Stream, step: &mut Step) -> Option<()> {
        let (world, mut dice) = (step.world, step.dice());
        let prefab = dice.pick(&stream.kinds)?.as_ref()?;
        let point = match *self.place {
            Place::Points => *dice.pick(&self.progress.points)?,
            Place::Ring { radius } => {
                let centre =
                    world.player.as_ref().map_or(step.me.position, |player| player.position);
                let (first, radius) = (dice.angle(), radius * world.width());
                let walker = world.terrain.has_walls().then(|| walker_of(prefab)).flatten();
                let region = walker.map(|walker| world.terrain.region(walker, centre));
                let (position, outwards) = ring(first, world.plane).find_map(|outwards| {
                    let spot = centre + outwards * radius;
                    Some((region.as_ref().map_or(Some(spot), |it| it.floor_at(spot))?, outwards))
                })?;
                Point { position, heading: -outwards, drift: Vec3::zeros() }
            }
        };
        step.spawn(point.spawn(prefab));
        Some(())
    }
}
