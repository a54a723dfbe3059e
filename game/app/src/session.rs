//! The whole game, screens and saving included, with events from a test in place of a window.

use crate::{
    App, Launch, WindowInput,
    draw::{DrawLayer, Shape},
    engine::Project,
    inventory::{SlotId, Storage},
    prelude::*,
};
use everspawn::ui::controls::picture_of;
use everspawn::{Game, Stage, ui::bag::InventoryWidget};
use fyrox::gui::{
    message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
    text::Text,
};
use std::any::Any;

/// A game with an [`App`] and no window. Its methods panic where a test should.
pub struct Session {
    /// The engine, and the level that is being played.
    pub stage: Stage,
}

impl Session {
    /// Starts a game, and lets its first screen appear.
    pub fn new(game: Game, launch: Launch) -> Self {
        let project = launch.project.clone().unwrap_or_else(Project::find);
        let mut stage = Stage::new(&project, App::attach(game, launch));
        stage.run(0.05);
        Self { stage }
    }

    /// Starts a game in one of the project's levels, with nothing read or saved.
    pub fn level(game: Game, name: &str) -> Self {
        let level = Project::find().level(name.as_ref()).expect("no such level");
        Self::new(game, Launch { level: Some(level), ..Launch::default() })
    }

    /// What the player owns in the level.
    pub fn storage(&self) -> &Storage {
        &self.stage.world().storage
    }

    /// The app.
    pub fn app(&self) -> &App {
        App::of(self.stage.headless.plugin()).expect("the game has an app")
    }

    /// The inventory.
    pub fn widget(&self) -> &InventoryWidget {
        self.app().bag().unwrap()
    }

    /// Sends an event as the window library gives it.
    pub fn raw(&mut self, event: fyrox::event::Event<()>) {
        self.stage.headless.send(&event);
    }

    /// Gives an event to the app and then to the widgets, with no update after it.
    pub fn handle(&mut self, input: WindowInput) {
        self.stage.headless.call(|game, ctx| {
            let app = game
                .frontend
                .as_deref_mut()
                .and_then(|app| (app as &mut dyn Any).downcast_mut::<App>());
            app.expect("the game has an app").handle(&input, game.play.as_deref_mut(), ctx);
            if let WindowInput::Os(event) = &input {
                for ui in ctx.user_interfaces.iter_mut() {
                    ui.process_os_event(event);
                }
            }
        });
    }

    /// Sends an event, and lets one update pass.
    pub fn send(&mut self, event: OsEvent) {
        self.handle(WindowInput::Os(event));
        self.stage.tick();
    }

    /// Moves the pointer to a pixel.
    pub fn point(&mut self, position: Vec2) {
        self.send(OsEvent::CursorMoved { position });
    }

    /// Moves the pointer to some text.
    #[track_caller]
    pub fn point_at_text(&mut self, text: &str) {
        self.point(self.find_text(text).unwrap_or_else(|| panic!("{text} is not shown")));
    }

    /// Moves the pointer to a slot.
    pub fn point_at(&mut self, slot: SlotId) {
        let storage = self.app().shop().unwrap_or_else(|| self.storage());
        self.point(self.widget().pixel_of(slot, storage).unwrap());
    }

    /// Puts a button of the mouse down.
    pub fn press(&mut self, button: MouseButton) {
        self.send(OsEvent::MouseInput { button, state: ButtonState::Pressed });
    }

    /// Lets it go.
    pub fn release(&mut self, button: MouseButton) {
        self.send(OsEvent::MouseInput { button, state: ButtonState::Released });
    }

    /// Does both.
    pub fn click(&mut self, button: MouseButton) {
        self.press(button);
        self.release(button);
    }

    /// Clicks each of some texts in turn.
    #[track_caller]
    pub fn click_on(&mut self, texts: &[&str]) {
        for text in texts {
            self.point_at_text(text);
            self.click(MouseButton::Left);
            self.stage.run(0.05);
        }
    }

    /// Puts a key down, and leaves it there.
    pub fn key_down(&mut self, button: KeyCode) {
        self.send(OsEvent::KeyboardInput {
            button,
            state: ButtonState::Pressed,
            text: String::new(),
        });
    }

    /// Presses and releases each of some keys in turn.
    pub fn keys(&mut self, keys: &[KeyCode]) {
        for &button in keys {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.send(OsEvent::KeyboardInput { button, state, text: String::new() });
            }
        }
    }

    /// Holds Shift, Ctrl and the like.
    pub fn hold(&mut self, modifiers: KeyboardModifiers) {
        self.send(OsEvent::KeyboardModifiers(modifiers));
    }

    /// Where some text is on the screen. A label that is just that text comes before one that has it.
    pub fn find_text(&self, wanted: &str) -> Option<Vec2> {
        let found = self.texts().into_iter().filter(|(text, _)| text.contains(wanted));
        found.min_by_key(|(text, _)| text != wanted).map(|(_, place)| place)
    }

    /// Each text on the screen, and its place.
    pub fn texts(&self) -> Vec<(String, Vec2)> {
        let widgets = self.stage.headless.engine.user_interfaces.first().nodes();
        let shapes = widgets
            .iter()
            .filter_map(|node| node.cast::<DrawLayer>())
            .flat_map(|layer| &layer.shapes);
        let drawn = shapes.filter_map(|shape| match shape {
            Shape::Text { text, area, .. } => Some((text.clone(), area.center())),
            _ => None,
        });
        let labels = widgets
            .iter()
            .filter(|node| node.is_globally_visible())
            .filter_map(|node| node.cast::<Text>());
        let visible = widgets.iter().filter(|node| node.is_globally_visible());
        let in_controls = visible.filter_map(|node| Some((node, picture_of(node)?))).flat_map(
            |(node, picture)| {
                picture.shapes.iter().filter_map(|shape| match shape {
                    Shape::Text { text, area, .. } => {
                        Some((text.clone(), area.transform(node.visual_transform()).center()))
                    }
                    _ => None,
                })
            },
        );
        drawn
            .chain(in_controls)
            .chain(labels.map(|label| (label.text(), label.screen_bounds().center())))
            .collect()
    }

    /// Whether some text is on the screen.
    pub fn shows(&self, text: &str) -> bool {
        self.find_text(text).is_some()
    }
}
