//! The game's command line, with the examples of `lib.rs` in it.

fn main() -> std::process::ExitCode {
    executor::main_with(everspawn::engine::Project::find(), examples::game)
}
