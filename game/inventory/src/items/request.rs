//! What the player can ask of their containers. Each is done whole or not at all.

use super::{Container, InventoryKind, Item, SlotId, Stack, Storage};

/// Something to do with the contents of a slot or a container.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Request {
    /// Moves or merges part of a stack, or swaps the whole of it with another item.
    Move {
        /// The slot that it is in.
        from: SlotId,
        /// The slot that it goes to.
        to: SlotId,
        /// The most to move.
        count: u32,
    },
    /// Moves as much of a stack as fits into another container.
    Transfer {
        /// The slot that it is in.
        from: SlotId,
        /// The container that it goes to.
        to: usize,
    },
    /// Fills a slot from the other stacks of its item in that container.
    Gather(SlotId),
    /// Sorts a container.
    Sort(usize),
    /// Uses one, unless it would do nothing.
    Use(SlotId),
    /// Puts some on the ground.
    Drop {
        /// The slot that it is in.
        from: SlotId,
        /// The most to drop.
        count: u32,
    },
    /// Puts one on, in place of what is worn if no slot for it is free.
    Wear(SlotId),
    /// Makes the recipe in a slot of a workbench, once.
    Craft(SlotId),
    /// Rolls a container's loot into it, unless that has been done.
    Open(usize),
}

impl Storage {
    /// Carries out a request that only moves items about. False if it was refused.
    /// `Use` and `Drop` reach outside the containers, so they are the level's to carry out.
    /// At a shop or a workbench, a request may be a [deal](Self::deal).
    pub fn rearrange(&mut self, request: Request) -> bool {
        let done = match self.deal(request) {
            Some(deal) => deal.map(|deal| self.complete_deal(deal)).is_ok(),
            None => self.try_rearrange(request) == Some(true),
        };
        if done {
            self.settle();
        }
        done
    }

    /// What a click on a slot asks for: to buy, sell, craft, take off, put on or use. `shop` is the
    /// container of the one that is open.
    pub fn usual_request(&self, from: SlotId, shop: Option<usize>) -> Request {
        let one_to =
            |container| Request::Move { from, to: SlotId::anywhere_in(container), count: 1 };
        let is_gear = |stack: &Stack| {
            !stack.item.behaviour.is_usable() && self.place_to_wear(&stack.item).is_some()
        };
        match (self.kind(from.container), self.bag(), shop) {
            (Some(InventoryKind::Workbench), ..) => Request::Craft(from),
            (Some(InventoryKind::Shop), Some(bag), _) => one_to(bag),
            (Some(InventoryKind::Equipment), Some(to), _) => Request::Transfer { from, to },
            (.., Some(shop)) => one_to(shop),
            _ if self.stack(from).is_some_and(is_gear) => Request::Wear(from),
            _ => Request::Use(from),
        }
    }

    /// The first free slot that an item can be worn in, or else the first that is taken.
    pub fn place_to_wear(&self, item: &Item) -> Option<SlotId> {
        let container = self.find(Container::WORN)?;
        let slots = self.containers[container].slots.iter().enumerate();
        let (slot, _) = slots
            .filter(|(_, it)| it.filter.accepts(item))
            .min_by_key(|(_, it)| it.stack.is_some())?;
        Some(SlotId { container, slot })
    }

    /// Whether moving `count` from one slot to another would change anything.
    pub fn can_move(&self, from: SlotId, to: SlotId, count: u32) -> bool {
        if !self.is_owned(from.container) || !self.is_owned(to.container) {
            return matches!(self.deal(Request::Move { from, to, count }), Some(Ok(_)));
        }
        let (Some(stack), Some(target)) = (self.stack(from), self.slot(to)) else { return false };
        from != to
            && count > 0
            && (target.room_for(&stack.item) > 0
                || self.can_swap(from, to, count)
                || self.can_change_gear(from, to))
    }

    fn can_swap(&self, from: SlotId, to: SlotId, count: u32) -> bool {
        let (Some(mine), Some(theirs)) = (self.stack(from), self.stack(to)) else { return false };
        let takes = |id, stack: &Stack| {
            self.slot(id).is_some_and(|it| it.capacity_for(&stack.item) >= stack.count)
        };
        count >= mine.count && !mine.is(&theirs.item) && takes(to, mine) && takes(from, theirs)
    }

    /// Whether one of a stack can be worn in place of an item that then goes to another slot.
    fn can_change_gear(&self, from: SlotId, to: SlotId) -> bool {
        let (Some(new), Some(place), Some(old)) = (self.stack(from), self.slot(to), self.stack(to))
        else {
            return false;
        };
        place.is_worn
            && place.filter.accepts(&new.item)
            && !new.is(&old.item)
            && self.containers[from.container].has_room_for(&old.item)
    }

    fn try_rearrange(&mut self, request: Request) -> Option<bool> {
        match request {
            Request::Move { from, to, count } if self.can_move(from, to, count) => {
                let stack = self.stack(from)?.clone();
                if self.can_swap(from, to, count) {
                    self.at(from).stack = self.at(to).stack.replace(stack);
                } else if self.can_change_gear(from, to) {
                    let old = self.stack(to)?.clone();
                    self.containers[from.container].add(&old);
                    self.at(to).stack = self.at(from).take(1);
                } else {
                    let moved = self.at(to).put(&stack.with_count(count.min(stack.count)));
                    self.at(from).take(moved);
                }
                Some(true)
            }
            Request::Transfer { from, to }
                if from.container != to && self.is_owned(from.container) && self.is_owned(to) =>
            {
                let stack = self.stack(from)?.clone();
                let moved = self.containers[to].add(&stack);
                Some(self.at(from).take(moved).is_some())
            }
            Request::Wear(from) if self.is_owned(from.container) && !self.slot(from)?.is_worn => {
                let to = self.place_to_wear(&self.stack(from)?.item)?;
                self.try_rearrange(Request::Move { from, to, count: 1 })
            }
            Request::Gather(into) if self.is_owned(into.container) => {
                self.stack(into)?;
                Some(self.containers[into.container].gather(into.slot))
            }
            Request::Sort(container) if self.is_owned(container) => {
                self.containers[container].sort();
                Some(true)
            }
            Request::Open(container) => self.roll_loot_into(container).map(|()| true),
            _ => None,
        }
    }
}
