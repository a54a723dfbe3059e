//! Equipment, loot, a shop and crafting in a plain Fyrox game. It uses only the inventory crate, and
//! the files in `data`. F1, F2 and F3 open the chest, the shop and the workbench.

use everspawn_inventory::{
    Catalog, Container, InventoryKind, LootTable, Recipe, Request, Stack, Storage,
    bag::{InventoryWidget, Response},
    draw::Theme,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::Vector2, futures::executor::block_on, reflect::prelude::*, visitor::prelude::*,
    },
    engine::{GraphicsContextParams, executor::Executor},
    event::Event,
    event_loop::EventLoop,
    graph::SceneGraph,
    gui::{
        UserInterface,
        message::{ButtonState, KeyCode, OsEvent},
    },
    plugin::{
        Plugin, PluginContext, PluginRegistrationContext,
        error::{GameError, GameResult},
    },
    utils::translate_event,
};
use std::error::Error;

const CHEST: usize = 2;
const KEYS: [KeyCode; 3] = [KeyCode::F1, KeyCode::F2, KeyCode::F3];

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable, hide_all)]
struct Smithy {
    #[visit(skip)]
    storage: Storage,
    #[visit(skip)]
    view: Option<(InventoryWidget, Theme)>,
}

fn load_storage(assets: &ResourceManager) -> Result<Storage, Box<dyn Error>> {
    let catalog = Catalog::load(assets)?;
    let some = |id: &str, count| {
        let item = catalog.get(id).ok_or(format!("no item has the id {id}"))?.clone();
        Ok::<_, String>(Stack { item, count })
    };

    let mut chest = Container::new("Chest", 3, 2);
    chest.loot.0 = Some(block_on(assets.request::<LootTable>("data/loot/Prize.loot"))?);
    let mut shop = Container { kind: InventoryKind::Shop, ..Container::new("Shop", 3, 2) };
    shop.slots[0].stack = Some(some("Scrap", 20)?);
    shop.slots[0].price = Some(5);
    let recipe = block_on(assets.request::<Recipe>("data/recipes/Vest.recipe"))?;
    let bench = Container::new("Workbench", 3, 1).offering([recipe.data_ref().read()?]);
    let mut bag = Container { title: "Bag".into(), ..Container::new(Container::BAG, 5, 3) };
    bag.add(&some("Scrap", 5)?);

    let worn = Container::equipment(&["head", "body", "trinket", "trinket"]);
    let containers = vec![bag, worn, chest, shop, bench];
    Ok(Storage { containers, catalog, purse: 30, ..Storage::default() })
}

impl Smithy {
    fn load(&mut self, ctx: PluginContext) -> Result<(), Box<dyn Error>> {
        self.storage = load_storage(ctx.resource_manager)?;
        let asset = block_on(ctx.resource_manager.request::<UserInterface>("data/ui/bag.ui"))?;
        let (source, mut ui) = (asset.data_ref(), UserInterface::new(Vector2::new(800.0, 600.0)));
        let (page, _) = source.find_by_name_from_root("Page").ok_or("no widget is named Page")?;
        let (page, _) = source.copy_node_to(page, &mut ui, &mut |_, _, _| {});

        let theme = Theme::new(ctx.resource_manager);
        let mut widget = InventoryWidget::with_page(page, &mut ui, &theme);
        widget.open(&self.storage, None);
        ctx.user_interfaces.add(ui);
        self.view = Some((widget, theme));
        Ok(())
    }

    fn handle(&mut self, event: &OsEvent) -> Option<()> {
        let Self { storage, view } = self;
        let (widget, _) = view.as_mut()?;
        let request = match (widget.handle(event, storage), event) {
            (Response::Asks(request), _) => request,
            (_, OsEvent::KeyboardInput { button, state: ButtonState::Pressed, .. }) => {
                let other = CHEST + KEYS.iter().position(|key| key == button)?;
                widget.open(storage, Some(other));
                Request::Open(other)
            }
            _ => return None,
        };
        if storage.rearrange(request) {
            let worn: Vec<_> = storage.worn().map(|(_, stack)| &stack.item.id).collect();
            println!("{} coins, wearing {worn:?}, owning {:?}", storage.purse, storage.totals());
        }
        Some(())
    }
}

impl Plugin for Smithy {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        everspawn_inventory::register(&ctx);
        Ok(())
    }

    fn init(&mut self, _: Option<&str>, ctx: PluginContext) -> GameResult {
        self.load(ctx).map_err(|cause| GameError::str(cause.to_string()))
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        let Some((widget, theme)) = &mut self.view else { return Ok(()) };
        widget.wait(ctx.dt);
        widget.show(ctx.user_interfaces.first_mut(), theme, Some(&self.storage));
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _: PluginContext) -> GameResult {
        if let Event::WindowEvent { event, .. } = event
            && let Some(event) = translate_event(event)
        {
            self.handle(&event);
        }
        Ok(())
    }
}

fn main() {
    let mut executor =
        Executor::from_params(EventLoop::new().ok(), GraphicsContextParams::default());
    executor.add_plugin(Smithy::default());
    executor.run();
}
