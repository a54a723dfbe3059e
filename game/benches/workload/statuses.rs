//! The reactions of the swarm with statuses.

use everspawn::{
    reaction::{
        Reaction, Reactions, Status, StatusResource, Times,
        actions::{AddStatus, Damage},
        targets::{InRadius, Other, Side},
        triggers::{Dies, Every, Hits},
    },
    stats::{Change, Modifier, Stat},
};

fn add(status: Status) -> AddStatus {
    AddStatus { status: Some(StatusResource::new_embedded(status)), stacks: 1 }
}

pub fn poisons_and_slows() -> Reactions {
    let sting = Damage { amount: 0.1, times: Times::Stacks, damage_type: "poison".into() };
    let reactions = vec![Reaction::on(Every { seconds: 0.5 }).then(sting)];
    let poison = Status {
        name: "Poison".into(),
        duration: 3.0,
        most_stacks: 5,
        reactions,
        ..Status::default()
    };
    let modifiers = vec![Modifier::new(Stat::Speed, Change::Share, -0.3)];
    let slow = Status { name: "Slow".into(), duration: 2.0, modifiers, ..Status::default() };
    Reactions::new([Reaction::on(Hits {})
        .then_to(Other {}, add(poison))
        .then_to(Other {}, add(slow))])
}

pub fn bursts() -> Reactions {
    let neighbours = InRadius { side: Side::Friends, radius: 1.0 };
    Reactions::new([Reaction::on(Dies {}).then_to(neighbours, Damage::default())])
}
