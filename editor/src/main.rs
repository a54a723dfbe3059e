//! The editor, with the scripts of `custom`.

fn main() -> std::process::ExitCode {
    editor::main(custom::game)
}
