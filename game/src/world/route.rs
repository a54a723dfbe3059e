//! The `Route` and `Waypoint` scripts, and the network of points that they come to.

use crate::{
    actor::{Dice, Plane},
    engine::in_tree_order,
    prelude::*,
};
use fyrox::fxhash::FxHashMap;

script! {
    /// A path for enemies whose movement is Follow. The nodes just below it are its points, in
    /// order. Between two points they find their own way round walls.
    Route = "a52c8f17-6e4b-4d93-b1a8-3f97d0c6e254" {
        /// What they do at its last point.
        ending: Ending = Ending::GoOn,
        /// Metres from a point at which they have reached it. A crowd needs a few.
        #[reflect(min_value = 0.1, step = 0.25)]
        width: f32 = 1.0,
    }
}

script! {
    /// Makes a fork or a halt of a Route's point.
    Waypoint = "3c94e6b8-d07a-4f52-96c1-8a2e5b7f41d3" {
        /// Points of any Route to go on to, in place of the next. Each enemy picks one; name a
        /// point twice to make it twice as likely.
        next: Vec<Handle<Node>> = Vec::new(),
        /// Seconds that they stand here.
        #[reflect(min_value = 0.0, step = 0.5)]
        wait: f32 = 0.0,
    }
}

choice! {
    /// What enemies do at the end of a route.
    Ending = "f18d4a63-2b95-47e0-8c7d-6a3e9b05c2f1" {
        /// They go for their target.
        #[default]
        GoOn,
        /// They go to its first point.
        Loop,
        /// They walk it backwards.
        TurnBack,
    }
}

crate::engine::settings_scripts!(Route);
impl ScriptTrait for Waypoint {}

/// One point, as it is walked in one direction.
#[derive(Clone, Debug)]
pub struct RoutePoint {
    /// Its node.
    pub node: Handle<Node>,
    /// Where it is.
    pub position: Vec3,
    /// Metres within which it is reached.
    pub width: f32,
    /// Seconds that an enemy stands here.
    pub wait: f32,
    /// Whether it is switched on. No enemy makes for one that is not.
    pub is_on: bool,
    /// The places of those that it leads to.
    pub next: Vec<usize>,
}

/// The points of all of a level's routes: a resource of the world.
#[derive(Debug, Default)]
pub struct Routes {
    /// Each point as it is walked forwards, and at once again for the way back.
    points: Vec<RoutePoint>,
}

impl Routes {
    /// Those of a level.
    #[inline]
    pub fn of(world: &World) -> &Self {
        static NONE: Routes = Routes { points: Vec::new() };
        world.resource().unwrap_or(&NONE)
    }

    /// Reads the routes, those that are switched off too: an enemy knows its point by its place.
    pub fn read(graph: &Graph, plane: Plane) -> Self {
        let route_on = |node: Handle<Node>| {
            Some((graph[node].children(), graph[node].try_get_script::<Route>()?))
        };
        let routes: Vec<_> = in_tree_order(graph).into_iter().filter_map(route_on).collect();
        let places: FxHashMap<_, _> =
            routes.iter().flat_map(|(nodes, _)| *nodes).zip((0..).step_by(2)).collect();
        let mut points = Vec::new();
        for (nodes, route) in routes {
            let first = points.len();
            for (index, &node) in nodes.iter().enumerate() {
                let own = graph[node].try_get_script::<Waypoint>().cloned().unwrap_or_default();
                let mut next: Vec<_> =
                    own.next.iter().filter_map(|it| places.get(it).copied()).collect();
                match *route.ending {
                    _ if !next.is_empty() => {}
                    _ if index + 1 < nodes.len() => next.push(points.len() + 2),
                    Ending::GoOn => {}
                    Ending::Loop => next.push(first),
                    Ending::TurnBack => next.push(first + 2 * index.saturating_sub(1) + 1),
                }
                let (position, is_on) =
                    (plane.sense(graph[node].global_position()), graph[node].is_globally_enabled());
                let back = RoutePoint {
                    node,
                    position,
                    width: *route.width,
                    wait: *own.wait,
                    is_on,
                    next: Vec::new(),
                };
                points.extend([RoutePoint { next, ..back.clone() }, back]);
            }
        }

        for from in (0..points.len()).step_by(2) {
            for to in points[from].next.clone().into_iter().filter(|to| to % 2 == 0) {
                points[to + 1].next.push(from + 1);
            }
        }
        for [forwards, back] in
            points.as_chunks_mut().0.iter_mut().filter(|[_, back]| back.next.is_empty())
        {
            back.next.clone_from(&forwards.next);
        }
        Self { points }
    }

    /// An `EachTick` hook: notes which points are switched on.
    pub fn follow_switches(apply: &mut Apply) {
        for point in &mut apply.world.resource_mut::<Self>().points {
            point.is_on =
                apply.scene.graph.try_get_node(point.node).is_ok_and(|it| it.is_globally_enabled());
        }
    }

    /// Each point once, as it is walked forwards.
    pub fn forwards(&self) -> impl Iterator<Item = &RoutePoint> {
        self.points.iter().step_by(2)
    }

    /// The place of one of the points that another leads to. None at the end.
    pub fn after(&self, point: &RoutePoint, dice: &mut Dice) -> Option<usize> {
        let open = || point.next.iter().copied().filter(|&it| self.points[it].is_on);
        open().nth(dice.index(open().count())?)
    }

    /// The point in a place.
    #[inline]
    pub fn get(&self, place: usize) -> Option<&RoutePoint> {
        self.points.get(place)
    }

    /// The place of the point that is nearest to another.
    pub fn nearest(&self, to: Vec3) -> Option<usize> {
        let distance = |place: &usize| (self.points[*place].position - to).norm().to_bits();
        (0..self.points.len()).step_by(2).filter(|&it| self.points[it].is_on).min_by_key(distance)
    }
}
