//! Notes what a level takes from outside, and saves that if the program panics.

use super::{
    Act, DataSums, Replay, Start, Timed, check_of,
    packing::{pack, unpack},
};
use crate::{engine::Project, level::Setup, prelude::*};
use fyrox::core::parking_lot::Mutex;
use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    sync::{Arc, Once, Weak},
};

/// Records a level's run from its first tick until it is won or lost. Set it as the level's `recorder`.
#[derive(Debug)]
pub struct Recorder(Arc<Tape>);

#[derive(Debug)]
struct Tape {
    replay: Mutex<Replay>,
    project: Project,
}

thread_local! {
    /// The run that this thread plays.
    static OWN: RefCell<Weak<Tape>> = const { RefCell::new(Weak::new()) };
}

/// The runs to save at a panic, each with its file.
static RESCUES: Mutex<Vec<(Weak<Tape>, PathBuf)>> = Mutex::new(Vec::new());

impl Recorder {
    /// For a level that has just been loaded from a scene, with this setup.
    pub fn new(project: &Project, level: &Path, setup: &Setup) -> Self {
        let within = |path: &Path| {
            let [path, root] =
                [path, project.root()].map(|it| std::path::absolute(it).unwrap_or(it.into()));
            path.strip_prefix(root).unwrap_or(&path).into()
        };
        let start = Start {
            level: within(level),
            seed: setup.seed,
            waves: setup.waves.as_deref().map(within),
            profile: setup.profile.clone(),
        };
        Self::after(project, Replay { start, ..Replay::default() })
    }

    /// One that goes on from the end of a replay.
    pub(super) fn after(project: &Project, replay: Replay) -> Self {
        Self(Arc::new(Tape { replay: Mutex::new(replay), project: project.clone() }))
    }

    /// The run so far.
    pub fn replay(&self) -> Replay {
        self.0.finish(self.0.replay.lock().clone())
    }

    /// While it lasts, a panic saves the run to a file, and its message says so.
    pub fn save_on_panic(&self, path: PathBuf) {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                usual(panic);
                rescue();
            }));
        });
        OWN.set(Arc::downgrade(&self.0));
        let mut all = RESCUES.lock();
        all.retain(|(tape, _)| tape.strong_count() > 0);
        all.push((Arc::downgrade(&self.0), path));
    }

    /// Call it before an act. It rounds the world's input, which the act may read.
    pub(crate) fn note_act(&self, act: Act, world: &mut World) {
        if world.phase.outcome().is_none() {
            let replay = &mut *self.0.replay.lock();
            let input = take_input(replay, world);
            replay.acts.push(Timed { after: world.tick, input, act });
        }
    }

    /// Call it before a tick, so that one that panics is in the replay. It rounds the world's input.
    pub(crate) fn note_input(&self, world: &mut World) {
        if world.phase.outcome().is_none() {
            let replay = &mut *self.0.replay.lock();
            let input = take_input(replay, world);
            replay.inputs.push(input);
            replay.checks.push(super::UNCHECKED);
        }
    }

    /// Call it once that tick has sensed the world.
    pub(crate) fn note_world(&self, world: &World) {
        if let Some(check) = self.0.replay.lock().checks.get_mut(world.tick as usize - 1) {
            *check = check_of(world);
        }
    }
}

fn take_input(replay: &mut Replay, world: &mut World) -> super::Packed {
    let packed = pack(&world.input, &mut replay.held);
    world.input = unpack(&packed, std::mem::take(&mut world.input.held));
    packed
}

impl Tape {
    fn finish(&self, replay: Replay) -> Replay {
        let data = DataSums::of(&self.project, &replay.start);
        Replay { version: env!("CARGO_PKG_VERSION").into(), data, ..replay }
    }
}

/// Saves this thread's run. A thread with none is a helper, and may have been working for any.
fn rescue() {
    let own = OWN.try_with(|own| own.borrow().upgrade()).ok().flatten();
    for (tape, path) in RESCUES.lock().iter() {
        let tape = tape.upgrade().filter(|it| own.as_ref().is_none_or(|own| Arc::ptr_eq(own, it)));
        let replay = tape.and_then(|tape| Some(tape.finish(tape.replay.try_lock()?.clone())));
        match replay.map(|replay| replay.save(path)) {
            Some(Ok(())) => eprintln!("everspawn: a replay of this run is in {}", path.display()),
            Some(Err(error)) => eprintln!("everspawn: {}: {error}", path.display()),
            None => {}
        }
    }
}
