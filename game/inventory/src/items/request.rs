//! What the player can ask of their containers. Each is done whole or not at all.

use super::{Compartment, SlotId, Stack, Storage};

/// Something to do with the contents of a slot or a container.
#[derive(Clone, Copy, Debug, PartialEq)]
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
}

impl Storage {
    /// Carries out a request that only moves items about. False if it was refused.
    /// `Use` and `Drop` reach outside the containers, so they are the level's to carry out.
    /// With a stall open, a request may be a [deal](Self::deal), and then coins change hands.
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

    /// Whether moving `count` from one slot to another would change anything.
    pub fn can_move(&self, from: SlotId, to: SlotId, count: u32) -> bool {
        if self.is_stall(from.container) || self.is_stall(to.container) {
            return matches!(self.deal(Request::Move { from, to, count }), Some(Ok(_)));
        }
        let (Some(stack), Some(target)) = (self.stack(from), self.slot(to)) else { return false };
        from != to
            && count > 0
            && (target.room_for(&stack.item) > 0 || self.can_swap(from, to, count))
    }

    fn can_swap(&self, from: SlotId, to: SlotId, count: u32) -> bool {
        let (Some(mine), Some(theirs)) = (self.stack(from), self.stack(to)) else { return false };
        let takes =
            |id, stack: &Stack| self.slot(id).is_some_and(|s| s.filter.accepts(&stack.item));
        count >= mine.count && !mine.is(&theirs.item) && takes(to, mine) && takes(from, theirs)
    }

    fn try_rearrange(&mut self, request: Request) -> Option<bool> {
        match request {
            Request::Move { from, to, count } if self.can_move(from, to, count) => {
                let stack = self.stack(from)?.clone();
                if self.can_swap(from, to, count) {
                    self.at(from).stack = self.at(to).stack.replace(stack);
                } else {
                    let moved = self.at(to).put(&stack.with_count(count.min(stack.count)));
                    self.at(from).take(moved);
                }
                Some(true)
            }
            Request::Transfer { from, to } if from.container != to => {
                let stack = self.stack(from)?.clone();
                let moved = self.containers.get_mut(to)?.add(&stack);
                Some(self.at(from).take(moved).is_some())
            }
            Request::Gather(into) if !self.is_stall(into.container) => {
                self.stack(into)?;
                Some(self.containers[into.container].gather(into.slot))
            }
            Request::Sort(container) if !self.is_stall(container) => {
                self.containers.get_mut(container)?.sort();
                Some(true)
            }
            _ => None,
        }
    }

    fn at(&mut self, id: SlotId) -> &mut Compartment {
        &mut self.containers[id.container].slots[id.slot]
    }
}
