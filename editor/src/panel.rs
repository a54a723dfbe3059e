//! A window of the editor that is filled anew from rows of stock widgets whenever it is stale.

use everspawn::prelude::*;
use fyrox::gui::{
    BuildContext, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
    button::{ButtonBuilder, ButtonMessage},
    check_box::{CheckBoxBuilder, CheckBoxMessage},
    dropdown_list::{DropdownListBuilder, DropdownListMessage},
    formatted_text::WrapMode,
    grid::{Column, GridBuilder, Row},
    menu::{MenuItem, MenuItemMessage},
    message::{MessageDirection, UiMessage},
    numeric::{NumericUpDownBuilder, NumericUpDownMessage},
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    text::TextBuilder,
    text_box::{TextBox, TextBoxBuilder},
    utils::make_dropdown_list_option,
    widget::{WidgetBuilder, WidgetMessage},
    window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};
use fyroxed_base::{Editor, menu::create_menu_item};

pub type Widget = Handle<UiNode>;

/// `A` is what its controls stand for.
pub struct Panel<A> {
    pub is_stale: bool,
    is_open: bool,
    item: Handle<MenuItem>,
    window: Widget,
    /// The rows that stay at the top, and those that scroll.
    lists: [Widget; 2],
    controls: Vec<(Widget, A)>,
}

impl<A> Default for Panel<A> {
    fn default() -> Self {
        let (item, window, lists, controls) = Default::default();
        Self { is_stale: true, is_open: false, item, window, lists, controls }
    }
}

impl<A: Clone> Panel<A> {
    /// Makes the window, and returns the menu item that opens it.
    pub fn build(
        &mut self,
        title: &str,
        [width, height]: [f32; 2],
        ctx: &mut BuildContext,
    ) -> Handle<MenuItem> {
        self.lists = [(); 2].map(|()| {
            StackPanelBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(3.0)))
                .build(ctx)
                .to_base()
        });
        let scrolling = ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1))
            .with_content(self.lists[1])
            .build(ctx);
        let content =
            GridBuilder::new(WidgetBuilder::new().with_child(self.lists[0]).with_child(scrolling))
                .add_rows(vec![Row::auto(), Row::stretch()])
                .add_column(Column::stretch())
                .build(ctx);
        self.window = WindowBuilder::new(
            WidgetBuilder::new().with_name(title).with_width(width).with_height(height),
        )
        .with_title(WindowTitle::text(title))
        .with_content(content)
        .open(false)
        .build(ctx)
        .to_base();
        self.item = create_menu_item(title, Uuid::new_v4(), Vec::new(), ctx);
        self.item
    }

    /// The control that the user has just worked, and its value: a number, an index, or 0 or 1.
    pub fn handle(&mut self, message: &UiMessage, editor: &Editor) -> Option<(A, f64)> {
        if message.destination() == self.item && message.data() == Some(&MenuItemMessage::Click) {
            self.open(editor);
        }
        self.is_open &=
            message.destination() != self.window || message.data() != Some(&WindowMessage::Close);

        let (_, control) =
            self.controls.iter().find(|(widget, _)| *widget == message.destination())?;
        let value = match (message.data(), message.data(), message.data(), message.data()) {
            _ if message.direction() != MessageDirection::FromWidget => return None,
            (Some(ButtonMessage::Click), ..) => 0.0,
            (_, Some(CheckBoxMessage::Check(Some(ticked))), ..) => f64::from(*ticked),
            (_, _, Some(NumericUpDownMessage::<f64>::Value(value)), _) => *value,
            (.., Some(DropdownListMessage::Selection(Some(index)))) => *index as f64,
            _ => return None,
        };
        Some((control.clone(), value))
    }

    pub fn open(&mut self, editor: &Editor) {
        let open = WindowMessage::Open {
            alignment: WindowAlignment::Center,
            modal: false,
            focus_content: false,
        };
        editor.engine.user_interfaces.first().send(self.window, open);
        (self.is_open, self.is_stale) = (true, true);
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether it is open and has to be filled.
    pub fn wants_filling(&self) -> bool {
        self.is_open && self.is_stale
    }

    /// Replaces its contents with the fixed and the scrolling rows that `fill` makes.
    pub fn fill(
        &mut self,
        ui: &mut UserInterface,
        fill: impl FnOnce(&mut Form<A>) -> [Vec<Widget>; 2],
    ) {
        let mut form = Form { ui, controls: Vec::new() };
        let rows = fill(&mut form);
        (self.controls, self.is_stale) = (form.controls, false);
        self.lists
            .into_iter()
            .zip(rows)
            .for_each(|(list, rows)| ui.send(list, WidgetMessage::ReplaceChildren(rows)));
    }
}

/// Makes the widgets of a panel.
pub struct Form<'a, A> {
    pub ui: &'a mut UserInterface,
    controls: Vec<(Widget, A)>,
}

/// What a text box holds.
pub fn typed(text_box: Widget, editor: &Editor) -> String {
    let node = editor.engine.user_interfaces.first().try_get_node(text_box).ok();
    node.and_then(|it| it.cast::<TextBox>())
        .map(|it| it.text().trim().to_owned())
        .unwrap_or_default()
}

pub fn cell(width: f32) -> WidgetBuilder {
    WidgetBuilder::new().with_width(width).with_height(24.0).with_margin(Thickness::uniform(1.0))
}

impl<A> Form<'_, A> {
    fn control(&mut self, widget: Widget, meaning: A) -> Widget {
        self.controls.push((widget, meaning));
        widget
    }

    pub fn row(&mut self, cells: Vec<Widget>) -> Widget {
        let row = StackPanelBuilder::new(WidgetBuilder::new().with_children(cells));
        row.with_orientation(Orientation::Horizontal).build(&mut self.ui.build_ctx()).to_base()
    }

    pub fn label(&mut self, text: &str, width: f32) -> Widget {
        let label = TextBuilder::new(cell(width))
            .with_text(text)
            .with_vertical_text_alignment(VerticalAlignment::Center);
        label.build(&mut self.ui.build_ctx()).to_base()
    }

    pub fn paragraph(&mut self, text: &str) -> Widget {
        let text = TextBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(4.0)))
            .with_text(text);
        text.with_wrap(WrapMode::Word).build(&mut self.ui.build_ctx()).to_base()
    }

    pub fn text_box(&mut self, text: &str, width: f32) -> Widget {
        let text_box = TextBoxBuilder::new(cell(width))
            .with_text(text)
            .with_vertical_text_alignment(VerticalAlignment::Center);
        text_box.build(&mut self.ui.build_ctx()).to_base()
    }

    pub fn button(&mut self, text: &str, width: f32, meaning: A) -> Widget {
        let button =
            ButtonBuilder::new(cell(width)).with_text(text).build(&mut self.ui.build_ctx());
        self.control(button.to_base(), meaning)
    }

    /// A button as wide as the panel, with text that wraps.
    pub fn entry(&mut self, text: &str, meaning: A) -> Widget {
        let text = self.paragraph(text);
        let button = ButtonBuilder::new(WidgetBuilder::new().with_margin(Thickness::uniform(1.0)))
            .with_content(text);
        let button = button.build(&mut self.ui.build_ctx());
        self.control(button.to_base(), meaning)
    }

    pub fn tick(&mut self, is_ticked: bool, meaning: A) -> Widget {
        let size = WidgetBuilder::new()
            .with_width(18.0)
            .with_height(18.0)
            .with_margin(Thickness::uniform(2.0));
        let tick =
            CheckBoxBuilder::new(size).checked(Some(is_ticked)).build(&mut self.ui.build_ctx());
        self.control(tick.to_base(), meaning)
    }

    pub fn number(&mut self, value: f64, decimals: usize, meaning: A) -> Widget {
        let number = NumericUpDownBuilder::new(cell(62.0))
            .with_value(value)
            .with_min_value(0.0)
            .with_max_value(1e9);
        let number = number
            .with_precision(decimals)
            .with_step(if decimals == 0 { 1.0 } else { 0.1 })
            .build(&mut self.ui.build_ctx());
        self.control(number.to_base(), meaning)
    }

    pub fn choice(
        &mut self,
        names: &[String],
        chosen: Option<usize>,
        width: f32,
        meaning: A,
    ) -> Widget {
        let ctx = &mut self.ui.build_ctx();
        let items = names.iter().map(|name| make_dropdown_list_option(ctx, name)).collect();
        let list = DropdownListBuilder::new(cell(width))
            .with_items(items)
            .with_items_constraint(Vec2::new(f32::INFINITY, 320.0))
            .with_opt_selected(chosen)
            .with_close_on_selection(true)
            .build(ctx);
        self.control(list.to_base(), meaning)
    }
}
