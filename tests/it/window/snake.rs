//! Snake, played in its window.

use std::fs;

use super::driver::{Desk, Frame};
use super::{is_green, is_red};

fn head(frame: &Frame) -> [f32; 3] {
    frame.thing("Head 1").unwrap().world
}

#[test]
fn the_scene_switches_mid_crossing_and_the_snake_is_steered_by_keys() {
    let desk = Desk::new();
    fs::create_dir(desk.folder().join("pathplay")).unwrap();
    fs::write(desk.folder().join("pathplay/snake.toml"), "interval_ms = 500\nstart = 'corner'")
        .unwrap();
    let mut game = desk.open("");
    game.keys("d space");
    game.click("Snake");
    game.see("Classic");
    game.keys("Escape");
    game.see("Press an arrow key to start");
    assert!(game.frame().thing("Boat").is_none());
    game.see_drawn("Head 1", is_green);
    game.see_drawn("Food", is_red);

    let start = head(&game.frame());
    game.keys("s");
    game.until("a move down", |_, frame| head(frame)[2] > start[2] + 1.5);
    game.keys("Right");
    game.until("a move right", |_, frame| head(frame)[0] > start[0] + 1.5);
    // Space pauses, and does not press the button that was last clicked.
    let stage = |frame: &Frame| {
        frame.widgets.iter().find(|widget| widget.name.as_deref() == Some("Stage")).unwrap().rect
    };
    let in_play = stage(&game.frame());
    game.keys("space");
    game.see("Paused");
    assert_eq!(stage(&game.frame()), in_play, "a pause does not move the board");
    game.keys("space w");
    game.see("Game over");

    game.keys("r t");
    game.until("a move by the pilot", |_, frame| frame.says("is playing") && head(frame) != start);
    game.keys("t");
    game.see("Press an arrow key to go on");
}

#[test]
fn turbo_fills_a_board_whose_replay_can_be_sought_with_the_mouse() {
    let desk = Desk::new();
    let mut game = desk.open("play snake --size 10 --pilot cycle --seed 1 --movements out.txt");
    game.click("Turbo");
    game.see("Victory");
    game.keys("f");
    game.click("Replay");
    game.click("Pause");
    game.click("Timeline");
    game.until("the middle of the game", |_, frame| {
        let line = frame.texts().into_iter().find_map(|text| text.strip_prefix("Replay: move "));
        let (step, steps) = line.unwrap().split_once(" of ").unwrap();
        (step.parse::<f32>().unwrap() / steps.parse::<f32>().unwrap() - 0.5).abs() < 0.02
    });
    assert!(game.close().success());
    assert!(fs::read_to_string(desk.folder().join("out.txt")).unwrap().contains("H "));
}

#[test]
fn a_silent_bot_does_not_freeze_the_window_or_outlive_it() {
    let desk = Desk::new();
    let mut game = desk.open(
        r#"play snake --bot-timeout 600 --pilot 'exec:sh -c "echo $$ > pid; exec sleep 600"'"#,
    );
    let pid =
        || fs::read_to_string(desk.folder().join("pid")).ok().filter(|pid| pid.ends_with('\n'));
    game.until("the bot", |_, _| pid().is_some());
    game.click("Help");
    game.see("Eat apples to grow");
    assert!(game.close().success());
    assert!(!fs::exists(format!("/proc/{}", pid().unwrap().trim())).unwrap());
}
