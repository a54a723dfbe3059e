//! Plays reactions and statuses that are put together at random, from every registered part.

use crate::{altered, behaviour::*, project, script_of};
use everspawn::{
    Game,
    combat::Health,
    engine::{AnyOf, Family, work_alone},
    level::{Pooling, Setup},
    reaction::{Deed, Stacking, Subject, remove_statuses},
    stats::Bonus,
};
use fastrand::Rng;
use std::any::Any;

const NAMES: [&str; 3] = ["a", "b", "c"];

fn stats() -> Vec<Stat> {
    use Stat::*;
    let named = [
        Resistance { to: "a".into() },
        Resistance { to: String::new() },
        Named { name: "b".into() },
    ];
    [Health, Speed, Damage, Power, Defence, FireRate, Range, BulletCount, CriticalChance]
        .into_iter()
        .chain(named)
        .collect()
}

struct Maker {
    dice: Rng,
    statuses: Vec<StatusResource>,
    prefabs: Vec<ModelResource>,
}

impl Maker {
    fn pick<T: Clone>(&mut self, list: &[T]) -> T {
        list[self.dice.usize(..list.len())].clone()
    }

    fn some<T>(&mut self, most: usize, make: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.dice.usize(..=most)).map(|_| make(self)).collect()
    }

    /// Any variant but one that ends the level, with each field filled as the inspector could.
    fn part<F: Family + ?Sized>(&mut self) -> AnyOf<F> {
        let mut all = AnyOf::<F>::all();
        all.retain(|(name, _)| *name != "EndLevel");
        let common = ["AddStatus", "Every", "IsHurt"]
            .map(|name| all.iter().find(|it| it.0 == name).cloned());
        all.extend(common.iter().flatten().cycle().take(8).cloned());
        let (_, mut part) = self.pick(&all);
        part.fields_mut(&mut |fields| {
            fields.iter_mut().for_each(|it| self.fill(it.value.field_value_as_any_mut()))
        });
        part
    }

    fn fill(&mut self, field: &mut dyn Any) {
        macro_rules! one_of {
            ($($list:expr),*) => {$(
                let value = self.pick(&$list);
                field.downcast_mut().into_iter().for_each(|field| *field = value.clone());
            )*};
        }
        let statuses: Vec<_> = self.statuses.iter().cloned().map(Some).collect();
        let prefabs: Vec<_> = self.prefabs.iter().cloned().map(Some).collect();
        one_of!(
            [0.0_f32, 0.1, 0.5, 1.0, 2.5],
            [1_u32, 1, 2],
            [true, false],
            NAMES.map(String::from),
            stats(),
            statuses,
            prefabs
        );
        one_of!(
            [Side::Foes, Side::Friends, Side::Both],
            [Subject::Myself, Subject::Other, Subject::Owner]
        );
        one_of!([Times::One, Times::Stacks, Times::Amount, Times::MaxHealth]);
    }

    fn reaction(&mut self) -> Reaction {
        let deed = |it: &mut Self| Deed {
            action: it.part(),
            target: it.part(),
            delay: it.pick(&[0.0, 0.0, 0.2]),
        };
        let mut reaction = Reaction {
            when: self.part(),
            conditions: self.some(1, Self::part),
            actions: self.some(3, deed),
        };
        // Anything more would only make the crowd grow without end, which has tests of its own.
        reaction.actions.retain(|deed| deed.target.get::<Everywhere>().is_none());
        reaction.only(Cooldown { seconds: 0.3 })
    }

    fn modifier(&mut self) -> Modifier {
        Modifier::new(
            self.pick(&stats()),
            self.pick(&[Change::Flat, Change::Share, Change::Factor]),
            self.pick(&[-0.7, 0.0, 0.3, 2.0]),
        )
    }

    fn status(&mut self, name: &str) -> Status {
        Status {
            name: name.into(),
            duration: self.pick(&[0.0, 0.1, 0.7]),
            stacking: self.pick(&[
                Stacking::Refresh,
                Stacking::Extend,
                Stacking::Separate,
                Stacking::Keep,
            ]),
            most_stacks: self.dice.u32(1..5),
            modifiers: self.some(3, Self::modifier),
            reactions: self.some(2, Self::reaction),
            ..Status::default()
        }
    }
}

/// What each tick of a seed's game came to. It asserts on the way what must always hold.
fn play(seed: u64, pooling: Pooling, crowd: usize) -> Vec<String> {
    let mut stage =
        project::of(Game::default(), None, &Setup { seed, pooling, ..Setup::default() }, |set| {
            set.place("Hero", 0.0, 0.0);
            set.script::<Health>().lives.set_value_and_mark_modified(1000);
        });
    let statuses = NAMES.map(|name| status(name, |_| {})).into();
    let mut maker = Maker {
        dice: Rng::with_seed(seed),
        statuses,
        prefabs: vec![stage.prefab("Stone"), stage.prefab("Spark")],
    };
    for (name, asset) in NAMES.iter().zip(maker.statuses.clone()) {
        *asset.data_ref() = maker.status(name);
    }
    let kinds = [(); 3].map(|()| {
        altered(&stage.prefab("Slime"), |root| {
            *script_of::<Health>(root).damage_number = None;
            root.add_script(Reactions::new(maker.some(3, Maker::reaction)));
        })
    });

    let (mut trace, reach) = (Vec::new(), (crowd as f32).sqrt());
    for _ in 0..180 {
        for _ in stage.world().tally.enemies as usize..crowd {
            let (kind, [x, y]) =
                (maker.pick(&kinds), [(); 2].map(|()| (maker.dice.f32() - 0.5) * 2.0 * reach));
            let id = put(&mut stage, &kind, x, y);
            assert_unchanged(&stage, id);
            give(&mut stage, id, &maker.pick(&maker.statuses.clone()));
        }
        let error = stage.try_tick().err();
        assert!(error.as_ref().is_none_or(|error| error.contains("without end")), "{error:?}");

        let mut actors: Vec<_> = stage.state().pools.states().collect();
        actors.sort_by_key(|actor| actor.serial);
        let is_bare = |it: &&&Actor| {
            kinds.iter().any(|kind| stage.state().pools.find(kind) == it.pool)
                && Statuses::of(stage.world()).on(it.id).count() == 0
        };
        actors.iter().filter(is_bare).for_each(|actor| assert_unchanged(&stage, actor.id));
        let sum = |read: fn(&Actor) -> f32| {
            actors.iter().map(|actor| f64::from(read(actor))).sum::<f64>()
        };
        let sums = [sum(|it| it.position.x), sum(|it| it.health.map_or(0.0, |health| health.now))];
        assert!(sums.iter().all(|sum| sum.is_finite()));
        trace.push(format!(
            "{} {sums:?} {:?}",
            actors.len(),
            stage.state().trace().collect::<Vec<_>>()
        ));
    }

    for id in
        Vec::from_iter(stage.state().pools.states().filter(|it| it.is_live_enemy()).map(|it| it.id))
    {
        stage.change(|level, scene| {
            NAMES.map(|name| remove_statuses(&mut level.applying(id, scene), id, name))
        });
        if stage.is_out(id) && Statuses::of(stage.world()).on(id).count() == 0 {
            assert_unchanged(&stage, id);
        }
    }
    trace
}

#[track_caller]
fn assert_unchanged(stage: &Stage, slime: ActorId) {
    let actor = stage.actor(slime);
    assert!(stats().iter().all(|stat| stat.bonus(actor, stage.world()) == Bonus::NONE));
    assert_eq!(
        (actor.health.unwrap().max, Statuses::of(stage.world()).on(slime).count()),
        (6.0, 0)
    );
}

fn seeds() -> u64 {
    std::env::var("EVERSPAWN_SEEDS").map_or(12, |seeds| seeds.parse().unwrap())
}

#[test]
fn they_leave_nothing_behind_and_play_the_same_as_nodes_and_batched() {
    for seed in 0..seeds() {
        assert!(play(seed, Pooling::Nodes, 30) == play(seed, Pooling::Batched, 30), "seed {seed}");
    }
}

#[test]
fn they_play_the_same_on_one_thread_or_many() {
    for seed in 0..seeds() / 4 {
        let alone = std::thread::spawn(move || {
            work_alone();
            play(seed, Pooling::Batched, 4500)
        });
        assert!(play(seed, Pooling::Batched, 4500) == alone.join().unwrap(), "seed {seed}");
    }
}
