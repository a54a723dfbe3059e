//! The command line, as Play, Playtest and Export run it. It is a process of its own, so the editor stays usable.

use fyroxed_base::{Editor, UpdateLoopState, settings::Settings};
use std::{
    env::consts::EXE_EXTENSION,
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Child, Command},
    sync::mpsc::{self, Receiver, TryRecvError},
};

/// A program, and the words that come before those of the game's own command line.
pub struct Runner {
    program: String,
    words: &'static [&'static str],
}

impl Runner {
    /// Cargo if the working directory has scripts to build, and else the game that was installed with the editor.
    pub fn find() -> Self {
        if Path::new("Cargo.toml").exists() {
            // The other binary carries the data, so each saved scene would link it again. Any
            // other profile would build the whole engine again.
            return Self {
                program: "cargo".into(),
                words: &["run", "--release", "--bin", "executor", "--"],
            };
        }
        let own = std::env::current_exe().unwrap_or_default();
        let beside = ["executor", "everspawn"]
            .map(|name| own.with_file_name(name).with_extension(EXE_EXTENSION));
        let program = beside
            .iter()
            .find(|it| it.exists())
            .map_or("everspawn".into(), |it| it.to_string_lossy().into());
        Self { program, words: &[] }
    }

    /// Makes it the one choice of the Play button.
    pub fn serve_play_button(&self) {
        let (mut settings, mut profiles) =
            (Settings::load().unwrap_or_default(), Settings::default().build.profiles.clone());
        profiles.retain(|profile| profile.name == "Release");
        for profile in &mut profiles {
            let run = &mut profile.run_command;
            (run.command, run.skip_passthrough_marker) = (self.program.clone(), true);
            run.args = self.words.iter().map(|&word| word.into()).collect();
            // The editor plays only after a build command. With cargo, this one builds.
            profile.build_commands = vec![run.clone()];
            profile.build_commands[0].args.push("--version".into());
        }
        (settings.build.profiles, settings.build.selected_profile) = (profiles, 0);
        // The editor reads its settings from their file again when it opens the project.
        settings.force_save();
    }

    /// Starts a command. The error names the program.
    pub fn start(&self, arguments: &[&str]) -> Result<Job, String> {
        let spawn = || -> io::Result<Job> {
            let (output, writer) = io::pipe()?;
            let mut command = Command::new(&self.program);
            command.args(self.words).args(arguments).env("CARGO_TERM_QUIET", "true");
            let child = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
            let (sender, lines) = mpsc::channel();
            std::thread::spawn(move || {
                BufReader::new(output)
                    .lines()
                    .map_while(Result::ok)
                    .try_for_each(|line| sender.send(line))
            });
            Ok(Job { child, lines })
        };
        spawn().map_err(|error| format!("{} could not be started: {error}", self.program))
    }
}

/// A command that is running. Dropping it ends it.
pub struct Job {
    child: Child,
    lines: Receiver<String>,
}

/// What has become of a [`Job`].
pub enum News {
    Line(String),
    Ended { is_done: bool },
}

impl Job {
    /// The next of it, if there is any yet. Call it on each update.
    pub fn news(&mut self, editor: &mut Editor) -> Option<News> {
        // An editor that gets no input stops updating.
        editor.update_loop_state = UpdateLoopState::default();
        match self.lines.try_recv() {
            Ok(line) => Some(News::Line(line)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                Some(News::Ended { is_done: self.child.wait().is_ok_and(|it| it.success()) })
            }
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
