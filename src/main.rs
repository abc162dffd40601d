//! The `pathplay` program.

fn main() -> std::process::ExitCode {
    pathplay::cli::main()
}
