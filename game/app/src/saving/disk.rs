//! The files in the save folder, and the rules that keep them whole.

use super::{Contents, Profile, Reading};
use crate::{files, text};
use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

const SAVE: &str = "profile.xml";
const BACKUP: &str = "profile.bak";

/// The folder that `EVERSPAWN_HOME` names, or else the one with a name in the user's data folder.
pub fn save_folder(name: &str) -> PathBuf {
    let chosen = std::env::var_os("EVERSPAWN_HOME").filter(|folder| !folder.is_empty());
    chosen.map_or_else(|| dirs::data_dir().unwrap_or_default().join(name), PathBuf::from)
}

/// Whether a file could not be read only because there is none.
pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Renames a file, if it is there, to the first `NAME.damaged-N` that is free.
pub(super) fn set_aside(file: &Path) -> io::Result<()> {
    let names = (1..).map(|number| file.with_extension(format!("damaged-{number}")));
    let mut free = names.filter(|name| !name.exists()).take(usize::from(file.exists()));
    free.try_for_each(|name| fs::rename(file, name))
}

/// Why the profile is not being saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// Writing it would lose what a later version put there.
    Newer,
    /// Another process owns the folder, or has changed the save since it was read.
    InUse,
    /// It may be whole, so it is never replaced.
    Unreadable(String),
    /// The only trouble that may pass.
    Unwritable(String),
    /// It could not be read back.
    TooLarge,
}

impl std::fmt::Display for Trouble {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&match self {
            Self::Newer => text!("save-newer"),
            Self::InUse => text!("save-in-use"),
            Self::Unreadable(cause) => text!("save-unreadable", cause = cause),
            Self::Unwritable(cause) => text!("save-unwritable", cause = cause),
            Self::TooLarge => text!("save-too-large"),
        })
    }
}

impl std::error::Error for Trouble {}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}

/// The save folder, as one process holds it.
#[derive(Debug)]
pub struct Disk {
    /// What the player should be told about how their profile was found.
    pub notice: Option<String>,
    folder: PathBuf,
    /// The system frees it however the process ends.
    lock: Option<File>,
    /// The save as it was read before the lock could be had.
    unlocked_read: Option<Option<Vec<u8>>>,
    damaged: Vec<PathBuf>,
    /// Trouble that lasts as long as this process.
    blocked: Option<Trouble>,
}

impl Disk {
    /// Takes the folder and reads the best profile in it; a new one if there is none.
    pub fn open(folder: &Path) -> (Self, Profile) {
        let (notice, lock, unlocked_read, damaged, blocked) = Default::default();
        let mut disk =
            Self { notice, folder: folder.into(), lock, unlocked_read, damaged, blocked };
        if disk.claim().is_err() {
            disk.unlocked_read = Some(files::read(&folder.join(SAVE)).ok());
        }
        let profile = disk.load(SAVE).or_else(|| disk.load(BACKUP));
        if let Some(damaged) = disk.damaged.first() {
            let id = if profile.is_some() { "save-restored" } else { "save-started-anew" };
            disk.notice = Some(text!(id, file = damaged.display().to_string()));
        }
        (disk, profile.unwrap_or_default())
    }

    /// Why nothing will be saved, if that is known already.
    pub fn blocked(&self) -> Option<&Trouble> {
        self.blocked.as_ref()
    }

    /// The file that holds the profile.
    pub fn path(&self) -> PathBuf {
        self.folder.join(SAVE)
    }

    /// Replaces the save and then its backup, each in one step.
    pub fn write(&mut self, profile: &Profile) -> Result<(), Trouble> {
        self.claim()?;
        let text = profile.to_xml().map_err(io::Error::other)?;
        files::within_limit(text.as_bytes()).map_err(|_| Trouble::TooLarge)?;
        while let Some(damaged) = self.damaged.last() {
            set_aside(damaged)?;
            self.damaged.pop();
        }
        fs::create_dir_all(&self.folder)?;
        files::replace(&self.path(), text.as_bytes())?;
        // The profile is saved now. To report a failure would make a caller add its items twice.
        if let Err(error) = files::replace(&self.folder.join(BACKUP), text.as_bytes()) {
            eprintln!("everspawn: the save has no fresh backup: {error}");
        }
        Ok(())
    }

    fn claim(&mut self) -> Result<(), Trouble> {
        if self.blocked.is_none() && self.lock.is_none() {
            fs::create_dir_all(&self.folder)?;
            // Windows cannot lock a file that is open only to append.
            let mut options = File::options();
            let lock = options.create(true).write(true).open(self.folder.join("profile.lock"))?;
            let is_stale = |read: &Option<Vec<u8>>| *read != files::read(&self.path()).ok();
            match lock.try_lock() {
                Ok(()) if !self.unlocked_read.as_ref().is_some_and(is_stale) => {
                    self.lock = Some(lock);
                    for name in [SAVE, BACKUP] {
                        files::remove_drafts(&self.folder.join(name));
                    }
                }
                Ok(()) | Err(TryLockError::WouldBlock) => self.blocked = Some(Trouble::InUse),
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
        }
        self.blocked.clone().map_or(Ok(()), Err)
    }

    fn load(&mut self, name: &str) -> Option<Profile> {
        let path = self.folder.join(name);
        match files::read(&path)
            .map(|bytes| Reading::of(&bytes).map(|read| (read.contents, read.warnings.is_empty())))
        {
            // A warning here is of a damaged row.
            Ok(Ok((Contents::Profile(profile), true))) => return Some(profile),
            Ok(Ok((Contents::Newer(_), _))) => self.blocked = Some(Trouble::Newer),
            Ok(_) => self.damaged.push(path),
            Err(error) if is_absent(&error) => {}
            Err(error) => self.blocked = Some(Trouble::Unreadable(error.to_string())),
        }
        None
    }
}
