//! Reactions that cannot work where they are.

use super::{faults::NodeFaults, names::tagged};
use crate::{
    combat::{Bullet, Health},
    enemy::{Enemy, InPhase, SwitchPhase},
    engine::used_assets,
    files::NameId,
    inventory::{PutsOn, UsesItem},
    look::Transient,
    player::{Player, RanksUp, Upgrade},
    prelude::*,
    reaction::{
        Host, Reaction, Reactions, Subject, Words,
        targets::Myself,
        triggers::{Dies, Ends, HealthBelow, IsHurt},
    },
    world::Zone,
};

/// What carries the reactions of a `Reactions` script on a node.
pub fn host_of(node: Handle<Node>, graph: &Graph) -> Host {
    let is_zone = graph.find_up(node, &mut |node| node.has_script::<Zone>()).is_some();
    if is_zone { Host::Zone } else { Host::Actor }
}

/// What is wrong with each of some reactions, after its sentence.
pub(super) fn causes(reactions: &[Reaction], host: Host, words: &Words) -> Vec<String> {
    let mut found = Vec::new();
    for reaction in reactions {
        let mut note =
            |cause: &str| found.push(format!("\"{}\": {cause}", words.sentence(reaction)));
        if !reaction.when.fits(host) {
            note("this trigger never fires here");
        }
        if reaction.actions.is_empty() {
            note("it has no actions");
        }
        for condition in reaction.conditions.iter().filter(|it| !reaction.meets(it.needs(), host)) {
            note(&format!("this trigger cannot tell {}", condition.describe(words)));
        }
        let aimed = reaction.actions.iter().filter(|deed| deed.action.has_target());
        for deed in aimed.filter(|deed| !reaction.meets(deed.target.needs(), host)) {
            note(&format!("here there is no such target as {}", deed.target.describe()));
        }
        empty_fields(reaction).iter().for_each(|cause| note(cause));
    }
    found
}

/// Names each field with the tag `required` that holds no asset or node, and each name that is blank.
fn empty_fields(value: &dyn Reflect) -> Vec<String> {
    let mut found = Vec::new();
    tagged(value, |field, value| {
        let mut is_empty = field.tag == "required" && used_assets(value).is_empty();
        value.downcast_ref(&mut |node: Option<&Handle<Node>>| {
            is_empty &= node.is_none_or(|it| it.is_none())
        });
        value.downcast_ref(&mut |name: Option<&String>| {
            is_empty |= name.is_some_and(|it| it.trim().is_empty())
        });
        found.extend(is_empty.then(|| format!("its {} is empty", field.name)));
    });
    found
}

pub(super) fn check(faults: &mut NodeFaults) {
    let (node, graph) = (faults.node, faults.all.graph);
    let words = Words { assets: faults.all.assets, graph: Some(graph) };
    let upgrades = node.try_get_scripts::<Upgrade>().map(|it| (&it.reactions, Host::Upgrade));
    let own = || node.try_get_scripts::<Reactions>();
    for (reactions, host) in
        own().map(|it| (&it.reactions, host_of(node.handle(), graph))).chain(upgrades)
    {
        causes(reactions, host, &words).into_iter().for_each(|cause| faults.error_if(true, cause));
    }

    for reaction in own().flat_map(|script| script.reactions.iter()) {
        if let Some(script) = lacking_script(reaction, node.handle(), graph) {
            faults.warn_if(
                true,
                format_args!(
                    "\"{}\": this trigger fires only on an actor with {script}",
                    words.sentence(reaction)
                ),
            );
        }
        let asked = reaction.conditions.iter().filter_map(|it| it.get::<InPhase>());
        let asked = asked.filter(|it| it.subject == Subject::Myself).map(|it| &it.phase);
        let on_self = reaction.actions.iter().filter(|deed| deed.target.get::<Myself>().is_some());
        for name in
            on_self.filter_map(|deed| Some(&deed.action.get::<SwitchPhase>()?.phase)).chain(asked)
        {
            let mut has_it = |node: &Node| {
                let mut phases =
                    node.try_get_scripts::<Enemy>().flat_map(|enemy| enemy.phases.iter());
                phases.any(|phase| NameId::of(&phase.name) == NameId::of(name))
            };
            let is_unknown = graph.find_up(node.handle(), &mut has_it).is_none();
            faults.error_if(
                is_unknown,
                format_args!("a reaction names the phase {name:?}, which its Enemy does not have"),
            );
        }
    }
}

/// The script that a trigger needs on its actor, if no node above or below has it.
fn lacking_script(reaction: &Reaction, node: Handle<Node>, graph: &Graph) -> Option<&'static str> {
    let is = |triggers: &[Uuid]| triggers.contains(&reaction.when.id());
    let (name, mut test): (_, fn(&Node) -> bool) =
        if is(&[UsesItem::type_uuid(), PutsOn::type_uuid(), RanksUp::type_uuid()]) {
            ("a Player", |node| node.has_script::<Player>())
        } else if is(&[Dies::type_uuid(), IsHurt::type_uuid(), HealthBelow::type_uuid()]) {
            ("a Health", |node| node.has_script::<Health>())
        } else if is(&[Ends::type_uuid()]) {
            ("a Bullet or a Transient", |node| {
                node.has_script::<Bullet>() || node.has_script::<Transient>()
            })
        } else {
            return None;
        };
    graph.find_up(node, &mut test).or_else(|| graph.find(node, &mut test)).is_none().then_some(name)
}
