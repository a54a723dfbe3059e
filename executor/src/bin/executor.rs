//! The game without its data, for a checkout and the editor's Play and Export. A saved scene does not rebuild it.

fn main() -> std::process::ExitCode {
    executor::main(everspawn::engine::Project::find())
}
