//! Embeds the manifest that keeps Windows from opening a console for a double-click.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=assets/pathplay.manifest");
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|environment| environment == "msvc") {
        let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/pathplay.manifest");
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{manifest}");
    }
}
