//! The widget alone, in a fyrox-ui interface. `tests/` drives it inside the whole game.

use crate::{
    assert_near,
    items::{ring, stack},
    project,
};
use everspawn::{
    Stage,
    inventory::{Container, Inventory, Item, Slot, SlotId, Stack, Storage},
    prelude::*,
    ui::{
        Shape, Theme,
        bag::{InventoryWidget, Response},
        controls::{ItemGrid, ItemSlot, ItemTooltip, picture_of},
        draw, scale_for,
    },
};
use fyrox::gui::{
    UserInterface,
    canvas::CanvasBuilder,
    draw::CommandTexture,
    message::{ButtonState, KeyCode, OsEvent},
    widget::WidgetBuilder,
};

struct Bench {
    ui: UserInterface,
    theme: Theme,
    widget: InventoryWidget,
    storage: Storage,
    stage: Stage,
}

impl Bench {
    fn new(window: Vec2, columns: usize, rows: usize) -> Self {
        let stage = project::empty();
        let (mut ui, theme) = (UserInterface::new(window), Theme::new(stage.assets()));
        let containers = vec![Container::new("bag", 6, 4), Container::new("chest", columns, rows)];
        let storage = Storage { containers, ..Storage::default() };
        let mut widget = InventoryWidget::new(&mut ui, &theme);
        widget.open(&storage, Some(1));
        Self { ui, theme, widget, storage, stage }
    }

    fn draw(&mut self) -> Vec<Shape> {
        self.widget.show(&mut self.ui, &self.theme, Some(&self.storage));
        while self.ui.poll_message().is_some() {}
        self.ui.update(self.ui.screen_size(), DT, &Default::default());
        self.ui.nodes().iter().filter_map(picture_of).flat_map(|it| it.shapes.clone()).collect()
    }

    /// The size of the last text drawn, and the width that it took.
    fn last_text(&self) -> (f32, f32) {
        let commands = self.ui.drawing_context.get_commands().iter().rev();
        let mut texts = commands.filter_map(|command| match &command.texture {
            CommandTexture::Font { height, .. } => Some((height.0, command.bounds.w())),
            _ => None,
        });
        texts.next().unwrap()
    }
}

#[test]
fn the_grid_the_icon_and_the_count_have_their_sizes_in_any_window() {
    for window in
        [[960.0, 600.0], [800.0, 600.0], [3840.0, 2160.0], [500.0, 1400.0]].map(Vec2::from)
    {
        let (mut bench, scale) = (Bench::new(window, 5, 3), scale_for(window));
        let icon = bench.stage.stack("HP", 1).item.icon.clone();
        let item = std::sync::Arc::new(Item {
            icon: icon.clone(),
            stack_limit: u32::MAX,
            ..Item::default()
        });
        for count in [1, 2, 123_456] {
            bench.storage.containers[1].slots[7].stack = Some(Stack { item: item.clone(), count });
            let shapes = bench.draw();
            let drawn = shapes.iter().find_map(|shape| match shape {
                Shape::Picture { area, texture, .. } if Some(texture) == icon.as_ref() => {
                    Some(area.w())
                }
                _ => None,
            });
            assert_near(drawn.unwrap(), 0.7 * 48.0, 0.51);
            let (size, width) = bench.last_text();
            match count {
                1 => assert!(!matches!(shapes.last(), Some(Shape::Text { .. }))),
                2 => assert_near(size, 24.0 * scale, 0.51),
                _ => assert!(size < 16.0 * scale && width <= 48.0, "{size} {width}"),
            }
        }
        let layouts = bench.widget.layouts(&bench.storage);
        assert_eq!(layouts[1].grid.size, Vec2::new(5.0 * 48.0 + 6.0 * 4.0, 3.0 * 48.0 + 4.0 * 4.0));
        assert!(layouts[0].frame.right_bottom_corner().x < layouts[1].frame.x());
        assert!(layouts[1].frame.right_bottom_corner() * scale < window);
    }
}

#[test]
fn a_grid_too_big_for_the_window_scrolls_by_wheel_and_by_keys() {
    let mut bench = Bench::new(Vec2::new(960.0, 600.0), 40, 25);
    bench.draw();
    let chest = |bench: &Bench| {
        bench
            .widget
            .layouts(&bench.storage)
            .into_iter()
            .find(|layout| layout.container == 1)
            .unwrap()
    };
    assert!(chest(&bench).frame.right_bottom_corner() < Vec2::new(960.0, 600.0));
    let position = bench.widget.pixel_of(SlotId { container: 1, slot: 0 }, &bench.storage).unwrap();
    bench.widget.handle(&OsEvent::CursorMoved { position }, &bench.storage);
    bench.widget.handle(&OsEvent::MouseWheel(0.0, -3.0), &bench.storage);
    assert_eq!(chest(&bench).slot_at(position).unwrap().slot, 3 * 40);

    for button in [KeyCode::ArrowDown, KeyCode::ArrowRight].repeat(45) {
        bench.widget.handle(
            &OsEvent::KeyboardInput { button, state: ButtonState::Pressed, text: String::new() },
            &bench.storage,
        );
    }
    assert_eq!(chest(&bench).visible().last().unwrap().0.slot, 999);
}

#[test]
fn a_name_in_hangul_is_drawn_with_a_system_font() {
    let mut bench = Bench::new(Vec2::new(960.0, 600.0), 2, 2);
    bench.storage.containers[1].title = "물약".into();
    bench.draw();
    let mut font = bench.theme.font.data_ref();
    let [letter, other, missing] = ['물', '약', '\u{10fffd}'].map(|letter| {
        font.glyph(letter, 20.0).map(|glyph| (glyph.bitmap_width, glyph.bitmap_height))
    });
    assert!(letter != missing && other != missing, "no Hangul font is installed");
}

fn press(bench: &mut Bench, button: KeyCode, text: &str) {
    let event = OsEvent::KeyboardInput { button, state: ButtonState::Pressed, text: text.into() };
    bench.ui.process_os_event(&event);
    if let Response::Asks(request) = bench.widget.handle(&event, &bench.storage) {
        bench.storage.rearrange(request);
    }
    bench.draw();
    bench.draw();
}

#[test]
fn a_search_leaves_only_what_it_finds_and_takes_the_keys_while_it_is_typed() {
    let mut bench = Bench::new(Vec2::new(960.0, 600.0), 40, 25);
    for (slot, id) in [(3, "Bone"), (700, "Truffle"), (999, "Truffle")] {
        bench.storage.containers[1].slots[slot].put(&bench.stage.stack(id, 1));
    }
    bench.draw();
    press(&mut bench, KeyCode::KeyF, "f");
    [(KeyCode::KeyR, "R"), (KeyCode::KeyU, "u")]
        .into_iter()
        .for_each(|(key, text)| press(&mut bench, key, text));
    let shown = |bench: &Bench| {
        Vec::from_iter(bench.widget.layouts(&bench.storage)[1].visible().map(|(it, _)| it.slot))
    };
    assert_eq!(shown(&bench), [700, 999]);
    for key in [
        KeyCode::Enter,
        KeyCode::Tab,
        KeyCode::ArrowRight,
        KeyCode::Enter,
        KeyCode::Tab,
        KeyCode::Enter,
    ] {
        press(&mut bench, key, "");
    }
    assert_eq!((shown(&bench), bench.storage.carried().count()), (vec![700], 1));
}

#[test]
fn a_designers_page_of_single_slots_is_worked_by_keys_and_compares_gear() {
    let mut bench = Bench::new(Vec2::new(960.0, 600.0), 1, 1);
    bench.ui = UserInterface::new(Vec2::new(960.0, 600.0));
    let ctx = &mut bench.ui.build_ctx();
    let place = |x, y| WidgetBuilder::new().with_desired_position(Vec2::new(x, y));
    let mut bag = ItemGrid::default();
    (bag.columns, bag.slot_size, bag.slots.look.color) = (12, 30.0, draw::RED);
    let mut second = ItemSlot::default();
    second.slot = 1;
    let controls = [
        bag.build(place(300.0, 100.0), ctx),
        ItemSlot::default().build(place(100.0, 100.0), ctx),
        second.build(place(100.0, 200.0), ctx),
        ItemTooltip::default().build(place(0.0, 0.0), ctx),
    ];
    let page =
        CanvasBuilder::new(WidgetBuilder::new().with_children(controls)).build(ctx).to_base();
    bench.widget = InventoryWidget::with_page(page, &mut bench.ui, &bench.theme);
    bench.storage.containers[1] = Container::equipment(&["hat", "ring"]);
    [5.0, 8.0].into_iter().for_each(|it| _ = bench.storage.collect(&stack(&ring(it, it), 1)));
    bench.widget.open(&bench.storage, None);
    assert!(
        bench
            .draw()
            .iter()
            .any(|it| matches!(it, Shape::Fill { color: draw::RED, area, .. } if area.w() == 30.0))
    );

    for key in [
        KeyCode::Enter,
        KeyCode::ArrowLeft,
        KeyCode::ArrowDown,
        KeyCode::Enter,
        KeyCode::Tab,
        KeyCode::ArrowRight,
    ] {
        press(&mut bench, key, "");
    }
    assert_eq!(
        bench.widget.pixel_of(bench.storage.worn().next().unwrap().0, &bench.storage),
        Some(Vec2::new(124.0, 224.0))
    );
    let texts = Vec::from_iter(
        bench
            .draw()
            .into_iter()
            .filter_map(|it| if let Shape::Text { text, .. } = it { Some(text) } else { None }),
    );
    assert!(
        ["+8 health", "+3", "Right-click to wear"].iter().all(|it| texts.contains(&it.to_string())),
        "{texts:?}"
    );
}

#[test]
fn a_gamepad_searches_for_the_category_that_it_is_on() {
    use everspawn::engine::input::PadButton::{LeftTrigger, RightThumb};
    let mut bench = Bench::new(Vec2::new(960.0, 600.0), 8, 7);
    for (slot, id) in [(0, "HP"), (1, "Bone"), (50, "MP")] {
        bench.storage.containers[1].slots[slot].put(&bench.stage.stack(id, 1));
    }
    bench.draw();
    let shown = [LeftTrigger, RightThumb, RightThumb].map(|button| {
        bench.widget.press_pad(button, &bench.storage);
        bench.draw();
        bench.draw();
        bench.widget.layouts(&bench.storage)[1].visible().count()
    });
    assert_eq!(shown, [56, 2, 56]);
}

#[test]
fn a_slot_prefab_gives_its_slots_their_colour_or_picture_and_what_they_accept() {
    let mut bench = Bench::new(Vec2::new(960.0, 600.0), 1, 1);
    let icon = bench.stage.stack("Bone", 1).item.icon.clone();
    for picture in [None, icon] {
        let prefab = crate::altered(&bench.stage.prefab("Slot"), |root| {
            let slot = crate::script_of::<Slot>(root);
            (slot.look.color, slot.look.picture) = (draw::LIME, picture.clone());
            slot.accepts.push("potion".into());
        });
        bench.stage.build(None, &Default::default(), |set| {
            set.place("Chest", 0.0, 0.0);
            let chest = set.script::<Inventory>();
            (*chest.columns, *chest.rows, *chest.slot) = (3, 2, Some(prefab));
        });
        bench.storage.containers[1] = bench.stage.world().storage.containers[0].clone();
        let is_a_back = |shape: &Shape| match shape {
            Shape::Fill { color, .. } => picture.is_none() && *color == draw::LIME,
            Shape::Picture { texture, .. } => Some(texture) == picture.as_ref(),
            _ => false,
        };
        assert_eq!(bench.draw().into_iter().filter(is_a_back).count(), 6);
        let added =
            ["Bone", "HP"].map(|id| bench.storage.containers[1].add(&bench.stage.stack(id, 1)));
        assert_eq!(added, [0, 1]);
    }
}
