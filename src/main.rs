//! The `pathplay` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    pathplay::cli::main()
}

/// In a browser the page and its workers each call their own entry point in `game::platform`.
#[cfg(target_family = "wasm")]
fn main() {
    use pathplay as _;
}
