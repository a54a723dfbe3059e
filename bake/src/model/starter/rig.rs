//! A character as a tree of joints, each with the mesh that it carries.

use super::pose::Pose;
use crate::model::{
    glb::Influence,
    mesh::{Mesh, Point},
};
use glam::{Affine3A, Vec3};

pub struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    /// In the model's space. No joint is turned at rest.
    pub joint: Vec3,
    /// Measured from the joint.
    pub mesh: Mesh,
    /// Skin within this distance of the joint follows the parent too, and so bends.
    pub soft: f32,
}

#[derive(Default)]
pub struct Rig {
    /// The hips come first, and every parent before its children.
    pub bones: Vec<Bone>,
    /// Whether the bones' meshes are joined into one skin, or stay rigid parts.
    pub skinned: bool,
    /// Rigid meshes that are not part of the skin: name, bone and mesh.
    pub held: Vec<(&'static str, usize, Mesh)>,
}

impl Rig {
    pub fn add(&mut self, name: &str, parent: Option<usize>, joint: Point, mesh: Mesh) -> usize {
        let (name, joint) = (name.to_owned(), joint.into());
        self.bones.push(Bone { name, parent, joint, mesh, soft: 0.0 });
        self.bones.len() - 1
    }

    /// Adds a left limb and its mirror image, from each bone's name, joint, softness and mesh.
    /// Returns the tip of the right one.
    pub fn limbs(&mut self, root: usize, bones: &[(&str, Point, f32, Mesh)]) -> usize {
        let mut tip = root;
        for (side, sign) in [("l", 1.0), ("r", -1.0)] {
            tip = root;
            for (name, [x, y, z], soft, mesh) in bones {
                let mesh = mesh.clone().stretch(sign, 1.0, 1.0);
                tip = self.add(&format!("{name}.{side}"), Some(tip), [x * sign, *y, *z], mesh);
                self.bones[tip].soft = *soft;
            }
        }
        tip
    }

    /// A bone's joint, measured from its parent's.
    pub fn offset(&self, bone: &Bone) -> Vec3 {
        bone.joint - bone.parent.map_or(Vec3::ZERO, |parent| self.bones[parent].joint)
    }

    /// Where the hips are in `pose`, raised if any of the body would be under the ground.
    pub fn hips(&self, pose: &Pose) -> Vec3 {
        let (mut places, mut lowest) = (Vec::<Affine3A>::new(), 0_f32);
        for bone in &self.bones {
            let above = bone.parent.map_or(Affine3A::from_translation(pose.shift), |i| places[i]);
            let turn = pose.rotation(&bone.name);
            let place = above * Affine3A::from_rotation_translation(turn, self.offset(bone));
            let corners = bone.mesh.0.iter().flat_map(|triangle| triangle.corners);
            lowest = corners.map(|p| place.transform_point3(p).y).fold(lowest, f32::min);
            places.push(place);
        }
        self.bones[0].joint + pose.shift - Vec3::Y * lowest
    }

    /// All the bones' meshes as one, and the influence on each corner of each triangle.
    pub fn skin(&self) -> (Mesh, Vec<Influence>) {
        let (mut skin, mut influences) = (Mesh::default(), Vec::new());
        for (i, bone) in self.bones.iter().enumerate() {
            let mesh = bone.mesh.clone().warp(|point| point + bone.joint);
            let corners = mesh.0.iter().flat_map(|triangle| triangle.corners);
            influences.extend(corners.map(|point| self.influence(i, point)));
            skin += mesh;
        }
        (skin, influences)
    }

    fn influence(&self, owner: usize, point: Vec3) -> Influence {
        let shared = self.bones.iter().enumerate().find_map(|(i, bone)| {
            let parent = bone.parent?;
            let near = [i, parent].contains(&owner) && point.distance(bone.joint) < bone.soft;
            near.then_some(([parent as u8, i as u8, 0, 0], [0.5, 0.5, 0.0, 0.0]))
        });
        shared.unwrap_or(([owner as u8, 0, 0, 0], [1.0, 0.0, 0.0, 0.0]))
    }
}
