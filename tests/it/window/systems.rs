//! What other desktops ask of the game, as far as this one can stand in for them.

use std::process::{Child, Command, Stdio};

use super::driver::Desk;
use crate::snake::wait_until;

struct Compositor(Child);

impl Drop for Compositor {
    fn drop(&mut self) {
        let _ = Command::new("kill").arg(self.0.id().to_string()).status();
        let _ = self.0.wait();
    }
}

#[test]
fn it_plays_under_wayland() {
    let desk = Desk::new();
    let weston = Command::new("weston")
        .args(["--backend=headless-backend.so", "--use-pixman", "--socket=screen", "--no-config"])
        .env("XDG_RUNTIME_DIR", desk.folder())
        .stderr(Stdio::null())
        .spawn();
    let _weston = Compositor(weston.expect("weston is needed; scripts/test installs it"));
    wait_until("weston listens", || desk.folder().join("screen").exists());
    let mut command = desk.command("play snake --size 4 --pilot cycle --interval 20");
    command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "screen");
    desk.start(&mut command).see("Watch a new game");
    // The title bar asks a desktop for its colours, and there is none here.
    let is_fault = |line: &str| line.contains("ERROR") && !line.contains("sctk_adwaita");
    assert!(!desk.log().lines().any(is_fault), "{}", desk.log());
}

/// Windows gives the main thread 1 MiB.
#[test]
fn every_scene_opens_on_a_small_stack() {
    let desk = Desk::new();
    let usual = desk.command("");
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -s 1024 && exec \"$0\""]).arg(usual.get_program());
    command.env_clear().envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut game = desk.launch(&mut command);
    for (keys, words) in [("l", "Endless"), ("2", "Versus"), ("3", "Race")] {
        game.keys(keys);
        game.see(words);
    }
    assert!(game.close().success());
}
