//! Times a full chest of 1,000 slots in a 1920 by 1080 window: all of a frame's work but the GPU's.

mod timing;

use everspawn::{
    Stage,
    inventory::{Container, SlotId, Storage},
    prelude::*,
    ui::{Theme, bag::InventoryWidget},
};
use fyrox::gui::{
    UserInterface,
    message::{ButtonState, MouseButton, OsEvent},
};
use timing::{report, time};

fn main() {
    let (stage, window) = (Stage::empty(), Vec2::new(1920.0, 1080.0));
    for slot_size in [48.0, 20.0] {
        let mut chest = Container { slot_size, ..Container::new("chest", 40, 25) };
        for (slot, index) in chest.slots.iter_mut().zip(0..) {
            slot.put(
                &stage.stack(["Feather", "Cheese", "Bone"][index as usize % 3], 2 + index % 17),
            );
        }
        let storage =
            Storage { containers: vec![Container::new("bag", 6, 4), chest], ..Storage::default() };
        let (mut openings, mut drags) = (Vec::new(), Vec::new());
        for _ in 0..9 {
            // A new font each time, so that every opening has its letters to draw.
            let (mut ui, theme) = (UserInterface::new(window), Theme::new(stage.assets()));
            let mut widget = InventoryWidget::new(&mut ui, &theme);
            let mut frame = |widget: &mut InventoryWidget, event: Option<OsEvent>| {
                if let Some(event) = event {
                    ui.process_os_event(&event);
                    widget.handle(&event, &storage);
                }
                widget.show(&mut ui, &theme, Some(&storage));
                while ui.poll_message().is_some() {}
                ui.update(window, DT, &Default::default());
            };
            openings.push(time(|| {
                widget.open(&storage, Some(1));
                frame(&mut widget, None);
            }));
            let start = widget.pixel_of(SlotId { container: 1, slot: 0 }, &storage).unwrap();
            frame(&mut widget, Some(OsEvent::CursorMoved { position: start }));
            frame(
                &mut widget,
                Some(OsEvent::MouseInput {
                    button: MouseButton::Left,
                    state: ButtonState::Pressed,
                }),
            );
            for step in 1..300 {
                let position = start + Vec2::new(3.0, 2.0) * step as f32;
                drags.push(time(|| frame(&mut widget, Some(OsEvent::CursorMoved { position }))));
            }
            assert!(widget.is_dragging());
        }
        report(&format!("slots of {slot_size} points, opening"), openings);
        report(&format!("slots of {slot_size} points, a frame of a drag"), drags);
    }
}
