//! What the command line takes.

use clap::{Args, Parser, Subcommand, value_parser};
use everspawn::{bot::Skill, engine::Project, level::Setup, look::Drawn};
use everspawn_project::Art;
use std::path::PathBuf;

const EXAMPLES: &str = "Examples:
  everspawn                              start at the title screen
  everspawn play farm --waves mine.xml   play your own waves
  everspawn playtest skies --runs 20     let the bot play 20 seeds
  everspawn replay bug.replay            watch a run again
  everspawn check mine.xml               find mistakes in a file
  everspawn new project mygame           start a game of your own
  everspawn new enemy Orc --art orc.glb  add an enemy to it";

/// Plays a game that is made from the Everspawn kit, and makes new ones.
#[derive(Parser)]
#[command(name = "everspawn", bin_name = "everspawn", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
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
    /// Play a recorded run again; the profile is never touched
    Replay(Replay),
    /// Read files as the game would, and change nothing
    Check(Check),
    /// Make a project, or add to the one that you are in; no file is ever overwritten
    #[command(subcommand)]
    New(New),
    /// Make a folder that plays the project on its own
    Export {
        /// By default, one with the game's name in build/
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// Add a Unity inventory to the profile
    Import {
        /// An ItemDB file
        file: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum New {
    /// A game of your own, which plays at once
    Project {
        /// Its folder, whose name the game takes
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Also a cargo workspace for scripts; KIT is the kit's git URL or path
        #[arg(long, value_name = "KIT")]
        rust: Option<String>,
    },
    /// A level from a template
    Level {
        /// That of its file, and its title
        name: String,
        /// The name of a scene in data/templates
        #[arg(long, value_name = "KIND", default_value = "survivor")]
        template: String,
    },
    /// An enemy prefab: 2D from a picture, and 3D from a model
    Enemy(NewActor),
    /// A player prefab, in the same way
    Player(NewActor),
    /// An item
    Item {
        /// That of its file, and what the player sees
        name: String,
        /// A picture for its icon, which may lie anywhere
        #[arg(long, value_name = "FILE")]
        art: PathBuf,
    },
}

#[derive(Args)]
pub struct NewActor {
    /// That of its file, by which wave files know it
    pub name: String,
    /// A glTF model, a picture, a sheet, or one of some numbered frames; it may lie anywhere
    #[arg(long, value_name = "FILE")]
    pub art: PathBuf,
    /// Cut a sheet into this many columns and rows, such as 8x2
    #[arg(long, value_name = "COLUMNSxROWS", value_parser = grid)]
    pub grid: Option<[u32; 2]>,
    /// A model's height, or a sprite's longer side
    #[arg(long, value_name = "METRES", value_parser = metres)]
    pub size: Option<f32>,
    /// The way that the art faces: right, up, left or down; for a model, +z, -z, +x or -x
    #[arg(long, value_name = "WAY", value_parser = facing, allow_hyphen_values = true)]
    pub facing: Option<Drawn>,
    /// Take its scripts from this prefab
    #[arg(long, value_name = "PREFAB")]
    pub like: Option<String>,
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
    /// Store the run as a replay; with several runs, each name gets its seed
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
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
    /// Run this many times as fast; below 1 is slow motion
    #[arg(long, value_name = "N", value_parser = speed)]
    pub speed: Option<f32>,
    /// Draw this many frames, print their times and draw calls as JSON, and close
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub frames: Option<u32>,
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
pub struct Replay {
    /// What --record or the results screen saved
    pub file: PathBuf,
    /// Play it with no window, and print the run's line of JSON
    #[arg(long)]
    pub json: bool,
    /// Print a line of JSON for each event
    #[arg(long)]
    pub trace: bool,
    /// Start this many times as fast; below 1 is slow motion
    #[arg(long, value_name = "N", value_parser = speed, conflicts_with = "json")]
    pub speed: Option<f32>,
    /// Hand you the controls after this much game time
    #[arg(long, value_name = "S", value_parser = seconds, conflicts_with = "json")]
    pub take_over: Option<f32>,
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

fn speed(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|it| (0.01..=100.0).contains(it))
        .ok_or("expected a number from 0.01 to 100")
}

fn grid(text: &str) -> Result<[u32; 2], String> {
    let most = Art::MOST_CELLS;
    let side = |text: &str| text.trim().parse().ok().filter(|it| (1..=most).contains(it));
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(columns, rows)| Some([side(columns)?, side(rows)?]));
    sides.ok_or(format!("expected columns and rows from 1 to {most}, such as 8x2"))
}

fn metres(text: &str) -> Result<f32, String> {
    let [least, most] = Art::SIZES;
    text.parse()
        .ok()
        .filter(|it| (least..=most).contains(it))
        .ok_or(format!("expected a number from {least} to {most}"))
}

fn facing(text: &str) -> Result<Drawn, &'static str> {
    Ok(match &*text.to_lowercase() {
        "right" | "+x" => Drawn::Right,
        "up" | "-z" => Drawn::Up,
        "left" | "-x" => Drawn::Left,
        "down" | "+z" => Drawn::Down,
        _ => return Err("expected right, up, left, down, +z, -z, +x or -x"),
    })
}
