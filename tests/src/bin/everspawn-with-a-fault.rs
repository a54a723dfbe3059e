//! The executor, with one more script, which logs and then fails.

fn main() -> std::process::ExitCode {
    executor::main_with(everspawn::engine::Project::find(), tests::Grumpy::game)
}
