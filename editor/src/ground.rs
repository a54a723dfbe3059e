//! The Ground panel: a tick box that makes the selection solid, and routes that are drawn by clicking.

use crate::{open_scene, panel::Panel, selected, selection};
use everspawn::{
    actor::Plane,
    engine::edit_scripts,
    level::{GamePlayManager, with_script},
    prelude::*,
    world::{Route, Solid, Terrain},
};
use fyrox::{
    gui::{
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use fyroxed_base::{
    Editor,
    command::{CommandContext, CommandTrait},
    scene::{
        GameScene,
        commands::{GameSceneContext, graph::AddNodeCommand},
    },
};

const HELP: &str = "What is walkable is drawn while a solid node, a route, an enemy or the GamePlayManager is \
    selected. For a fork, draw each branch as a route, and give the point before them a Waypoint script.";

#[derive(Clone, Copy)]
pub enum Control {
    Solid,
    NewRoute,
    Draw,
}

#[derive(Default)]
pub struct GroundPanel {
    pub panel: Panel<Control>,
    /// The route that clicks add points to.
    drawing: Option<Handle<Node>>,
    /// Whether that is to be the route that has just been asked for.
    awaits_route: bool,
    /// The editor's tool, which is put away meanwhile: it would select what is clicked.
    tool: Option<Uuid>,
}

/// Makes some nodes solid or not, in a way that can be undone.
#[derive(Debug)]
struct SetSolid {
    is_solid: bool,
    /// Each with the script that it had.
    nodes: Vec<(Handle<Node>, Option<Solid>)>,
}

impl CommandTrait for SetSolid {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Set Solid".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        for (node, old) in &mut self.nodes {
            *old = graph[*node].try_get_script().cloned();
            match graph[*node].try_get_script_mut::<Solid>() {
                Some(script) => _ = script.is_solid.set_value_and_mark_modified(self.is_solid),
                None if self.is_solid => graph[*node].add_script(Solid::default()),
                None => {}
            }
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        for (node, old) in &self.nodes {
            match (graph[*node].try_get_script_mut::<Solid>(), old) {
                (Some(script), Some(old)) => script.clone_from(old),
                _ => edit_scripts(&mut graph[*node], |all| {
                    all.retain(|it| it.as_ref().is_none_or(|it| it.cast::<Solid>().is_none()))
                }),
            }
        }
    }
}

/// Adds a point to a route. The editor's own command leaves a new node at the origin.
#[derive(Debug)]
struct AddPoint {
    add: AddNodeCommand,
    route: Handle<Node>,
    local_position: Vec3,
}

impl CommandTrait for AddPoint {
    fn name(&mut self, context: &dyn CommandContext) -> String {
        self.add.name(context)
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.add.execute(context);
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(&point) = graph[self.route].children().last() {
            graph[point].local_transform_mut().set_position(self.local_position);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.add.revert(context);
    }

    fn finalize(&mut self, context: &mut dyn CommandContext) {
        self.add.finalize(context);
    }
}

impl GroundPanel {
    pub fn handle(&mut self, message: &UiMessage, editor: &Editor) {
        match self.panel.handle(message, editor) {
            Some((Control::Solid, ticked)) => {
                let nodes = selection(editor).into_iter().flat_map(|(_, nodes)| nodes);
                let nodes = nodes.map(|node| (node, None)).collect();
                editor.message_sender.do_command(SetSolid { is_solid: ticked != 0.0, nodes });
            }
            Some((Control::NewRoute, _)) => {
                let entry = editor.scenes.current_scene_entry_ref();
                if let Some(scene) = entry.controller.downcast_ref::<GameScene>() {
                    let route = PivotBuilder::new(
                        BaseBuilder::new().with_name("Route").with_script(Route::default()),
                    );
                    editor.message_sender.do_command(AddNodeCommand::new(
                        route.build_node(),
                        scene.scene_content_root,
                        true,
                    ));
                    self.awaits_route = true;
                }
            }
            Some((Control::Draw, ticked)) => {
                self.drawing =
                    selected::<Route>(editor).filter(|_| ticked != 0.0).map(|(_, node, _)| node);
                self.panel.is_stale = true;
            }
            None => {}
        }
        if let Some(&WidgetMessage::MouseUp { pos, button: MouseButton::Left }) = message.data()
            && message.destination() == editor.scene_viewer.frame()
            && self.panel.is_open()
        {
            self.add_point(pos, editor);
        }
    }

    fn add_point(&self, pixel: Vec2, editor: &Editor) -> Option<()> {
        let graph = &editor.engine.scenes[open_scene(editor)?].graph;
        let route = graph.try_get_node(self.drawing?).ok().filter(|it| it.has_script::<Route>())?;
        let scene =
            editor.scenes.current_scene_entry_ref().controller.downcast_ref::<GameScene>()?;
        let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
        let ray =
            graph[scene.camera_controller.camera].make_ray(pixel - frame.position, frame.size);
        let way = ray.dir.try_normalize(1e-6)?;

        let manager = with_script::<GamePlayManager>(graph).pop().unwrap_or_default().1;
        let distance = match *manager.plane {
            Plane::Screen => (route.global_position().z - ray.origin.z) / way.z,
            Plane::Ground => Terrain::of(graph, manager.terrain_settings(graph))
                .first_along(ray.origin, way, 1e4)?,
        };
        let point = Some(ray.origin + way * distance).filter(|it| it.sum().is_finite())?;
        let local_position =
            route.global_transform().try_inverse()?.transform_point(&point.into()).coords;
        let base = BaseBuilder::new().with_name(format!("Point {}", route.children().len() + 1));
        let add = AddNodeCommand::new(PivotBuilder::new(base).build_node(), route.handle(), true);
        editor.message_sender.do_command(AddPoint { add, route: route.handle(), local_position });
        Some(())
    }

    pub fn update(&mut self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_mut();
        if self.drawing.is_some() && self.panel.is_open() {
            self.tool = entry.current_interaction_mode.or(self.tool);
            entry.set_interaction_mode(&mut editor.engine, None);
        } else if let Some(tool) = self.tool.take() {
            entry.set_interaction_mode(&mut editor.engine, Some(tool));
        }
        if !self.panel.wants_filling() {
            return;
        }
        if let Some((_, route, _)) = selected::<Route>(editor).filter(|_| self.awaits_route) {
            (self.drawing, self.awaits_route) = (Some(route), false);
        }
        let is_solid = selection(editor).is_some_and(|(graph, nodes)| {
            let is_solid = |node: &Handle<Node>| {
                graph[*node].try_get_script().is_some_and(|it: &Solid| *it.is_solid)
            };
            !nodes.is_empty() && nodes.iter().all(is_solid)
        });
        self.panel.fill(editor.engine.user_interfaces.first_mut(), |form| {
            let solid = vec![
                form.tick(is_solid, Control::Solid),
                form.label("The selected nodes are solid", 300.0),
            ];
            let routes = vec![
                form.tick(self.drawing.is_some(), Control::Draw),
                form.label("Clicks add points to the selected route", 260.0),
                form.button("New route", 96.0, Control::NewRoute),
            ];
            [vec![form.row(solid), form.row(routes), form.paragraph(HELP)], Vec::new()]
        });
    }
}
