//! Writes a rig and its clips as binary glTF.

use super::{Result, pose::Clip, rig::Rig};
use crate::model::{
    Part,
    glb::{self, Buffer, FLOAT, Influence, Swatches},
    mesh::Mesh,
};
use glam::Mat4;
use serde_json::{Value, json};

const KEYS_PER_SECOND: f32 = 30.0;

pub fn encode(rig: &Rig, clips: &[Clip]) -> Result<Vec<u8>> {
    let carried = rig.bones.iter().map(|bone| &bone.mesh);
    let swatches = Swatches::of(carried.chain(rig.held.iter().map(|held| &held.2)));
    let mut buffer = Buffer::default();
    let (mut nodes, mut meshes) = (Vec::new(), Vec::new());
    // The engine reads meshes in the order of their nodes, so each is added along with its node.
    let mut add_mesh = |node: &mut Value, mesh: &Mesh, skin: &[Influence]| -> Result<()> {
        let part = Part { name: "", joint: [0.0; 3], mesh: mesh.clone() };
        let primitive = buffer.primitive(&part, skin, &swatches)?;
        node["mesh"] = meshes.len().into();
        meshes.push(json!({ "name": node["name"], "primitives": [primitive] }));
        Ok(())
    };
    let parents = rig.bones.iter().map(|bone| bone.parent);
    let parents: Vec<_> = parents.chain(rig.held.iter().map(|held| Some(held.1))).collect();
    for (i, bone) in rig.bones.iter().enumerate() {
        let mut node = json!({ "name": bone.name, "translation": rig.offset(bone).to_array() });
        let children: Vec<_> = (0..parents.len()).filter(|&j| parents[j] == Some(i)).collect();
        if !children.is_empty() {
            node["children"] = children.into();
        }
        if !rig.skinned {
            add_mesh(&mut node, &bone.mesh, &[])?;
        }
        nodes.push(node);
    }
    for (name, _, mesh) in &rig.held {
        let mut node = json!({ "name": name });
        add_mesh(&mut node, mesh, &[])?;
        nodes.push(node);
    }
    let (mut scene, mut roots) = (json!({}), vec![0]);
    if rig.skinned {
        let (mesh, influences) = rig.skin();
        let mut node = json!({ "name": "Body", "skin": 0 });
        add_mesh(&mut node, &mesh, &influences)?;
        roots.push(nodes.len());
        nodes.push(node);
        scene["skins"] = json!([skin(rig, &mut buffer)]);
    }
    scene["scenes"] = json!([{ "nodes": roots }]);
    scene["nodes"] = nodes.into();
    scene["meshes"] = meshes.into();
    scene["animations"] = clips.iter().map(|clip| animation(rig, clip, &mut buffer)).collect();
    glb::finish(scene, buffer, &swatches)
}

fn skin(rig: &Rig, buffer: &mut Buffer) -> Value {
    let count = rig.bones.len();
    let inverses = rig.bones.iter().flat_map(|b| Mat4::from_translation(-b.joint).to_cols_array());
    let bytes = inverses.flat_map(f32::to_le_bytes).collect();
    json!({
        "name": "Rig",
        "skeleton": 0,
        "joints": (0..count).collect::<Vec<_>>(),
        "inverseBindMatrices": buffer.accessor(bytes, count, FLOAT, "MAT4"),
    })
}

/// Every clip keys every joint, so that none keeps its turn from the clip before.
fn animation(rig: &Rig, clip: &Clip, buffer: &mut Buffer) -> Value {
    let steps = (clip.seconds * KEYS_PER_SECOND).round() as usize;
    let shares = (0..=steps).map(|i| i as f32 / steps as f32);
    let poses: Vec<_> = shares.clone().map(clip.pose).collect();
    let times = shares.flat_map(|share| (share * clip.seconds).to_le_bytes()).collect();
    let input = buffer.accessor(times, poses.len(), FLOAT, "SCALAR");
    buffer.accessors[input]["min"] = json!([0.0]);
    buffer.accessors[input]["max"] = json!([clip.seconds]);

    let places: Vec<_> = poses.iter().map(|pose| rig.hips(pose).to_array()).collect();
    let mut tracks = vec![(0, "translation", buffer.vectors(&places))];
    for (i, bone) in rig.bones.iter().enumerate() {
        let turns: Vec<_> = poses.iter().map(|pose| pose.rotation(&bone.name).to_array()).collect();
        tracks.push((i, "rotation", buffer.vectors(&turns)));
    }
    let (mut channels, mut samplers) = (Vec::new(), Vec::new());
    for (i, (node, path, output)) in tracks.into_iter().enumerate() {
        channels.push(json!({ "sampler": i, "target": { "node": node, "path": path } }));
        samplers.push(json!({ "input": input, "output": output, "interpolation": "LINEAR" }));
    }
    json!({ "name": clip.name, "channels": channels, "samplers": samplers })
}
