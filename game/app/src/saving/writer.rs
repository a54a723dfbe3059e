//! Saves on a thread of its own, so that no frame waits for the disk.

use super::{Disk, Profile, Trouble};
use fyrox::core::parking_lot::Mutex;
use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::JoinHandle,
    time::Duration,
};

const RETRY: Duration = Duration::from_secs(1);

/// Writes the latest profile that it was given. Dropping it waits for that write.
#[derive(Debug)]
pub struct Saver {
    /// The file that it writes.
    pub path: std::path::PathBuf,
    running: Option<(Sender<Profile>, JoinHandle<()>)>,
    trouble: Arc<Mutex<Option<Trouble>>>,
}

impl Saver {
    /// Starts the thread.
    pub fn new(disk: Disk) -> Self {
        let (sender, profiles) = mpsc::channel();
        let trouble = Arc::new(Mutex::new(disk.blocked().cloned()));
        let (shared, path) = (trouble.clone(), disk.path());
        let thread = std::thread::spawn(move || keep_saving(disk, &profiles, &shared));
        Self { path, running: Some((sender, thread)), trouble }
    }

    /// Asks for a profile to be saved.
    pub fn save(&self, profile: Profile) {
        if let Some((sender, _)) = &self.running {
            _ = sender.send(profile);
        }
    }

    /// Why the last write failed, until one succeeds.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble.lock().clone()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            _ = thread.join();
        }
        if let Some(trouble) = self.trouble() {
            eprintln!("everspawn: not saved: {trouble}");
        }
    }
}

fn keep_saving(mut disk: Disk, profiles: &Receiver<Profile>, trouble: &Mutex<Option<Trouble>>) {
    let mut unsaved = None;
    loop {
        let next = profiles.recv_timeout(RETRY);
        let is_closing = next == Err(RecvTimeoutError::Disconnected);
        unsaved = profiles.try_iter().last().or(next.ok()).or(unsaved);
        if let Some(profile) = &unsaved {
            let failure = disk.write(profile).err();
            unsaved = unsaved.filter(|_| matches!(failure, Some(Trouble::Unwritable(_))));
            *trouble.lock() = failure;
        }
        if is_closing {
            return;
        }
    }
}
