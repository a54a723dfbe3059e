//! The gamepads that are plugged in, which together act as one.

use super::PadButton;
use super::pad::{PUSHED, PadAxis, PadInput};
use fyrox::gui::message::ButtonState::{Pressed, Released};
use gilrs::{
    EventType, Filter, Gilrs, GilrsBuilder,
    ev::filter::{Jitter, axis_dpad_to_button},
};

/// Where a trigger that is an axis, from -1 to 1, counts as pulled and as let go. Both are above 0,
/// where that axis rests on a pad that has a stick on it.
const TRIGGER_PULLED: f32 = 0.3;
const TRIGGER_FREED: f32 = 0.1;

/// The system's gamepads. Where it cannot give any, there are none.
#[derive(Debug)]
pub struct Devices(Option<Gilrs>);

impl Devices {
    pub fn open() -> Self {
        // The library's filters include a dead zone, and `Pad` has its own.
        Self(GilrsBuilder::new().with_default_filters(false).set_update_state(false).build().ok())
    }

    /// What has happened since the last call, with the number of its pad.
    pub fn events(&mut self) -> Vec<(usize, PadInput)> {
        let Some(pads) = &mut self.0 else { return Vec::new() };
        let mut ours = Vec::new();
        while let Some(event) =
            pads.next_event().filter_ev(&axis_dpad_to_button, pads).filter_ev(&Jitter::new(), pads)
        {
            pads.update(&event);
            let input = match event.event {
                EventType::ButtonPressed(button, _) if let Some(button) = known(button) => {
                    PadInput::Button(button, Pressed)
                }
                EventType::ButtonReleased(button, _) if let Some(button) = known(button) => {
                    PadInput::Button(button, Released)
                }
                EventType::AxisChanged(axis, value, _) => PadInput::Axis(axis, value),
                EventType::Disconnected => PadInput::Unplugged,
                _ => continue,
            };
            ours.push((event.id.into(), input));
        }
        ours
    }
}

fn known(button: gilrs::Button) -> Option<PadButton> {
    use gilrs::Button::*;
    Some(match button {
        South => PadButton::South,
        East => PadButton::East,
        North => PadButton::North,
        West => PadButton::West,
        LeftTrigger => PadButton::LeftTrigger,
        LeftTrigger2 => PadButton::LeftTrigger2,
        RightTrigger => PadButton::RightTrigger,
        RightTrigger2 => PadButton::RightTrigger2,
        Select => PadButton::Select,
        Start => PadButton::Start,
        LeftThumb => PadButton::LeftThumb,
        RightThumb => PadButton::RightThumb,
        DPadUp => PadButton::DPadUp,
        DPadDown => PadButton::DPadDown,
        DPadLeft => PadButton::DPadLeft,
        DPadRight => PadButton::DPadRight,
        _ => return None,
    })
}

/// What is held on each pad, by its number.
#[derive(Debug, Default)]
pub struct Pads {
    buttons: Vec<(usize, PadButton)>,
    axes: Vec<(usize, PadAxis, f32)>,
    last_used: Option<usize>,
}

impl Pads {
    /// Takes an event of one pad, and gives the events of all of them as one.
    pub fn merge(&mut self, pad: usize, input: PadInput) -> Vec<PadInput> {
        match input {
            PadInput::Axis(axis @ (PadAxis::LeftZ | PadAxis::RightZ), value) => {
                // A pad that no mapping is known for has its triggers on these.
                let is_left = axis == PadAxis::LeftZ;
                let trigger =
                    if is_left { PadButton::LeftTrigger2 } else { PadButton::RightTrigger2 };
                let was_pulled = self.buttons.contains(&(pad, trigger));
                let is_pulled = value > if was_pulled { TRIGGER_FREED } else { TRIGGER_PULLED };
                Vec::from_iter(
                    (is_pulled != was_pulled)
                        .then(|| self.press(pad, trigger, is_pulled))
                        .flatten(),
                )
            }
            PadInput::Axis(axis, value) => {
                self.axes.retain(|&(own, other, _)| (own, other) != (pad, axis));
                self.axes.push((pad, axis, value));
                self.last_used = (value.abs() > PUSHED).then_some(pad).or(self.last_used);
                vec![self.furthest(axis)]
            }
            PadInput::Button(button, state) => {
                Vec::from_iter(self.press(pad, button, state == Pressed))
            }
            PadInput::Unplugged => self.unplug(pad),
        }
    }

    /// A button stays down while any pad holds it.
    fn press(&mut self, pad: usize, button: PadButton, is_down: bool) -> Option<PadInput> {
        self.buttons.retain(|&held| held != (pad, button));
        if is_down {
            self.buttons.push((pad, button));
            self.last_used = Some(pad);
        }
        let is_held = self.buttons.iter().any(|&(_, held)| held == button);
        (is_down == is_held)
            .then_some(PadInput::Button(button, if is_down { Pressed } else { Released }))
    }

    /// An idle pad's stick that trembles must not outvote one that is pushed.
    fn furthest(&self, axis: PadAxis) -> PadInput {
        let values = self.axes.iter().filter(|(_, own, _)| *own == axis).map(|(.., value)| *value);
        PadInput::Axis(axis, values.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0))
    }

    /// Only the loss of the pad in the player's hands is passed on as such.
    fn unplug(&mut self, pad: usize) -> Vec<PadInput> {
        let held: Vec<_> = self.buttons.iter().copied().filter(|(own, _)| *own == pad).collect();
        let tilted: Vec<_> = self.axes.extract_if(.., |(own, ..)| *own == pad).collect();
        let mut events: Vec<_> =
            held.into_iter().filter_map(|(_, button)| self.press(pad, button, false)).collect();
        events.extend(tilted.into_iter().map(|(_, axis, _)| self.furthest(axis)));
        events.extend(self.last_used.take_if(|used| *used == pad).map(|_| PadInput::Unplugged));
        events
    }
}
