//! What the explorers have built on the moon: white shells with orange trim and teal glass.

use super::station::{hazard, hull};
use crate::model::{mesh::Mesh, shapes::*};
use crate::palette::*;

pub fn dome() -> Mesh {
    let shell = [
        (0.0, 3.95, SLATE),
        (0.35, 3.85, MIST),
        (0.35, 3.7, WHITE),
        (1.7, 3.7, ORANGE),
        (2.05, 3.6, WHITE),
        (2.75, 3.1, SLATE),
        (2.85, 2.85, teal()),
        (3.55, 2.0, teal().mix(SKY, 0.4)),
        (3.95, 0.8, WHITE),
        (4.1, 0.7, ORANGE),
    ];
    let mut dome = lathe(12, &shell)
        .planted()
        .paint(SKY, |c, n| (2.9..3.9).contains(&c.y) && n.x < -0.1 && n.z > 0.2);
    let rib = [([0.0, 2.75, 3.0], 0.09), ([0.0, 3.55, 2.0], 0.09), ([0.0, 3.97, 0.7], 0.09)];
    dome += tube(4, &rib, WHITE).yaw(15.0).around(6);
    let mut porthole =
        lathe(8, &[(0.0, 0.48, GREY), (0.1, 0.42, SLATE), (0.05, 0.33, STRAW)]).planted();
    porthole = porthole.pitch(90.0).at(0.0, 1.05, 3.57);
    for turn in [60.0, 120.0, 180.0, 240.0, 300.0] {
        dome += porthole.clone().yaw(turn);
    }
    let dish = lathe(8, &[(0.0, 0.08, MIST), (0.22, 0.6, WHITE), (0.1, 0.15, WHITE)])
        + spike([0.0, 0.1, 0.0], [0.0, 0.6, 0.0], 0.06, RED);
    dome += dish.pitch(45.0).at(0.0, 3.4, 2.9).yaw(75.0);
    dome += rod([0.0, 2.5, 2.9], [0.0, 3.45, 2.9], 0.08, GREY).yaw(75.0);
    dome +=
        spike([0.0, 4.1, 0.0], [0.0, 4.45, 0.0], 0.12, GREY) + pebble(0.13, RED).at(0.0, 4.37, 0.0);
    dome + airlock()
}

fn airlock() -> Mesh {
    let arch = |x: f32, y: f32| {
        [[-x, 0.0], [x, 0.0], [x, y - x * 0.5], [x * 0.5, y], [-x * 0.5, y], [-x, y - x * 0.5]]
    };
    let mut lock = slab(&arch(1.1, 2.45), 1.3, WHITE).at(0.0, 0.0, 3.1);
    lock += slab(&arch(1.22, 2.58), 0.24, ORANGE).at(0.0, 0.0, 3.84);
    lock += shape(&arch(0.92, 2.26), NIGHT).at(0.0, 0.0, 3.972)
        + shape(&arch(0.8, 2.14), MIST).at(0.0, 0.0, 3.984);
    let marks = disc(8, 0.32, teal()).at(0.0, 1.5, 0.0) + hazard(1.6, 0.25).at(0.0, 0.45, 0.0);
    lock + marks.at(0.0, 0.0, 3.996)
}

pub fn barrier() -> Mesh {
    let mut barrier = taper([5.9, 0.56], [5.9, 0.34], 0.4, SLATE).at(0.0, 0.2, 0.0);
    barrier += block(5.8, 1.7, 0.26, hull()).at(0.0, 1.2, 0.0)
        + block(5.8, 0.16, 0.36, ORANGE).at(0.0, 2.1, 0.0);
    let pane =
        [[-1.05, -0.35], [1.05, -0.35], [1.05, 0.15], [0.85, 0.35], [-0.85, 0.35], [-1.05, 0.15]];
    let glint = shape(&[[-0.7, -0.35], [-0.45, -0.35], [-0.05, 0.35], [-0.3, 0.35]], SKY);
    let bay = (shape(&pane, teal()) + glint.at(0.0, 0.0, 0.012)).at(0.0, 1.45, 0.0)
        + hazard(2.4, 0.3).at(0.0, 0.7, 0.0);
    for x in [-1.38, 1.38] {
        barrier += bay.clone().at(x, 0.0, 0.145).around(2);
    }
    for x in [-2.76, 0.0, 2.76] {
        let mut post = taper([0.48, 0.6], [0.36, 0.42], 2.2, WHITE).at(0.0, 1.1, 0.0);
        post += taper([0.28, 0.3], [0.2, 0.2], 0.2, STRAW).at(0.0, 2.3, 0.0);
        barrier += post.at(x, 0.0, 0.0);
    }
    barrier.planted()
}

pub fn beacon() -> Mesh {
    let post = [
        (0.0, 0.34, SLATE),
        (0.25, 0.28, WHITE),
        (0.5, 0.14, WHITE),
        (0.85, 0.13, ORANGE),
        (1.1, 0.125, WHITE),
        (1.35, 0.12, ORANGE),
        (1.6, 0.115, WHITE),
        (1.78, 0.11, SLATE),
        (1.92, 0.3, SLATE),
        (1.97, 0.22, STRAW),
        (2.15, 0.27, STRAW.tint()),
        (2.3, 0.22, ORANGE),
        (2.31, 0.33, ORANGE),
        (2.45, 0.06, GREY),
        (2.6, 0.0, GREY),
    ];
    let fin =
        slab(&[[0.1, 0.8], [0.1, 0.25], [0.42, 0.0], [0.55, 0.0], [0.46, 0.35]], 0.07, ORANGE);
    let flag =
        slab(&[[0.1, 1.75], [0.7, 1.75], [0.56, 1.57], [0.7, 1.39], [0.1, 1.39]], 0.025, teal());
    let badge = shape(&star(5, 0.12, 0.05), WHITE).at(0.0, 0.0, 0.02).around(2).at(0.34, 1.57, 0.0);
    lathe(8, &post).planted() + fin.yaw(30.0).around(3) + flag + badge
}

pub fn pad() -> Mesh {
    let arc = |inner: f32, outer: f32, colour| {
        // Half of ten degrees, so that 36 of them close the circle.
        let (sin, cos) = 5_f32.to_radians().sin_cos();
        let corners = [(-1.0, inner), (1.0, inner), (1.0, outer), (-1.0, outer)];
        shape(&corners.map(|(side, r)| [side * r * sin, r * cos]), colour).flat()
    };
    let mut marks = (arc(5.75, 6.05, STRAW) + arc(5.75, 6.05, NIGHT).yaw(10.0)).around(18);
    marks += (arc(5.45, 5.75, WHITE) + arc(2.0, 2.2, SKY)).around(36);
    let chevron = [[0.0, 3.6], [0.6, 4.2], [0.6, 4.6], [0.0, 4.0], [-0.6, 4.6], [-0.6, 4.2]];
    marks += shape(&chevron, SKY).flat().around(6) + shape(&star(5, 1.5, 0.65), STRAW).flat();
    let light = lathe(6, &[(0.0, 0.22, WHITE), (0.1, 0.16, SKY), (0.24, 0.09, SKY)]).planted();
    marks.at(0.0, 0.03, 0.0) + light.at(0.0, 0.0, 5.9).yaw(30.0).around(6)
}

pub fn locker() -> Mesh {
    let mut locker = chunk(1.06, 0.5, 0.72, 0.06, WHITE).at(0.0, 0.27, 0.0);
    locker += block(1.0, 0.08, 0.68, SKY).at(0.0, 0.51, 0.0)
        + chunk(1.08, 0.26, 0.74, 0.08, ORANGE).at(0.0, 0.65, 0.0);
    let strap = [[-0.38, 0.0], [0.38, 0.0], [0.39, 0.7], [0.3, 0.8], [-0.3, 0.8], [-0.39, 0.7]];
    locker += (slab(&strap, 0.11, SLATE).yaw(90.0).at(0.34, 0.0, 0.0)
        + block(0.05, 0.05, 0.3, GREY).at(0.525, 0.34, 0.0))
    .pair();
    locker +=
        block(0.24, 0.26, 0.08, NIGHT).at(0.0, 0.5, 0.355) + disc(8, 0.075, LIME).at(0.0, 0.5, 0.4);
    locker += shape(&star(5, 0.2, 0.085), WHITE).flat().at(0.0, 0.786, 0.0);
    locker + hazard(0.5, 0.1).at(0.0, 0.2, 0.366).around(2)
}
