//! The executor again. Cargo builds only a package's own binaries for its tests.

fn main() -> std::process::ExitCode {
    executor::main(everspawn::engine::Project::find())
}
