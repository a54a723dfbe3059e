//! A bag and a chest in a plain Fyrox game. It needs no file and nothing else of the kit.

use everspawn::{
    inventory::{Container, Item, Stack, Storage},
    ui::{
        Theme,
        bag::{InventoryWidget, Response},
    },
};
use fyrox::{
    core::{algebra::Vector2, reflect::prelude::*, visitor::prelude::*},
    engine::{GraphicsContextParams, executor::Executor},
    event::{Event, WindowEvent},
    event_loop::EventLoop,
    gui::UserInterface,
    plugin::{Plugin, PluginContext, error::GameResult},
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    utils::translate_event,
};

const CHEST: usize = 1;

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Locker {
    #[visit(skip)]
    storage: Storage,
    #[visit(skip)]
    view: Option<(InventoryWidget, Theme)>,
}

/// A game would load its icons from files.
fn paint_pots(name: &str, color: [u8; 4], count: u32) -> Stack {
    let size = TextureKind::Rectangle { width: 1, height: 1 };
    let icon = Texture::from_bytes(size, TexturePixelKind::RGBA8, color.into());
    let icon = icon.map(TextureResource::new_embedded);
    let item = Item { id: name.into(), name: format!("{name} paint"), icon, ..Item::default() };
    Stack { item: item.into(), count }
}

impl Plugin for Locker {
    fn init(&mut self, _: Option<&str>, ctx: PluginContext) -> GameResult {
        let (mut bag, chest) =
            (Container::new(Container::BAG, 4, 3), Container::new("chest", 4, 3));
        bag.add(&paint_pots("Red", [220, 60, 50, 255], 27));
        bag.add(&paint_pots("Blue", [60, 120, 220, 255], 5));
        self.storage.containers = vec![bag, chest];

        let (mut ui, theme) =
            (UserInterface::new(Vector2::new(800.0, 600.0)), Theme::new(ctx.resource_manager));
        let mut widget = InventoryWidget::new(&mut ui, &theme);
        widget.open(&self.storage, Some(CHEST));
        ctx.user_interfaces.add(ui);
        self.view = Some((widget, theme));
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        let Some((widget, theme)) = &mut self.view else { return Ok(()) };
        widget.wait(ctx.dt);
        widget.show(ctx.user_interfaces.first_mut(), theme, Some(&self.storage));
        if !widget.is_open() {
            ctx.loop_controller.exit();
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _: PluginContext) -> GameResult {
        let (Some((widget, _)), Event::WindowEvent { event, .. }) = (&mut self.view, event) else {
            return Ok(());
        };
        if *event == WindowEvent::Focused(false) {
            widget.cancel();
        }
        let response = translate_event(event).map(|event| widget.handle(&event, &self.storage));
        if let Some(Response::Asks(request)) = response
            && self.storage.rearrange(request)
        {
            let stacks = self.storage.containers[CHEST].slots.iter().flat_map(|slot| &slot.stack);
            println!("The chest holds {} pots", stacks.map(|stack| stack.count).sum::<u32>());
        }
        Ok(())
    }
}

fn main() {
    let mut executor =
        Executor::from_params(EventLoop::new().ok(), GraphicsContextParams::default());
    executor.add_plugin(Locker::default());
    executor.run();
}
