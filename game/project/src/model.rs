//! Gives a 3D prefab a designer's model.

use crate::{
    Art, InFile, Result, art,
    draft::{Draft, load},
};
use everspawn::{
    combat::Health,
    enemy::Enemy,
    look::{Act, Drawn, ModelClips, Puppet, clips_below, words_of},
    prelude::*,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::UnitQuaternion, math::aabb::AxisAlignedBoundingBox},
    resource::model::{Model, ModelResourceExtension},
    scene::mesh::Mesh,
};
use std::{f32::consts::FRAC_PI_2, ops::Range};

/// A model with neither height nor length in these metres is in other units, and is sized as a person.
const LIKELY_SIZES: Range<f32> = 0.4..6.0;
const PERSON: f32 = 1.8;

fn rounded(metres: f32) -> f32 {
    (metres * 100.0).round() / 100.0
}

/// Replaces the model below the root. Gives what it took the art to be, for the designer to check.
pub fn dress(
    scene: &mut Scene,
    art: &Art,
    name: &str,
    assets: &ResourceManager,
    draft: &mut Draft,
) -> Result<Vec<String>> {
    let root = scene.graph.get_root();
    if !scene.graph[root].has_script::<Puppet>() {
        return Err("a model fits only a 3D prefab with a Puppet on its root").in_file(&art.file);
    }
    let path = art::bring(&art.file, name, draft)?;
    let model = load::<Model>(&path, assets)
        .map_err(|it| it.replace(&*path.to_string_lossy(), &art.file.to_string_lossy()))?;
    let old = scene.graph[root]
        .children()
        .iter()
        .copied()
        .find(|&it| scene.graph[it].resource().is_some());
    old.into_iter().for_each(|it| scene.graph.remove_node(it));
    let (node, graph) = (model.instantiate(scene), &mut scene.graph);

    let spares = spare_meshes(node, graph);
    spares.iter().for_each(|&it| _ = graph[it].set_visibility(false));
    graph.update_hierarchical_data();
    let facing = art.facing.unwrap_or_else(|| facing_of(node, graph));
    // From Right, each is a quarter turn more about Y, and Down is +Z.
    let turn = UnitQuaternion::from_axis_angle(
        &Vec3::y_axis(),
        -FRAC_PI_2 * ((facing as u8 + 1) % 4) as f32,
    );
    graph[node].set_rotation(turn);
    graph.update_hierarchical_data();

    let bounds = bounds_of(node, graph).ok_or("this model has no mesh").in_file(&art.file)?;
    let extent = bounds.max - bounds.min;
    let is_in_metres = LIKELY_SIZES.contains(&extent.y) || LIKELY_SIZES.contains(&extent.max());
    let own = if is_in_metres { extent.y } else { PERSON * extent.y / extent.max() };
    let (height, scale) = (art.size.unwrap_or(own), art.size.unwrap_or(own) / extent.y);
    // A weapon or a tail leaves the origin off the middle, and that is as the artist meant it.
    let is_over_origin =
        (0..3).step_by(2).all(|axis| (bounds.min[axis]..bounds.max[axis]).contains(&0.0));
    let middle = if is_over_origin { Vec3::zeros() } else { bounds.center() };
    graph[node].set_scale(Vec3::repeat(scale));
    graph[node].set_position(-Vec3::new(middle.x, bounds.min.y, middle.z) * scale);
    // Arms that are spread, and what they hold, would make a body too wide for a door.
    let widest = if extent.y > 0.7 * extent.max() { 0.3 * height } else { f32::MAX };
    let radius = rounded((0.5 * extent.xz().min() * scale).min(widest).max(0.1));
    graph[root]
        .try_get_scripts_mut()
        .for_each(|it: &mut Health| (*it.radius, *it.height) = (radius, rounded(height)));

    let mut notes =
        vec![format!("It is {} m tall, and has a radius of {radius} m.", rounded(height))];
    notes.extend(
        (scale != 1.0).then(|| format!("In its file it is {} units tall.", rounded(extent.y))),
    );
    notes.extend((facing != Drawn::Down).then(|| "It was turned to face +Z.".into()));
    notes.push(choose_clips(graph, height));
    let spares = Vec::from_iter(spares.iter().map(|&it| graph[it].name())).join(", ");
    notes.extend((!spares.is_empty()).then(|| format!("Hidden as spares: {spares}.")));
    Ok(notes)
}

/// Names each act's clip in the Puppet, and fits the Enemy's timing to them.
fn choose_clips(graph: &mut Graph, height: f32) -> String {
    let root = graph.get_root();
    let (names, lengths): (Vec<_>, Vec<_>) =
        clips_below(root, graph).map(|it| (it.name(), it.length())).unzip();
    let rather: &[&str] = if graph[root].has_script::<Enemy>() { &[] } else { &["run", "shoot"] };
    let mut places = Act::ALL.map(|act| act.usual(&names, rather));
    // A file of one clip, as Mixamo's are, has any name for it.
    if places == [None; 5] && names.len() == 1 {
        places[Act::Walk as usize] = Some(0);
    }
    let (mut clips, mut found) = (ModelClips::default(), Vec::new());
    for (act, name) in
        Act::ALL.into_iter().zip(places).filter_map(|(act, it)| Some((act, names[it?])))
    {
        clips.set(act, name);
        found.push(format!("{}: {name}", format!("{act:?}").to_lowercase()));
    }

    let length = |act: Act| places[act as usize].map(|it| lengths[it]);
    let (strike, death) = (length(Act::Attack), length(Act::Die));
    let mut wind_up = None;
    for enemy in graph[root].try_get_scripts_mut::<Enemy>() {
        if let Some(seconds) = strike {
            (*enemy.wind_up, *enemy.strike_interval) =
                (rounded(0.5 * seconds), enemy.strike_interval.max(rounded(seconds)));
        }
        *enemy.linger = enemy.linger.max(rounded(death.unwrap_or(0.0) + 0.8));
        wind_up = Some(*enemy.wind_up);
    }
    for puppet in graph[root].try_get_scripts_mut::<Puppet>() {
        (*puppet.clips, *puppet.wind_up) = (clips.clone(), wind_up.unwrap_or(*puppet.wind_up));
        *puppet.stride = rounded(height * if rather.is_empty() { 1.0 } else { 1.6 }).max(0.1);
    }
    if found.is_empty() {
        "It has no clip with a usual name.".into()
    } else {
        format!("Clips for {}.", found.join(", "))
    }
}

fn bounds_of(model: Handle<Node>, graph: &Graph) -> Option<AxisAlignedBoundingBox> {
    let meshes = graph
        .traverse_iter(model)
        .filter(|(_, it)| it.global_visibility())
        .filter_map(|(_, it)| it.cast::<Mesh>());
    let boxes = meshes.map(|it| it.accurate_world_bounding_box(graph)).filter(|it| it.is_valid());
    boxes
        .reduce(|all, one| {
            AxisAlignedBoundingBox::from_min_max(all.min.inf(&one.min), all.max.sup(&one.max))
        })
        .filter(|it| it.max.y > it.min.y)
}

/// Of several meshes in one hand, all but the first that is not for the off hand.
fn spare_meshes(model: Handle<Node>, graph: &Graph) -> Vec<Handle<Node>> {
    let is_hand = |node: &Node| {
        words_of(node.name())
            .iter()
            .any(|word| ["hand", "handslot", "slot", "socket"].contains(&word.as_str()))
    };
    let mut spares = Vec::new();
    // A hand that is a mesh itself has fingers below it.
    for (_, hand) in
        graph.traverse_iter(model).filter(|(_, it)| is_hand(it) && it.cast::<Mesh>().is_none())
    {
        let mut held = hand.children().to_vec();
        held.retain(|&it| graph[it].cast::<Mesh>().is_some());
        held.sort_by_key(|&it| graph[it].name().to_lowercase().contains("offhand"));
        spares.extend(held.into_iter().skip(1));
    }
    spares
}

/// The way that a model faces, by where its left and right parts lie. With none, it is as glTF asks.
fn facing_of(model: Handle<Node>, graph: &Graph) -> Drawn {
    let middle_of = |side: &str| {
        let is_on_it = |node: &&Node| {
            let name = node.name().to_lowercase();
            let mut parts = name.split(|it: char| !it.is_alphabetic());
            words_of(node.name()).iter().any(|it| it == side) || parts.any(|it| it == &side[..1])
        };
        let place = |node: &Node| {
            node.cast::<Mesh>()
                .map_or(node.global_position(), |it| it.accurate_world_bounding_box(graph).center())
        };
        let places: Vec<_> =
            graph.traverse_iter(model).map(|(_, it)| it).filter(is_on_it).map(place).collect();
        places.iter().sum::<Vec3>() / places.len() as f32
    };
    match (middle_of("left") - middle_of("right")).cross(&Vec3::y()) {
        ahead if ahead.x.abs() > 2.0 * ahead.z.abs() + 1e-3 => {
            if ahead.x > 0.0 {
                Drawn::Right
            } else {
                Drawn::Left
            }
        }
        ahead if ahead.z < -1e-3 => Drawn::Up,
        _ => Drawn::Down,
    }
}
