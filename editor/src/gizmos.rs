//! Draws what the selected node's scripts mean: lanes, rings, boxes, ranges, routes and what is walkable.

use crate::{open_scene, selection};
use everspawn::{
    actor::Plane,
    check::tagged,
    combat::{Fence, Health},
    enemy::{Enemy, Movement},
    inventory::Inventory,
    level::{GamePlayManager, with_script},
    player::Player,
    prelude::*,
    spawn::{Layout, Place, SpawnPoint, Spawner, Spawners, walker_in},
    world::{Route, Routes, SafeZone, Shape, Terrain, TerrainSettings, Walker, Zone, is_solid},
};
use fyrox::{core::color::Color, scene::debug::Line};
use fyroxed_base::Editor;
use std::f32::consts::TAU;

const SPAWN: Color = Color::opaque(255, 40, 160);
const SIGHT: Color = Color::opaque(255, 230, 0);
const HARM: Color = Color::opaque(255, 30, 30);
const HOME: Color = Color::opaque(0, 110, 255);
const SAFE: Color = Color::opaque(0, 255, 90);
const REACTION: Color = Color::opaque(255, 140, 0);
const MESH: Color = Color::opaque(0, 230, 230);
const CUT_OFF: Color = Color::opaque(150, 90, 90);
const ROUTE: Color = Color::opaque(255, 255, 255);

/// The lines for the present selection, kept until it or the scene changes.
#[derive(Default)]
pub struct Gizmos(Option<Vec<Line>>);

impl Gizmos {
    pub fn forget(&mut self) {
        self.0 = None;
    }

    pub fn draw(&mut self, editor: &mut Editor) {
        let lines = self.0.get_or_insert_with(|| {
            selection(editor).map_or(Vec::new(), |(graph, nodes)| lines_for(graph, &nodes))
        });
        if let Some(scene) = open_scene(editor) {
            editor.engine.scenes[scene].drawing_context.lines.extend(lines.iter().cloned());
        }
    }
}

fn lines_for(graph: &Graph, nodes: &[Handle<Node>]) -> Vec<Line> {
    let manager = with_script::<GamePlayManager>(graph).pop().map(|(_, manager)| manager);
    // A prefab has no manager, and is taken to be 3D if it stands upright.
    let is_upright = with_script::<Health>(graph).iter().any(|(_, health)| *health.height > 0.0)
        || !with_script::<SafeZone>(graph).is_empty();
    let plane = manager
        .as_ref()
        .map_or(if is_upright { Plane::Ground } else { Plane::Screen }, |manager| *manager.plane);
    let mut pen = Pen {
        graph,
        plane,
        field: manager.as_ref().and_then(GamePlayManager::edge),
        manager: manager.unwrap_or_default(),
        has_drawn_the_ground: false,
        lift: Vec3::y() * 0.1,
        lines: Vec::new(),
    };
    for &node in nodes {
        if plane == Plane::Screen {
            pen.lift = Vec3::z() * (graph[node].global_position().z - 0.01);
        }
        pen.ranges(node);
        let spawner =
            if graph[node].has_script::<SpawnPoint>() { graph[node].parent() } else { node };
        if let Some(script) =
            graph.try_get_node(spawner).ok().and_then(|node| node.try_get_script())
        {
            pen.spawner(spawner, script);
        }
        if graph[node].has_script::<GamePlayManager>() {
            pen.field.into_iter().for_each(|half| pen.rectangle(Vec2::zeros(), half, SIGHT));
        }
        let is_route = |node: &Node| node.has_script::<Route>();
        let is_on_a_route =
            is_route(&graph[node]) || graph.try_get_node(graph[node].parent()).is_ok_and(is_route);
        let is_wall = node != graph.get_root()
            && graph.traverse_iter(node).any(|(_, it)| is_solid(it, plane, graph));
        if is_on_a_route
            || is_wall
            || graph[node].has_script::<GamePlayManager>()
            || walker_in(&graph[node]).is_some()
        {
            pen.ground(walker_in(&graph[node]));
        }
    }
    pen.lines
}

struct Pen<'a> {
    graph: &'a Graph,
    plane: Plane,
    field: Option<Vec2>,
    manager: GamePlayManager,
    has_drawn_the_ground: bool,
    /// Raises lines off the ground, or puts them on the selected node's layer.
    lift: Vec3,
    lines: Vec<Line>,
}

impl Pen<'_> {
    fn at(&self, node: &Node) -> Vec2 {
        self.plane.flatten(node.global_position())
    }

    fn stroke(&mut self, points: impl IntoIterator<Item = Vec2>, color: Color) {
        let points: Vec<_> =
            points.into_iter().map(|point| self.plane.lift(point) + self.lift).collect();
        self.lines.extend(points.windows(2).map(|ends| Line {
            begin: ends[0],
            end: ends[1],
            color,
        }));
    }

    fn circle(&mut self, centre: Vec2, radius: f32, color: Color) {
        let angles = (0..=64).map(|step| step as f32 * TAU / 64.0);
        self.stroke(
            angles.map(|angle| centre + Vec2::new(angle.cos(), angle.sin()) * radius),
            color,
        );
    }

    fn rectangle(&mut self, centre: Vec2, half: Vec2, color: Color) {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        self.stroke(corners.map(|(x, y)| centre + Vec2::new(half.x * x, half.y * y)), color);
    }

    /// Writes a number with strokes between the corners of a 2 by 3 grid, numbered from top left.
    fn number(&mut self, corner: Vec2, number: usize, color: Color) {
        const DIGITS: [&str; 10] = [
            "01540", "15", "013245", "0132354", "02315", "102354", "104532", "015", "0154023",
            "4510231",
        ];
        for (place, digit) in number.to_string().bytes().enumerate() {
            let point = |dot: u8| {
                corner
                    + Vec2::new(
                        f32::from((dot - b'0') % 2) + 1.5 * place as f32,
                        -f32::from((dot - b'0') / 2),
                    ) * 0.35
            };
            self.stroke(DIGITS[usize::from(digit - b'0')].bytes().map(point), color);
        }
    }

    fn ranges(&mut self, node: Handle<Node>) {
        let (node, at) = (&self.graph[node], self.at(&self.graph[node]));
        let body = node.try_get_script::<Health>().map(|health| *health.radius);
        let mut circles = vec![
            (body, Color::WHITE),
            (node.try_get_script::<Fence>().map(|fence| *fence.radius), Color::WHITE),
            (node.try_get_script::<SafeZone>().map(|zone| *zone.radius), SAFE),
            (
                node.try_get_script::<Inventory>()
                    .filter(|_| !node.has_script::<Player>())
                    .map(|chest| *chest.reach),
                HOME,
            ),
        ];
        for script in node.scripts() {
            tagged(script, |field, value| {
                value.downcast_ref(&mut |radius: Option<&f32>| {
                    circles.extend((field.tag == "radius").then_some((radius.copied(), REACTION)));
                })
            });
        }
        if let Some(Shape::Box { width, depth }) =
            node.try_get_script().map(|zone: &Zone| *zone.shape)
        {
            self.rectangle(at, Vec2::new(width, depth) / 2.0, REACTION);
        }
        match node.try_get_script::<Enemy>().map(|enemy| (enemy, &*enemy.roaming)) {
            Some((enemy, roaming)) if *enemy.movement == Movement::Roam => {
                circles.extend(
                    [(roaming.sight, SIGHT), (roaming.attack_range, HARM), (roaming.leash, HOME)]
                        .map(|(r, color)| (Some(r), color)),
                );
            }
            Some((enemy, _)) => circles.push((Some(body.unwrap_or(0.0) + *enemy.reach), HARM)),
            None => {}
        }
        circles.into_iter().for_each(|(radius, color)| {
            radius.into_iter().for_each(|radius| self.circle(at, radius, color))
        });
    }

    fn spawner(&mut self, node: Handle<Node>, spawner: &Spawner) {
        let graph = self.graph;
        for (number, (node, point)) in SpawnPoint::below(graph, node).enumerate() {
            let (at, ahead) = (
                self.at(node),
                self.plane.flatten(self.plane.direction(point.direction.to_radians())),
            );
            let (tip, aside) = (at + ahead * 2.0, Vec2::new(-ahead.y, ahead.x) * 0.3);
            self.circle(at, 0.5, SPAWN);
            self.stroke(
                [at, at + ahead * self.field.map_or(20.0, |half| 2.0 * half.dot(&ahead.abs()))],
                SPAWN,
            );
            self.stroke([tip - ahead * 0.6 + aside, tip, tip - ahead * 0.6 - aside], SPAWN);
            self.number(at + Vec2::new(0.6, 1.0), number, Color::WHITE);
        }
        let player = with_script::<Player>(graph)
            .pop()
            .map(|(player, _)| self.plane.sense(graph[player].global_position()));
        if let Place::Ring { radius } = *spawner.place {
            self.circle(
                player.map_or(self.at(&graph[node]), |player| self.plane.flatten(player)),
                radius,
                SPAWN,
            );
        }
        if spawner.habitat.kinds.is_empty() {
            return;
        }
        self.rectangle(self.at(&graph[node]), spawner.habitat.half_size, SPAWN);
        self.ground(None);
        let mut world = World::on(self.terrain(), self.plane, 1);
        if matches!(spawner.habitat.layout, Layout::Areas { .. }) {
            // Each seed scatters them anew; this is the first.
            _ = spawner.habitat.validate(
                self.plane.sense(graph[node].global_position()),
                player,
                &mut world,
            );
            Spawners::of(&world).areas.iter().for_each(|area| {
                self.circle(self.plane.flatten(area.circle.centre), area.circle.radius, SPAWN)
            });
        }
        world.terrain.keep();
    }

    fn terrain(&self) -> Terrain {
        let settings = self.manager.terrain_settings(self.graph);
        Terrain::reusing(self.graph, TerrainSettings { plane: self.plane, ..settings })
    }

    fn line(&mut self, ends: [Vec3; 2], color: Color) {
        let [begin, end] = ends.map(|it| it + self.lift);
        self.lines.push(Line { begin, end, color });
    }

    /// What an enemy can walk on, or else the player, and the routes.
    fn ground(&mut self, walker: Option<Walker>) {
        if std::mem::replace(&mut self.has_drawn_the_ground, true) {
            return;
        }
        let (terrain, plane) = (self.terrain(), self.plane);
        let player = with_script::<Player>(self.graph).pop().map(|(node, _)| &self.graph[node]);
        let radius =
            player.and_then(|it| it.try_get_script::<Health>()).map_or(0.5, |it| *it.radius);
        let start = player.map_or(Vec3::zeros(), |it| plane.sense(it.global_position()));
        for outline in terrain.outlines(walker.unwrap_or(Walker::of(radius)), start) {
            let color = if outline.is_joined || player.is_none() { MESH } else { CUT_OFF };
            self.line(
                outline.ends,
                if outline.is_edge { color } else { color.lerp(Color::BLACK, 0.45) },
            );
        }
        for zone in terrain.safe_zones() {
            self.circle(plane.flatten(zone.centre), zone.radius, SAFE);
        }
        terrain.keep();

        let routes = Routes::read(self.graph, plane);
        for point in routes.forwards() {
            let around = |step: u8| {
                point.position + plane.direction(f32::from(step) * TAU / 16.0) * point.width
            };
            (0..16).for_each(|step| self.line([around(step), around(step + 1)], ROUTE));
            for to in point.next.iter().filter_map(|&place| Some(routes.get(place)?.position)) {
                let (middle, back) =
                    (point.position.lerp(&to, 0.6), (point.position - to).cap_magnitude(0.6));
                self.line([point.position, to], ROUTE);
                [-0.5, 0.5]
                    .into_iter()
                    .for_each(|turn| self.line([middle, middle + plane.turn(back, turn)], ROUTE));
            }
        }
    }
}
