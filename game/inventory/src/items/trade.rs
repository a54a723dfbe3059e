//! Buying and selling: at the stall between levels, and at a shop in one.

use super::{Compartment, Container, Craft, InventoryKind, Item, Request, SlotId, Stack, Storage};
use crate::files::same_name;
use std::sync::Arc;

/// Wares in a row, and the side of each in points.
const COLUMNS: usize = 4;
const WARE_SIZE: f32 = 88.0;

/// Why something cannot be bought, sold or made.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// The purse holds too little.
    #[error("Not enough coins")]
    TooDear,
    /// No slot would take it.
    #[error("The bag is full")]
    NoRoom,
    /// The upgrade is at its highest rank.
    #[error("You have all there is")]
    SoldOut,
    /// It is worth nothing, or its coins would not fit the purse.
    #[error("The shop does not buy that")]
    Unwanted,
    /// The bag lacks an ingredient.
    #[error("Something is missing")]
    Missing,
}

/// An exchange at a shop or a workbench.
#[derive(Clone, Debug, PartialEq)]
pub enum Deal {
    /// One ware, for the purse's coins.
    Buy {
        /// What is bought.
        ware: Stack,
        /// The slot that it is in.
        from: SlotId,
        /// The slot that it should go to first.
        to: SlotId,
        /// Coins paid.
        coins: u64,
    },
    /// Part of a stack, for the shop's coins.
    Sell {
        /// What is sold.
        goods: Stack,
        /// The slot that it is in.
        from: SlotId,
        /// Coins gained.
        coins: u64,
    },
    /// A recipe's ingredients, for what it makes.
    Craft(Arc<Craft>),
}

impl Storage {
    /// Adds a stall with each item of the catalog that has a price, and gives its index.
    pub fn open_stall(&mut self) -> usize {
        let is_ware = |item: &Item| item.price > 0 && (item.takes_a_slot() || item.is_upgrade());
        let mut wares: Vec<_> = self.catalog.items().filter(|item| is_ware(item)).collect();
        wares.sort_by_key(|item| (item.is_upgrade(), item.price));
        let rows = wares.len().div_ceil(COLUMNS).max(1);
        let mut stall = Container {
            kind: InventoryKind::Shop,
            title: "Shop".into(),
            slot_size: WARE_SIZE,
            ..Container::new(Container::STALL, COLUMNS, rows)
        };
        for (slot, item) in stall.slots.iter_mut().zip(wares) {
            *slot =
                Compartment { stack: Some(Stack { item: item.clone(), count: 1 }), ..slot.clone() };
        }
        self.containers.push(stall);
        self.containers.len() - 1
    }

    /// Whether a container is a stall, whose wares the player does not own.
    pub fn is_stall(&self, container: usize) -> bool {
        self.containers.get(container).is_some_and(Container::is_stall)
    }

    /// How many ranks of an upgrade the player has.
    pub fn rank(&self, item: &Item) -> u32 {
        let owned = self.upgrades.iter().filter(|(id, _)| same_name(id, &item.id));
        let rank = owned.fold(0_u64, |sum, (_, rank)| sum.saturating_add(*rank));
        rank.min(item.limit().into()) as u32
    }

    /// What the next one costs. None for an upgrade at its highest rank.
    pub fn price(&self, item: &Item) -> Option<u64> {
        let rank = if item.is_upgrade() { self.rank(item) } else { 0 };
        (rank < item.limit())
            .then(|| u64::from(item.price) + u64::from(item.price_step) * u64::from(rank))
    }

    /// What the ware in a slot of a shop costs: never less than the shop would pay for it.
    pub fn price_at(&self, ware: SlotId) -> Option<u64> {
        let (slot, item) = (self.slot(ware)?, &self.stack(ware)?.item);
        let usual = self.price(item)?;
        Some(slot.price.map_or(usual, u64::from).max(item.resale().into()))
    }

    /// What a request would buy, sell or make. None if it is no trade.
    pub fn deal(&self, request: Request) -> Option<Result<Deal, Refusal>> {
        let (from, to, count) = match request {
            Request::Move { from, to, count } => (from, to, count),
            Request::Transfer { from, to } => (from, SlotId::anywhere_in(to), u32::MAX),
            Request::Craft(from) => return self.crafting(from),
            _ => return None,
        };
        let stack = self.stack(from).filter(|_| count > 0)?;
        match (self.kind(from.container)?, self.kind(to.container)?) {
            (InventoryKind::Workbench, _) if Some(to.container) == self.bag() => {
                self.crafting(from)
            }
            (InventoryKind::Shop, _) if self.is_owned(to.container) => {
                Some(self.purchase(stack, from, to))
            }
            (_, InventoryKind::Shop) if self.is_owned(from.container) => {
                Some(self.sale(stack.with_count(count.min(stack.count)), from))
            }
            _ => None,
        }
    }

    fn purchase(&self, ware: &Stack, from: SlotId, to: SlotId) -> Result<Deal, Refusal> {
        let coins = self.price_at(from).ok_or(Refusal::SoldOut)?;
        let has_room = |container: &Container| container.has_room_for(&ware.item);
        if coins > self.purse {
            Err(Refusal::TooDear)
        } else if ware.item.is_upgrade() || self.containers.get(to.container).is_some_and(has_room)
        {
            Ok(Deal::Buy { ware: ware.with_count(1), from, to, coins })
        } else {
            Err(Refusal::NoRoom)
        }
    }

    fn sale(&self, goods: Stack, from: SlotId) -> Result<Deal, Refusal> {
        let coins = u64::from(goods.item.resale()) * u64::from(goods.count);
        if coins == 0 || self.purse.checked_add(coins).is_none() {
            return Err(Refusal::Unwanted);
        }
        Ok(Deal::Sell { goods, from, coins })
    }

    /// Carries out a deal that [`Self::deal`] has just given.
    pub(super) fn complete_deal(&mut self, deal: Deal) {
        match deal {
            Deal::Buy { ware, from, to, coins } => {
                self.purse -= coins;
                if self.containers[from.container].key != Container::STALL {
                    self.at(from).take(1);
                }
                let ware = ware.rolled(&mut self.dice);
                if ware.item.is_upgrade()
                    || self.containers[to.container].add_at(to.slot, &ware) == 0
                {
                    self.give(&ware);
                }
            }
            Deal::Craft(recipe) => _ = self.craft(&recipe),
            Deal::Sell { goods, from, coins } => {
                self.purse += coins;
                self.remove(from, goods.count);
            }
        }
    }
}
