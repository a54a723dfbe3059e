//! The buttons on show, and which has the focus.

use super::{page::Part, screens::Action, theme::Rect};
use crate::prelude::*;

/// The buttons of the last picture, in pixels.
#[derive(Debug, Default)]
pub struct Hotspots {
    buttons: Vec<(Rect, Action)>,
    /// Parts of a button that do something else under the pointer.
    details: Vec<(Rect, Action)>,
    /// What Enter does. With none, or one that is not on show, the first button gets it.
    pub focus: Option<Action>,
    pub pointer: Vec2,
}

impl Hotspots {
    pub fn clear(&mut self) {
        self.buttons.clear();
        self.details.clear();
    }

    /// Adds a button, and says whether the pointer is on it.
    pub fn add(&mut self, button: Part, action: Action) -> bool {
        self.buttons.extend(button.area().map(|area| (area, action)));
        button.area().is_some_and(|area| area.contains(self.pointer))
    }

    /// Adds a button that is lit when it has the focus, and says whether it has.
    pub fn add_choice(&mut self, button: Part, action: Action) -> bool {
        let has_focus = button.area().is_some() && *self.focus.get_or_insert(action) == action;
        button.light(has_focus);
        self.add(button, action);
        has_focus
    }

    /// Adds the buttons of a page that have these names.
    pub fn add_named(&mut self, page: Part, buttons: &[(&str, Action)]) {
        buttons.iter().for_each(|&(name, action)| _ = self.add_choice(page.find(name), action));
    }

    /// Adds something that only the pointer presses.
    pub fn add_detail(&mut self, part: Part, action: Action) {
        self.details.extend(part.area().map(|area| (area, action)));
    }

    /// Call once all of a screen's buttons are added.
    pub fn settle_focus(&mut self) {
        self.focus = self.focused().map(|(_, action)| action);
    }

    /// What a click would do.
    pub fn under_pointer(&self) -> Option<Action> {
        self.hit(&self.details).or(self.hit(&self.buttons))
    }

    /// Gives the focus to the button under the pointer.
    pub fn follow_pointer(&mut self) {
        self.focus = self.hit(&self.buttons).or(self.focus);
    }

    /// How far across a detail the pointer is, from 0 to 1.
    pub fn share_of(&self, detail: Action) -> Option<f32> {
        let (area, _) = self.details.iter().find(|(_, action)| *action == detail)?;
        Some(((self.pointer.x - area.x()) / area.w().max(1.0)).clamp(0.0, 1.0))
    }

    /// Moves the focus to the nearest button in a direction (right, up), or round to the far side.
    pub fn step(&mut self, way: Vec2) {
        let Some((from, own)) = self.focused() else { return };
        let (way, side) = (Vec2::new(way.x, -way.y), usize::from(way.x != 0.0));
        let cost = |to: &Rect| {
            let (off, reach) = (to.center() - from.center(), (to.size + from.size) / 2.0);
            let (ahead, aside) = (off.dot(&way), (off[side].abs() - reach[side]).max(0.0));
            let is_level = ahead.abs() < reach[1 - side] / 2.0;
            // Left and right stay in their row.
            let is_reachable = !is_level && (side == 0 || aside == 0.0);
            let round = if ahead < 0.0 { 1e5 } else { 0.0 };
            is_reachable.then_some(round + ahead + 0.2 * aside + 0.01 * off[side].abs())
        };
        let costs = self.buttons.iter().filter_map(|(area, action)| Some((cost(area)?, *action)));
        self.focus = Some(costs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(own, |(_, next)| next));
    }

    /// The focused button, if it is on show.
    pub fn focused(&self) -> Option<(Rect, Action)> {
        self.buttons.iter().find(|(_, action)| Some(*action) == self.focus).copied()
    }

    fn hit(&self, spots: &[(Rect, Action)]) -> Option<Action> {
        spots.iter().find(|(area, _)| area.contains(self.pointer)).map(|(_, action)| *action)
    }
}
