//! `ace`: its promise, its pace, what it shows, and positions that are not its own.

use std::sync::atomic::AtomicBool;

use pathplay::snake::{Ace, Cycle, Effort, Outcome, Pilot, PilotSpec, Reason, Trial, play};
use rand::RngExt;

use super::pilots::{ask, grown};
use super::*;

fn alone(max_side: u16) -> impl Strategy<Value = Setup> {
    setups(max_side).prop_map(|setup| Setup { players: Players::One, ..setup })
}

fn is_as_full_as_promised(game: &Game) -> bool {
    length(game) >= game.setup().size.area() & !1
}

/// Plays to the end, and says whether the win was ever promised. A promise is never withdrawn.
fn take_over(game: &mut Game) -> bool {
    let (mut pilot, mut is_promised) = (Ace::new(Effort::MIN), false);
    while game.outcome().is_none() && !game.is_stalled() {
        let (heading, thinking) = ask(&mut pilot, game.board());
        assert!(!is_promised || thinking.guaranteed != Some(false));
        is_promised |=
            thinking.guaranteed == Some(true) || thinking.reason == Some(Reason::Planned);
        game.step(&[heading]);
    }
    assert!(!is_promised || is_as_full_as_promised(game), "{:?}", game.setup());
    is_promised
}

fn mean_steps(side: u16, games: u64, effort: Effort) -> f64 {
    let trial = Trial { size: size(side, side), start: Start::Random, seed: 5_000_000, games };
    let summary = trial.run(|| Ok(Ace::new(effort)), &AtomicBool::new(false), || {}).unwrap();
    assert_eq!(summary.won, games);
    summary.mean_steps.unwrap()
}

#[test]
fn it_is_the_default_pilot() {
    assert_eq!("ace".parse(), Ok(PilotSpec::default()));
}

#[test]
fn it_beats_the_targets_even_at_the_lowest_effort() {
    assert!(mean_steps(10, 200, Effort::MIN) < 900.0);
    assert!(mean_steps(30, 6, Effort::MIN) < 40_000.0);
}

/// Going round a fixed cycle wins one in six, and no pilot can win more than one in three.
#[test]
fn with_both_sides_odd_it_wins_about_three_games_in_ten() {
    let trial = Trial { size: size(7, 7), start: Start::Random, seed: 5_000_000, games: 4_000 };
    let summary = trial.run(|| Ok(Ace::new(Effort::MIN)), &AtomicBool::new(false), || {}).unwrap();
    assert!(summary.won >= 1_140, "{}", summary.won);
}

#[test]
fn a_seed_gives_one_game_whatever_the_pilot_played_before() {
    let steps = |pilot: &mut [Ace; 1], size, seed| {
        let mut game = Game::new(Setup { size, seed, ..Setup::default() });
        play(&mut game, pilot).unwrap();
        game.board().snake(Player::One).track()
    };
    let mut used = [Ace::default()];
    for (seed, size) in (0..).zip([size(12, 9), size(12, 9), size(9, 12), size(7, 7), size(7, 7)]) {
        assert_eq!(steps(&mut used, size, seed), steps(&mut [Ace::default()], size, seed));
    }
}

#[test]
fn it_plans_on_the_largest_and_thinnest_boards() {
    for size in [size(256, 256), size(255, 255), size(2, 256), size(256, 3)] {
        let mut game = Game::new(Setup { size, start: Start::Random, ..Setup::default() });
        let mut pilot = Ace::new(Effort::MIN);
        while length(&game) < 20 {
            game.step(&[pilot.steer(game.board(), Player::One).unwrap()]);
            assert!(game.outcome().is_none() && game.steps() < 20 * 512);
        }
    }
}

#[test]
fn it_takes_over_a_half_full_board_and_nearly_always_wins() {
    for size in [size(10, 10), size(9, 10), size(9, 9)] {
        let games = (0..).filter_map(|seed| grown(size, seed, size.area() / 2)).take(40);
        let promised = games.map(|mut game| take_over(&mut game)).filter(|&it| it).count();
        assert!(promised >= 38, "{size}: {promised}");
    }
}

#[test]
fn it_keeps_the_promise_of_a_cycle_game_that_it_takes_over() {
    for size in [size(8, 8), size(8, 7), size(7, 8)] {
        let (mut game, mut cycle) =
            (Game::new(Setup { size, ..Setup::default() }), Cycle::default());
        while length(&game) < size.area() * 4 / 5 {
            game.step(&[cycle.steer(game.board(), Player::One).unwrap()]);
        }
        assert_eq!(ask(&mut Ace::default(), game.board()).1.guaranteed, Some(true));
        assert!(take_over(&mut game));
    }
}

#[test]
fn it_promises_nothing_in_a_dead_end() {
    let body = [(1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (0, 3)];
    let (heading, thinking) = ask(&mut Ace::default(), &position(size(4, 4), &[&body], (3, 3)));
    assert_eq!(heading, Heading::Left);
    assert_eq!((thinking.reason, thinking.guaranteed), (Some(Reason::Recovering), Some(false)));
}

#[test]
fn cut_off_from_its_tail_it_takes_the_way_out() {
    let cells = "22 23 24 25 26 36 46 47 48 58 68 78 79 89 88 98 97 96 95 85 86 87 77 67 66 76 75 74 \
        84 94 93 83 73 63 62 72 71 70 60 50 51 41 31 21 11 12 02 03 04";
    let numbers = cells.split(' ').map(|digits| digits.parse::<u16>().unwrap());
    let body = Vec::from_iter(numbers.map(|number| (number / 10, number % 10)));
    let (mut board, mut pilot) = (position(size(10, 10), &[&body], (2, 0)), Ace::default());
    while board.food().is_some() {
        assert!(board.snake(Player::One).track().moves() < 1_000);
        assert!(!board.advance(&[pilot.steer(&board, Player::One).unwrap()]).crashed[0]);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_fills_any_shape_from_either_start(setup in alone(14), level in 1..=2u8) {
        let mut game = Game::new(setup);
        let outcome = play(&mut game, &mut [Ace::new(Effort::new(level).unwrap())]).unwrap();
        prop_assert!(is_as_full_as_promised(&game));
        prop_assert!(outcome == Outcome::Won || setup.size.area() % 2 == 1);
    }

    /// Food just ahead holds the tail still, and food in a nook draws the head in after it.
    #[test]
    fn it_fills_any_shape_against_spiteful_food(setup in alone(12), spite in 0.5..=1.0) {
        let (mut game, mut pilot) = (Game::new(setup), Ace::new(Effort::MIN));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed);
        while !is_as_full_as_promised(&game) {
            game.step(&[pilot.steer(game.board(), Player::One).unwrap()]);
            prop_assert!(!game.has_crashed(Player::One) && !game.is_stalled());
            if game.just_ate() {
                let (board, is_greedy) = (game.board(), rng.random_bool(spite));
                let harm = |cell: Cell| {
                    let neighbours = Heading::ALL.iter().filter_map(|&way| setup.size.neighbour(cell, way));
                    let room = neighbours.filter(|&next| board.is_free(next)).count();
                    (is_greedy.then(|| cell.distance(board.snake(Player::One).head())), room)
                };
                if let Some(food) = board.free_cells().iter().copied().min_by_key(|&cell| harm(cell)) {
                    game.place_food(food).unwrap();
                }
            }
        }
    }

    #[test]
    fn it_shows_the_route_it_then_takes_and_a_whole_cycle(setup in alone(7)) {
        let (mut game, mut pilot) = (Game::new(setup), Ace::new(Effort::MIN));
        let mut expected = Vec::new();
        while !is_as_full_as_promised(&game) {
            let (heading, thinking) = ask(&mut pilot, game.board());
            prop_assert_eq!(thinking.guaranteed, (setup.size.area() % 2 == 0).then_some(true));
            prop_assert_eq!(thinking.plan.last().copied(), game.board().food());
            prop_assert!(expected.is_empty() || expected == thinking.plan);

            let mut cycle = thinking.reserve;
            prop_assert!(is_walk(&cycle) && is_walk(&[cycle[cycle.len() - 1], cycle[0]]));
            cycle.sort();
            cycle.dedup();
            prop_assert_eq!(cycle.len(), setup.size.area() & !1);

            game.step(&[heading]);
            prop_assert_eq!(game.board().snake(Player::One).head(), thinking.plan[0]);
            expected = thinking.plan[1..].to_vec();
        }
    }

    #[test]
    fn it_keeps_any_promise_made_after_a_wandering_start(setup in alone(7), steps in 0..200u64) {
        let mut game = Game::new(setup);
        wander(&mut game, steps, |_, _| {});
        take_over(&mut game);
    }

    #[test]
    fn it_takes_a_safe_move_while_someone_else_steers(setup in setups(7)) {
        let mut pilot = Ace::new(Effort::MIN);
        wander(&mut Game::new(setup), 100, |_, game| {
            let (board, (heading, thinking)) = (game.board(), ask(&mut pilot, game.board()));
            let mut exits = board.exits(Player::One);
            assert!(exits.clone().count() == 0 || exits.any(|exit| exit.0 == heading));
            assert!(setup.players == Players::One || thinking.guaranteed.is_none());
        });
    }
}
