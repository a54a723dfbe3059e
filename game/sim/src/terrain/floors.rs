//! Every floor of a level, tile by tile, and where each ends. A change bakes only its own tiles.

use super::{
    GroundLimits,
    cells::{Block, CELLS, Index, Layer, NO_FLOOR, SIDE, each_once, place_of, tile_of},
    voxels::floors_of,
    walls::Walls,
};
use crate::{engine::share, prelude::*, space::Plane};
use fyrox::fxhash::FxHashMap;
use std::sync::Arc;

/// A level that would take more tiles is measured in larger cells.
const MOST_TILES: usize = 40_000;
/// Metres from the origin beyond which enemies know no wall.
const FARTHEST: f32 = 4000.0;
/// Tiles of open ground round all walls. No one is so wide as to be kept off the outermost.
const MARGIN: i32 = 2;
/// Baking a tile takes as long as stepping this many actors.
const WORK: usize = 1000;

static FLAT: [Layer; 1] = [[0; CELLS]];

/// A cell that cannot be entered from a floor beside it, and the height of that floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Edge {
    pub cell: Index,
    pub height: i16,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Floors {
    plane: Plane,
    pub limits: GroundLimits,
    /// The side of a cell in metres.
    pub cell: f32,
    /// Its inverse, which each walker needs on each tick.
    pub cells_a_metre: f32,
    /// The tiles that are mapped. There are none in a level with no wall.
    pub tiles: Block,
    /// The metres, low and high, that they must hold.
    needed: Option<[Vec2; 2]>,
    /// Only tiles with a wall are here.
    layers: FxHashMap<Index, Arc<[Layer]>>,
    edges: FxHashMap<Index, Arc<[Edge]>>,
}

impl Floors {
    pub fn new(plane: Plane, limits: GroundLimits) -> Self {
        Self {
            cell: limits.detail,
            cells_a_metre: 1.0 / limits.detail,
            plane,
            limits,
            ..Self::default()
        }
    }

    pub fn layers(&self, tile: Index) -> &[Layer] {
        let open = if self.limits.flat_floor { &FLAT[..] } else { &[] };
        self.layers.get(&tile).map_or(open, |layers| layers)
    }

    pub fn has_walls(&self, tile: Index) -> bool {
        self.layers.contains_key(&tile)
    }

    pub fn edges(&self, tile: Index) -> &[Edge] {
        self.edges.get(&tile).map_or(&[], |edges| edges)
    }

    /// Bakes the ground between each pair of corners again. Returns the cells that may have
    /// changed, or None if it is now measured in larger ones.
    pub fn bake(&mut self, changed: &[[Vec2; 2]], walls: &Walls) -> Option<Vec<Block>> {
        let near =
            |corners: &[Vec2; 2]| corners.map(|it| it.map(|it| it.clamp(-FARTHEST, FARTHEST)));
        let all = changed.iter().map(near).chain(self.needed);
        self.needed = all.reduce(|[a, b], [low, high]| [a.inf(&low), b.sup(&high)]);
        let [low, high] = self.needed?;
        let (before, tiles) =
            (self.cell, |cell| Block::covering(low, high, cell).tiles().grown(MARGIN));
        while tiles(self.cell).count() > MOST_TILES {
            (self.cell, self.cells_a_metre) = (self.cell * 2.0, self.cells_a_metre / 2.0);
        }
        self.tiles = tiles(self.cell);

        let cells = |[low, high]: [Vec2; 2]| Block::covering(low, high, self.cell).grown(1);
        let mut changed: Vec<_> = changed.iter().map(near).map(cells).collect();
        if self.cell != before {
            changed = vec![cells([low, high])];
            (self.layers, self.edges) = Default::default();
        }
        let tiles = each_once(changed.iter().map(|it| it.tiles()));
        let layers =
            for_each(&tiles, |tile| floors_of(tile, self.cell, self.plane, &self.limits, walls));
        store(layers, &mut self.layers);
        let edges =
            for_each(&tiles, |tile| Some(self.find_edges(tile)).filter(|it| !it.is_empty()));
        store(edges, &mut self.edges);
        (self.cell == before).then_some(changed)
    }

    fn find_edges(&self, tile: Index) -> Vec<Edge> {
        let (own, step, mut edges) = (self.layers(tile), self.limits.step_units(), Vec::new());
        for [across, along] in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
            let beyond = self.layers([tile[0] + across, tile[1] + along]);
            for layer in own {
                for (place, &height) in layer.iter().enumerate().filter(|(_, it)| **it != NO_FLOOR)
                {
                    let local = [place as i32 % SIDE + across, place as i32 / SIDE + along];
                    let (layers, next) =
                        (if tile_of(local) == [0, 0] { own } else { beyond }, place_of(local));
                    if !layers.iter().any(|it| is_a_step(it[next], height, step)) {
                        let cell = [0, 1].map(|axis| tile[axis] * SIDE + local[axis]);
                        edges.push(Edge { cell, height });
                    }
                }
            }
        }
        edges
    }
}

/// Whether one can walk from a floor to a height in the next cell.
#[inline]
pub(super) fn is_a_step(to: i16, from: i16, step: i32) -> bool {
    to != NO_FLOOR && (i32::from(to) - i32::from(from)).abs() <= step
}

type Entries<T> = Vec<(Index, Option<Arc<[T]>>)>;

/// Makes an entry for each tile, on every core.
fn for_each<T: Send + Sync>(
    tiles: &[Index],
    make: impl Fn(Index) -> Option<Vec<T>> + Sync,
) -> Entries<T> {
    let mut made: Vec<_> = tiles.iter().map(|&tile| (tile, None)).collect();
    share(tiles.len() * WORK, made.iter_mut(), |(tile, it)| *it = make(*tile).map(Arc::from));
    made
}

fn store<T>(entries: Entries<T>, table: &mut FxHashMap<Index, Arc<[T]>>) {
    for (tile, entry) in entries {
        match entry {
            Some(entry) => table.insert(tile, entry),
            None => table.remove(&tile),
        };
    }
}
