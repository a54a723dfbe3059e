//! The `.item` asset, and stacks of it.

use super::{ItemBehaviour, migration::migrate};
use crate::{
    engine::{AnyOf, DataAsset, asset_name, data_asset},
    files::{self, name_key},
    prelude::*,
};
use fyrox::{
    asset::{Resource, manager::ResourceManager},
    resource::texture::TextureResource,
};
use std::{collections::BTreeMap, path::Path, sync::Arc};

record! {
    /// A kind of thing that the player can pick up.
    Item = "5d1c8e47-b2a9-4f36-9c71-e84a3b6d2f95" {
        /// The name that saves know it by. Keep it once players have the item. If it is empty,
        /// the file's name serves.
        id: String = String::new(),
        /// The name that the player sees.
        name: String = "New item".into(),
        /// The text of its tooltip.
        description: String = String::new(),
        /// Its picture, in the bag and on the ground.
        icon: Option<TextureResource> = None,
        /// The most that one slot holds, or the highest rank of an upgrade.
        #[reflect(min_value = 1.0)]
        stack_limit: u32 = 20,
        /// A group, such as "potion". A Slot can accept it, and sorting keeps it together.
        category: String = "loot".into(),
        /// How the player keeps it.
kind: ItemKind = ItemKind::Carried,
/// What it does.
behaviour: AnyOf<dyn ItemBehaviour> = AnyOf::default(),
        /// Coins that the shop asks for one. With 0 the shop does not stock it.
        price: u32 = 0,
        /// Coins by which the price of an upgrade rises with each rank.
        price_step: u32 = 0,
        /// Coins that the shop pays for one; never more than it asks. With 0 it does not buy it.
        worth: u32 = 0,
        /// Played when it is used.
        sound: Option<SoundBufferResource> = None,
        /// A prefab that appears on the player when it is used in a 2D level.
        flourish: Option<ModelResource> = None,
        /// The prefab with a Pickup script that carries it in a 3D level, in place of the level's.
        pickup_3d: Option<ModelResource> = None,
    }
}

choice! {
    /// How the player keeps an item.
    ItemKind = "84c55b31-69a9-447c-9aef-0cb823afad3a" {
        /// In a slot, until it is used.
        #[default]
        Carried,
        /// In the purse.
        Coin,
        /// Not at all: it is used as it is picked up.
        Instant,
        /// For good, in every level. Each one is a rank, up to its stack limit.
        Upgrade,
    }
}

// SAFETY: All that keeps an `Item` from being `Sync` is the `PhantomData<Model>` in its handles to
// prefabs. A handle is an `Arc` round a mutex, through which Fyrox's own threads share assets.
unsafe impl Sync for Item {}

/// An item as a field of a script.
pub type ItemResource = Resource<Item>;

impl Item {
    /// Whether it is kept in a slot.
    pub fn takes_a_slot(&self) -> bool {
        self.kind == ItemKind::Carried
    }

    /// Whether each one that the player gets is a rank that they keep in every level.
    pub fn is_upgrade(&self) -> bool {
        self.kind == ItemKind::Upgrade
    }

    /// Coins that the shop pays for one. More than its price would make coins from nothing.
    pub fn resale(&self) -> u32 {
        if self.price > 0 { self.worth.min(self.price) } else { self.worth }
    }

    /// The most that one slot holds; never 0.
    pub fn limit(&self) -> u32 {
        self.stack_limit.max(1)
    }
}

/// Some of one item.
#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    /// What it is.
    pub item: Arc<Item>,
    /// How many.
    pub count: u32,
}

impl Stack {
    /// A stack of an asset. None if the field is empty, the asset is broken or the count is 0.
    pub fn of(item: &Option<ItemResource>, count: u32) -> Option<Self> {
        let item = item.as_ref().filter(|_| count > 0)?.state().data_ref()?.clone();
        Some(Self { item: Arc::new(item), count })
    }

    /// Another amount of the same item.
    pub fn with_count(&self, count: u32) -> Self {
        Self { item: self.item.clone(), count }
    }

    /// Whether it holds this item.
    pub fn is(&self, item: &Item) -> bool {
        self.item.id == item.id
    }
}

/// The items that the game knows, by id in any letter case.
#[derive(Clone, Debug, Default)]
pub struct Catalog(BTreeMap<String, Arc<Item>>);

impl Catalog {
    /// Loads every `.item` of the project. A broken one, or an id used twice, is an error.
    pub fn load(assets: &ResourceManager) -> Result<Self, String> {
        let mut catalog = Self::default();
        for (path, asset) in Item::load_all(assets)? {
            let item = asset.data_ref().clone();
            if let Some(other) = catalog.0.insert(name_key(&item.id), Arc::new(item)) {
                return Err(format!(
                    "{}: another item has the id \"{}\" too",
                    path.display(),
                    other.id
                ));
            }
        }
        Ok(catalog)
    }

    /// The item with this id.
    pub fn get(&self, id: &str) -> Option<&Arc<Item>> {
        self.0.get(&name_key(id))
    }

    /// The first item that goes into the purse.
    pub fn coin(&self) -> Option<&Arc<Item>> {
        self.items().find(|item| item.kind == ItemKind::Coin)
    }

    /// Every item, in the order of their ids.
    pub fn items(&self) -> impl Iterator<Item = &Arc<Item>> {
        self.0.values()
    }
}

impl FromIterator<Item> for Catalog {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        Self(items.into_iter().map(|item| (name_key(&item.id), Arc::new(item))).collect())
    }
}

data_asset!(Item);

impl DataAsset for Item {
    const EXTENSION: [&str; 1] = ["item"];
    const BLOCK: &str = "Item";

    fn finish_loading(&mut self, path: &Path, file: &mut Visitor) {
        migrate(self, file);
        self.id = match self.id.trim() {
            "" => asset_name(path),
            id => files::composed(id),
        };
    }

    /// A game that has no behaviours at all has no use for an item's.
    fn needs_its_variants() -> bool {
        AnyOf::<dyn ItemBehaviour>::all().len() > 1
    }
}
