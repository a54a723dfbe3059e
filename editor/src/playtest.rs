//! The Playtest panel.

use crate::{
    panel::{Panel, cell},
    runner::{Job, News, Runner},
};
use fyrox::gui::{message::UiMessage, progress_bar::ProgressBarBuilder};
use fyroxed_base::{Editor, Message, UpdateLoopState};
use std::path::Path;

const REPORT: &str = "build/playtest.html";

#[derive(Clone, Copy)]
pub enum Control {
    Runs,
    StartOrStop,
}

pub struct Playtest {
    pub panel: Panel<Control>,
    runs: u32,
    /// Updates to wait before starting, so that the scene has been saved.
    starting: Option<u32>,
    process: Option<Job>,
    played: u32,
    won: u32,
    /// The last line that was not a result.
    remark: String,
    status: String,
}

impl Default for Playtest {
    fn default() -> Self {
        let (panel, starting, process, remark) = Default::default();
        let status = "Saves the open level and lets the bot play it.".into();
        Self { panel, runs: 20, starting, process, played: 0, won: 0, remark, status }
    }
}

fn spawn(level: &Path, runs: u32) -> Result<Job, String> {
    std::fs::create_dir_all("build").map_err(|error| format!("build: {error}"))?;
    Runner::find().start(&[
        "playtest",
        "--json",
        "--report",
        REPORT,
        "--runs",
        &runs.to_string(),
        &level.to_string_lossy(),
    ])
}

impl Playtest {
    pub fn handle(&mut self, message: &UiMessage, editor: &Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        match (self.panel.handle(message, editor), &entry.path) {
            (None, _) => {}
            (Some((Control::Runs, runs)), _) => self.runs = (runs as u32).max(1),
            (Some(_), _) if self.process.is_some() => self.stop(),
            (Some(_), None) => self.say("Save the level first.".into()),
            (Some(_), Some(path)) => {
                editor.message_sender.send(Message::SaveScene { id: entry.id, path: path.clone() });
                (self.starting, self.played, self.won) = (Some(2), 0, 0);
            }
        }
    }

    pub fn stop(&mut self) {
        if self.process.take().is_some() {
            self.say(format!("Stopped. The bot won {} of {} runs.", self.won, self.played));
        }
    }

    fn say(&mut self, status: String) {
        (self.status, self.panel.is_stale) = (status, true);
    }

    pub fn update(&mut self, editor: &mut Editor) {
        if self.starting == Some(0) {
            let level = editor.scenes.current_scene_entry_ref().path.clone().unwrap_or_default();
            match spawn(&level, self.runs) {
                Ok(process) => {
                    self.process = Some(process);
                    self.say("Starting…".into());
                }
                Err(error) => self.say(error),
            }
        }
        self.starting = self.starting.and_then(|updates| updates.checked_sub(1));
        if self.starting.is_some() {
            // An editor that gets no input stops updating.
            editor.update_loop_state = UpdateLoopState::default();
        }
        self.read_progress(editor);
        if self.panel.wants_filling() {
            let (runs, is_running, share, status) = (
                self.runs,
                self.process.is_some(),
                self.played as f32 / self.runs as f32,
                &self.status,
            );
            self.panel.fill(editor.engine.user_interfaces.first_mut(), |form| {
                let controls = vec![
                    form.label("Seeds", 50.0),
                    form.number(runs.into(), 0, Control::Runs),
                    form.button(
                        if is_running { "Stop" } else { "Start" },
                        70.0,
                        Control::StartOrStop,
                    ),
                    ProgressBarBuilder::new(cell(240.0))
                        .with_progress(share)
                        .build(&mut form.ui.build_ctx())
                        .to_base(),
                ];
                [vec![form.row(controls)], vec![form.paragraph(status)]]
            });
        }
    }

    fn read_progress(&mut self, editor: &mut Editor) {
        while let Some(news) = self.process.as_mut().and_then(|it| it.news(editor)) {
            match news {
                News::Ended { is_done } => {
                    self.process = None;
                    self.say(if is_done {
                        format!("{}\nThe charts are in {REPORT}.", self.status)
                    } else {
                        self.remark.clone()
                    });
                }
                News::Line(line) => match serde_json::from_str::<serde_json::Value>(&line) {
                    Ok(run) => {
                        (self.played, self.won) =
                            (self.played + 1, self.won + u32::from(run["outcome"] == "won"));
                        self.say(format!("The bot won {} of {} runs.", self.won, self.played));
                    }
                    Err(_) => self.remark = line,
                },
            }
        }
    }
}
