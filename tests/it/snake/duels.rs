//! `ace` against rivals, and the matches that measure it.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use pathplay::snake::*;
use serde_json::json;
use tempfile::tempdir;

use super::bots::{as_bot, scripted};
use super::*;

fn score(rules: RuleSet, side: u16, games: u64, names: [&str; 2]) -> Score {
    let arena = Arena::open(size(side, side));
    let variant =
        Variant { arena, rules: rules.into(), start: Start::Random, players: Players::Two };
    let build =
        |side: usize| names[side].parse::<PilotSpec>().unwrap().build(&PilotOptions::default());
    let (games, failure) =
        Series { variant, seed: 0, games }.duel(build, &AtomicBool::new(false), |_| {});
    assert_eq!(failure, None);
    games.iter().map(|game| game.result).collect()
}

/// What [`Duellist::count_positions`] counts, by the real rules.
fn count_by_board(board: &Board, turns: u8) -> u64 {
    if turns == 0 || board.survivors().count() < 2 {
        return 1;
    }
    let mut combinations = vec![[Heading::Up; 4]];
    for (player, _) in board.survivors().filter(|&(player, _)| board.exits(player).count() > 0) {
        let with_each_exit = |headings: [Heading; 4]| {
            board.exits(player).map(move |(heading, _)| {
                let mut headings = headings;
                headings[player.index()] = heading;
                headings
            })
        };
        combinations = combinations.into_iter().flat_map(with_each_exit).collect();
    }
    let count = |headings: [Heading; 4]| {
        let mut next = board.clone();
        next.advance(&headings);
        count_by_board(&next, turns - 1)
    };
    combinations.into_iter().map(count).sum()
}

proptest! {
    #![proptest_config(seeded(200))]

    /// A snake with no exit is left out: it may yet slip through a rival that leaves on that move.
    #[test]
    fn the_search_plays_by_the_real_rules(variant in variants(14), seed: u64, steps in 0..110_u64) {
        let rules = Rules { bonus: false, quota: None, ..variant.rules };
        let mut game = Game::of(&Variant { rules, ..variant }, seed);
        wander(&mut game, steps, |_, _| {});
        let board = game.board();
        let turns = if board.survivors().count() > 2 { 2 } else { 4 };
        assert_eq!(Duellist::count_positions(board, turns), count_by_board(board, turns));
    }
}

#[test]
fn territory_is_what_each_snake_reaches_first_on_a_board_of_any_shape() {
    for (width, height) in [(11, 11), (64, 2), (18, 18), (31, 33), (70, 20), (30, 256)] {
        let board = position(size(width, height), &[&[(1, 0)], &[(width - 2, 1)]], (0, 0));
        let (heading, thinking) = pilots::ask(&mut Ace::new("2".parse().unwrap()), &board);
        for (player, snake) in board.players() {
            let (mine, theirs) = (snake.head(), board.snake(player.rival()).head());
            let is_first =
                |cell: &Cell| (1..cell.distance(theirs).min(101)).contains(&cell.distance(mine));
            let expected = Vec::from_iter(board.size().cells().filter(is_first));
            assert_eq!(thinking.territory[player.index()], expected, "{width}x{height}");
            assert!(is_walk(&[&[mine], &thinking.lines[player.index()][..]].concat()));
        }
        assert_eq!(Heading::between(at(1, 0), thinking.plan[0]), Some(heading));
    }
}

#[test]
fn it_sees_a_forced_win_and_takes_it() {
    let pinned: &[&[_]] = &[&[(4, 1), (3, 1), (2, 1), (1, 1), (0, 1)], &[(3, 0), (2, 0), (1, 0)]];
    let mut game = Game::from_board(position(size(9, 9), pinned, (0, 8)), 0);
    assert_eq!(pilots::ask(&mut Ace::default(), game.board()).1.reason, Some(Reason::ForcedWin));
    assert_eq!(
        play(&mut game, &mut [Ace::default(), Ace::default()]),
        Ok(Outcome::Winner(Player::One))
    );
}

#[test]
fn a_deadline_ends_a_search_that_its_effort_never_would() {
    let mut pilot = Duellist::default();
    pilot.positions = 1 << 50;
    pilot.set_deadline(Some(Instant::now()));
    let board = position(size(11, 11), &[&[(0, 0), (0, 1)], &[(9, 9)]], (5, 5));
    assert_eq!(pilots::ask(&mut pilot, &board).0, Heading::Right);
}

#[test]
fn searching_beats_the_lowest_effort_and_the_other_pilots() {
    for rules in [RuleSet::Classic, RuleSet::Battlesnake] {
        for rival in ["ace:1", "five-step", "cycle"] {
            let score = score(rules, 11, 20, ["ace:2", rival]);
            assert!(score.share() >= 0.7, "{rules} {rival} {score:?}");
        }
    }
    assert!(score(RuleSet::Battlesnake, 7, 8, ["ace", "ace:2"]).share() > 0.7);
}

#[test]
fn the_example_rivals_beat_the_lowest_effort_and_lose_to_the_next() {
    let bots = "--pilot 'exec:python3 -B examples/coward.py' --pilot 'exec:python3 -B examples/territory.py'";
    let command =
        format!("duel --size 9 --games 10 --threads 1 --pilot ace:1 --pilot ace:2 {bots}");
    let rows = json(&mut snake(env!("CARGO_MANIFEST_DIR"), &command));
    let shares = [1, 2, 3, 4].map(|row| rows[row]["share"].as_f64().unwrap());
    assert!(shares[0].max(shares[1]) < 0.5 && shares[2].min(shares[3]) > 0.5, "{shares:?}");
}

#[test]
fn a_match_is_the_same_on_any_thread_count_and_its_lost_game_can_be_played_again() {
    let options = "duel --size 7 --rules battlesnake --wrap --foods 2 --games 12 --pilot ace:1 --pilot five-step";
    let results = |threads| {
        let row = &json(&mut snake(".", &format!("{options} --threads {threads}")))[0];
        ["pilot", "rival", "won", "lost", "drawn", "lost_seeds", "mean_steps"]
            .map(|field| row[field].clone())
    };
    assert_eq!(results(1), results(3));
    let text = String::from_utf8(snake(".", options).output().unwrap().stdout).unwrap();
    let command =
        text.lines().find_map(|line| line.strip_prefix("  see one: pathplay snake watch")).unwrap();
    let expected = if command.starts_with(" --pilot ace:1") { "lost" } else { "won" };
    assert_eq!(json(&mut snake(".", &format!("run {command}")))["outcome"], expected);
}

#[test]
fn a_pilot_scores_exactly_half_against_itself_because_the_seats_are_swapped() {
    let score = score(RuleSet::Classic, 7, 20, ["five-step", "five-step"]);
    assert!(score.won > 0 && score.won == score.lost, "{score:?}");
}

#[test]
fn a_bot_that_fails_forfeits_and_is_restarted_and_its_rival_hears_that_it_won() {
    let folder = tempdir().unwrap();
    let mut duel = snake(&folder, "duel --size 9 --start corner --games 3 --threads 1");
    duel.args(["--pilot", &scripted("R die"), "--pilot", &scripted("R R R R R R")]);
    let row = &json(&mut duel)[0];
    assert_eq!(
        [&row["lost"], &row["pilot_details"]["endings"]],
        [&json!(3), &json!({"forfeit": 3})]
    );
    let heard = std::fs::read_to_string(folder.path().join("heard")).unwrap();
    assert_eq!((heard.matches("end won").count(), heard.matches("end lost").count()), (3, 0));
}

#[test]
fn intervals_and_ratings_have_their_textbook_values() {
    let score = |won, lost| Score { won, lost, drawn: 0 };
    assert_eq!(score(8, 2).interval().map(|bound| (1e3 * bound).round()), [490.0, 943.0]);
    // With the added draw these are odds of 3 to 1, twice, and 9 to 1.
    let scores = [([0, 1], score(7, 2)), ([1, 2], score(7, 2)), ([0, 2], score(4, 0))];
    assert_eq!(
        Vec::from_iter(ratings(3, &scores).iter().map(|rating| rating.round())),
        [1691.0, 1500.0, 1309.0]
    );
}

#[test]
fn a_built_in_pilot_plays_the_same_duel_as_a_bot_on_any_arena() {
    let folder = tempdir().unwrap();
    std::fs::write(
        folder.path().join("map"),
        "S.......\n..##....\n........\n.....#..\n........\n........\n",
    )
    .unwrap();
    for options in
        ["--rules battlesnake --rival ace:2 --rival cycle", "--foods 3 --rival five-step"]
    {
        let run = format!("run --map map --wrap --seed 3 {options} --pilot");
        let play = |name: &str| json(snake(&folder, &run).arg(name));
        assert_eq!(play(&as_bot("ace:2")), play("ace:2"), "{options}");
    }
}

#[test]
fn bad_matches_are_refused() {
    for (arguments, words) in [
        ("duel --pilot ace", &["two pilots"][..]),
        ("duel --pilot ace --pilot ace:9", &["from 1 to 5"]),
        ("duel --pilot ace --pilot exec:./absent", &["could not start"]),
        ("duel --pilot ace --pilot https://localhost", &["not https"]),
        ("run --rules royale", &["classic, battlesnake"]),
        ("run --foods 0", &["--foods"]),
        ("run --map absent", &["cannot play on absent"]),
        ("run --rival ace --rival ace --rival ace --rival ace", &["four snakes"]),
        ("serve --pilot exec:x", &["built-in"]),
    ] {
        assert_refused(&mut snake(".", arguments), words);
    }
}
