//! The real binary in a real window, worked by real mouse and key events.

#[expect(dead_code, reason = "the window benchmark uses the rest")]
mod driver;
mod lab;
mod layout;
mod river;
mod snake;
mod systems;

use assert_cmd::assert::OutputAssertExt;
use driver::Desk;
use predicates::prelude::*;
use predicates::str::contains;

use crate::docs;

fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red > 150 && green < 90 && blue < 90
}

fn is_green([red, green, blue]: [u8; 3]) -> bool {
    green > 150 && red < green - 30 && blue < green - 30
}

#[test]
fn no_display_or_no_driver_is_a_plain_message() {
    let desk = Desk::new();
    let plain = |words| contains(words).and(contains("panicked").not());
    desk.command("").env_remove("DISPLAY").assert().code(2).stderr(plain("no display"));
    let no_drivers = [("VK_ICD_FILENAMES", "/nowhere.json"), ("VK_DRIVER_FILES", "/nowhere.json")];
    desk.command("")
        .env_remove("WGPU_ADAPTER_NAME")
        .envs(no_drivers)
        .assert()
        .code(2)
        .stderr(plain("no usable graphics driver"));
}

#[test]
fn the_first_window_fits_a_small_screen_with_its_bars() {
    let desk = Desk::of_size("1366x768", tempfile::tempdir().unwrap());
    desk.open("").until("a smaller window", |_, frame| frame.size == [1160.0, 652.0]);
}

/// Glyphs that are missing are all drawn as the same box.
#[test]
fn a_path_is_drawn_with_letters_that_the_embedded_font_lacks() {
    let desk = Desk::new();
    let pictures = ["ŁŁŁŁ", "ŴŴŴŴ"].map(|name| {
        let folder = desk.folder().join(name);
        std::fs::create_dir_all(folder.join("pathplay")).unwrap();
        std::fs::write(folder.join("pathplay/settings.toml"), "version = 9").unwrap();
        let mut game = desk.launch(desk.command("").env("XDG_CONFIG_HOME", folder));
        game.see(name);
        game.see_drawn("Notice", |[red, green, blue]| red > 250 && green > 240 && blue > 225);
        game.frames(30);
        let notice = game
            .frame()
            .widgets
            .into_iter()
            .find(|widget| widget.name.as_deref() == Some("Notice"));
        let [left, top, _, bottom] = notice.unwrap().rect;
        let along = (1..20).map(|step| [left + 21.0 * step as f32, top.midpoint(bottom)]);
        Vec::from_iter(along.flat_map(|at| game.pixels(at, 10)))
    });
    assert!(pictures[0] != pictures[1]);
}

#[test]
fn bad_options_are_refused_before_a_window_is_wanted() {
    let desk = Desk::new();
    for (arguments, words) in [
        ("play river --priests 21", "at most 20 priests"),
        ("play river --priests 2 --devils 3", "outnumber"),
        ("play snake --replay nothing.snake", "nothing.snake"),
        ("play snake --lab nothing.txt", "nothing.txt"),
        ("play snake --size 1", "from 2 to 256"),
    ] {
        desk.command(arguments).env_remove("DISPLAY").assert().code(2).stderr(contains(words));
    }
}

#[test]
fn every_window_that_the_manual_opens_draws_and_closes_cleanly() {
    let mut count = 0;
    for page in docs::pages() {
        let commands = docs::commands(&page);
        let desk = Desk::of_size("1280x720", docs::scratch_folder());
        for (index, command) in
            commands.iter().enumerate().filter(|(_, command)| docs::opens_window(command))
        {
            if command.contains("--replay") {
                let recorders = commands[..index]
                    .iter()
                    .filter(|command| command.contains("run") && command.contains("--record"));
                recorders.for_each(|command| docs::run_in(desk.folder(), command));
            }
            let mut game = desk.open(command.strip_prefix("pathplay").unwrap());
            game.see("Settings");
            assert!(
                game.close().success() && !desk.log().contains("ERROR"),
                "{command}\n{}",
                desk.log()
            );
            count += 1;
        }
    }
    assert!(count >= 3);
}
