//! Where the state of each live instance is kept.
//!
//! Slots come in pages, so that growing copies nothing and threads can share the pages out.

use super::{ActorId, PAGE, PoolId, RowMemory, memory::Blocks};
use crate::engine::{prefetch, prefetch_to_write};

/// A run of slots.
#[derive(Debug)]
pub struct Page<T> {
    /// The batched pool that it serves. Nodes of all pools share the other pages.
    pub batch: Option<PoolId>,
    /// Empty while the page is given up.
    pub rows: Vec<Option<T>, RowMemory>,
    /// How many rows are in use.
    pub live: u32,
    /// A bit for each row that has been spawned, released or borrowed to be changed.
    changed: [u64; PAGE / 64],
}

impl<T> Page<T> {
    /// A row that is about to be changed.
    #[inline]
    fn touch(&mut self, row: usize) -> &mut Option<T> {
        self.changed[row / 64] |= 1 << (row % 64);
        &mut self.rows[row]
    }

    /// Every row, about to be changed.
    pub fn touch_all(&mut self) -> &mut [Option<T>] {
        self.changed.fill(u64::MAX);
        &mut self.rows
    }

    /// Visits each row that has been touched since the last call.
    #[inline]
    pub fn for_each_changed(&mut self, mut visit: impl FnMut(usize, Option<&T>)) {
        for (word, mut bits) in std::mem::take(&mut self.changed).into_iter().enumerate() {
            while bits != 0 {
                let row = 64 * word + bits.trailing_zeros() as usize;
                visit(row, self.rows.get(row).and_then(Option::as_ref));
                bits &= bits - 1;
            }
        }
    }
}

#[derive(Debug)]
pub(super) struct Slots<T> {
    pub pages: Vec<Page<T>>,
    /// By slot; 0 for a vacant one.
    generations: Vec<u32>,
}

impl<T> Slots<T> {
    pub fn new() -> Self {
        Self { pages: Vec::new(), generations: Vec::new() }
    }

    /// Adds a page with no slots yet, and returns its number.
    pub fn add_page(&mut self, batch: Option<PoolId>) -> usize {
        self.pages.push(Page {
            batch,
            rows: Vec::new_in(RowMemory::default()),
            live: 0,
            changed: Default::default(),
        });
        self.generations.resize(self.pages.len() * PAGE, 0);
        self.pages.len() - 1
    }

    /// Gives a page its slots, and adds them to a list of vacant ones.
    pub fn open(&mut self, page: usize, blocks: Option<&mut Blocks>, vacant: &mut Vec<u32>) {
        if let Some(blocks) = blocks {
            self.pages[page].rows = blocks.list_for(PAGE);
        }
        self.pages[page].rows.resize_with(PAGE, || None);
        vacant.extend((page * PAGE..(page + 1) * PAGE).rev().map(|slot| slot as u32));
    }

    /// Frees the memory of a batch's pages, and says which they are. Nothing may be live in them.
    pub fn give_up(&mut self, batch: PoolId) -> Vec<usize> {
        let own = self.pages.iter_mut().enumerate().filter(|(_, page)| page.batch == Some(batch));
        let free = |(index, page): (usize, &mut Page<T>)| {
            page.rows = Vec::new_in(RowMemory::default());
            index
        };
        own.rev().map(free).collect()
    }

    #[inline]
    pub fn insert(&mut self, id: ActorId, state: T) {
        let page = &mut self.pages[id.page()];
        *page.touch(id.row()) = Some(state);
        self.generations[id.slot()] = id.generation;
        page.live += 1;
    }

    /// Ends a life that is not over yet.
    pub fn remove(&mut self, id: ActorId) {
        let page = &mut self.pages[id.page()];
        *page.touch(id.row()) = None;
        self.generations[id.slot()] = 0;
        page.live -= 1;
    }

    #[inline]
    pub fn prefetch(&self, id: ActorId) -> Option<()> {
        self.prefetch_life(id);
        prefetch_to_write(self.pages.get(id.page())?.rows.get(id.row())?);
        Some(())
    }

    #[inline]
    pub fn prefetch_life(&self, id: ActorId) {
        self.generations.get(id.slot()).into_iter().for_each(prefetch);
    }

    #[inline]
    pub fn is_live(&self, id: ActorId) -> bool {
        self.id_at(id.slot) == Some(id)
    }

    /// What is live in a batch.
    pub fn ids_in(&self, batch: PoolId) -> impl Iterator<Item = ActorId> {
        let own = (0..).zip(&self.pages).filter(move |(_, page)| page.batch == Some(batch));
        let slots = own.flat_map(|(page, _)| page * PAGE as u32..(page + 1) * PAGE as u32);
        slots.filter_map(|slot| self.id_at(slot))
    }

    fn id_at(&self, slot: u32) -> Option<ActorId> {
        let generation = *self.generations.get(slot as usize)?;
        (generation != 0).then_some(ActorId { slot, generation })
    }

    pub fn get(&self, id: ActorId) -> Option<&T> {
        self.is_live(id).then(|| self.pages[id.page()].rows[id.row()].as_ref())?
    }

    #[inline]
    pub fn get_untracked(&mut self, id: ActorId) -> Option<&mut T> {
        self.is_live(id).then(|| self.pages[id.page()].rows[id.row()].as_mut())?
    }

    #[inline]
    pub fn get_mut(&mut self, id: ActorId) -> Option<&mut T> {
        self.is_live(id).then(|| self.pages[id.page()].touch(id.row()).as_mut())?
    }
}
