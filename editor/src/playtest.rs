//! The Playtest panel. It runs the command line, so the editor stays usable and scripts are current.

use crate::panel::{Panel, cell};
use fyrox::gui::{message::UiMessage, progress_bar::ProgressBarBuilder};
use fyroxed_base::{Editor, Message, UpdateLoopState};
use std::{
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Child, Command},
    sync::mpsc::{self, Receiver, TryRecvError},
};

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
    process: Option<(Child, Receiver<String>)>,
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

fn spawn(level: &Path, runs: u32) -> io::Result<(Child, Receiver<String>)> {
    std::fs::create_dir_all("build")?;
    let (output, writer) = io::pipe()?;
    let child = Command::new("cargo")
        .args(["run", "--quiet", "--release", "--package", "executor", "--bin", "executor"])
        .args(["--", "playtest", "--json"])
        .args(["--report", REPORT, "--runs", &runs.to_string()])
        .arg(level)
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    Ok((child, lines))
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
        if let Some((mut child, _)) = self.process.take() {
            _ = child.kill().and_then(|()| child.wait());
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
                    self.say("Building and starting…".into());
                }
                Err(error) => self.say(format!("cargo could not be started: {error}")),
            }
        }
        self.starting = self.starting.and_then(|updates| updates.checked_sub(1));
        if self.process.is_some() || self.starting.is_some() {
            // An editor that gets no input stops updating.
            editor.update_loop_state = UpdateLoopState::default();
        }
        self.read_progress();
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

    fn read_progress(&mut self) {
        while let Some((child, lines)) = &mut self.process {
            match lines.try_recv() {
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    let is_done = child.wait().is_ok_and(|status| status.success());
                    self.process = None;
                    self.say(if is_done {
                        format!("{}\nThe charts are in {REPORT}.", self.status)
                    } else {
                        self.remark.clone()
                    });
                }
                Ok(line) => match serde_json::from_str::<serde_json::Value>(&line) {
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
