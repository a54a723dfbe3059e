//! The whole game, screens and saving included, with hand-made events in place of a window.

use everspawn::{
    Game, Stage,
    engine::Project,
    inventory::{SlotId, Storage},
    level::Setup,
    prelude::*,
    ui::{Front, Launch, Shape, Sheet, WindowInput, bag::InventoryWidget},
};
use fyrox::gui::message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent};
use fyrox::gui::text::Text;
use fyrox::plugin::{Plugin, PluginContext};
use std::path::Path;
use tempfile::NamedTempFile;

pub struct Session {
    pub stage: Stage,
    _waves: Option<NamedTempFile>,
}

impl Session {
    pub fn new(launch: Launch) -> Self {
        let project = launch.project.clone().unwrap_or_else(Project::find);
        let game = Game { front: Some(Box::new(Front::new(launch))), ..Game::default() };
        let mut stage = Stage::new(&project, game);
        stage.run(0.05);
        Self { stage, _waves: None }
    }

    /// The title screen, with every level on offer.
    pub fn title(save_folder: Option<&Path>) -> Self {
        let (levels, save_folder) = (Project::find().levels(), save_folder.map(Path::to_owned));
        Self::new(Launch { levels, save_folder, ..Launch::default() })
    }

    pub fn level(name: &str) -> Self {
        Self::new(Launch { level: Project::find().level(name.as_ref()).ok(), ..Launch::default() })
    }

    /// Farm, with no enemy due for days.
    pub fn quiet_farm(save_folder: Option<&Path>) -> Self {
        let waves = NamedTempFile::new().unwrap();
        std::fs::write(&waves, "1000000,Rat,0").unwrap();
        let farm = Project::find().level("farm".as_ref()).unwrap();
        let launch = Launch {
            levels: vec![farm.clone()],
            level: Some(farm),
            setup: Setup { waves: Some(waves.path().into()), ..Setup::default() },
            save_folder: save_folder.map(Path::to_owned),
            ..Launch::default()
        };
        Self { _waves: Some(waves), ..Self::new(launch) }
    }

    pub fn storage(&self) -> &Storage {
        &self.stage.world().storage
    }

    pub fn front(&self) -> &Front {
        self.stage.headless.plugin().front.as_ref().unwrap()
    }

    pub fn widget(&self) -> &InventoryWidget {
        self.front().bag().unwrap()
    }

    /// Sends an event as the window library gives it.
    pub fn raw(&mut self, event: fyrox::event::Event<()>) {
        self.stage.headless.call(|game, ctx| {
            game.on_os_event(
                &event,
                PluginContext {
                    scenes: ctx.scenes,
                    user_interfaces: ctx.user_interfaces,
                    graphics_context: ctx.graphics_context,
                    lag: ctx.lag,
                    task_pool: ctx.task_pool,
                    ..*ctx
                },
            )
            .unwrap()
        });
    }

    pub fn handle(&mut self, input: WindowInput) {
        self.stage.headless.call(|game, ctx| game.handle(&input, ctx));
    }

    /// Sends an event, and lets one update pass.
    pub fn send(&mut self, event: OsEvent) {
        self.handle(WindowInput::Os(event));
        self.stage.tick();
    }

    pub fn point(&mut self, position: Vec2) {
        self.send(OsEvent::CursorMoved { position });
    }

    pub fn point_at(&mut self, slot: SlotId) {
        let storage = self.front().shop().unwrap_or_else(|| self.storage());
        self.point(self.widget().pixel_of(slot, storage).unwrap());
    }

    pub fn press(&mut self, button: MouseButton) {
        self.send(OsEvent::MouseInput { button, state: ButtonState::Pressed });
    }

    pub fn release(&mut self, button: MouseButton) {
        self.send(OsEvent::MouseInput { button, state: ButtonState::Released });
    }

    pub fn click(&mut self, button: MouseButton) {
        self.press(button);
        self.release(button);
    }

    /// Clicks each of some texts in turn.
    #[track_caller]
    pub fn click_on(&mut self, texts: &[&str]) {
        for text in texts {
            self.point(self.find_text(text).unwrap_or_else(|| panic!("{text} is not shown")));
            self.click(MouseButton::Left);
            self.stage.run(0.05);
        }
    }

    pub fn keys(&mut self, keys: &[KeyCode]) {
        for &button in keys {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.send(OsEvent::KeyboardInput { button, state, text: String::new() });
            }
        }
    }

    pub fn hold(&mut self, modifiers: KeyboardModifiers) {
        self.send(OsEvent::KeyboardModifiers(modifiers));
    }

    /// Where some text is on the screen.
    pub fn find_text(&self, wanted: &str) -> Option<Vec2> {
        let ui = self.stage.headless.engine.user_interfaces.first();
        let mut shapes = ui
            .nodes()
            .iter()
            .filter_map(|node| node.cast::<Sheet>())
            .flat_map(|sheet| &sheet.shapes);
        shapes
            .find_map(|shape| match shape {
                Shape::Text { text, area, .. } if text.contains(wanted) => Some(area.center()),
                _ => None,
            })
            .or_else(|| {
                let mut labels = ui
                    .nodes()
                    .iter()
                    .filter(|node| node.is_globally_visible())
                    .filter_map(|node| node.cast::<Text>());
                labels
                    .find(|label| label.text().contains(wanted))
                    .map(|label| label.screen_bounds().center())
            })
    }

    pub fn shows(&self, text: &str) -> bool {
        self.find_text(text).is_some()
    }
}
