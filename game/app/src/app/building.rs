//! Putting an item down to build something: dragged from the hotbar, or used and then steered.

use super::App;
use crate::{
    input::{Key, PadButton, WindowInput},
    inventory::{Builds, SlotId},
    level::{Level, Play, Site},
    player::{Command, Input},
    prelude::*,
};
use fyrox::{
    gui::message::{ButtonState, KeyCode, MouseButton, OsEvent},
    plugin::PluginContext,
};

/// Metres a second at which keys and sticks move the outline.
const SPEED: f32 = 10.0;
/// 3D: the most metres along the camera's view at which the player builds.
const REACH: f32 = 20.0;
/// Ticks after which a site is judged again, though the outline has not moved.
const PATIENCE: Tick = 20;

/// An item on its way to the ground.
#[derive(Clone, Copy, Debug)]
pub(super) struct Building {
    pub slot: SlotId,
    /// Where the outline is, and what would happen there.
    pub site: Option<Site>,
    at: Vec3,
    judged_at: Tick,
    /// The pointer's pixel when it last led the outline.
    pointer: Vec2,
    is_dragged: bool,
}

fn builds(level: &Level, slot: SlotId) -> Option<&Builds> {
    Builds::of(&level.world.storage.stack(slot)?.item)
}

impl App {
    /// Where the player is about to build.
    pub fn site(&self) -> Option<Site> {
        self.building?.site
    }

    /// Shows the outline of what the item in a slot builds. False if it cannot be built here.
    pub(super) fn begin_building(&mut self, slot: SlotId, level: &Level) -> bool {
        let player = level.world.player.as_ref().filter(|_| *level.manager.can_build);
        let Some((player, builds)) = player.zip(builds(level, slot)) else { return false };
        let at = player.position + player.heading * (builds.size + player.radius);
        let pointer = if self.pad.in_use { self.keys.pointer } else { Vec2::repeat(-1.0) };
        self.building =
            Some(Building { slot, site: None, at, judged_at: 0, pointer, is_dragged: false });
        self.interface.iter_mut().for_each(|interface| interface.bag.close());
        true
    }

    /// Moves the outline. The arrows and the sticks steer it, and not the player.
    pub(super) fn steer_building(
        &mut self,
        input: &mut Input,
        level: &Level,
        graph: &Graph,
        window: Vec2,
    ) {
        let (world, pointer) = (&level.world, self.keys.pointer);
        let dragged = self.bag().and_then(|bag| bag.dragged_off_the_hotbar(&world.storage));
        self.building.take_if(|it| it.is_dragged && dragged != Some(it.slot));
        if let (Some(slot), None) = (dragged.filter(|_| *level.manager.can_build), self.building) {
            let (at, pointer) = (Vec3::zeros(), Vec2::repeat(-1.0));
            self.building =
                Some(Building { slot, site: None, at, judged_at: 0, pointer, is_dragged: true });
        }
        let is_covered = self.is_in_bag() || self.shown.is_some();
        self.building.take_if(|it| is_covered || builds(level, it.slot).is_none());
        let Some((building, builds)) =
            self.building.as_mut().and_then(|it| builds(level, it.slot).map(|own| (it, own)))
        else {
            return;
        };

        if level.rig.orbits() {
            let (eye, forwards) = (level.frame.eye, level.frame.forwards());
            building.at = eye
                + forwards
                    * (world.terrain.first_along(eye, forwards, REACH).unwrap_or(REACH) - 0.1);
        } else if std::mem::replace(&mut building.pointer, pointer) != pointer
            && pointer.min() >= 0.0
        {
            building.at = world.plane.lift(level.frame.under(pointer, window));
        } else {
            let stick =
                if self.pad.in_use { std::mem::take(&mut input.movement) } else { Vec2::zeros() };
            let to = world.plane.flatten(building.at)
                + (std::mem::take(&mut input.steer) + stick) * (SPEED * DT);
            let (centre, half) = (level.frame.centre, level.frame.half);
            building.at = world.plane.lift(to.inf(&(centre + half)).sup(&(centre - half)));
        }
        let snapped = builds.snap(world.plane.flatten(building.at));
        let has_moved =
            building.site.is_none_or(|it| (world.plane.flatten(it.centre) - snapped).norm() > 0.01);
        if has_moved || world.tick >= building.judged_at + PATIENCE {
            (building.site, building.judged_at) =
                (level.site(building.slot, building.at, graph), world.tick);
        }
    }

    /// Builds or cancels, if that is what an event means. True if no one else should see it.
    pub(super) fn offer_to_building(
        &mut self,
        input: &WindowInput,
        play: &mut Play,
        ctx: &mut PluginContext,
    ) -> bool {
        let Some(Building { slot, mut at, is_dragged, .. }) = self.building else { return false };
        let is_let_go = matches!(
            input,
            WindowInput::Os(OsEvent::MouseInput { state: ButtonState::Released, .. })
        );
        let is_free = self.bag().is_some_and(|bag| bag.leaves_pointer(&play.level.world.storage));
        let (confirms, cancels) = match input.pressed() {
            _ if is_dragged => (is_let_go, false),
            Some(Key::Mouse(MouseButton::Left)) => (is_free, false),
            Some(
                Key::Board(KeyCode::Enter | KeyCode::NumpadEnter)
                | Key::Pad(PadButton::South | PadButton::West),
            ) => (true, false),
            Some(
                Key::Mouse(MouseButton::Right)
                | Key::Board(KeyCode::Escape)
                | Key::Pad(PadButton::East),
            ) => (false, true),
            _ => (false, false),
        };
        if confirms {
            // The pointer may have moved since the last tick.
            if let (Some(ui), WindowInput::Os(OsEvent::MouseInput { .. }), false) =
                (self.ui(ctx), input, play.level.rig.orbits())
            {
                at = play
                    .level
                    .world
                    .plane
                    .lift(play.level.frame.under(self.keys.pointer, ui.screen_size()));
            }
            let before = play.level.world.storage.revision;
            self.command(Command::Build { slot, at }, play, ctx);
            self.building.take_if(|_| play.level.world.storage.revision != before);
        }
        self.building.take_if(|_| cancels);
        (confirms || cancels) && !is_dragged
    }
}
