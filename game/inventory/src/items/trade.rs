//! The shop's stall: a container whose wares are bought for coins, and which buys loot.

use super::{Compartment, Container, Item, Request, SlotId, Stack, Storage};
use crate::files::same_name;

/// Wares in a row, and the side of each in points.
const COLUMNS: usize = 3;
const WARE_SIZE: f32 = 100.0;

/// Why something cannot be bought or sold.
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
}

/// An exchange at the stall.
#[derive(Clone, Debug, PartialEq)]
pub enum Deal {
    /// One ware, for the purse's coins.
    Buy {
        /// What is bought.
        ware: Stack,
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
}

impl Storage {
    /// Adds a stall with each item of the catalog that has a price, and gives its index.
    pub fn open_stall(&mut self) -> usize {
        let is_ware = |item: &Item| item.price > 0 && (item.takes_a_slot() || item.is_upgrade());
        let mut wares: Vec<_> = self.catalog.items().filter(|item| is_ware(item)).collect();
        wares.sort_by_key(|item| (item.is_upgrade(), item.price));
        let rows = wares.len().div_ceil(COLUMNS).max(1);
        let mut stall = Container {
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

    /// What a request would buy or sell. None if it is no trade.
    pub fn deal(&self, request: Request) -> Option<Result<Deal, Refusal>> {
        let stall = self.containers.iter().position(Container::is_stall)?;
        let first_of = |container| SlotId { container, slot: usize::MAX };
        let (from, to, count) = match request {
            Request::Move { from, to, count } => (from, to, count),
            Request::Transfer { from, to } => (from, first_of(to), u32::MAX),
            Request::Use(from) | Request::Gather(from) if from.container == stall => {
                (from, first_of(self.bag()?), 1)
            }
            Request::Use(from) => (from, first_of(stall), 1),
            _ => return None,
        };
        let stack = self.stack(from).filter(|_| count > 0)?;
        match (from.container == stall, to.container == stall) {
            (true, false) => Some(self.purchase(stack, to)),
            (false, true) => Some(self.sale(stack.with_count(count.min(stack.count)), from)),
            _ => None,
        }
    }

    fn purchase(&self, ware: &Stack, to: SlotId) -> Result<Deal, Refusal> {
        let coins = self.price(&ware.item).ok_or(Refusal::SoldOut)?;
        let has_room = |container: &Container| container.has_room_for(&ware.item);
        if coins > self.purse {
            Err(Refusal::TooDear)
        } else if ware.item.is_upgrade() || self.containers.get(to.container).is_some_and(has_room)
        {
            Ok(Deal::Buy { ware: ware.with_count(1), to, coins })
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
            Deal::Buy { ware, to, coins } => {
                self.purse -= coins;
                if ware.item.is_upgrade() {
                    self.collect(&ware);
                } else {
                    self.containers[to.container].add_at(to.slot, &ware);
                }
            }
            Deal::Sell { goods, from, coins } => {
                self.purse += coins;
                self.remove(from, goods.count);
            }
        }
    }
}
