//! What the command line takes.

use clap::{Args, Parser, Subcommand, value_parser};
use everspawn::{bot::Skill, engine::Project, level::Setup};
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  everspawn                              start at the title screen
  everspawn play farm --waves mine.xml   play your own waves
  everspawn playtest skies --runs 20     let the bot play 20 seeds
  everspawn check mine.xml               find mistakes in a file";

/// A lane defence, a vertical shooter, a survivor horde and two 3D hunts, made from one kit.
#[derive(Parser)]
#[command(name = "everspawn", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub task: Option<Task>,
    /// Play this scene, as the editor's Play button does
    #[arg(long, value_name = "PATH")]
    pub override_scene: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Task {
    /// Play one level in a window
    Play(Play),
    /// Let a bot play with no window, flat out, from a new profile
    Playtest(Playtest),
    /// Read files as the game would, and change nothing
    Check(Check),
    /// Add a Unity inventory to the profile
    Import {
        /// An ItemDB file
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct Run {
    /// The name of a scene in data/levels, or the path of one
    pub level: PathBuf,
    /// A wave or stage file to play in place of the level's own
    #[arg(long, value_name = "FILE")]
    pub waves: Option<PathBuf>,
    /// What all random numbers derive from
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Let a bot play
    #[arg(long, value_name = "good|idle", value_parser = skill)]
    pub bot: Option<Skill>,
    /// Print a line of JSON for each event
    #[arg(long)]
    pub trace: bool,
}

impl Run {
    /// The scene file, and how to play it.
    pub fn resolve(&self, project: &Project) -> Result<(PathBuf, Setup), String> {
        let setup = Setup {
            seed: self.seed.unwrap_or(1),
            waves: self.waves.clone(),
            bot: self.bot,
            ..Setup::default()
        };
        Ok((project.level(&self.level)?, setup))
    }
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub run: Run,
    /// Run this many times as fast
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=100))]
    pub speed: Option<u16>,
}

#[derive(Args)]
pub struct Playtest {
    #[command(flatten)]
    pub run: Run,
    /// Play this many consecutive seeds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub runs: u64,
    /// End a run after this much game time
    #[arg(long, value_name = "S", default_value_t = 900.0, value_parser = seconds)]
    pub seconds: f32,
    /// Write a page of charts about the runs
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Print a line of JSON for each run
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Check {
    /// Levels, prefabs, items, screens, wave files, saves or settings; with none, the whole project
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Check lanes and spawn points against this level
    #[arg(long)]
    pub level: Option<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    pub json: bool,
}

fn skill(text: &str) -> Result<Skill, &'static str> {
    text.parse().map_err(|_| "expected good or idle")
}

fn seconds(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=1e7).contains(seconds))
        .ok_or("expected a number from 0 to 10000000")
}
