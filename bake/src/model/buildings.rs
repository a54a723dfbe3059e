//! The three ruins that stand on the city's plots. Each fills its plot, to match a box collider.

use super::{
    facade::*,
    mesh::{Dice, Mesh},
    shapes::*,
};
use crate::palette::*;

const SIDE: f32 = 12.0;

/// Four walls round a roof. `skyline` runs round the building, four heights to a wall.
fn shell(skyline: [f32; 16], wall: Colour, trim: Colour, shopfront: bool, dice: &mut Dice) -> Mesh {
    let roof = skyline.into_iter().fold(f32::MAX, f32::min) - 0.6;
    let mut shell = block(SIDE - 0.6, 0.3, SIDE - 0.6, SLATE).at(0.0, roof, 0.0);
    for side in 0..4 {
        let skyline: Vec<_> = (0..5).map(|i| skyline[(side * 4 + i) % 16]).collect();
        let corner = skyline[0].min(skyline[1]) - 0.5;
        let facade = Facade { width: SIDE, bays: 4, skyline, wall, trim, shopfront, relief: true };
        let pier = block(0.6, corner, 0.6, trim.mix(wall, 0.4)).at(-5.8, corner / 2.0, -0.2);
        shell += (facade.build(dice) + pier).at(0.0, 0.0, SIDE / 2.0).yaw(90.0 * side as f32);
    }
    shell
}

pub fn tenement() -> Mesh {
    let skyline = [
        13.0, 13.0, 13.0, 10.5, 8.2, 9.6, 10.2, 12.6, 13.0, 13.0, 11.0, 10.2, 12.4, 13.0, 13.0,
        13.0,
    ];
    let mut dice = Dice::new(11);
    let mut ruin = shell(skyline, RED.mix(WOOD, 0.55), CREAM.mix(TAN, 0.3), false, &mut dice);
    // The top floor shows through the fallen corner.
    ruin += slab(
        &[
            [-5.6, -5.6],
            [1.0, -5.6],
            [0.0, -2.0],
            [2.5, 0.5],
            [-1.0, 2.0],
            [-2.0, 5.6],
            [-5.6, 5.6],
        ],
        0.3,
        GREY,
    )
    .flat()
    .at(0.0, 9.4, 0.0);
    for z in [-2.0, 1.0, 4.0] {
        ruin += rod([-5.6, 12.2, z], [dice.range(0.0, 3.0), dice.range(10.0, 12.4), z], 0.18, BARK);
    }
    ruin += block(1.2, 5.2, 1.2, WINE).at(2.2, 10.1, -2.5)
        + block(1.5, 0.3, 1.5, GREY).at(2.2, 12.8, -2.5);
    let mut balcony = block(2.4, 0.12, 0.8, NIGHT).at(0.0, 0.0, 0.4)
        + rod([-1.2, 0.9, 0.78], [1.2, 0.9, 0.78], 0.05, NIGHT);
    for x in [-1.15, -0.4, 0.4, 1.15] {
        balcony += rod([x, 0.0, 0.78], [x, 0.9, 0.78], 0.035, NIGHT);
    }
    ruin + (balcony.clone().at(-1.5, 6.5, 6.0) + balcony.roll(-7.0).at(1.5, 3.55, 6.0)).around(2)
}

pub fn shop() -> Mesh {
    let skyline = [6.0, 6.0, 6.0, 5.8, 4.6, 4.5, 5.4, 6.0, 6.0, 6.0, 5.7, 5.5, 4.6, 5.6, 6.0, 6.0];
    let mut dice = Dice::new(12);
    let mut ruin = shell(skyline, SKY.mix(PINE, 0.42), CREAM, true, &mut dice);
    for (side, colour) in [RED, GOLD, RED, NAVY].into_iter().enumerate() {
        ruin += shopfront(colour, &mut dice).at(0.0, 0.0, SIDE / 2.0).yaw(90.0 * side as f32);
    }
    ruin + block(2.0, 1.3, 1.5, GREY).yaw(15.0).at(1.5, 4.6, 1.0)
}

fn shopfront(colour: Colour, dice: &mut Dice) -> Mesh {
    let mut front = door(CREAM, dice);
    let pane = rect(3.4, 1.9, CREAM).at(0.0, 0.0, LAYER)
        + rect(3.15, 1.65, NIGHT.shade()).at(0.0, 0.0, LAYER * 2.0);
    front += (pane.clone() + shards(3.15, 1.65)).at(-3.4, 1.7, 0.0);
    front += (pane + boards(3.4, dice)).at(3.4, 1.7, 0.0);
    for i in (0..14).filter(|_| !dice.chance(0.12)) {
        let strip =
            [[0.0, 0.0], [1.1, -0.55], [1.1, -0.8], [1.06, -0.8], [1.05, -0.58], [0.0, -0.06]];
        let strip = slab(&strip, 0.75, if i % 2 == 0 { colour } else { WHITE });
        front += strip.yaw(-90.0).at((i as f32 - 6.5) * 0.75, 3.45, 0.0);
    }
    front += rod([-5.25, 2.86, 1.02], [5.25, 2.86, 1.02], 0.035, NIGHT);
    // A loaf and two stars say "bakery" in any language.
    let mut sign =
        block(4.2, 1.2, 0.2, CREAM) + rect(3.9, 0.95, colour.shade()).at(0.0, 0.0, 0.125);
    let loaf =
        [[-0.75, -0.3], [0.75, -0.3], [0.8, 0.05], [0.45, 0.33], [-0.45, 0.33], [-0.8, 0.05]];
    sign += shape(&loaf, PEACH).at(0.0, 0.0, 0.15)
        + shape(&star(5, 0.3, 0.14), STRAW).at(1.4, 0.0, 0.15).pair();
    for x in [-0.35, 0.0, 0.35] {
        sign += rect(0.09, 0.34, WOOD).roll(-25.0).at(x, 0.1, 0.175);
    }
    front + sign.roll(dice.spread(7.0)).at(0.0, 4.45, 0.3)
}

pub fn tower() -> Mesh {
    let skyline = [
        13.0, 15.6, 18.0, 18.0, 18.0, 18.0, 16.4, 15.8, 13.4, 13.0, 15.8, 16.2, 16.4, 15.8, 13.2,
        12.6,
    ];
    let mut dice = Dice::new(13);
    let mut ruin = shell(skyline, TAN.mix(CREAM, 0.45), SLATE.mix(GREY, 0.5), false, &mut dice);
    // The steel frame outlasts the walls.
    for (x, z, top) in [(-5.2, 5.2, 16.5), (-5.2, 1.5, 17.4), (-1.5, 1.5, 17.0), (5.2, -5.2, 16.6)]
    {
        ruin += rod([x, 12.0, z], [x + dice.spread(0.3), top, z], 0.2, WINE);
    }
    ruin += rod([-5.2, 15.5, 5.2], [-5.2, 15.5, -4.0], 0.18, WINE)
        + rod([-5.6, 16.0, 1.5], [5.6, 15.6, 1.5], 0.18, WINE);
    let tank = [
        (0.0, 1.5, WOOD),
        (0.9, 1.5, NIGHT),
        (1.1, 1.5, WOOD),
        (2.1, 1.5, SLATE),
        (2.1, 1.7, SLATE),
        (3.0, 0.0, SLATE),
    ];
    let legs = rod([1.2, -3.0, 1.2], [0.9, 0.0, 0.9], 0.12, NIGHT).around(4);
    ruin + (lathe(8, &tank) + legs).roll(5.0).at(-1.5, 15.0, -2.5)
}
