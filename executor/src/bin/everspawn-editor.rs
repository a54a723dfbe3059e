//! The editor, as it is installed beside `everspawn`.

fn main() -> std::process::ExitCode {
    editor::main(custom::game)
}
