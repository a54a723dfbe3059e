//! Fyrox logs everything to standard output, which the command line keeps for results.

use super::Failure;
use fyrox::core::{
    log::{Log, LogMessage, MessageKind},
    parking_lot::Mutex,
};
use std::sync::{
    LazyLock,
    mpsc::{self, Receiver},
};

/// How the engine's routine messages begin. The log does not say who wrote a line, so all that is
/// not listed is shown.
const CHATTER: &[&str] = &[
    "A model resource ",
    "A new associated scene ",
    "Associated scene rendering ",
    "Checking integrity...",
    "Graph resolved successfully!",
    "Graphics Server Capabilities",
    "Initializing resource registry.",
    "Instance of node ",
    "Integrity restored for ",
    "Native collider ",
    "Native joint ",
    "Native rigid body ",
    "Native sound source ",
    "Original handles resolved!",
    "Propagating changes to active scenes...",
    "Registered: ",
    "Registry update: ",
    "Resolve succeeded!",
    "Resolving graph...",
    "Resource registry ",
    "Scanning data folder ",
    "SceneLoader::finish()",
    "Starting resolve...",
    "Supported GL Extensions",
    "The registry was successfully saved ",
    "Trying to load or update the registry ",
    "UserInterface - ",
    // `missing_assets` and `shared_ids` find the same faults, and name the files.
    "Scene resource loading error",
    "Resource UUID collision ",
    // The engine pairs an instance's scripts with its prefab's by position; see `inheritance.rs`.
    "Operation failed! Reason: Child type (",
    // Said of a sound handle too, as an instance gets a node that its prefab has gained. `check` finds
    // those that lead nowhere.
    "Failed to remap handle ",
];

/// The same, for those that begin with the name of an asset.
const CHATTER_ENDS: &[&str] = &[
    " was loaded successfully!",
    " UUID.",
    " destroyed because it is not used anymore!",
    " resource from dependency graph...",
    " compiled successfully!",
    " linked successfully!",
];

static LOG: LazyLock<Mutex<Receiver<LogMessage>>> = LazyLock::new(|| {
    let (sender, messages) = mpsc::channel();
    Log::enable_writing_to_stdout(false);
    Log::add_listener(sender);
    Mutex::new(messages)
});

/// Makes the log wait for [`flush_log`], which [`Headless`](super::Headless) and
/// [`run_in_window`](super::run_in_window) call after each update.
pub(super) fn capture_log() {
    LazyLock::force(&LOG);
}

/// Writes what has been logged to standard error, without the engine's chatter unless
/// `EVERSPAWN_LOG` is set. No thread does this: it would lose the last lines, and a test's capture.
pub fn flush_log() {
    flush_log_with(|failure| eprintln!("error in {}: {}", failure.method, failure.cause));
}

/// Like [`flush_log`], but the errors that scripts returned go to `failed`.
pub fn flush_log_with(mut failed: impl FnMut(Failure)) {
    static SHOWS_ALL: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("EVERSPAWN_LOG").is_some());
    let messages: Vec<_> = LOG.lock().try_iter().collect();
    for LogMessage { kind, content, .. } in messages {
        let text = content.trim_end();
        let is_chatter = CHATTER.iter().any(|start| text.starts_with(start))
            || CHATTER_ENDS.iter().any(|end| text.ends_with(end));
        match (Failure::in_log(text), kind) {
            (Some(failure), _) => failed(failure),
            _ if is_chatter && !*SHOWS_ALL => {}
            (_, MessageKind::Information) => eprintln!("info: {text}"),
            (_, MessageKind::Warning) => eprintln!("warning: {text}"),
            (_, MessageKind::Error) => eprintln!("error: {text}"),
        }
    }
}
