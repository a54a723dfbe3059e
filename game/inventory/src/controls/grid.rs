//! The controls that show a container's slots: many, or one.

use super::{Cells, Layout, SlotStyle, paint_slots, prelude::*};
use crate::items::{Container, Item, Stack, Storage};

/// The most slots on the hotbar: one for each of the keys 1 to 9.
pub const HOTBAR: usize = 9;

choice! {
    /// Which container a control shows.
    Shows = "7e3a95c0-1b64-4d2f-a8c9-f05d2b76e418" {
        /// The player's bag.
        #[default]
        Bag,
        /// Its first row, while it is closed.
        Hotbar,
        /// What the player wears.
        Equipment,
        /// The chest that is open.
        Chest,
        /// The shop that is open.
        Shop,
        /// The workbench that is open, or else the player's own.
        Crafting,
    }
}

control! {
    /// Slots of a container in rows. It scrolls if they do not fit, and draws only those in view.
    ItemGrid = "c58d1f72-94ae-4b03-b6d5-2a7e0c39f861" {
        /// Which container.
        shows: Shows = Shows::Bag,
        /// The first slot that it shows, from 0.
        first: u32 = 0,
        /// How many it shows. With 0, all the rest.
        count: u32 = 0,
        /// Slots in a row. With 0, as the Inventory says.
        columns: u32 = 0,
        /// The side of a slot, in points. With 0, as the Inventory says.
        #[reflect(min_value = 0.0, max_value = 200.0)]
        slot_size: f32 = 0.0,
        /// Points between slots and around them. Below 0, as the Inventory says.
        #[reflect(min_value = -1.0, max_value = 50.0)]
        gap: f32 = -1.0,
        /// How its slots look.
        slots: SlotStyle = SlotStyle::default(),
    }
}

control! {
    /// One slot of a container, to be placed anywhere, as on a picture of the player.
    ItemSlot = "3b07e6a9-d421-48fc-9a13-6c85f2d0b7e4" {
        /// Which container.
        shows: Shows = Shows::Equipment,
        /// Which of its slots, from 0.
        slot: u32 = 0,
        /// The side of the slot, in points.
        #[reflect(min_value = 16.0, max_value = 200.0)]
        size: f32 = 48.0,
        /// How it looks.
        look: SlotStyle = SlotStyle::default(),
    }
}

/// What either control says.
pub struct GridSettings<'a> {
    pub shows: Shows,
    pub style: &'a SlotStyle,
    widget: &'a Widget,
    first: usize,
    count: usize,
    columns: usize,
    slot_size: f32,
    gap: f32,
}

impl ItemGrid {
    fn settings(&self) -> GridSettings<'_> {
        let [first, count, columns] = [self.first, self.count, self.columns].map(|it| it as usize);
        let Self { shows, slot_size, gap, .. } = *self;
        GridSettings {
            shows,
            style: &self.slots,
            widget: self,
            first,
            count,
            columns,
            slot_size,
            gap,
        }
    }

    fn sample(&self) -> Picture {
        self.settings().sample()
    }

    /// Adds one that shows a container with no widget to fill it, within some room.
    pub fn showing(container: Container, room: Vec2, ctx: &mut BuildContext) -> Handle<UiNode> {
        let mut grid = Self { widget: WidgetBuilder::new().build(ctx), ..Self::default() };
        grid.picture = Some(grid.settings().picture_of(container, room));
        ctx.add_node(UiNode::new(grid))
    }
}

impl ItemSlot {
    fn settings(&self) -> GridSettings<'_> {
        let Self { shows, size: slot_size, .. } = *self;
        let first = self.slot as usize;
        GridSettings {
            shows,
            style: &self.look,
            widget: self,
            first,
            count: 1,
            columns: 1,
            slot_size,
            gap: 0.0,
        }
    }

    fn sample(&self) -> Picture {
        GridSettings { first: 0, ..self.settings() }.sample()
    }
}

impl<'a> GridSettings<'a> {
    pub fn of(widget: &'a UiNode) -> Option<Self> {
        widget.cast().map(ItemGrid::settings).or(widget.cast().map(ItemSlot::settings))
    }

    /// The slots that it shows of a container.
    pub fn range(&self, container: &Container) -> std::ops::Range<usize> {
        let length = match self.shows {
            Shows::Hotbar => container.columns.min(HOTBAR).min(container.slots.len()),
            _ => container.slots.len(),
        };
        let end = if self.count == 0 { length } else { length.min(self.first + self.count) };
        self.first.min(end)..end
    }

    /// At the origin. It takes no more than `room`, unless the widget has a size of its own.
    pub fn lay_out(&self, index: usize, container: &Container, cells: Cells, room: Vec2) -> Layout {
        let usual = self.range(container).len();
        let columns = if self.columns == 0 { container.columns } else { self.columns };
        let columns = columns.min(usual).max(1);
        let size = if self.slot_size > 0.0 {
            self.slot_size.clamp(8.0, 200.0)
        } else {
            container.slot_size
        };
        let gap = if self.gap >= 0.0 { self.gap.min(50.0) } else { container.gap };
        let room = own_size_or(self.widget, room.inf(&self.widget.max_size()));
        Layout::new(index, self.shows, Cells::From(0..usual), columns, [size, gap], room).of(cells)
    }

    fn sample(&self) -> Picture {
        let mut container = match self.shows {
            Shows::Equipment => Container::equipment(&["head", "body", "weapon", "ring"]),
            Shows::Shop | Shows::Crafting | Shows::Chest => Container::new("", 4, 3),
            Shows::Bag | Shows::Hotbar => Container::new(Container::BAG, 6, 4),
        };
        container.slots[0].put(&Stack { item: Item::default().into(), count: 12 });
        self.picture_of(container, Vec2::repeat(600.0))
    }

    fn picture_of(&self, container: Container, room: Vec2) -> Picture {
        let layout = self.lay_out(0, &container, Cells::From(self.range(&container)), room);
        let storage = Storage { containers: vec![container], ..Storage::default() };
        paint_slots(&layout, self.style, &self.style.font, &storage, None)
    }
}
