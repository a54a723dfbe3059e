//! Changes to a page as it is loaded: copies of its rows, and buttons that its file lacks.

use crate::{draw::fonts, prelude::*};
use fyrox::gui::{
    UiNode, UserInterface,
    button::{Button, ButtonBuilder},
    formatted_text::WrapMode,
    text::{Text, TextMessage},
    widget::{WidgetBuilder, WidgetMessage},
};

/// The most of a plate's width that its text takes.
const MOST_FILLED: f32 = 0.88;

/// The widget with a name below another.
pub fn find(ui: &UserInterface, page: Handle<UiNode>, name: &str) -> Option<Handle<UiNode>> {
    ui.try_get_node(page).ok()?;
    Some(ui.find_by_name(page, name)?.0)
}

/// A widget and all below it that `enters` lets through, in the order of the editor's tree.
pub fn in_order(
    ui: &UserInterface,
    root: Handle<UiNode>,
    enters: impl Fn(&UiNode) -> bool,
) -> Vec<Handle<UiNode>> {
    let (mut found, mut waiting) = (Vec::new(), vec![root]);
    while let Some(widget) = waiting.pop() {
        if let Some(node) =
            ui.try_get_node(widget).ok().filter(|node| widget == root || enters(node))
        {
            found.push(widget);
            waiting.extend(node.children().iter().rev());
        }
    }
    found
}

/// Copies the one widget in a named list until there are `count`.
pub fn repeat(
    ui: &mut UserInterface,
    page: Handle<UiNode>,
    list: &str,
    count: usize,
) -> Option<()> {
    let list = find(ui, page, list)?;
    let first = *ui.node(list).children().first()?;
    for _ in 1..count {
        let copy = ui.copy_node(first);
        ui.link_nodes(copy, list, false);
    }
    Some(())
}

/// Puts a widget inside a `Button`, which takes its name and its place. Files of 0.2.0 have plain
/// borders for buttons.
pub fn make_button(ui: &mut UserInterface, face: Handle<UiNode>) {
    let node = ui.node(face);
    if node.cast::<Button>().is_some() {
        return;
    }
    let (parent, siblings) = (node.parent(), ui.node(node.parent()).children().to_vec());
    let place = WidgetBuilder::new()
        .with_name(node.name())
        .on_row(node.row())
        .on_column(node.column())
        .with_margin(*node.margin)
        .with_width(node.width())
        .with_height(node.height())
        .with_desired_position(node.desired_local_position())
        .with_horizontal_alignment(node.horizontal_alignment())
        .with_vertical_alignment(node.vertical_alignment())
        .with_visibility(node.visibility());
    let node = ui.node_mut(face);
    node.set_name("Face").set_visibility(true);
    (*node.margin, *node.desired_local_position) = Default::default();
    let button = ButtonBuilder::new(place).with_back(face).build(&mut ui.build_ctx()).to_base();
    for sibling in siblings {
        ui.link_nodes(if sibling == face { button } else { sibling }, parent, false);
    }
}

/// Copies a page's last button to just before it, with a name that is also its label. It is made
/// wide enough for that.
pub fn add_button(ui: &mut UserInterface, page: Handle<UiNode>, name: &str) -> Option<()> {
    let is_button = |widget: &Handle<UiNode>| ui.node(*widget).cast::<Button>().is_some();
    let last = in_order(ui, page, |_| true).into_iter().rfind(is_button)?;
    let (parent, copy) = (ui.node(last).parent(), ui.copy_node(last));
    ui.node_mut(copy).set_name(name);
    let later = ui.node(parent).children().iter().copied().skip_while(|&child| child != last);
    let later: Vec<_> = later.filter(|&child| child != copy).collect();
    for widget in [copy].into_iter().chain(later) {
        ui.link_nodes(widget, parent, false);
    }
    hide_icon(ui, copy);
    let is_text = |widget: &Handle<UiNode>| ui.node(*widget).cast::<Text>().is_some();
    let (parts, width) = (in_order(ui, copy, |_| true), ui.node(copy).width());
    let label = parts.iter().copied().find(is_text)?;
    ui.send(label, TextMessage::Text(name.into()));
    let needed = width_of(ui.node(label).cast()?, name) / MOST_FILLED;
    // Its face may have the same width of its own.
    for part in parts.into_iter().filter(|&part| needed > width && ui.node(part).width() == width) {
        ui.send(part, WidgetMessage::Width(needed.ceil()));
    }
    Some(())
}

fn width_of(label: &Text, text: &str) -> f32 {
    let mut trial = label.formatted_text.borrow().clone();
    trial.set_text(text).set_constraint(Vec2::repeat(f32::INFINITY)).measure().x
}

/// Copies the HUD's score, without its icon, to the end of the list that it is in.
pub fn add_plate(ui: &mut UserInterface, hud: Handle<UiNode>, name: &str) -> Option<()> {
    let score = find(ui, hud, "Score")?;
    let (parent, copy) = (ui.node(score).parent(), ui.copy_node(score));
    ui.node_mut(copy).set_name(name);
    ui.link_nodes(copy, parent, false);
    hide_icon(ui, copy);
    Some(())
}

/// Sets a text, in smaller letters if a line that does not wrap would be wider than the plate that it is on.
pub fn write_to_fit(ui: &UserInterface, widget: Handle<UiNode>, text: &str) -> Option<()> {
    let label = ui.node(widget).cast::<Text>()?;
    fonts::provide_for(&label.font(), text);
    ui.send(widget, TextMessage::Text(text.into()));
    let own = label.formatted_text.borrow().clone();
    let (_, plate) = ui.find_up(widget, &mut |node| node.width().is_finite())?;
    let share = MOST_FILLED * plate.width() / width_of(label, text);
    (share < 1.0 && own.wrap_mode() == WrapMode::NoWrap).then(|| {
        ui.send(widget, TextMessage::FontSize((**own.font_size() * share).floor().max(8.0).into()))
    })
}

fn hide_icon(ui: &UserInterface, widget: Handle<UiNode>) {
    if let Some(icon) = find(ui, widget, "Icon") {
        ui.send(icon, WidgetMessage::Visibility(false));
    }
}

/// The engine draws a square frame round a focused widget that accepts input. Buttons are lit instead.
pub fn hide_focus_frames(ui: &mut UserInterface) {
    for widget in in_order(ui, ui.root(), |_| true) {
        if let Some(button) = ui.node_mut(widget).cast_mut::<Button>() {
            button.accepts_input = false;
        }
    }
}
