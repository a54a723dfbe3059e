//! Reads the window's raw events, and from them learns what devices the player has.

use super::App;
use crate::input::{WindowInput, keyboard_layout};
use fyrox::{
    event::{Event, WindowEvent},
    gui::message::OsEvent,
    keyboard::PhysicalKey,
    platform::modifier_supplement::KeyEventExtModifierSupplement,
    utils::translate_key_to_ui,
};

impl App {
    /// The input in an event of the engine, if it has any.
    pub(crate) fn translate(&mut self, event: &Event<()>) -> Option<WindowInput> {
        // The layout can be switched at any time.
        if let Event::WindowEvent { event: WindowEvent::KeyboardInput { event, .. }, .. } = event
            && let PhysicalKey::Code(code) = event.physical_key
            && let Some(typed) =
                event.key_without_modifiers().to_text().and_then(|it| it.parse().ok())
        {
            self.preferences.settings.keys.labels.learn(translate_key_to_ui(code), typed);
        }
        match WindowInput::of(event)? {
            WindowInput::Motion(report) => self.mouse.report(report).map(WindowInput::Motion),
            moved @ WindowInput::Os(OsEvent::CursorMoved { position }) => {
                let motion = self.mouse.point(position).filter(|_| self.holds_pointer);
                Some(motion.map_or(moved, WindowInput::Motion))
            }
            input => Some(input),
        }
    }

    /// Call once there is a window.
    pub(super) fn read_keyboard_layout(&mut self) {
        let labels = &mut self.preferences.settings.keys.labels;
        keyboard_layout().into_iter().for_each(|(code, typed)| labels.learn(code, typed));
    }
}
