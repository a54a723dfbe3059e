//! Times a full chest of 1,000 slots, and a full bag of 40,000, in a 1920 by 1080 window: all of a frame's work but the GPU's.

mod timing;

use everspawn::{
    Stage,
    inventory::{Container, Inventory, SlotId, Storage},
    prelude::*,
    ui::{Theme, bag::InventoryWidget},
};
use fyrox::gui::{
    UserInterface,
    message::{ButtonState, MouseButton, OsEvent},
};
use timing::{report, time};

/// A tick of Farm with its hotbar, and opening the bag, for a full bag of some size.
fn bag_of(side: u32, window: Vec2) {
    let mut stage = Stage::level_with("farm", |set| {
        let (farmer, _) = set.scene.graph.find_by_name_from_root("Farmer").unwrap();
        let (bag, _) =
            set.scene.graph.find(farmer, &mut |it| it.has_script::<Inventory>()).unwrap();
        let bag = set.scene.graph[bag].try_get_script_mut::<Inventory>().unwrap();
        (*bag.columns, *bag.rows) = (side, side);
    });
    let bones = stage.stack("Bone", u32::MAX);
    stage.change(|level, _| level.world.storage.collect(&bones));
    let (mut ui, theme) = (UserInterface::new(window), Theme::new(stage.assets()));
    let mut widget = InventoryWidget::new(&mut ui, &theme);
    let mut frame = |widget: &mut InventoryWidget, stage: &Stage| {
        widget.show(&mut ui, &theme, Some(&stage.world().storage));
        while ui.poll_message().is_some() {}
        ui.update(window, DT, &Default::default());
    };
    let tick = |_| {
        time(|| {
            stage.tick();
            frame(&mut widget, &stage);
        })
    };
    report(&format!("a closed bag of {side} by {side}, a tick"), (0..1200).map(tick).collect());
    let open = |_| {
        widget.close();
        frame(&mut widget, &stage);
        time(|| {
            widget.open(&stage.world().storage, None);
            frame(&mut widget, &stage);
        })
    };
    report(&format!("a bag of {side} by {side}, opening"), (0..30).map(open).collect());
}

fn main() {
    let (stage, window) = (Stage::empty(), Vec2::new(1920.0, 1080.0));
    [9, 200].into_iter().for_each(|side| bag_of(side, window));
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
