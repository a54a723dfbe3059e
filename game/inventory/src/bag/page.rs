//! The widgets of a page: which are there, where the engine has put them, and filling them.

use super::InventoryWidget;
use crate::{
    controls::{self, Cells, GridSettings, ItemTooltip, Layout, Shows, font_or, paint_slots},
    draw::{Rect, Theme, fonts},
    items::{Container, InventoryKind, SlotId, Storage},
    prelude::*,
};
use fyrox::{
    core::algebra::Matrix3,
    gui::{UiNode, UserInterface, text_box::TextBox},
};
use std::sync::Arc;

type Widget = Handle<UiNode>;

/// A window is smaller than this only while it is minimised.
const LEAST_SCREEN: Vec2 = Vec2::new(640.0, 400.0);
/// Points that grids leave free: across for each panel, and down for all.
const AROUND_GRIDS: Vec2 = Vec2::new(40.0, 150.0);
const NARROWEST_GRID: f32 = 156.0;
const SEARCH_HEIGHT: f32 = 32.0;
/// A container with more slots can be searched.
const SEARCHABLE: usize = 48;

/// A widget whose name ends in Panel, or a control that is in none.
#[derive(Debug, Default)]
pub(super) struct Panel {
    widget: Widget,
    /// Points by which the player has moved it.
    pub moved: Vec2,
    /// Where it would be but for that.
    home: Rect,
    /// Its title bar and its buttons, from there.
    parts: [Option<Rect>; 3],
    pub search: Widget,
}

/// An `ItemGrid` or an `ItemSlot`.
#[derive(Debug, Default)]
pub(super) struct View {
    pub control: Widget,
    pub panel: usize,
    pub scroll: Vec2,
    shows: Shows,
    /// As its panel's home has it. None while it is hidden.
    layout: Option<Layout>,
    /// A search, the storage's revision, and the slots that it found then.
    pub found: Option<(String, u64, Arc<[usize]>)>,
}

/// A part of a panel that the pointer can press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// It sorts the container.
    Sort,
    /// It closes the inventory.
    Close,
    /// The panel is dragged by it.
    TitleBar,
}

#[derive(Debug, Default)]
pub(super) struct Page {
    root: Widget,
    pub tooltip: Widget,
    pub panels: Vec<Panel>,
    pub views: Vec<View>,
    /// Every widget whose name ends in Panel, those round others too, and where it was last shown.
    frames: Vec<(Widget, Option<Rect>)>,
}

fn find(ui: &UserInterface, below: Widget, name: &str) -> Widget {
    ui.find_by_name(below, name).map_or(Handle::NONE, |(found, _)| found)
}

pub(super) fn set_visible(ui: &mut UserInterface, widget: Widget, shows: bool) {
    ui.try_get_node_mut(widget).into_iter().for_each(|node| _ = node.set_visibility(shows));
}

fn set_transform(ui: &mut UserInterface, widget: Widget, transform: Matrix3<f32>) {
    if *ui[widget].render_transform() != transform {
        ui[widget].set_render_transform(transform);
    }
}

impl Page {
    pub fn of(root: Widget, ui: &UserInterface) -> Self {
        let mut page = Self { root, ..Self::default() };
        let mut unseen = vec![(root, Handle::NONE)];
        while let Some((widget, mut panel)) = unseen.pop() {
            let node = &ui[widget];
            if node.name().ends_with("Panel")
                && node.name() != "StackPanel"
                && node.name() != "WrapPanel"
            {
                panel = widget;
                page.frames.push((widget, None));
            }
            unseen.extend(node.children().iter().rev().map(|&child| (child, panel)));
            if node.cast::<ItemTooltip>().is_some() {
                page.tooltip = widget;
            }
            let Some(GridSettings { shows, .. }) = GridSettings::of(node) else { continue };
            let frame = if panel.is_some() { panel } else { widget };
            let panel = page.panels.iter().position(|it| it.widget == frame).unwrap_or_else(|| {
                page.panels.push(Panel {
                    widget: frame,
                    search: find(ui, frame, "Search"),
                    ..Panel::default()
                });
                page.panels.len() - 1
            });
            page.views.push(View { control: widget, panel, shows, ..View::default() });
        }
        page
    }
}

impl InventoryWidget {
    pub(super) fn screen(&self) -> Rect {
        Rect { position: Vec2::zeros(), size: (self.window / self.scale).sup(&LEAST_SCREEN) }
    }

    /// The container that a control shows now.
    pub(super) fn container_for(&self, shows: Shows, storage: &Storage) -> Option<usize> {
        let other = |kind| self.other.filter(|&other| storage.kind(other) == Some(kind));
        match shows {
            _ if self.is_open == (shows == Shows::Hotbar) => None,
            Shows::Bag | Shows::Hotbar => storage.bag(),
            Shows::Equipment => storage.find(Container::WORN),
            Shows::Chest => other(InventoryKind::Storage).filter(|&it| Some(it) != storage.bag()),
            Shows::Shop => other(InventoryKind::Shop),
            Shows::Crafting if self.other.is_none() => storage.find(Container::HANDS),
            Shows::Crafting => other(InventoryKind::Workbench),
        }
    }

    /// How far a panel is from its home. It stays in the window.
    fn offset(&self, panel: usize) -> Vec2 {
        let Panel { moved, home, .. } = self.page.panels[panel];
        if moved == Vec2::zeros() {
            return moved;
        }
        (home.position + moved).inf(&(self.screen().size - home.size)).sup(&Vec2::zeros())
            - home.position
    }

    /// Each grid that shows, with the place of its view.
    pub(super) fn shown<'a>(
        &'a self,
        storage: &'a Storage,
    ) -> impl DoubleEndedIterator<Item = (usize, Layout)> {
        self.page.views.iter().enumerate().filter_map(|(place, view)| {
            let is_current =
                |it: &Layout| self.container_for(view.shows, storage) == Some(it.container);
            let layout = view.layout.clone().filter(is_current)?;
            Some((place, layout.scrolled(view.scroll).moved(self.offset(view.panel))))
        })
    }

    /// Each grid that was last shown, in the order of the page.
    pub fn layouts(&self, storage: &Storage) -> Vec<Layout> {
        self.shown(storage).map(|(_, layout)| layout).collect()
    }

    pub(super) fn grid_with(&self, slot: SlotId, storage: &Storage) -> Option<(usize, Layout)> {
        self.shown(storage).find(|(_, layout)| layout.cell_of(slot).is_some())
    }

    /// The grid under the pointer, or else the first one of the panel there.
    pub(super) fn grid_under_pointer(&self, storage: &Storage) -> Option<(usize, Layout)> {
        let (top, _) = self.shown(storage).rfind(|(_, it)| it.frame.contains(self.pointer))?;
        let own = self
            .shown(storage)
            .filter(|(view, _)| self.page.views[*view].panel == self.page.views[top].panel);
        own.min_by_key(|(_, it)| {
            !it.viewport.contains(self.pointer) && it.bar_at(self.pointer).is_none()
        })
    }

    pub(super) fn is_over_a_panel(&self, storage: &Storage) -> bool {
        let mut frames = self.page.frames.iter().flat_map(|(_, area)| area);
        self.grid_under_pointer(storage).is_some()
            || (self.is_open && frames.any(|it| it.contains(self.pointer)))
    }

    /// The slot that the keys or the pointer are on.
    pub(super) fn target(&self, storage: &Storage) -> Option<SlotId> {
        self.cursor.or_else(|| self.grid_under_pointer(storage)?.1.slot_at(self.pointer))
    }

    pub(super) fn part_of(&self, view: usize, part: Part) -> Option<Rect> {
        let panel = self.page.views[view].panel;
        Some(self.page.panels[panel].parts[part as usize]?.translate(self.offset(panel)))
    }

    /// The pixel in the middle of a part of a container's panel.
    pub fn pixel_of_part(&self, container: usize, part: Part, storage: &Storage) -> Option<Vec2> {
        let (view, _) = self.shown(storage).find(|(_, it)| it.container == container)?;
        Some(self.part_of(view, part)?.center() * self.scale)
    }

    /// Moves a grid's panel as far towards a corner as the window allows.
    pub(super) fn move_panel(&mut self, view: usize, corner: Vec2) {
        let panel = &mut self.page.panels[self.page.views[view].panel];
        panel.moved = corner - panel.home.position;
    }

    /// Where the engine has put a widget, in points.
    fn bounds(&self, widget: Widget, ui: &UserInterface) -> Option<Rect> {
        let node = ui.try_get_node(widget).ok().filter(|node| node.is_globally_visible())?;
        let Rect { position, size } = node.screen_bounds();
        Some(Rect { position: position / self.scale, size: size / self.scale })
    }

    /// Shows the page with what it should hold now, and notes where its parts come to lie.
    pub(super) fn fill_page(
        &mut self,
        ui: &mut UserInterface,
        theme: &Theme,
        storage: Option<&Storage>,
    ) {
        let (root, screen) = (self.page.root, self.screen().size);
        set_visible(ui, root, storage.is_some());
        self.follow_search(ui, storage);
        let Some(storage) = storage else { return };
        if Vec2::new(ui[root].width(), ui[root].height()) != screen {
            ui[root].set_width(screen.x).set_height(screen.y).invalidate_layout();
        }
        set_transform(ui, root, Matrix3::new_scaling(self.scale));
        for name in ["Open", "Help", "StatNames", "StatValues"] {
            set_visible(ui, find(ui, root, name), self.is_open);
        }
        // The stall has a page of its own behind it.
        let is_at_the_stall = self.other.is_some() && self.other == storage.find(Container::STALL);
        set_visible(ui, find(ui, root, "Shade"), self.is_open && !is_at_the_stall);
        if self.is_open {
            let lines = |end: fn(&(String, String)) -> &str| {
                Vec::from_iter(self.stats.iter().map(end)).join("\n")
            };
            let texts = [
                ("Help", self.help(storage)),
                ("StatNames", lines(|it| &it.0)),
                ("StatValues", lines(|it| &it.1)),
            ];
            texts.iter().for_each(|(name, text)| fonts::write(find(ui, root, name), text, ui));
        }
        self.fill_grids(ui, theme, storage);
        ui.update_layout(self.window);

        for place in 0..self.page.panels.len() {
            let widget = self.page.panels[place].widget;
            let back = -ui[widget].render_transform().column(2).xy();
            let at_home = |widget| Some(self.bounds(widget, ui)?.translate(back));
            let Some(home) = at_home(widget) else { continue };
            let parts = ["Sort", "Close", "TitleBar"].map(|name| at_home(find(ui, widget, name)));
            let corners: Vec<_> =
                self.page.views.iter().map(|view| at_home(view.control)).collect();
            for (view, bounds) in
                self.page.views.iter_mut().zip(corners).filter(|(it, _)| it.panel == place)
            {
                view.layout = view.layout.take().zip(bounds).map(|(layout, bounds)| {
                    let mut layout = layout.moved(bounds.position);
                    layout.frame = home;
                    layout
                });
            }
            (self.page.panels[place].home, self.page.panels[place].parts) = (home, parts);
            set_transform(ui, widget, Matrix3::new_translation(&self.offset(place)));
        }
        self.page.frames =
            self.page.frames.iter().map(|&(it, _)| (it, self.bounds(it, ui))).collect();
    }

    /// Gives each grid its picture, and leaves its layout at the origin.
    fn fill_grids(&mut self, ui: &mut UserInterface, theme: &Theme, storage: &Storage) {
        let containers: Vec<_> =
            self.page.views.iter().map(|it| self.container_for(it.shows, storage)).collect();
        for &(frame, _) in &self.page.frames {
            let is_below = |view: &View| ui.is_node_child_of(view.control, frame);
            let own = self.page.views.iter().zip(&containers).filter(|(view, _)| is_below(view));
            let shows = own.map(|(_, it)| it.is_some()).max().unwrap_or(self.is_open);
            set_visible(ui, frame, shows);
        }
        for (place, panel) in self.page.panels.iter().enumerate() {
            let own = self.page.views.iter().zip(&containers).filter(|(it, _)| it.panel == place);
            // A panel takes its title from its biggest container.
            let main = own
                .filter_map(|(_, it)| storage.containers.get((*it)?))
                .max_by_key(|it| it.slots.len());
            set_visible(ui, panel.search, main.is_some_and(|it| it.slots.len() > SEARCHABLE));
            main.into_iter()
                .for_each(|it| fonts::write(find(ui, panel.widget, "Title"), &it.title, ui));
        }
        let (widest, lifted) = (self.widest_grid(&containers, ui, storage), self.lifted());
        let height = self.screen().h() - AROUND_GRIDS.y;
        for (view, index) in self.page.views.iter_mut().zip(containers) {
            let search = ui
                .try_get_node(self.page.panels[view.panel].search)
                .ok()
                .filter(|it| it.visibility());
            let room =
                Vec2::new(widest, height - if search.is_some() { SEARCH_HEIGHT } else { 0.0 });
            let wanted =
                search.and_then(|it| it.cast::<TextBox>()).map(TextBox::text).unwrap_or_default();
            if view.layout.as_ref().map(|it| it.container) != index {
                (view.scroll, view.found) = Default::default();
            }
            let picture =
                index.zip(GridSettings::of(&ui[view.control])).map(|(index, settings)| {
                    let container = &storage.containers[index];
                    let cells =
                        view.cells(settings.range(container), &wanted, container, storage.revision);
                    let layout =
                        settings.lay_out(index, container, cells, room).scrolled(view.scroll);
                    let font = font_or(&settings.style.font, &theme.font);
                    (paint_slots(&layout, settings.style, font, storage, lifted), layout)
                });
            let (picture, layout) =
                picture.filter(|(_, it)| it.cell_count() > 0 || view.found.is_some()).unzip();
            view.layout = layout;
            set_visible(ui, view.control, picture.is_some());
            picture.and_then(|picture| controls::show(view.control, picture, ui));
        }
    }

    /// The width up to which grids fit side by side: wide ones share what the narrow ones leave.
    fn widest_grid(
        &self,
        containers: &[Option<usize>],
        ui: &UserInterface,
        storage: &Storage,
    ) -> f32 {
        let mut widths = vec![None; self.page.panels.len()];
        for (view, index) in self.page.views.iter().zip(containers) {
            if let Some((index, settings)) = index.zip(GridSettings::of(&ui[view.control])) {
                let whole = settings.lay_out(
                    index,
                    &storage.containers[index],
                    Cells::From(0..0),
                    Vec2::repeat(f32::MAX),
                );
                widths[view.panel] =
                    Some(whole.frame.w().max(widths[view.panel].unwrap_or(NARROWEST_GRID)));
            }
        }
        let mut widths: Vec<f32> = widths.into_iter().flatten().collect();
        widths.sort_by(f32::total_cmp);
        let mut left = self.screen().w() - AROUND_GRIDS.x * widths.len() as f32;
        for (width, others) in widths.iter().zip((1..=widths.len()).rev()) {
            if *width > left / others as f32 {
                return left / others as f32;
            }
            left -= width;
        }
        widths.last().map_or(left, |widest| widest + left)
    }

    /// Puts the tooltip's corner at a point.
    pub(super) fn move_tooltip(&self, corner: Vec2, ui: &mut UserInterface) -> Option<()> {
        ui.update_layout(self.window);
        let (tooltip, now) = (self.page.tooltip, self.bounds(self.page.tooltip, ui)?.position);
        let offset = ui[tooltip].render_transform().column(2).xy() + corner - now;
        set_transform(ui, tooltip, Matrix3::new_translation(&offset.map(f32::round)));
        Some(())
    }
}
