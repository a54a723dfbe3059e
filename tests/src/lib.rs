//! What the tests of the whole game share.

mod desktop;
mod session;

pub use desktop::{Desktop, Window};
pub use session::Session;

use std::time::{Duration, Instant};

/// Waits for something that another process does. The limit is for a broken build, not a slow one.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(300), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}
