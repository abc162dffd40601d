//! Recordings: the same game again, at any move, from a file that nobody has changed.

use pathplay::snake::{
    Cycle, Outcome, PilotError, Recording, RecordingError, Replay, Snake, play_observed,
};

use super::*;

const VERSION_1: &str = include_str!("fixtures/version-1.snake");
const VERSION_2: &str = include_str!("fixtures/version-2.snake");
const RIVALS: &str = include_str!("fixtures/version-1-rivals.snake");

fn snapshot(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let board = game.board();
    let state = |(player, snake): (_, &Snake)| {
        (snake.length(), snake.health(), snake.score(), game.loss(player))
    };
    let snakes = Vec::from_iter(board.players().map(state));
    let fruit = (board.foods().to_vec(), board.bonus());
    let ground = (board.arena().layout().walls.clone(), board.rules());
    (bodies(board), snakes, fruit, ground, game.steps(), game.outcome(), game.setup())
}

fn ending(text: &str) -> Game {
    let mut replay = Replay::new(text.parse().unwrap());
    replay.seek(u64::MAX);
    replay.game().clone()
}

fn refusal(text: &str) -> (usize, String) {
    match text.parse::<Recording>() {
        Err(RecordingError::Line { line, problem }) => (line, problem),
        other => panic!("not refused at a line: {other:?}"),
    }
}

/// A file with these lines and true checks, as another program might write it.
fn signed<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let (mut file, mut covered) = (String::from("pathplay-snake 2\n"), String::new());
    for line in lines {
        covered.extend(line.split_whitespace().map(|word| word.to_ascii_lowercase() + " "));
        file += &format!("{line} {:04x}\n", crc32fast::hash(covered.as_bytes()) & 0xffff);
    }
    file
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_recording_replays_every_position(variant in variants(8), seed: u64, steps in 0..300_u64) {
        let mut game = Game::of(&variant, seed);
        let (mut recording, mut history) = (Recording::new(&game), vec![snapshot(&game)]);
        wander(&mut game, steps, |headings, game| {
            recording.record(headings, game);
            history.push(snapshot(game));
        });
        for recording in [recording.to_string().parse().unwrap(), recording] {
            let mut replay = Replay::new(recording);
            for step in (0..=game.steps()).chain([game.steps() / 2, 0, game.steps()]) {
                replay.seek(step);
                assert_eq!(snapshot(replay.game()), history[step as usize]);
            }
        }
    }

    #[test]
    fn a_rewound_recording_can_go_another_way(variant in variants(8), seed: u64, back in 0..40_u64) {
        let mut game = Game::of(&variant, seed);
        let mut recording = Recording::new(&game);
        wander(&mut game, 100, |headings, game| recording.record(headings, game));
        let (mut branch, mut other) = recording.rewound(game.steps().saturating_sub(back));
        assert_eq!(other.steps(), game.steps().saturating_sub(back));
        wander(&mut other, 150, |headings, game| branch.record(headings, game));
        assert_eq!(snapshot(&ending(&branch.to_string())), snapshot(&other));
    }

    #[test]
    fn an_edit_is_refused_at_its_line(index in 0..VERSION_1.len(), symbol in "[0-9UDLRx,é]") {
        let mut text = VERSION_1.to_owned();
        text.replace_range(index..=index, &symbol);
        prop_assume!(!text.eq_ignore_ascii_case(VERSION_1));
        assert_eq!(refusal(&text).0, VERSION_1[..index].matches('\n').count() + 1);
    }

    #[test]
    fn any_signed_lines_are_a_game_or_an_error(
        snakes in "snake 1,1( [0-3],[01])?(\nsnake [0-3],[0-2])?",
        lines in prop::collection::vec("[0-3],[0-2] ([UDLRé]{1,2}[0-3]?){0,3}|end (crashed|draw|unfinished) [0-3]|\\PC{0,9}", 0..4),
    ) {
        let lines = ["game 3x3 random 0"].into_iter().chain(snakes.lines()).chain(lines.iter().map(String::as_str));
        let text = signed(lines);
        if let Ok(recording) = text.parse::<Recording>() {
            assert_eq!(snapshot(&ending(&recording.to_string())), snapshot(&ending(&text)));
        }
    }
}

#[test]
fn version_1_files_still_open_however_they_were_saved() {
    for text in [VERSION_1.to_owned(), VERSION_1.to_uppercase().replace('\n', " \r\n\r\n")] {
        let game = ending(&text);
        assert_eq!((game.outcome(), game.steps(), length(&game)), (Some(Outcome::Won), 134, 24));
    }
    let game = ending(RIVALS);
    assert_eq!((game.outcome(), game.steps()), (Some(Outcome::Winner(Player::Two)), 13));
}

#[test]
fn a_version_2_file_opens_whole_and_is_written_back_as_it_was() {
    let game = ending(&VERSION_2.to_uppercase().replace('\n', "\r\n"));
    assert_eq!((game.outcome(), game.steps()), (Some(Outcome::Winner(Player::Two)), 30));
    let snakes = game.board().snakes().iter().map(|snake| (snake.score(), snake.health()));
    assert_eq!(Vec::from_iter(snakes), [(7, 98), (13, 100), (6, 99)]);
    assert_eq!(
        game.loss(Player::Three).map(|loss| (loss.cause.name(), loss.step)),
        Some(("head-on", 14))
    );
    assert_eq!(VERSION_2.parse::<Recording>().unwrap().to_string(), VERSION_2);
}

#[test]
fn a_seed_still_gives_the_game_that_version_1_recorded() {
    let mut replay = Replay::new(VERSION_1.parse().unwrap());
    let mut game = Game::new(replay.game().setup());
    for step in 1..=replay.steps() {
        replay.seek(step);
        game.step(&[replay.game().board().snake(Player::One).heading().unwrap()]);
        assert_eq!(snapshot(&game), snapshot(replay.game()));
    }
}

#[test]
fn the_food_comes_from_the_file_and_not_from_the_seed() {
    for seed in 0..5 {
        let header = format!("game 2x2 corner {seed}");
        let game = ending(&signed([&header, "snake 0,0", "1,0 R", "1,1 D", "0,1 L", "end won 3"]));
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn a_file_cut_anywhere_is_refused_at_the_cut() {
    for end in 0..VERSION_1.trim_end().len() {
        let kept = &VERSION_1[..end];
        assert_eq!(refusal(kept).0, kept.lines().count().max(1), "{kept}");
    }
}

#[test]
fn a_game_against_the_rules_is_refused_with_the_reason() {
    for (lines, line, reason) in [
        (&["0,0 R"][..], 4, "a snake already lies on (0, 0)"),
        (&["1,0 R2"], 4, "the food is eaten at move 1, but the line goes on"),
        (&["1,1 UD"], 4, "the game ends at move 1, but the line goes on"),
        (&["1,1 R", "0,1 D"], 5, "new food appears, but the last was not eaten"),
        (&["1,0 R", "end unfinished 1"], 5, "the last food is missing"),
        (&["1,1 U", "end won 1"], 5, "played out, the game ends `crashed 1` instead"),
        (&["1,1 U", "end crashed 1", "1,1 U"], 6, "this line does not belong here"),
    ] {
        let text = signed(["game 2x2 corner 0", "snake 0,0"].iter().chain(lines).copied());
        assert_eq!(refusal(&text), (line, reason.to_owned()));
    }
    assert!(refusal("pathplay-snake 3\n").1.contains("expected version 1 or 2"));
}

#[test]
fn an_unfinished_game_cannot_be_passed_off_as_ended() {
    let duel = ["game 6x6 corner 0", "snake 1,0 0,0", "snake 0,2", "5,5 RR2"];
    let alone = ["game 6x6 corner 0", "snake 1,0 0,0", "5,5 R2"];
    for (lines, end) in [(&duel[..], "end won 2"), (&alone, "end stalled 2")] {
        let text = signed(lines.iter().copied().chain([end]));
        assert_eq!(refusal(&text).1, "played out, the game ends `unfinished 2` instead");
    }
}

#[test]
fn seeks_are_right_after_the_keyframes_have_been_thinned() {
    let mut game = Game::new(Setup { size: size(80, 80), ..Setup::default() });
    let (mut recording, mut samples) = (Recording::new(&game), Vec::new());
    let observe = |headings: &[Heading], game: &Game| {
        recording.record(headings, game);
        samples.extend(game.steps().is_multiple_of(3 << 18).then(|| game.clone()));
        Ok::<(), PilotError>(())
    };
    play_observed(&mut game, &mut [Cycle::default()], observe).unwrap();
    assert!(game.steps() > 129 << 16);
    let mut replay = Replay::new(recording.to_string().parse().unwrap());
    for sample in [&game].into_iter().chain(samples.iter().rev()) {
        replay.seek(sample.steps());
        assert_eq!(snapshot(replay.game()), snapshot(sample));
    }
}

#[test]
fn a_long_game_is_compact_and_seeks_both_ways() {
    let mut game = Game::new(Setup { size: size(256, 4), ..Setup::default() });
    let (mut recording, mut samples) = (Recording::new(&game), Vec::new());
    let observe = |headings: &[Heading], game: &Game| {
        recording.record(headings, game);
        samples.extend(game.steps().is_multiple_of(9973).then(|| game.clone()));
        Ok::<(), PilotError>(())
    };
    play_observed(&mut game, &mut [Cycle::default()], observe).unwrap();
    let text = recording.to_string();
    assert!((text.len() as u64) < game.steps() / 8);
    let mut replay = Replay::new(text.parse().unwrap());
    for sample in samples.iter().rev().chain([&game]).chain(&samples) {
        replay.seek(sample.steps());
        assert_eq!(snapshot(replay.game()), snapshot(sample));
    }
}
