//! The models of the level templates: an astronaut's outpost on a small moon, and its robots.

mod blaster;
mod explorer;
mod explorer_clips;
pub mod moon;
mod outpost;
mod pickups;
mod pose;
mod rig;
mod rig_glb;
mod robot;
mod robot_clips;
mod rocks;
pub mod station;
#[cfg(test)]
mod tests;

use super::{Part, glb, mesh::Mesh};
use std::{error::Error, fs, path::Path};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub(super) fn props() -> Vec<(&'static str, Mesh)> {
    vec![
        ("blaster", blaster::first_person()),
        ("moon", moon::moon()),
        ("boulder", rocks::boulder()),
        ("crystals", rocks::crystals()),
        ("dome", outpost::dome()),
        ("barrier", outpost::barrier()),
        ("beacon", outpost::beacon()),
        ("pad", outpost::pad()),
        ("locker", outpost::locker()),
        ("medkit", pickups::medkit()),
        ("credit", pickups::credit()),
        ("keycard", pickups::keycard()),
        ("cargo", pickups::cargo()),
        ("station_floor", station::floor()),
        ("station_wall", station::wall()),
        ("station_doorway", station::doorway()),
        ("station_door", station::door()),
        ("station_stairs", station::stairs()),
        ("station_lamp", station::lamp()),
    ]
}

/// Each model's name and file.
fn files() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut files = vec![
        ("robot", rig_glb::encode(&robot::robot(), &robot_clips::clips())?),
        ("explorer", rig_glb::encode(&explorer::explorer(), &explorer_clips::clips())?),
    ];
    for (name, mesh) in props() {
        files.push((name, glb::encode(&[Part { name, joint: [0.0; 3], mesh }])?));
    }
    Ok(files)
}

/// Writes every model to `folder` as `NAME.glb`, creating the folder if needed.
pub fn bake(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for (name, bytes) in files()? {
        fs::write(folder.join(format!("{name}.glb")), bytes)?;
    }
    Ok(())
}
