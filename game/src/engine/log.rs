//! Fyrox logs everything to standard output, which the command line keeps for results.

use fyrox::core::log::Log;
use std::sync::{Once, mpsc};

/// Sends the engine's errors to standard error and drops the rest. `EVERSPAWN_LOG=1` keeps all.
pub fn log_errors_to_stderr() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let verbose = std::env::var_os("EVERSPAWN_LOG").is_some();
        Log::enable_writing_to_stdout(false);
        Log::set_log_info(verbose);
        Log::set_log_warning(verbose);
        let (sender, messages) = mpsc::channel();
        Log::add_listener(sender);
        std::thread::spawn(move || {
            // The first names no file, and `missing_assets` finds the same fault. The second comes
            // from each shelved node that outlives its scene.
            let noise = ["Scene resource loading error", "sending on a closed channel"];
            let is_news = |text: &String| verbose || !noise.iter().any(|it| text.contains(it));
            let texts = messages.iter().map(|message| message.content).filter(is_news);
            texts.for_each(|text| eprint!("engine: {text}"));
        });
    });
}
