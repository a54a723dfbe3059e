//! Times what a designer waits for, in a shipped level and in one with ten times its scenery.

mod timing;

use everspawn::{
    Game, Stage,
    check::faults,
    checker::Checker,
    engine::{Project, load_scene},
    level::{GamePlayManager, Setup, with_script},
    prelude::*,
    world::{Terrain, Walker, is_solid},
};
use std::path::Path;
use timing::{report, time};

/// Metres from one copy of the scenery to the next.
const APART: f32 = 110.0;

fn five_times(what: String, mut work: impl FnMut()) {
    report(&what, (0..5).map(|_| time(&mut work)).collect());
}

/// Saves a level with its scenery in two rows of five, or as it is.
fn save_copy(stage: &mut Stage, level: &Path, copies: u32, to: &Path) {
    let mut scene = stage.headless.call(|_, ctx| load_scene(level, ctx)).unwrap();
    let graph = &mut scene.graph;
    let is_single = |node: &Node| {
        node.scripts().any(|script| script.cast::<everspawn::world::Solid>().is_none())
            || node.is_camera()
            || node.is_directional_light()
    };
    let mut scenery = graph[graph.get_root()].children().to_vec();
    scenery.retain(|&top| !graph.traverse_iter(top).any(|(_, node)| is_single(node)));
    for copy in 1..copies {
        for &top in &scenery {
            let (node, _) = graph.copy_node_inplace(top, &mut |_, _| true);
            let offset = Vec3::new((copy % 5) as f32, 0.0, (copy / 5) as f32) * APART;
            graph[node].local_transform_mut().offset(offset);
        }
    }
    let (manager, _) = with_script::<GamePlayManager>(graph)[0];
    let manager: &mut GamePlayManager = graph[manager].try_get_script_mut().unwrap();
    manager.field.set_value_and_mark_modified(Vec2::zeros());
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(to).unwrap();
}

fn main() {
    let (project, folder) = (Project::find(), tempfile::tempdir().unwrap());
    let mut stage = Stage::new(&project, Game::default());
    for (name, copies) in [("city", 1), ("city", 10)] {
        let file = folder.path().join(format!("{name}{copies}.rgs"));
        save_copy(&mut stage, &project.level(name.as_ref()).unwrap(), copies, &file);
        let mut scene = stage.headless.call(|_, ctx| load_scene(&file, ctx)).unwrap();
        scene.graph.update_hierarchical_data();
        let nodes = scene.graph.node_count();
        let what = |wait| format!("{name} × {copies}, {nodes} nodes, {wait}");

        five_times(what("loading and baking"), || stage.load(&file, &Setup::default()).unwrap());
        let mut checker = Checker::new(&project, Game::default(), None);
        five_times(what("`check`"), || {
            Terrain::default().keep();
            assert_eq!(checker.check(&file).kind, "level");
        });
        let extensions = &stage.headless.plugin().extensions;
        five_times(what("the Problems panel after an edit"), || {
            move_a_wall(&mut scene.graph);
            std::hint::black_box(faults(&scene, &file, stage.assets(), extensions));
        });
        let settings =
            with_script::<GamePlayManager>(&scene.graph)[0].1.terrain_settings(&scene.graph);
        five_times(what("the walkable ground after an edit"), || {
            move_a_wall(&mut scene.graph);
            let terrain = Terrain::reusing(&scene.graph, settings.clone());
            assert!(terrain.outlines(Walker::of(0.5), Vec3::zeros()).len() > 4);
            terrain.keep();
        });
    }
}

fn move_a_wall(graph: &mut Graph) {
    let is_solid = |(_, node): &(_, &Node)| is_solid(node, everspawn::actor::Plane::Ground, graph);
    let (wall, _) = graph.pair_iter().filter(is_solid).last().unwrap();
    graph[wall].local_transform_mut().offset(Vec3::x() * 0.3);
    graph.update_hierarchical_data_for_descendants(wall);
}
