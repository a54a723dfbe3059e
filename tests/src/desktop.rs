//! A private X display with a window manager, and real windows on it.

use crate::eventually;
use serde_json::Value;
use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
};

/// Ends its process when dropped.
pub struct Process(Child);

impl Process {
    pub fn has_ended(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }

    fn start(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs it")),
        )
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    _processes: [Process; 2],
}

impl Desktop {
    pub fn start() -> Self {
        let arguments = ["-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24"];
        let mut server = Process::start(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let manager = Process::start(
            Command::new("openbox")
                .env("DISPLAY", &display)
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        let desktop = Self { display, _processes: [manager, server] };
        eventually("the window manager runs", || desktop.xdotool("get_num_desktops"));
        desktop
    }

    /// What xdotool printed, if it succeeded.
    pub fn xdotool(&self, words: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Runs a program, and gives its window a size and the keys.
    pub fn open(&self, command: &mut Command, width: u32, height: u32) -> Window<'_> {
        let window = self.launch(command);
        window.input(&format!(
            "windowsize --sync {0} {width} {height} windowactivate --sync {0}",
            window.id
        ));
        window
    }

    /// Runs a program on this display.
    pub fn start_program(&self, command: &mut Command) -> Process {
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        Process::start(command.env("WINIT_X11_SCALE_FACTOR", "1"))
    }

    /// Runs a program on this display to its end, and says whether that was a good one.
    pub fn run(&self, command: &mut Command) -> bool {
        self.start_program(command).0.wait().unwrap().success()
    }

    /// Runs a program, and waits for its window.
    pub fn launch(&self, command: &mut Command) -> Window<'_> {
        let mut process = self.start_program(command.stdout(Stdio::piped()));
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(process.0.stdout.take().unwrap());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let id = eventually("the window opens", || {
            assert!(!process.has_ended(), "{command:?} ended");
            self.xdotool(&format!("search --onlyvisible --pid {}", process.0.id()))
        });

        Window { desktop: self, id, lines, process }
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    lines: Receiver<String>,
    process: Process,
}

impl Window<'_> {
    /// Runs xdotool commands with the real pointer and keys.
    pub fn input(&self, words: &str) {
        self.desktop.xdotool(words).unwrap();
    }

    /// Sends its process a signal, such as `TERM`, and says whether it then ends well.
    pub fn end_by(mut self, signal: &str) -> bool {
        let id = self.process.0.id().to_string();
        assert!(
            Command::new("sh").args(["-c", "kill -$0 $1", signal, &id]).status().unwrap().success()
        );
        eventually("the window closes", || self.process.0.try_wait().unwrap()).success()
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.input(&format!("windowsize {} {width} {height}", self.id));
    }

    /// The kilobytes that its process has in memory. It must be running.
    pub fn memory(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id()));
        let status = status.unwrap();
        let (_, rest) = status.split_once("VmRSS:").expect("the program has ended");
        rest.split_whitespace().next().unwrap().parse().unwrap()
    }

    /// The command that moves the real pointer to a pixel of the window.
    pub fn spot(&self, x: u32, y: u32) -> String {
        format!("mousemove --window {} {x} {y}", self.id)
    }

    /// Moves the real pointer to a pixel of the window.
    pub fn point(&self, x: f32, y: f32) {
        self.input(&format!("{} sleep 0.3", self.spot(x.round() as u32, y.round() as u32)));
    }

    /// The next line of JSON that it prints and `wanted` accepts.
    pub fn wait_for(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut lines = std::iter::repeat_with(|| eventually(what, || self.lines.try_recv().ok()));
        lines.find_map(|line| serde_json::from_str(&line).ok().filter(&wanted)).unwrap()
    }

    /// Waits until it prints a line with this text.
    pub fn wait_for_text(&self, text: &str) {
        eventually(text, || self.has_printed(text).then_some(()));
    }

    /// Whether a line that is new since the last look has this text.
    pub fn has_printed(&self, text: &str) -> bool {
        self.lines.try_iter().any(|line| line.contains(text))
    }

    /// Closes it as a user would, and says whether it ended well.
    pub fn close(mut self) -> bool {
        self.input("key alt+F4");
        eventually("the window closes", || self.process.0.try_wait().unwrap()).success()
    }
}
