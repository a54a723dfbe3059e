//! Bakes the 3D models: builds each from simple shapes and writes it as binary glTF.
//!
//! Lengths are in metres and angles in degrees. +Y is up and a model faces +Z, so its left is +X.

mod buildings;
mod camp;
mod crypt;
mod crypt_props;
#[cfg(test)]
mod crypt_tests;
mod doors;
mod facade;
mod glb;
mod gun;
mod masonry;
mod meadow;
mod mesh;
mod monsters;
mod nature;
mod pickups;
mod ranger;
mod shapes;
mod staff;
pub mod starter;
mod street_props;
mod streets;
#[cfg(test)]
mod tests;
mod undead;

use mesh::{Mesh, Point};
use std::{error::Error, fs, path::Path};

/// One node of a model. The mesh is in the model's space, and turns about `joint`.
struct Part {
    name: &'static str,
    joint: Point,
    mesh: Mesh,
}

/// A character. The joints and the leg are those of its left side; the right mirrors them.
struct Figure {
    body: Mesh,
    hip: Point,
    leg: Mesh,
    shoulder: Point,
    arm: Mesh,
    /// Added to the right arm, and like `arm` and `leg` measured from the joint.
    held: Mesh,
}

impl Figure {
    fn parts(self) -> Vec<Part> {
        let limb = |name, [x, y, z]: Point, side: f32, mesh: Mesh| Part {
            name,
            joint: [x * side, y, z],
            mesh: mesh.at(x * side, y, z),
        };
        vec![
            limb("Body", [0.0; 3], 1.0, self.body),
            limb("LegL", self.hip, 1.0, self.leg.clone()),
            limb("LegR", self.hip, -1.0, self.leg.mirror()),
            limb("ArmL", self.shoulder, 1.0, self.arm.clone()),
            limb("ArmR", self.shoulder, -1.0, self.arm.mirror() + self.held),
        ]
    }
}

fn models() -> Vec<(&'static str, Vec<Part>)> {
    let figures = [
        ("ranger", ranger::ranger()),
        ("imp", monsters::imp()),
        ("ghoul", monsters::ghoul()),
        ("hound", monsters::hound()),
        ("brute", monsters::brute()),
        ("skeleton", undead::skeleton()),
        ("lich", undead::lich()),
    ];
    let props = [
        ("tree", nature::tree()),
        ("pine", nature::pine()),
        ("rock", nature::rock()),
        ("bush", nature::bush()),
        ("flowers", nature::flowers()),
        ("meadow", meadow::meadow()),
        ("chest", camp::chest()),
        ("totem", camp::totem()),
        ("tent", camp::tent()),
        ("campfire", camp::campfire()),
        ("ring", camp::ring()),
        ("gun", gun::gun()),
        ("tenement", buildings::tenement()),
        ("shop", buildings::shop()),
        ("tower", buildings::tower()),
        ("wall", street_props::wall()),
        ("car", street_props::car()),
        ("crate", street_props::wooden_crate()),
        ("barrel", street_props::barrel()),
        ("lamp", street_props::lamp()),
        ("rubble", street_props::rubble()),
        ("streets", streets::streets()),
        ("potion_hp", pickups::health_potion()),
        ("potion_mp", pickups::mana_potion()),
        ("coin", pickups::coin()),
        ("sack", pickups::sack()),
        ("power", pickups::power()),
        ("crypt_floor", crypt::floor()),
        ("crypt_wall", crypt::wall()),
        ("crypt_doorway", crypt::doorway()),
        ("crypt_door", doors::door()),
        ("crypt_gate", doors::gate()),
        ("crypt_stairs", crypt::stairs()),
        ("crypt_bridge", crypt::bridge()),
        ("crypt_parapet", crypt::parapet()),
        ("pillar", crypt_props::pillar()),
        ("coffin", crypt_props::coffin()),
        ("brazier", crypt_props::brazier()),
        ("bones", crypt_props::bones()),
        ("throne", crypt_props::throne()),
        ("spike_plate", crypt_props::spike_plate()),
        ("spikes", crypt_props::spikes()),
        ("key", pickups::iron_key()),
        ("gold_key", pickups::gold_key()),
        ("staff", staff::wizard_staff()),
    ];
    let figures = figures.map(|(name, figure)| (name, figure.parts()));
    let props = props.map(|(name, mesh)| (name, vec![Part { name, joint: [0.0; 3], mesh }]));
    figures.into_iter().chain(props).collect()
}

/// Writes every model to `folder` as `NAME.glb`, creating the folder if needed.
pub fn bake(folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    for (name, parts) in models() {
        fs::write(folder.join(format!("{name}.glb")), glb::encode(&parts)?)?;
    }
    Ok(())
}
