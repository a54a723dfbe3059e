//! The `.loot` asset: rolling it, and the chances that it comes to.

use super::{Instance, ItemResource, Rarity, SlotId, Stack, Storage};
use crate::{
    engine::{DataAsset, Dice, data_asset},
    prelude::*,
};
use fyrox::asset::Resource;
use std::{
    collections::{BTreeMap, HashMap},
    path::Path,
    sync::Arc,
};

/// The most rows that one roll may come to, those of inner tables included.
const MOST_ROWS: u64 = 10_000;
/// The most tables that may lie one within another.
const DEEPEST: usize = 32;

record! {
    /// What an enemy, a chest or a reaction may give.
    LootTable = "b36f8e04-c92a-47d1-85b3-0e7a4d19c6f2" {
        /// Each item's chance to come up at least once, with no luck.
        #[visit(skip)]
        chances: Chances = Chances {},
        /// How many times a row is picked by weight. The sure rows come besides.
        picks: u32 = 1,
        /// A row with no item and no table gives nothing.
        rows: Vec<LootRow> = vec![LootRow::default()],
    }
}

record! {
    /// Stands where the inspector lists a table's chances.
    Chances = "58e2c7a1-06bd-4f39-b48e-a71d3c95f260" {}
}

record! {
    /// One row of a loot table.
    LootRow = "2d79a4c8-e15f-4360-9cb2-84f0b6e7d153" {
        /// What it gives.
        item: Option<ItemResource> = None,
        /// Another table that it rolls.
        table: Option<LootResource> = None,
        /// The fewest of those items or rolls.
        least: u32 = 1,
        /// The most of them. If it is below the fewest, that counts.
        most: u32 = 1,
        /// It always comes up, whatever its weight.
        is_sure: bool = false,
        /// Its chance, against the sum of all rows that are not sure.
        #[reflect(min_value = 0.0)]
        weight: f32 = 1.0,
        /// Each point of the player's luck adds this share to its weight.
        #[reflect(step = 0.1)]
        per_luck: f32 = 0.0,
        /// What it gives is at least this rare, and so rolls better numbers.
        rarity: Rarity = Rarity::Common,
    }
}

/// A loot table as a field of a script.
pub type LootResource = Resource<LootTable>;

data_asset!(LootTable);

impl DataAsset for LootTable {
    const EXTENSION: [&str; 1] = ["loot"];
    const BLOCK: &str = "Loot";

    fn finish_loading(&mut self, _: &Path, _: &mut Visitor) {}
}

/// A table with its items and inner tables read. It is known to end.
#[derive(Debug)]
pub struct Loot {
    picks: u32,
    rows: Vec<Row>,
    /// The most rows that a roll can come to.
    size: u64,
    /// Its rows and those of its inner tables, each as often as it is named.
    all_rows: u64,
}

#[derive(Debug)]
struct Row {
    settings: LootRow,
    item: Option<Stack>,
    table: Option<Arc<Loot>>,
}

/// By each asset's key. One that is still being read has none.
type Known = HashMap<u64, Option<Arc<Loot>>>;

impl Loot {
    /// What an asset comes to, or what is wrong with it.
    pub fn read(asset: &LootResource) -> Result<Arc<Self>, String> {
        Self::read_within(asset, 0, &mut Known::new())
    }

    fn read_within(
        asset: &LootResource,
        depth: usize,
        known: &mut Known,
    ) -> Result<Arc<Self>, String> {
        if let Some(known) = known.get(&asset.key()) {
            return known.clone().ok_or("a loot table is within itself".into());
        }
        if depth == DEEPEST {
            return Err(format!("loot tables lie more than {DEEPEST} deep"));
        }
        known.insert(asset.key(), None);
        let LootTable { picks, rows, .. } =
            asset.state().data_ref().ok_or("a loot table is not loaded")?.clone();
        let row = |settings: LootRow| {
            let table = settings.table.as_ref().map(|it| Self::read_within(it, depth + 1, known));
            Ok(Row { item: Stack::of(&settings.item, 1), table: table.transpose()?, settings })
        };
        let rows = rows.into_iter().map(row).collect::<Result<Vec<_>, String>>()?;
        let sizes =
            |is_sure| rows.iter().filter(move |it| it.settings.is_sure == is_sure).map(Row::size);
        let picked = sizes(false).max().unwrap_or(1).saturating_mul(picks.into());
        let size = sizes(true).fold(picked, u64::saturating_add).max(1);
        let all_rows =
            rows.iter().map(|it| 1 + it.table.as_ref().map_or(0, |it| it.all_rows)).sum();
        if size.max(all_rows) > MOST_ROWS {
            return Err(format!("a loot table has, or could roll, more than {MOST_ROWS} rows"));
        }
        let loot = Arc::new(Self { picks, rows, size, all_rows });
        known.insert(asset.key(), Some(loot.clone()));
        Ok(loot)
    }

    /// What one roll gives. Each item that has ranges is a stack of its own.
    pub fn roll(&self, luck: f32, dice: &mut Dice) -> Vec<Stack> {
        let mut found = Vec::new();
        self.roll_into(&mut found, Rarity::Common, luck, dice);
        found
    }

    fn roll_into(&self, found: &mut Vec<Stack>, rarity: Rarity, luck: f32, dice: &mut Dice) {
        for row in self.rows.iter().filter(|row| row.settings.is_sure) {
            row.roll_into(found, rarity, luck, dice);
        }
        let total = self.rows.iter().map(|row| row.weight(luck)).sum();
        for _ in 0..self.picks {
            let (mut sum, mark) = (0.0, dice.between(0.0, total));
            let is_reached = |row: &&Row| {
                sum += row.weight(luck);
                mark < sum
            };
            self.rows
                .iter()
                .find(is_reached)
                .into_iter()
                .for_each(|row| row.roll_into(found, rarity, luck, dice));
        }
    }

    /// By id: the chance that a roll gives at least one of each item.
    pub fn chances(&self, luck: f32) -> BTreeMap<String, f64> {
        let total: f64 = self.rows.iter().map(|row| f64::from(row.weight(luck))).sum();
        // For each item: that the sure rows all miss it, and that one pick gives it.
        let mut odds = BTreeMap::<String, (f64, f64)>::new();
        for row in &self.rows {
            for (id, chance) in row.chances(luck) {
                let (misses, picked) = odds.entry(id).or_insert((1.0, 0.0));
                if row.settings.is_sure {
                    *misses *= 1.0 - chance;
                } else if total > 0.0 {
                    *picked += chance * f64::from(row.weight(luck)) / total;
                }
            }
        }
        let chance = |(misses, picked): (f64, f64)| {
            1.0 - (0..self.picks).fold(misses, |all, _| all * (1.0 - picked))
        };
        odds.into_iter().map(|(id, odds)| (id, chance(odds))).collect()
    }
}

impl Row {
    fn counts(&self) -> (u32, u32) {
        (self.settings.least, self.settings.most.max(self.settings.least))
    }

    fn has_ranges(&self) -> bool {
        self.item.as_ref().is_some_and(|it| it.item.needs_rolls())
    }

    fn size(&self) -> u64 {
        let each = self.table.as_ref().map_or(0, |table| table.size) + u64::from(self.has_ranges());
        (each * u64::from(self.counts().1)).max(1)
    }

    fn weight(&self, luck: f32) -> f32 {
        let LootRow { is_sure, weight, per_luck, .. } = self.settings;
        if is_sure { 0.0 } else { weight.max(0.0) * (1.0 + per_luck * luck).max(0.0) }
    }

    fn roll_into(&self, found: &mut Vec<Stack>, rarity: Rarity, luck: f32, dice: &mut Dice) {
        let ((least, most), rarity) = (self.counts(), rarity.max(self.settings.rarity));
        let count =
            least + dice.index(((most - least) as usize).saturating_add(1)).unwrap_or(0) as u32;
        if let Some(Stack { item, .. }) = self.item.as_ref().filter(|_| count > 0) {
            let item = if item.takes_a_slot() {
                item.with(Instance { rarity, ..Instance::default() })
            } else {
                item.clone()
            };
            let (stacks, count) = if self.has_ranges() { (count, 1) } else { (1, count) };
            let stack = Stack { item, count };
            found.extend((0..stacks).map(|_| stack.rolled(dice)));
        }
        if let Some(table) = &self.table {
            (0..count).for_each(|_| table.roll_into(found, rarity, luck, dice));
        }
    }

    /// If it comes up.
    fn chances(&self, luck: f32) -> BTreeMap<String, f64> {
        let (least, most) = self.counts();
        let ways = f64::from(most - least) + 1.0;
        let mut chances = self.table.as_ref().map(|it| it.chances(luck)).unwrap_or_default();
        for chance in chances.values_mut() {
            let misses = std::iter::successors(Some(1.0), |all| Some(all * (1.0 - *chance)));
            *chance = 1.0 - misses.take(most as usize + 1).skip(least as usize).sum::<f64>() / ways;
        }
        let own = if least == 0 { 1.0 - 1.0 / ways } else { 1.0 };
        chances.extend(self.item.iter().map(|it| (it.item.id.clone(), own)));
        chances
    }
}

impl Storage {
    /// Rolls a table with the player's luck. One that cannot be read gives nothing.
    pub fn roll(&mut self, table: &LootResource) -> Vec<Stack> {
        Loot::read(table).map(|loot| loot.roll(self.luck, &mut self.dice)).unwrap_or_default()
    }

    /// Puts what the designer gave a container into it.
    pub fn stock(&mut self, container: usize) {
        for (slot, stack) in self.containers[container].starting.clone() {
            self.put_new(SlotId { container, slot }, &stack);
        }
    }

    pub(super) fn roll_loot_into(&mut self, container: usize) -> Option<()> {
        let own = self.containers.get_mut(container).filter(|it| !it.is_looted)?;
        let table = own.loot.0.clone()?;
        own.is_looted = true;
        for stack in self.roll(&table) {
            self.put_new(SlotId::anywhere_in(container), &stack);
        }
        Some(())
    }

    /// What a chest has no room for goes to the player.
    fn put_new(&mut self, to: SlotId, stack: &Stack) {
        let container = &mut self.containers[to.container];
        if container.is_owned() {
            let placed = if stack.item.takes_a_slot() {
                container.add_new(to.slot, stack, &mut self.dice)
            } else {
                0
            };
            self.set_aside(stack.item.key(), (stack.count - placed).into());
        } else if container.is_stall() && (stack.item.takes_a_slot() || stack.item.is_upgrade()) {
            // Several of a ware are each rolled as they are bought, and are not bound by its stack limit.
            let stack = if stack.count == 1 { stack.rolled(&mut self.dice) } else { stack.clone() };
            match container.slots.get_mut(to.slot) {
                Some(own) => own.stack = Some(stack),
                None => _ = container.add(&stack),
            }
        }
    }
}
