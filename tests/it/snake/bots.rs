//! Outside bots: the protocol from both sides, every way to fail, and nothing left running.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

use pathplay::snake::{FiveStep, PilotOptions, PilotSpec, serve};
use tempfile::{TempDir, tempdir};

use super::*;

/// The pilot that is the scripted bot, giving these answers.
pub(super) fn scripted(answers: &str) -> String {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/snake/fixtures/bot.py");
    format!("exec:python3 {} {answers}", shlex::try_quote(script).unwrap())
}

/// The pilot that is a built-in one, run as a bot.
pub(super) fn as_bot(pilot: &str) -> String {
    format!("exec:{} snake pilot {pilot}", shlex::try_quote(PATHPLAY).unwrap())
}

fn run_scripted(folder: &TempDir, options: &str, answers: &str) -> Command {
    let mut command = snake(folder, options);
    command.args(["--pilot", &scripted(answers)]);
    command
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap_or_default()
}

pub(super) fn wait_for_bot_and_child(folder: &TempDir) {
    wait_until("the bot and its child run", || {
        read(folder, "pulse").lines().collect::<HashSet<_>>().len() >= 2
    });
}

pub(super) fn wait_for_pulse_to_stop(folder: &TempDir) {
    wait_until("the bot and its child are gone", || {
        let before = read(folder, "pulse");
        std::thread::sleep(Duration::from_millis(300));
        read(folder, "pulse") == before
    });
}

#[test]
fn a_bot_hears_the_protocol_and_moves_past_the_food_are_dropped() {
    let folder = tempdir().unwrap();
    let game = Game::new(Setup { size: size(2, 2), seed: 3, ..Setup::default() });
    let (first, second, answers) = match game.board().food() {
        Some(Cell { x: 1, y: 1 }) => ("food 1 1\ngo\n", "food 0 1\ngo\n", "DUUU 'l \r'"),
        _ => ("food 0 1\ngo\ngo\n", "food 0 0\ngo\n", "D LLL 'u \r'"),
    };
    let result = json(&mut run_scripted(&folder, "run --size 2 --seed 3", answers));
    assert_eq!(result["outcome"], "won");
    assert_eq!(read(&folder, "heard"), format!("start 2 2 1 0 0 0\n{first}{second}end won\n"));
}

#[test]
fn one_process_plays_many_games() {
    let folder = tempdir().unwrap();
    let mut bench = run_scripted(&folder, "bench --start corner --games 3 --threads 1", "U L die");
    bench.assert().code(2).stderr(predicates::str::contains("with seed 2, at move 1"));
    assert_eq!(read(&folder, "heard").matches("end lost\nstart 18 18").count(), 2);
}

#[test]
fn a_bot_is_told_of_a_draw() {
    let folder = tempdir().unwrap();
    let mut run = snake(&folder, "run --size 3 --seed 1");
    run.args(["--pilot", &scripted("L"), "--rival", &scripted("R")]);
    assert_eq!(json(&mut run)["outcome"], "draw");
    assert_eq!(read(&folder, "heard").matches("end draw\n").count(), 2);
}

#[test]
fn a_built_in_pilot_plays_the_same_game_as_a_bot() {
    for pilot in PilotSpec::BUILT_IN {
        let bot = as_bot(&pilot.to_string());
        for options in ["run --size 8x6 --seed 1", "run --size 5 --seed 2 --start random"] {
            let play = |name: &str| json(snake(".", options).args(["--pilot", name]));
            assert_eq!(play(&bot), play(&pilot.to_string()), "{pilot} {options}");
        }
    }
}

#[test]
fn a_bot_is_told_of_its_rival() {
    let bot = as_bot("five-step");
    let play = |name| json(snake(".", "run --size 9 --seed 4 --pilot five-step --rival").arg(name));
    assert_eq!(play(&*bot), play("five-step"));
}

#[test]
fn the_example_bot_eats_well_alone_and_with_a_rival() {
    let (root, bot) = (env!("CARGO_MANIFEST_DIR"), "--pilot 'exec:python3 examples/bot.py'");
    let rows = json(&mut snake(root, &format!("bench --size 10 --games 10 --threads 1 {bot}")));
    assert!(rows[0]["mean_length"].as_f64().unwrap() > 20.0);
    let duel = json(&mut snake(root, &format!("run --size 10 --seed 1 --rival cycle {bot}")));
    assert!(duel["length"].as_u64().unwrap() > 10);
}

#[test]
fn a_failing_bot_is_named_with_the_move() {
    let folder = tempdir().unwrap();
    for (answers, words) in [
        ("RR die", ["at move 3", "ended without an answer (exit"]),
        ("R north", ["at move 2", "answered \"north\""]),
        ("''", ["at move 1", "answered \"\""]),
        ("D flood", ["at move 2", "over the limit of 1048576 bytes"]),
    ] {
        assert_refused(&mut run_scripted(&folder, "run --seed 1", answers), &words);
    }
    assert_refused(
        &mut snake(&folder, "run --pilot exec:./absent"),
        &["move 1", "could not start"],
    );
    assert_refused(&mut snake(&folder, "bench --pilot \"exec:'x\""), &["a quote is not closed"]);
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_referee() {
    let folder = tempdir().unwrap();
    let mut run = run_scripted(&folder, "run --size 256 --seed 1 --bot-timeout 1", "deaf");
    assert_refused(&mut run, &["silent for 1 s"]);
}

#[test]
fn a_silent_bot_is_killed_with_its_children() {
    let folder = tempdir().unwrap();
    let mut run = run_scripted(&folder, "run --seed 1 --bot-timeout 4", "R hang");
    assert_refused(&mut run, &["at move 2", "silent for 4 s"]);
    wait_for_pulse_to_stop(&folder);
}

#[test]
fn a_bot_that_is_handed_another_position_is_told_so() {
    let spec: PilotSpec = as_bot("five-step").parse().unwrap();
    let mut bot = spec.build(&PilotOptions::default()).unwrap();
    let east = position(size(9, 9), &[&[(4, 4)]], (8, 4));
    assert_eq!(bot.steer(&east, Player::One), Ok(Heading::Right));
    assert_eq!(bot.thinking(&east, Player::One).plan, [at(5, 4), at(6, 4), at(7, 4), at(8, 4)]);
    let south = position(size(9, 9), &[&[(8, 0)]], (8, 4));
    assert_eq!(bot.steer(&south, Player::One), Ok(Heading::Down));
}

#[test]
fn the_pilot_command_names_the_line_it_cannot_follow() {
    for (input, words) in [
        ("go\n", ["line 1", "`start` comes first"]),
        ("start 4 4 0 0\n\ngo\n", ["line 3", "`food` comes before `go`"]),
        ("start 4 4 0 0\nfood 4 0\n", ["line 2", "outside the 4x4 board"]),
        ("start 4 4 0 0 2 2\n", ["line 1", "not neighbours"]),
        ("start 9999 4 0 0\n", ["line 1", "from 2 to 256"]),
        ("start 4 4 0\n", ["line 1", "start W H X Y"]),
    ] {
        assert_refused(snake(".", "pilot cycle").write_stdin(input), &words);
    }
    let typed = "\u{feff}START 4 4 0 0\r\n\r\n food 3 0 \r\nGo";
    snake(".", "pilot cycle").write_stdin(typed).assert().success().stdout("RRR\n");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_messages_get_moves_or_an_error(
        lines in prop::collection::vec("go|(food|rival)( [0-3]){2}|(start|rival)( [0-3]){0,6}|end won|\\PC{0,6}", 0..8),
    ) {
        let input = format!("start 4 3 1 1 0 1\nfood 2 2\n{}", lines.join("\n"));
        let mut output = Vec::new();
        let served = serve(&mut FiveStep::default(), input.as_bytes(), &mut output);
        assert!(output.iter().all(|byte| b"UDLR\n".contains(byte)));
        if served.is_ok() {
            let asked = lines.iter().filter(|line| line.trim().eq_ignore_ascii_case("go")).count();
            assert_eq!(output.iter().filter(|&&byte| byte == b'\n').count(), asked);
        }
    }
}
