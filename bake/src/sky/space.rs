//! The sky of the level templates: stars over a teal horizon, and a ringed planet.

use super::{SIDE, Sky, across, night};
use crate::palette::*;
use glam::{Vec2, Vec3};
use std::{error::Error, fs, path::Path};

const FACES: [&str; 6] = ["front", "back", "left", "right", "top", "bottom"];

/// Writes the six faces to `folder` as `space_FACE.png`.
pub fn bake(folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let sky = sky();
    for face in FACES {
        let png = square_png(SIDE, |x, y| pixel(&sky, face, x, y))?;
        fs::write(folder.join(format!("{}_{face}.png", sky.name)), png)?;
    }
    Ok(())
}

fn sky() -> Sky {
    let violet = NAVY.mix(PLUM, 0.45);
    // The teal reaches high, because hills hide the lowest ten degrees.
    let gradient = vec![
        (-40.0, violet),
        (0.0, teal().mix(SKY, 0.65)),
        (9.0, teal().mix(SKY, 0.15)),
        (18.0, NAVY.mix(teal(), 0.3)),
        (29.0, violet.dim(0.75)),
        (50.0, violet.dim(0.48)),
        (90.0, violet.dim(0.33)),
    ];
    Sky { name: "space", gradient, cloud: WHITE, underside: WHITE, starry: true }
}

fn pixel(sky: &Sky, face: &str, x: usize, y: usize) -> Colour {
    let (right, up) = (across(x), -across(y));
    let elevation = match face {
        "top" => 1_f32.atan2(right.hypot(up)),
        "bottom" => (-1_f32).atan2(right.hypot(up)),
        _ => up.atan2(right.hypot(1.0)),
    }
    .to_degrees();
    let (star, cover) = night::star(face, x, y);
    let colour = sky.clear(elevation).mix(star, cover * ((elevation - 6.0) / 16.0).clamp(0.0, 1.0));
    // Drawn by angle, so that the cube does not stretch them.
    let seen = |x, y, degrees: f32| {
        let centre = Vec3::new(x, y, 1.0).normalize();
        let offset = Vec3::new(right, up, 1.0).normalize() - centre;
        let side = Vec3::Y.cross(centre).normalize();
        Vec2::new(offset.dot(side), offset.dot(centre.cross(side))) / degrees.to_radians()
    };
    match face {
        "front" => moon(planet(colour, seen(0.2, 0.39, 9.5)), seen(-0.42, 0.46, 2.2), SKY),
        "back" => moon(colour, seen(-0.25, 0.5, 3.6), PINK),
        _ => colour,
    }
}

/// How much of a pixel lies within a shape, given how deep in it the pixel's centre is.
fn cover(depth: f32) -> f32 {
    (depth * 48.0 + 0.5).clamp(0.0, 1.0)
}

/// `point` is measured in radii from the centre.
fn moon(sky: Colour, point: Vec2, colour: Colour) -> Colour {
    let shadow = cover((point.distance(Vec2::new(-0.35, 0.3)) - 1.0) / 4.0);
    sky.mix(colour.tint().mix(PLUM, shadow * 0.5), cover((1.0 - point.length()) / 4.0))
}

fn planet(sky: Colour, point: Vec2) -> Colour {
    let tilted = Vec2::from_angle(-0.3).rotate(point);
    // The bands sag in the middle, as lines of latitude do when seen from above.
    let latitude = tilted.y + 0.24 * (1.0 - point.length_squared()).max(0.0).sqrt();
    let bands = [
        (-0.6, ORANGE.tint()),
        (-0.35, PEACH),
        (-0.02, PINK),
        (0.14, CREAM),
        (0.4, ORANGE.mix(PEACH, 0.5)),
        (0.58, PEACH),
        (0.82, PINK),
    ];
    let surface =
        bands.iter().fold(ROSE, |below, &(from, band)| below.mix(band, cover(latitude - from)));
    let night = |radius: f32| cover(point.distance(Vec2::new(-0.32, 0.28)) - radius);
    let surface = surface.mix(PLUM, 0.25 * night(1.02)).mix(PLUM, 0.35 * night(1.22));
    let globe = cover(1.0 - point.length());
    let halo = ((1.5 - point.length()) / 0.5).clamp(0.0, 1.0).powi(2);
    let colour = sky.mix(PINK, halo * 0.22).mix(surface, globe);

    let reach = tilted.x.hypot(tilted.y / 0.26);
    // The rings are squashed, and so is the width over which their edges fade.
    let slope = (tilted.x.hypot(tilted.y / 0.26 / 0.26) / reach).max(1.0);
    let hidden = if tilted.y > 0.0 { globe } else { 0.0 };
    let rings = [(1.3, 1.5, SKY), (1.5, 1.76, WHITE.mix(CREAM, 0.5)), (1.85, 2.02, SKY)];
    rings.iter().fold(colour, |colour, &(inner, outer, ring)| {
        colour.mix(ring, cover((reach - inner).min(outer - reach) / slope) * (1.0 - hidden) * 0.92)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_meet_without_a_seam() {
        let (sky, last) = (sky(), SIDE - 1);
        let pixel = |face, x, y| pixel(&sky, face, x, y);
        for face in &FACES[..4] {
            for i in 0..SIDE {
                assert_eq!(pixel(face, 0, i), pixel("left", last, i), "{face} at {i}");
                assert_eq!(pixel(face, last, i), pixel("left", 0, i), "{face} at {i}");
                assert_eq!(pixel(face, i, 0), pixel("top", 0, i), "{face} at {i}");
                assert_eq!(pixel(face, i, last), pixel("bottom", i, 0), "{face} at {i}");
            }
        }
    }
}
