//! The Export panel. It stands in for the editor's own, which needs cargo and empties its folder.

use crate::{
    panel::{Panel, Widget},
    runner::{Job, News, Runner},
};
use fyrox::gui::message::UiMessage;
use fyroxed_base::{Editor, Message};

const HELP: &str = "Saves all scenes, checks the project, and makes a folder that plays it on its own. With no \
    folder, that is one with the game's name in build.";

#[derive(Default)]
pub struct ExportPanel {
    pub panel: Panel<()>,
    folder_box: Widget,
    folder: String,
    /// Updates to wait before starting, so that the scenes have been saved.
    starting: Option<u32>,
    job: Option<Job>,
    lines: Vec<String>,
}

impl ExportPanel {
    pub fn handle(&mut self, message: &UiMessage, editor: &mut Editor) {
        if let Some(mut stock) = editor.export_window.take() {
            stock.close_and_destroy(editor.engine.user_interfaces.first());
            self.panel.open(editor);
        }
        if self.panel.handle(message, editor).is_some() && self.job.is_none() {
            editor.message_sender.send(Message::SaveAllScenes);
            (self.folder, self.starting) = (crate::panel::typed(self.folder_box, editor), Some(2));
        }
    }

    pub fn update(&mut self, editor: &mut Editor) {
        if self.starting == Some(0) {
            let words = ["export", "--", &self.folder];
            match Runner::find().start(&words[..if self.folder.is_empty() { 1 } else { 3 }]) {
                Ok(job) => (self.job, self.lines) = (Some(job), vec!["Exporting…".into()]),
                Err(cause) => self.lines = vec![cause],
            }
            self.panel.is_stale = true;
        }
        self.starting = self.starting.and_then(|updates| updates.checked_sub(1));
        if self.starting.is_some() {
            editor.update_loop_state = Default::default();
        }
        while let Some(news) = self.job.as_mut().and_then(|it| it.news(editor)) {
            match news {
                News::Line(line) => self.lines.push(line),
                News::Ended { .. } => (self.job, _) = (None, self.lines.remove(0)),
            }
            self.panel.is_stale = true;
        }
        if self.panel.wants_filling() {
            self.panel.fill(editor.engine.user_interfaces.first_mut(), |form| {
                self.folder_box = form.text_box(&self.folder, 380.0);
                let row = vec![
                    form.label("Folder", 50.0),
                    self.folder_box,
                    form.button("Export", 80.0, ()),
                ];
                [
                    vec![form.paragraph(HELP), form.row(row)],
                    self.lines.iter().map(|it| form.paragraph(it)).collect(),
                ]
            });
        }
    }
}
