fn main() -> std::process::ExitCode {
    executor::main()
}
