//! The `Route` and `Waypoint` scripts, and the network of points that they come to.

use crate::{actor::Plane, engine::with_script, prelude::*};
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
    /// The places of those that it leads to.
    pub next: Vec<usize>,
}

/// The points of all of a level's routes: a resource of the world.
#[derive(Debug, Default)]
pub struct Routes {
    /// Each point forwards, and then each again for the way back.
    points: Vec<RoutePoint>,
}

impl Routes {
    /// Those of a level.
    #[inline]
    pub fn of(world: &World) -> &Self {
        static NONE: Routes = Routes { points: Vec::new() };
        world.resource().unwrap_or(&NONE)
    }

    /// Reads the routes that are switched on.
    pub fn read(graph: &Graph, plane: Plane) -> Self {
        let routes = with_script::<Route>(graph);
        let points_of = |route: Handle<Node>| {
            graph[route]
                .children()
                .iter()
                .copied()
                .filter(|&it| graph[it].is_enabled())
                .collect::<Vec<_>>()
        };
        let places: FxHashMap<_, _> =
            routes.iter().flat_map(|(node, _)| points_of(*node)).zip(0..).collect();
        let (count, mut points) = (places.len(), Vec::new());
        for (node, route) in &routes {
            let (first, nodes) = (points.len(), points_of(*node));
            for (index, &node) in nodes.iter().enumerate() {
                let own = graph[node].try_get_script::<Waypoint>().cloned().unwrap_or_default();
                let mut next: Vec<_> =
                    own.next.iter().filter_map(|it| places.get(it).copied()).collect();
                match *route.ending {
                    _ if !next.is_empty() => {}
                    _ if index + 1 < nodes.len() => next.push(first + index + 1),
                    Ending::GoOn => {}
                    Ending::Loop => next.push(first),
                    Ending::TurnBack => next.push(count + first + index.saturating_sub(1)),
                }
                let position = plane.sense(graph[node].global_position());
                points.push(RoutePoint {
                    node,
                    position,
                    width: *route.width,
                    wait: *own.wait,
                    next,
                });
            }
        }

        let mut back: Vec<_> =
            points.iter().map(|it| RoutePoint { next: Vec::new(), ..it.clone() }).collect();
        for (place, point) in points.iter().enumerate() {
            point
                .next
                .iter()
                .filter(|&&to| to < count)
                .for_each(|&to| back[to].next.push(count + place));
        }
        for (point, forwards) in back.iter_mut().zip(&points).filter(|(it, _)| it.next.is_empty()) {
            point.next.clone_from(&forwards.next);
        }
        Self { points: [points, back].concat() }
    }

    /// Each point once, as it is walked forwards.
    pub fn forwards(&self) -> &[RoutePoint] {
        &self.points[..self.points.len() / 2]
    }

    /// The point in a place.
    #[inline]
    pub fn get(&self, place: usize) -> Option<&RoutePoint> {
        self.points.get(place)
    }

    /// The place of the point that is nearest to another.
    pub fn nearest(&self, to: Vec3) -> Option<usize> {
        let distance = |place: &usize| (self.points[*place].position - to).norm().to_bits();
        (0..self.forwards().len()).min_by_key(distance)
    }
}
