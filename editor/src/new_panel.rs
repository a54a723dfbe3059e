//! The New panel: a name, some art, and a button for each thing that can be made with them.

use crate::{
    panel::{Form, Panel, Widget, typed},
    sheet_preview::SheetPreview,
};
use everspawn::{
    engine::{TEMPLATES, art::PICTURE_EXTENSIONS, assets_with_extension},
    look::Drawn,
};
use everspawn_project::{Art, MODEL_EXTENSIONS, Made, Maker, templates};
use fyrox::gui::{
    file_browser::{FileSelectorBuilder, FileSelectorMessage},
    message::UiMessage,
    widget::WidgetBuilder,
    window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};
use fyroxed_base::{Editor, Message};
use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

const FACINGS: [Drawn; 4] = [Drawn::Right, Drawn::Up, Drawn::Left, Drawn::Down];

#[derive(Clone)]
pub enum Control {
    Level(String),
    Art(PathBuf),
    Browse,
    /// The columns or the rows.
    Grid(usize),
    Size,
    Facing,
    Enemy,
    Player,
    Item,
    Status,
    LootTable,
    Recipe,
}

#[derive(Default)]
pub struct NewPanel {
    pub panel: Panel<Control>,
    name_box: Widget,
    name: String,
    art: Art,
    /// The art that the preview was made from.
    previewed: Art,
    preview: Option<SheetPreview>,
    browser: Widget,
    remark: String,
}

impl NewPanel {
    pub fn handle(&mut self, message: &UiMessage, editor: &mut Editor) {
        let (control, value) = match (self.panel.handle(message, editor), message.data()) {
            (Some(worked), _) => worked,
            (_, Some(FileSelectorMessage::Commit(file)))
                if message.destination() == self.browser =>
            {
                (Control::Art(file.clone()), 0.0)
            }
            _ => return,
        };
        (self.name, self.panel.is_stale) = (typed(self.name_box, editor), true);
        // The editor sleeps between inputs, and would not show the outcome.
        editor.update_loop_state = Default::default();
        let (name, maker) =
            (&self.name, Maker { root: Path::new("."), assets: &editor.engine.resource_manager });
        let made = match control {
            Control::Art(file) => return self.art = Art::of(file),
            Control::Browse => return self.browse(editor),
            Control::Grid(side) => {
                let known =
                    self.preview.as_ref().filter(|it| it.files == 1).map_or([1, 1], |it| it.grid);
                return self.art.grid.get_or_insert(known)[side] =
                    (value as u32).clamp(1, Art::MOST_CELLS);
            }
            Control::Size => {
                let [least, most] = Art::SIZES;
                return self.art.size = (value > 0.0).then_some((value as f32).clamp(least, most));
            }
            Control::Facing => return self.art.facing = FACINGS.get(value as usize).copied(),
            Control::Level(template) => maker.level(name, &template),
            Control::Enemy => maker.enemy(name, &self.art, None),
            Control::Player => maker.player(name, &self.art, None),
            Control::Item => maker.item(name, &self.art),
            Control::Status => maker.status(name, &self.art),
            Control::LootTable => maker.loot_table(name),
            Control::Recipe => maker.recipe(name),
        };
        self.remark = match made {
            Ok(Made { path, notes }) => {
                let remark = format!("Made {}. {}", path.display(), notes.join(" "));
                let is_scene = path.extension().is_some_and(|extension| extension == "rgs");
                editor.message_sender.send(if is_scene {
                    Message::LoadScene(path)
                } else {
                    Message::ShowInAssetBrowser(path)
                });
                remark
            }
            Err(error) => format!("That did not work: {error}."),
        };
    }

    fn browse(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(420.0).with_height(520.0));
        let window = window
            .with_title(WindowTitle::text("Choose a picture or a model"))
            .with_remove_on_close(true)
            .open(false);
        let start = std::path::absolute(Path::new(".").join(&self.art.file)).unwrap_or_default();
        self.browser =
            FileSelectorBuilder::new(window).with_path(start).build(&mut ui.build_ctx()).to_base();
        ui.send(
            self.browser,
            WindowMessage::Open {
                alignment: WindowAlignment::Center,
                modal: true,
                focus_content: true,
            },
        );
        ui.send(self.browser, FileSelectorMessage::FocusCurrentPath);
    }

    pub fn update(&mut self, editor: &mut Editor) {
        if self.panel.wants_filling() {
            self.fill(editor);
        }
        self.preview.iter().filter(|_| self.panel.is_open()).for_each(|it| it.play(editor));
    }

    fn fill(&mut self, editor: &mut Editor) {
        let files = art_of_the_project(editor);
        if self.previewed != self.art {
            let preview = self
                .art
                .is_model()
                .and_then(|is_model| (!is_model).then(|| SheetPreview::of(&self.art)).transpose());
            self.remark = preview.as_ref().err().cloned().unwrap_or_default();
            (self.preview, self.previewed) = (preview.unwrap_or_default(), self.art.clone());
        }
        let mut panel = std::mem::take(&mut self.panel);
        panel.fill(editor.engine.user_interfaces.first_mut(), |form| {
            self.name_box = form.text_box(&self.name, 240.0);
            let name = vec![
                form.label("Name", 110.0),
                self.name_box,
                form.label("", 244.0),
                form.button("New loot", 96.0, Control::LootTable),
                form.button("New recipe", 96.0, Control::Recipe),
            ];
            let mut levels = vec![form.label("Level like", 110.0)];
            levels.extend(
                templates(Path::new("."))
                    .into_iter()
                    .map(|kind| form.button(&kind.clone(), 96.0, Control::Level(kind))),
            );
            let file = self
                .art
                .file
                .file_name()
                .map_or("Browse, or choose below".into(), |it| it.to_string_lossy());
            let things = vec![
                form.label("Picture or model", 110.0),
                form.button("Browse…", 96.0, Control::Browse),
                form.label(&file, 194.0),
                form.button("New enemy", 96.0, Control::Enemy),
                form.button("New player", 96.0, Control::Player),
                form.button("New item", 96.0, Control::Item),
                form.button("New status", 96.0, Control::Status),
            ];
            let mut head = vec![form.row(name), form.row(levels), form.row(things)];
            head.extend(self.corrections(form));
            head.push(form.paragraph(&self.remark));
            [
                head,
                files
                    .into_iter()
                    .map(|path| form.entry(&path.display().to_string(), Control::Art(path)))
                    .collect(),
            ]
        });
        self.panel = panel;
    }

    /// What has been worked out from the art, to correct, and a sprite's preview.
    fn corrections(&mut self, form: &mut Form<Control>) -> Option<Widget> {
        let is_model = self.art.is_model().ok()?;
        let names =
            if is_model { ["+X", "-Z", "-X", "+Z"] } else { ["Right", "Up", "Left", "Down"] }
                .map(String::from);
        let facing =
            self.art.facing.or(self.preview.as_ref().map(|it| it.facing)).map(|it| it as usize);
        let mut cells = vec![
            self.preview.as_mut().map(|it| it.build(form)).unwrap_or_else(|| form.label("", 110.0)),
        ];
        cells.extend([
            form.label("  Faces", 50.0),
            form.choice(&names, facing, 70.0, Control::Facing),
        ]);
        cells.extend([
            form.label("  Metres, or 0", 90.0),
            form.number(self.art.size.unwrap_or(0.0).into(), 2, Control::Size),
        ]);
        if !is_model {
            let grid = self
                .art
                .grid
                .or(self.preview.as_ref().filter(|it| it.files == 1).map(|it| it.grid))
                .unwrap_or([1, 1]);
            for (side, name) in ["  Columns", "  Rows"].into_iter().enumerate() {
                cells.extend([
                    form.label(name, 66.0),
                    form.number(grid[side].into(), 0, Control::Grid(side)),
                ]);
            }
            let count = self
                .preview
                .as_ref()
                .map(|it| format!("  Frames: {}. Files: {}.", it.frames(), it.files));
            cells.push(form.label(&count.unwrap_or_default(), 150.0));
        }
        Some(form.row(cells))
    }
}

/// Its pictures and models, the newest first, without those of the screens and the templates.
fn art_of_the_project(editor: &Editor) -> Vec<PathBuf> {
    let kinds = PICTURE_EXTENSIONS.iter().chain(MODEL_EXTENSIONS);
    let mut files: Vec<_> = kinds
        .flat_map(|kind| assets_with_extension(&editor.engine.resource_manager, kind))
        .collect();
    files.retain(|it| !it.starts_with(TEMPLATES) && !it.starts_with("data/art/ui"));
    // A file gets its `.meta` when it joins the project.
    files.sort_by_cached_key(|it| {
        Reverse(it.with_added_extension("meta").metadata().and_then(|file| file.modified()).ok())
    });
    files
}
