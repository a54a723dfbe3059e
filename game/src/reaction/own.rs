//! Starts what an actor's own scripts give it: as its life begins, or as their node is switched on.

use super::{
    Statuses, add_status,
    behaviour::{OwnBehaviours, Source},
    dispatch::jobs_for,
    schedule::{Call, start_reactions},
    triggers::Begins,
};
use crate::prelude::*;

/// For the asker, which is new.
#[inline]
pub(super) fn begin(apply: &mut Apply) -> Option<()> {
    let (id, own) = (apply.asker, OwnBehaviours::of(apply.pools.get(apply.asker)?));
    let places = 0..own.len() as u16;
    if own.iter().all(|behaviour| behaviour.is_passive()) {
        return None;
    }
    let has_modifiers = own.iter().any(|behaviour| !behaviour.modifiers.is_empty());
    let off = note_switches(apply, id)?.1;
    if has_modifiers {
        Statuses::update_stats(apply.pools.get_untracked(id)?, apply.world);
    }
    for place in places {
        start_reactions(
            apply,
            Call { actor: id, source: Source::Own(place), reaction: 0, epoch: 0 },
        );
        if !off.contains(&place) {
            start(apply, id, place);
        }
    }
    Some(())
}

/// Tells the actor that a node is part of that the node has been switched on or off.
pub(super) fn switch(apply: &mut Apply, node: Handle<Node>) -> Option<()> {
    let mut is_actor = |node: &Node| apply.pools.id_of(node.handle()).is_some();
    let id = apply.pools.id_of(apply.scene.graph.find_up(node, &mut is_actor)?.0)?;
    let (before, now) = note_switches(apply, id)?;
    Statuses::update_stats(apply.pools.get_untracked(id)?, apply.world);
    before
        .into_iter()
        .filter(|place| !now.contains(place))
        .for_each(|place| _ = start(apply, id, place));
    Some(())
}

/// Looks at which of an actor's behaviours are off. Gives those that were, and those that are.
pub(super) fn note_switches(apply: &mut Apply, id: ActorId) -> Option<(Vec<u16>, Vec<u16>)> {
    let actor = apply.pools.get_untracked(id)?;
    let own = actor.get::<OwnBehaviours>()?;
    let is_off =
        |place: &u16| !own.list[usize::from(*place)].is_switched_on(actor, &apply.scene.graph);
    let (before, now) =
        (own.off.clone(), Vec::from_iter((0..own.list.len() as u16).filter(is_off)));
    if before != now {
        actor.get_mut::<OwnBehaviours>()?.off.clone_from(&now);
    }
    Some((before, now))
}

/// Its reactions and statuses wait a tick, so that the level is whole by then if the actor was placed in it.
fn start(apply: &mut Apply, id: ActorId, place: u16) -> Option<()> {
    let jobs = jobs_for::<Begins>(apply, id, Source::Own(place));
    jobs.iter().for_each(|job| job.put_off(apply));

    let actor = apply.pools.get(id)?;
    let behaviour = OwnBehaviours::of(actor)
        .get(usize::from(place))
        .filter(|it| !it.statuses.is_empty())?
        .clone();
    let is_new = actor.born_at == apply.world.tick;
    let add = move |apply: &mut Apply| {
        let health = apply.pools.get(id).and_then(|actor| actor.health);
        behaviour.statuses.iter().for_each(|status| _ = add_status(apply, id, status, 1));
        let filled = apply.pools.get_untracked(id).and_then(|actor| actor.health.as_mut());
        if let Some((before, now)) =
            health.zip(filled).filter(|(before, _)| is_new && before.now > 0.0)
        {
            now.add((now.max - before.max).max(0.0));
        }
    };
    apply.queue(Effect::Custom(Box::new(add)));
    Some(())
}
