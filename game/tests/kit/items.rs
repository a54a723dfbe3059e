//! What the tests of equipment, loot and crafting share.

pub use everspawn::inventory::*;

use everspawn::stats::{Change, Stat};

pub fn item(id: &str, change: impl FnOnce(&mut Item)) -> Item {
    let mut item = Item { id: id.into(), name: id.into(), ..Item::default() };
    change(&mut item);
    item
}

pub fn effects(change: impl FnOnce(&mut ItemEffects)) -> ItemEffects {
    let mut effects = ItemEffects { reactions: Vec::new(), ..ItemEffects::default() };
    change(&mut effects);
    effects
}

/// One that rolls some health.
pub fn ring(worst: f32, best: f32) -> Item {
    let range = ModifierRange { stat: Stat::Health, change: Change::Flat, worst, best };
    item("Ring", |it| {
        (it.category, it.behaviour) = ("ring".into(), effects(|it| it.rolled.push(range)).into())
    })
}

pub fn stack(item: &Item, count: u32) -> Stack {
    Stack { item: item.clone().into(), count }
}

pub fn asset(item: &Item) -> Option<ItemResource> {
    Some(ItemResource::new_embedded(item.clone()))
}

pub fn at(container: usize, slot: usize) -> SlotId {
    SlotId { container, slot }
}

/// A bag of one row, and then some other containers.
pub fn storage(slots: usize, others: impl IntoIterator<Item = Container>) -> Storage {
    let containers = [Container::new(Container::BAG, slots, 1)].into_iter().chain(others).collect();
    Storage { containers, ..Storage::default() }
}
