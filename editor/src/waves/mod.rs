//! The Waves panel: the selected Spawner's files as a table and a timeline.

mod document;
mod spans;
mod table;

pub use document::{Document, Edit};

use crate::{panel::Panel, selected};
use everspawn::spawn::{SpawnPoint, Spawner, enemy_names};
use fyrox::{core::log::Log, gui::message::UiMessage};
use fyroxed_base::Editor;
use std::{collections::BTreeMap, path::PathBuf};

#[derive(Clone, Debug)]
pub(crate) enum Control {
    File,
    Page(usize),
    Undo,
    Revert,
    Save,
    Row(usize, Edit),
    Number(usize, &'static str),
    Kind(usize),
    Boss(usize),
    Point(usize, usize),
}

#[derive(Default)]
pub(crate) struct WavePanel {
    pub panel: Panel<Control>,
    /// Those with edits stay here when the selection moves on.
    documents: BTreeMap<PathBuf, Document>,
    shown: PathBuf,
    file: usize,
    page: usize,
    enemies: Vec<String>,
    remark: String,
}

impl WavePanel {
    pub fn handle(&mut self, message: &UiMessage, editor: &Editor) {
        if let Some((control, value)) = self.panel.handle(message, editor) {
            // A number that is being typed or dragged keeps its widget.
            let was_changed = self.documents.get(&self.shown).is_some_and(Document::is_changed);
            self.panel.is_stale |=
                !(was_changed && matches!(control, Control::Number(_, field) if field != "delay"));
            self.remark = self.work(control, value, editor).err().unwrap_or_default();
            self.panel.is_stale |= !self.remark.is_empty();
        }
    }

    fn work(&mut self, control: Control, value: f64, editor: &Editor) -> Result<(), String> {
        match control {
            Control::File => (self.file, self.page) = (value as usize, 0),
            Control::Page(page) => self.page = page,
            Control::Revert => _ = self.documents.remove(&self.shown),
            _ => {}
        }
        let Some(document) = self.documents.get_mut(&self.shown) else { return Ok(()) };
        let (row, field, value) = match control {
            Control::File | Control::Page(_) | Control::Revert => return Ok(()),
            Control::Undo => return document.undo(),
            Control::Row(row, edit) => return document.edit(row, &edit),
            Control::Save => {
                document.save()?;
                editor.engine.resource_manager.state().try_reload_resource_from_path(&self.shown);
                return Ok(());
            }
            Control::Number(row, field) => {
                (row, field, ((value * 1000.0).round() / 1000.0).to_string())
            }
            Control::Kind(row) => (row, "type", self.enemies[value as usize].clone()),
            Control::Boss(row) => {
                (row, "tagName", if value > 0.0 { "boss" } else { "enemy" }.into())
            }
            Control::Point(row, point) if document.schedule.table.is_some() => {
                (row, "point", point.to_string())
            }
            Control::Point(row, lane) => {
                (row, "spawnPosition", (document.schedule.rows[row].points ^ 1 << lane).to_string())
            }
        };
        document.edit(row, &Edit::Set(field, value))
    }

    pub fn update(&mut self, editor: &mut Editor) {
        if !self.panel.wants_filling() {
            return;
        }
        let assets = editor.engine.resource_manager.clone();
        let spawner = selected::<Spawner>(editor).map(|(graph, node, spawner)| {
            (spawner.clone(), SpawnPoint::below(graph, node).count())
        });
        let (spawner, points) = spawner.unwrap_or_default();
        let files: Vec<_> =
            spawner.files.iter().flatten().filter_map(|file| assets.resource_path(file)).collect();
        self.file = self.file.min(files.len().saturating_sub(1));
        self.enemies = enemy_names(&assets);
        let opened = files
            .get(self.file)
            .ok_or("Select a Spawner that has a wave or stage file.".to_owned())
            .and_then(|path| {
                let is_shown = std::mem::replace(&mut self.shown, path.clone()) == *path;
                self.documents.retain(|other, document| {
                    document.is_changed() || (is_shown && other == path && document.is_current())
                });
                if !self.documents.contains_key(path) {
                    self.documents.insert(path.clone(), Document::open(path, points, &assets)?);
                }
                Ok(&self.documents[path])
            });
        self.panel.fill(editor.engine.user_interfaces.first_mut(), |form| match opened {
            Ok(document) => {
                let (file, page, enemies, remark) =
                    (self.file, self.page, &self.enemies, &self.remark);
                table::Table {
                    document,
                    spawner: &spawner,
                    points,
                    files: &files,
                    file,
                    page,
                    enemies,
                    remark,
                }
                .fill(form)
            }
            Err(cause) => [vec![form.paragraph(&cause)], Vec::new()],
        });
    }

    /// Writes edits that were never saved beside their files.
    pub fn keep_unsaved(&self) {
        for (path, document) in self.documents.iter().filter(|(_, document)| document.is_changed())
        {
            let copy = path.with_added_extension("unsaved");
            Log::verify(everspawn::files::replace(&copy, &document.bytes()));
            Log::warn(format!("Edits that were not saved are in {}", copy.display()));
        }
    }
}
