//! The page that a game has if it brings none.

use super::{ItemGrid, ItemTooltip, Shows};
use crate::{draw::*, prelude::*};
use fyrox::{
    core::color::Color,
    gui::{
        BuildContext, HorizontalAlignment as Across, Orientation, Thickness, UiNode,
        VerticalAlignment as Down,
        border::BorderBuilder,
        brush::Brush,
        font::BUILT_IN_BOLD,
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        text_box::{EmptyTextPlaceholder, TextBoxBuilder},
        widget::WidgetBuilder,
    },
};

type Widget = Handle<UiNode>;

fn named(name: &str) -> WidgetBuilder {
    WidgetBuilder::new().with_name(name)
}

fn margin(left: f32, top: f32, right: f32, bottom: f32) -> Thickness {
    Thickness { left, top, right, bottom }
}

fn placed(widget: WidgetBuilder, across: Across, down: Down) -> WidgetBuilder {
    widget.with_horizontal_alignment(across).with_vertical_alignment(down)
}

/// A filled widget with an ink outline.
fn card(
    widget: WidgetBuilder,
    color: Color,
    corner: f32,
    edge: f32,
    ctx: &mut BuildContext,
) -> Widget {
    let widget = widget
        .with_background(Brush::Solid(color).into())
        .with_foreground(Brush::Solid(INK).into());
    let border = BorderBuilder::new(widget).with_stroke_thickness(Thickness::uniform(edge).into());
    border.with_corner_radius(corner.into()).with_pad_by_corner_radius(false).build(ctx).to_base()
}

fn text(widget: WidgetBuilder, words: &str, size: f32, color: Color) -> TextBuilder {
    TextBuilder::new(widget.with_foreground(Brush::Solid(color).into()))
        .with_text(words)
        .with_font(BUILT_IN_BOLD.resource())
        .with_font_size(size.into())
}

/// Its children lie one on another.
fn layers(widget: WidgetBuilder, ctx: &mut BuildContext) -> Widget {
    GridBuilder::new(widget)
        .add_row(Row::stretch())
        .add_column(Column::stretch())
        .build(ctx)
        .to_base()
}

fn list(widget: WidgetBuilder, way: Orientation, ctx: &mut BuildContext) -> Widget {
    StackPanelBuilder::new(widget).with_orientation(way).build(ctx).to_base()
}

/// Adds a hotbar, a panel for each kind of container, a line of help and a tooltip.
pub fn default_page(ctx: &mut BuildContext) -> Handle<UiNode> {
    let grid = ItemGrid { shows: Shows::Hotbar, slot_size: 44.0, gap: 4.0, ..ItemGrid::default() };
    let hotbar = placed(named("HotbarPanel"), Across::Center, Down::Bottom)
        .with_margin(Thickness::bottom(5.0));
    let hotbar = card(hotbar.with_child(grid.build(named("Hotbar"), ctx)), CREAM, 10.0, 3.0, ctx);

    let panels = [Shows::Equipment, Shows::Bag, Shows::Chest, Shows::Shop, Shows::Crafting]
        .map(|it| panel(it, ctx));
    let row =
        placed(named("Panels"), Across::Center, Down::Center).with_margin(Thickness::bottom(54.0));
    let row = list(row.with_children(panels), Orientation::Horizontal, ctx);
    let help = text(
        named("Help").with_margin(margin(8.0, 0.0, 8.0, 0.0)),
        "What the keys do",
        14.0,
        CREAM,
    )
    .with_horizontal_text_alignment(Across::Center)
    .with_vertical_text_alignment(Down::Center)
    .with_wrap(WrapMode::Word)
    .build(ctx);
    ctx[help].formatted_text.get_mut().set_line_space(4.0);
    let bar = named("HelpBar")
        .with_height(56.0)
        .with_vertical_alignment(Down::Bottom)
        .with_hit_test_visibility(false);
    let bar = card(bar.with_child(help), INK, 0.0, 0.0, ctx);
    let shade = card(named("Shade"), SHADE, 0.0, 0.0, ctx);
    let open = layers(named("Open").with_children([shade, bar, row]), ctx);

    let tooltip = placed(named("Tooltip"), Across::Left, Down::Top).with_hit_test_visibility(false);
    let tooltip = ItemTooltip::default().build(tooltip, ctx);
    layers(
        named("Page").with_width(960.0).with_height(600.0).with_children([hotbar, open, tooltip]),
        ctx,
    )
}

fn panel(shows: Shows, ctx: &mut BuildContext) -> Widget {
    let name: &str = shows.as_ref();
    let button = |name: &str, face: Widget, color, right: f32, ctx: &mut BuildContext| {
        let place =
            placed(named(name), Across::Right, Down::Center).with_margin(Thickness::right(right));
        card(place.with_width(26.0).with_height(26.0).with_child(face), color, 7.0, 3.0, ctx)
    };
    let can_sort = matches!(shows, Shows::Bag | Shows::Chest);
    let title =
        named("Title").with_margin(margin(12.0, 0.0, if can_sort { 72.0 } else { 40.0 }, 0.0));
    let cross = text(named("Cross"), "×", 20.0, WHITE)
        .with_horizontal_text_alignment(Across::Center)
        .with_vertical_text_alignment(Down::Center)
        .build(ctx)
        .to_base();
    let mut head = vec![
        text(title, name, 20.0, WHITE)
            .with_vertical_text_alignment(Down::Center)
            .build(ctx)
            .to_base(),
        button("Close", cross, RED, 6.0, ctx),
    ];
    if can_sort {
        let line = |width| {
            placed(named("Line"), Across::Left, Down::Top)
                .with_width(width)
                .with_height(3.0)
                .with_margin(Thickness::uniform(1.0))
        };
        let lines = [13.0, 9.0, 5.0].map(|width| card(line(width), INK, 0.0, 0.0, ctx));
        let face = list(
            placed(named("Lines"), Across::Center, Down::Center).with_children(lines),
            Orientation::Vertical,
            ctx,
        );
        head.push(button("Sort", face, CREAM, 38.0, ctx));
    }
    let mut parts =
        vec![card(named("TitleBar").with_height(38.0).with_children(head), WOOD, 9.0, 0.0, ctx)];
    if can_sort {
        parts.push(search(ctx));
    }
    let grid =
        named(name).with_horizontal_alignment(Across::Center).with_margin(Thickness::uniform(8.0));
    parts.push(ItemGrid { shows, ..ItemGrid::default() }.build(grid, ctx));
    if shows == Shows::Equipment {
        let column = |name, words, across, ctx: &mut BuildContext| {
            let place =
                placed(named(name), across, Down::Top).with_margin(margin(12.0, 0.0, 12.0, 10.0));
            let column =
                text(place, words, 15.0, INK).with_horizontal_text_alignment(across).build(ctx);
            ctx[column].formatted_text.get_mut().set_line_space(4.0);
            column.to_base()
        };
        let columns = [
            column("StatNames", "Health", Across::Left, ctx),
            column("StatValues", "100", Across::Right, ctx),
        ];
        parts.push(card(named("Stats").with_children(columns), Color::TRANSPARENT, 0.0, 0.0, ctx));
    }
    let inside = list(named("Parts").with_children(parts), Orientation::Vertical, ctx);
    let frame = named(&format!("{name}Panel"))
        .with_vertical_alignment(Down::Top)
        .with_min_size(Vec2::new(180.0, 0.0));
    card(frame.with_margin(margin(6.0, 0.0, 6.0, 0.0)).with_child(inside), CREAM, 12.0, 3.0, ctx)
}

fn search(ctx: &mut BuildContext) -> Widget {
    let hint = named("Hint").with_margin(Thickness::left(6.0));
    let hint = text(hint.with_hit_test_visibility(false), "Search", 15.0, WOOD)
        .with_vertical_text_alignment(Down::Center)
        .build(ctx)
        .to_base();
    let colors = named("Search")
        .with_background(Brush::Solid(WHITE).into())
        .with_foreground(Brush::Solid(INK).into());
    TextBoxBuilder::new(colors.with_height(24.0).with_margin(margin(12.0, 8.0, 12.0, 0.0)))
        .with_font(BUILT_IN_BOLD.resource())
        .with_font_size(15.0.into())
        .with_caret_brush(Brush::Solid(INK))
        .with_vertical_text_alignment(Down::Center)
        .with_empty_text_placeholder(EmptyTextPlaceholder::Widget(hint))
        .build(ctx)
        .to_base()
}
