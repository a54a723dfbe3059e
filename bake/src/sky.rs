//! Bakes the skyboxes. Colour depends only on elevation and nothing drawn touches an edge, so the
//! faces meet without a seam in any order and with the top and bottom turned any way.

mod night;
pub mod space;

use crate::palette::*;
use std::{error::Error, fs, path::Path};

const SIDE: usize = 512;

struct Sky {
    name: &'static str,
    /// Colours by elevation in degrees, rising.
    gradient: Vec<(f32, Colour)>,
    cloud: Colour,
    underside: Colour,
    /// Whether the stars and the moon are out.
    starry: bool,
}

/// A cloud's azimuth from the middle of its face, the elevation of its base, and its half width,
/// in degrees. A negative width mirrors it.
type Cloud = (f32, f32, f32);

const SIDES: [(&str, &[Cloud]); 4] = [
    ("front", &[(-22.0, 22.0, 13.0), (14.0, 31.0, -8.0), (30.0, 15.0, 9.0)]),
    ("back", &[(-30.0, 16.0, -9.0), (4.0, 25.0, 14.0), (34.0, 20.0, 6.0)]),
    ("left", &[(-28.0, 27.0, 8.0), (-6.0, 15.0, 7.0), (24.0, 21.0, -14.0)]),
    ("right", &[(-25.0, 18.0, -12.0), (0.0, 32.0, 9.0), (26.0, 23.0, 10.0)]),
];

/// The circles of a cloud of half width 1: x, y and radius.
const PUFFS: [(f32, f32, f32); 5] = [
    (-0.8, 0.06, 0.2),
    (-0.48, 0.17, 0.28),
    (-0.05, 0.28, 0.38),
    (0.4, 0.14, 0.3),
    (0.78, 0.04, 0.22),
];

fn skies() -> [Sky; 3] {
    let day = Sky {
        name: "day",
        gradient: vec![
            (0.0, SKY.mix(WHITE, 0.7)),
            (12.0, SKY),
            (42.0, BLUE),
            (90.0, BLUE.mix(NAVY, 0.35)),
        ],
        cloud: WHITE,
        underside: WHITE.mix(SKY, 0.6),
        starry: false,
    };
    let dusk = Sky {
        name: "dusk",
        gradient: vec![
            (0.0, ORANGE),
            (8.0, ORANGE.mix(PEACH, 0.5)),
            (16.0, PEACH),
            (29.0, ROSE),
            (46.0, PLUM),
            (72.0, NAVY),
            (90.0, NAVY.mix(NIGHT, 0.4)),
        ],
        cloud: PLUM.mix(ROSE, 0.45),
        underside: PEACH.mix(CREAM, 0.5),
        starry: false,
    };
    let night = Sky {
        name: "night",
        gradient: vec![
            (-20.0, NIGHT),
            (0.0, NAVY.mix(PLUM, 0.3)),
            (14.0, NAVY.mix(NIGHT, 0.35)),
            (40.0, NIGHT.mix(NAVY, 0.2)),
            (90.0, NIGHT),
        ],
        cloud: SLATE.mix(NAVY, 0.45),
        underside: GREY.mix(NAVY, 0.45),
        starry: true,
    };
    [day, dusk, night]
}

/// Writes the six faces of every sky to `folder` as `NAME_FACE.png`.
pub fn bake(folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    for sky in skies() {
        let path = |face| folder.join(format!("{}_{face}.png", sky.name));
        for (face, clouds) in SIDES {
            fs::write(path(face), square_png(SIDE, |x, y| sky.side(face, clouds, x, y))?)?;
        }
        for (face, up) in [("top", 1.0), ("bottom", -1.0)] {
            fs::write(path(face), square_png(SIDE, |x, y| sky.cap(up, x, y))?)?;
        }
    }
    Ok(())
}

/// From -1 to 1 inclusive, so that the edge pixels of two faces look the same way.
fn across(pixel: usize) -> f32 {
    pixel as f32 / (SIDE - 1) as f32 * 2.0 - 1.0
}

/// How far a point is inside a cloud of half width 1; negative outside.
fn depth_in_cloud(x: f32, y: f32) -> f32 {
    PUFFS.iter().map(|&(cx, cy, r)| r - (x - cx).hypot(y - cy)).fold(f32::MIN, f32::max).min(y)
}

impl Sky {
    fn clear(&self, elevation: f32) -> Colour {
        self.gradient.windows(2).fold(self.gradient[0].1, |colour, stops| {
            let share = (elevation - stops[0].0) / (stops[1].0 - stops[0].0);
            colour.mix(stops[1].1, share.clamp(0.0, 1.0))
        })
    }

    fn behind_clouds(&self, face: &str, elevation: f32, x: usize, y: usize) -> Colour {
        let clear = self.clear(elevation);
        if self.starry { night::over(clear, face, elevation, x, y) } else { clear }
    }

    fn cap(&self, up: f32, x: usize, y: usize) -> Colour {
        let elevation = up.atan2(across(x).hypot(across(y))).to_degrees();
        self.behind_clouds("top", elevation, x, y)
    }

    /// Clouds are drawn by angle, so that the cube does not stretch them.
    fn side(&self, face: &str, clouds: &[Cloud], x: usize, y: usize) -> Colour {
        let azimuth = across(x).atan().to_degrees();
        let elevation = (-across(y)).atan2(across(x).hypot(1.0)).to_degrees();
        let behind = self.behind_clouds(face, elevation, x, y);
        clouds.iter().fold(behind, |colour, &(centre, base, width)| {
            let (x, y) = ((azimuth - centre) / width, (elevation - base) / width.abs());
            // An edge fades over about a pixel.
            let cover = |depth: f32| (depth * width.abs() / 0.22).clamp(0.0, 1.0);
            let lit = cover(0.13 - y + 0.05 * (x * 7.0).sin().abs());
            colour.mix(self.cloud.mix(self.underside, lit), cover(depth_in_cloud(x, y)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_meet_without_a_seam() {
        let last = SIDE - 1;
        for sky in skies() {
            for (face, clouds) in SIDES {
                for i in 0..SIDE {
                    for (a, b) in [
                        (sky.side(face, clouds, 0, i), sky.side("", &[], last, i)),
                        (sky.side(face, clouds, last, i), sky.side("", &[], 0, i)),
                        (sky.side(face, clouds, i, 0), sky.cap(1.0, 0, i)),
                        (sky.side(face, clouds, i, last), sky.cap(-1.0, i, 0)),
                    ] {
                        assert_eq!(a, b, "{} {face} at {i}", sky.name);
                    }
                }
            }
        }
    }
}
