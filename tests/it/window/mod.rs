//! The real binary in a real window, worked by real mouse and key events.

#[expect(dead_code, reason = "the window benchmark uses the rest")]
mod driver;
mod layout;
mod river;
mod snake;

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
            game.see("Reset view");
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
