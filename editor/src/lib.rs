//! What the kit adds to FyroxEd: inspectors, gizmos and the Everspawn menu.

mod asset_field;
mod controls_menu;
mod export;
mod framing;
mod gizmos;
mod ground;
mod inheritance;
pub mod inspectors;
mod inventory_preview;
mod loot;
mod model_panel;
mod new_panel;
mod opening;
mod panel;
mod playtest;
mod problems;
pub mod reactions;
mod runner;
mod script_names;
mod sheet_preview;
mod start;
pub mod waves;

pub use start::main;

use everspawn::prelude::*;
use fyrox::{
    engine::ApplicationLoopController,
    gui::{menu::MenuItemPlacement, message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{
    Editor, Message, menu::create_root_menu_item, plugin::EditorPlugin, scene::GameScene,
};

/// The kit's editor plugin.
#[derive(Default)]
pub struct Tools {
    controls: controls_menu::ControlsMenu,
    export: export::ExportPanel,
    model: model_panel::ModelPanel,
    script_names: script_names::ScriptNames,
    framing: framing::Framing,
    gizmos: gizmos::Gizmos,
    ground: ground::GroundPanel,
    inheritance: inheritance::Inheritance,
    opening: opening::Opening,
    new: new_panel::NewPanel,
    waves: waves::WavePanel,
    inventory: inventory_preview::InventoryPreview,
    problems: problems::Problems,
    playtest: playtest::Playtest,
}

/// The scene that is being edited, unless it is a UI.
fn open_scene(editor: &Editor) -> Option<Handle<Scene>> {
    let entry = editor.scenes.current_scene_entry_ref();
    Some(entry.controller.downcast_ref::<GameScene>()?.scene)
}

/// The scene's graph, and its selected nodes.
fn selection(editor: &Editor) -> Option<(&Graph, Vec<Handle<Node>>)> {
    let graph = &editor.engine.scenes.try_get(open_scene(editor)?).ok()?.graph;
    let nodes = editor.scenes.current_scene_entry_ref().selection.as_graph()?.nodes();
    Some((graph, nodes.iter().copied().filter(|&node| graph.is_valid_handle(node)).collect()))
}

/// The first selected node, or the nearest above it, that has a script.
fn selected<T: ScriptTrait>(editor: &Editor) -> Option<(&Graph, Handle<Node>, &T)> {
    let (graph, nodes) = selection(editor)?;
    let (node, found) = graph.find_up(*nodes.first()?, &mut |node| node.has_script::<T>())?;
    Some((graph, node, found.try_get_script()?))
}

impl EditorPlugin for Tools {
    fn on_start(&mut self, editor: &mut Editor) {
        inspectors::register(&editor.property_editors, &editor.message_sender);
        self.inheritance.listen(editor);
        let ui = editor.engine.user_interfaces.first_mut();
        // Names of files and nodes may be in Hangul, and so may the labels of a screen.
        for font in [ui.default_font.clone(), fyrox::gui::font::BUILT_IN_BOLD.resource()] {
            font.data_ref().fallbacks.push(Some(everspawn::ui::draw::fonts::hangul_font()));
        }
        let ctx = &mut ui.build_ctx();
        let items = vec![
            self.new.panel.build("New level, enemy or asset", [860.0, 440.0], ctx),
            self.waves.panel.build("Waves", [860.0, 480.0], ctx),
            self.ground.panel.build("Ground", [430.0, 150.0], ctx),
            self.inventory.panel.build("Inventory preview", [420.0, 360.0], ctx),
            self.problems.panel.build("Problems", [620.0, 240.0], ctx),
            self.playtest.panel.build("Playtest", [460.0, 170.0], ctx),
            self.model.panel.build("Model", [380.0, 420.0], ctx),
            self.export.panel.build("Export", [540.0, 220.0], ctx),
            self.controls.build(ctx),
        ];
        let menu = create_root_menu_item("Everspawn", Uuid::new_v4(), items, ctx);
        // A menu takes no new entry by message, so ours goes beside the last one.
        let bar = ui[editor.menu.help_menu.menu].parent();
        *ui[menu].placement = MenuItemPlacement::Bottom;
        ui.send(menu, WidgetMessage::LinkWith(bar));
    }

    fn on_resumed(&mut self, _: &mut Editor) {
        everspawn::engine::opengl_has_started();
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        inheritance::Inheritance::follow(editor);
        self.gizmos.forget();
        self.ground.panel.is_stale = true;
        self.model.panel.is_stale = true;
        self.waves.panel.is_stale = true;
        self.inventory.panel.is_stale = true;
        self.problems.panel.is_stale = true;
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        self.on_sync_to_model(editor);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if let Message::LoadScene(path) = message {
            self.opening.open(path, editor);
        }
        if let Message::SelectionChanged { .. } | Message::SaveScene { .. } = message {
            self.on_sync_to_model(editor);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        self.controls.handle(message, editor);
        self.new.handle(message, editor);
        self.model.handle(message, editor);
        self.export.handle(message, editor);
        self.ground.handle(message, editor);
        self.waves.handle(message, editor);
        self.inventory.panel.handle(message, editor);
        self.problems.handle(message, editor);
        self.playtest.handle(message, editor);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.opening.update(editor);
        self.inheritance.update(editor);
        self.framing.update(editor);
        self.new.update(editor);
        self.model.update(editor);
        self.export.update(editor);
        self.script_names.update(editor);
        self.ground.update(editor);
        self.waves.update(editor);
        self.inventory.update(editor);
        self.problems.update(editor);
        self.playtest.update(editor);
        loot::refresh(editor);
        let selected = selection(editor).and_then(|(graph, nodes)| Some((graph, *nodes.first()?)));
        reactions::refresh(
            editor.engine.user_interfaces.first(),
            &editor.engine.resource_manager,
            selected,
        );
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.gizmos.draw(editor);
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.waves.keep_unsaved();
        self.playtest.stop();
    }
}
