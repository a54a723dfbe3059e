//! The `.item` asset, and stacks of it.

use super::{Instance, ItemBehaviour, ItemKey, Property, Rarity, migration::migrate};
use crate::{
    engine::{AnyOf, DataAsset, Dice, asset_name, data_asset},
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
        #[reflect(tag = "text")]
        name: String = "New item".into(),
        /// The text of its tooltip.
        #[reflect(tag = "text")]
        description: String = String::new(),
        /// Its picture, in the bag and on the ground.
        icon: Option<TextureResource> = None,
        /// The most that one slot holds, or the highest rank of an upgrade.
        #[reflect(min_value = 1.0)]
        stack_limit: u32 = 20,
        /// A group, such as "potion". A Slot can accept it, and sorting keeps it together.
        #[reflect(tag = "text")]
        category: String = "loot".into(),
        /// Its colour in the bag and on the ground. A loot table may raise it.
        rarity: Rarity = Rarity::Common,
        /// How the player keeps it.
        kind: ItemKind = ItemKind::Carried,
        /// What it does.
        behaviour: AnyOf<dyn ItemBehaviour> = AnyOf::default(),
        /// Seconds from using one until another can be used.
        #[reflect(min_value = 0.0, step = 0.5)]
        cooldown: f32 = 0.0,
        /// How many times it serves before it is gone. With 0, a use takes it and nothing wears it.
        charges: u32 = 0,
        /// What takes one of those charges.
        wear: Wear = Wear::OnUse,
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
        /// A prefab that is on the player while they wear it in a 2D level. A Weapon in it takes the
        /// place of the player's own with that trigger.
        worn: Option<ModelResource> = None,
        /// The same, in a 3D level.
        worn_3d: Option<ModelResource> = None,
        /// What is this very item's own. An asset has nothing here.
        #[visit(skip)]
        #[reflect(hidden)]
        instance: Instance = Instance::default(),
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

choice! {
    /// What takes one of an item's charges.
    Wear = "6c1e9a37-42d8-4b5f-9e70-d3a8f1b62c45" {
        /// Each use.
        #[default]
        OnUse,
        /// Each attack of the player who wears it.
        OnAttack,
        /// Each hit on the player who wears it, but at most two a second.
        WhenHurt,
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

    /// The higher of its asset's and its own.
    pub fn rarity(&self) -> Rarity {
        self.rarity.max(self.instance.rarity)
    }

    /// None if it has no charges. It is never 0: the last one takes the item with it.
    pub fn charges_left(&self) -> Option<u32> {
        (self.charges > 0).then(|| self.charges.saturating_sub(self.instance.spent).max(1))
    }

    /// What it gives while it is worn: what all of its kind do, and then what it has rolled.
    pub fn properties(&self) -> Vec<Property> {
        [self.behaviour.properties(), self.instance.rolls.clone()].concat()
    }

    /// Whether it has ranges, and no numbers from them yet.
    pub fn needs_rolls(&self) -> bool {
        self.instance.rolls.is_empty() && self.takes_a_slot() && !self.behaviour.ranges().is_empty()
    }

    /// What saves know it by.
    pub fn key(&self) -> ItemKey {
        ItemKey { id: self.id.clone(), instance: self.instance.clone() }
    }

    /// The same kind of item, with other things of its own.
    pub fn with(self: &Arc<Self>, mut instance: Instance) -> Arc<Self> {
        if instance.rarity <= self.rarity {
            instance.rarity = Rarity::Common;
        }
        if instance == self.instance {
            self.clone()
        } else {
            Arc::new(Self { instance, ..Self::clone(self) })
        }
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

    /// Whether it would stack with an item.
    pub fn is(&self, item: &Item) -> bool {
        self.item.id == item.id && self.item.instance == item.instance
    }

    /// The same, with numbers from the item's ranges, unless it has some.
    pub fn rolled(&self, dice: &mut Dice) -> Self {
        let Self { item, count } = self;
        if !item.needs_rolls() {
            return self.clone();
        }
        let extra = item.rarity() as u8 - item.rarity as u8;
        let rolls = item.behaviour.ranges().iter().map(|range| range.roll(extra, dice)).collect();
        Self { item: item.with(Instance { rolls, ..item.instance.clone() }), count: *count }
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

    /// Some of the item that a key names, as many as a stack can count. None if it is unknown.
    pub fn stack(&self, key: &ItemKey, count: u64) -> Option<Stack> {
        let item = self.get(&key.id)?.with(key.instance.clone());
        Some(Stack { item, count: u32::try_from(count).unwrap_or(u32::MAX) })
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
