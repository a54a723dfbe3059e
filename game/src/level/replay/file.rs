//! A replay's file: a line that names its format, and then gzipped MessagePack.

use super::{
    DataSums, Replay, Start, Timed,
    packing::{NUMBERS, Packed, held_in},
};
use crate::{
    engine::Project,
    files,
    save::{Contents, Reading},
    text,
};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};
use std::{
    io::{self, Read},
    path::Path,
};

const MARK: &str = "everspawn replay ";
const FORMAT: u32 = 1;
/// The most bytes that one may unpack to. That is many hours of play.
const LIMIT: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: String,
    level: String,
    seed: u64,
    waves: Option<String>,
    /// As `profile.xml` has it.
    profile: String,
    data: DataSums,
    held: Vec<Vec<String>>,
    acts: Vec<Timed>,
    checks: Vec<u8>,
    /// For each number of the input, how it changed on each tick. That is what packs well.
    changes: [Vec<i32>; NUMBERS],
}

/// A path as every system reads it.
pub(super) fn portable(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

impl Replay {
    /// Reads a file. The error names it.
    pub fn load(path: &Path) -> Result<Self, String> {
        let bytes = files::read(path).map_err(|error| error.to_string());
        bytes
            .and_then(|bytes| Self::from_bytes(&bytes))
            .map_err(|cause| format!("{}: {cause}", path.display()))
    }

    /// Writes a file, whole or not at all, and makes its folder if need be.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        files::replace(path, &self.to_bytes()?)
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let Self { start, version, data, inputs, checks, acts, held } = self.clone();
        let column = |number: usize| {
            let change = |last: &mut i32, input: &Packed| {
                Some(input[number].wrapping_sub(std::mem::replace(last, input[number])))
            };
            inputs.iter().scan(0, change).collect()
        };
        let stored = Stored {
            version,
            level: portable(&start.level),
            seed: start.seed,
            waves: start.waves.as_deref().map(portable),
            profile: start.profile.to_xml().map_err(io::Error::other)?,
            data,
            held,
            acts,
            checks,
            changes: std::array::from_fn(column),
        };
        let body = rmp_serde::to_vec_named(&stored).map_err(io::Error::other)?;
        if body.len() as u64 > LIMIT {
            return Err(io::Error::other("the run is too long for a replay"));
        }
        let mut file =
            GzEncoder::new(format!("{MARK}{FORMAT}\n").into_bytes(), Compression::default());
        io::Write::write_all(&mut file, &body)?;
        file.finish()
    }

    /// Reads the contents of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let damaged = || "the replay is cut short or damaged".to_owned();
        let Some(rest) = bytes.strip_prefix(MARK.as_bytes()) else {
            let is_cut = MARK.as_bytes().starts_with(bytes);
            return Err(if is_cut { damaged() } else { "this is not a replay".into() });
        };
        let line = rest.iter().position(|&byte| byte == b'\n').ok_or_else(damaged)?;
        match str::from_utf8(&rest[..line]).ok().and_then(|format| format.parse().ok()) {
            Some(FORMAT) => {}
            Some(format @ FORMAT..) => {
                return Err(format!(
                    "the replay has format {format}, which only a later version reads"
                ));
            }
            _ => return Err(damaged()),
        }
        let mut body = Vec::new();
        GzDecoder::new(&rest[line + 1..])
            .take(LIMIT + 1)
            .read_to_end(&mut body)
            .map_err(|_| damaged())?;
        if body.len() as u64 > LIMIT {
            return Err(format!("the replay unpacks to more than {} MB", LIMIT >> 20));
        }
        rmp_serde::from_slice(&body).ok().and_then(Stored::open).ok_or_else(damaged)
    }

    /// What is not as it was when the run was played, as sentences.
    pub fn changes_in(&self, project: &Project) -> Vec<String> {
        let (now, mut changes) = (env!("CARGO_PKG_VERSION"), Vec::new());
        if self.version != now {
            changes.push(text!("replay-other-version", then = self.version.as_str(), now = now));
        }
        let data = DataSums::of(project, &self.start);
        if let [first, others @ ..] = &self.data.changes(&data)[..] {
            changes.push(text!("replay-other-data", file = *first, others = others.len()));
        }
        changes
    }
}

impl Stored {
    fn open(self) -> Option<Replay> {
        let Self { version, level, seed, waves, profile, data, held, acts, checks, changes } = self;
        let Contents::Profile(profile) = Reading::of(profile.as_bytes()).ok()?.contents else {
            return None;
        };
        changes.iter().all(|column| column.len() == checks.len()).then_some(())?;
        let next = |input: &mut Packed, tick: usize| {
            *input =
                std::array::from_fn(|number| input[number].wrapping_add(changes[number][tick]));
            Some(*input)
        };
        let inputs: Vec<_> = (0..checks.len()).scan(Packed::default(), next).collect();
        let mut all = inputs.iter().chain(acts.iter().map(|timed| &timed.input));
        let is_whole = all.all(|input| held_in(input, &held).is_some())
            && acts.is_sorted_by_key(|timed| timed.after);
        let start = Start { level: level.into(), seed, waves: waves.map(Into::into), profile };
        is_whole.then_some(Replay { start, version, data, inputs, checks, acts, held })
    }
}
