//! A game played by hand: people and history.

use std::time::Duration;

use pathplay::river::{Move, Person, Place, Play, Puzzle, Refusal, Spot};
use proptest::prelude::*;

use super::{level, load, oracle, puzzle, seeded, state};

fn play(puzzle: Puzzle, moves: &[Move]) -> Play {
    let mut play = Play::new(&puzzle, puzzle.start()).unwrap();
    moves.iter().for_each(|&chosen| play.apply(chosen).unwrap());
    play
}

const DEVIL: Person = Person(0);
const PRIEST: Person = Person(3);
const CROSS: Move = Move::Cross(Place::Left);

#[test]
fn each_refusal_has_its_reason() {
    let mut game = play(Puzzle::classic(), &[]);
    assert_eq!(game.apply(CROSS), Err(Refusal::NobodyAboard));
    assert_eq!(game.apply(Move::Board(Person(6))), Err(Refusal::NoSuchMove));
    game.apply(Move::Seat(load(1, 1))).unwrap();
    assert_eq!(game.apply(Move::Board(Person(1))), Err(Refusal::BoatFull));
    game.apply(CROSS).unwrap();
    assert_eq!(game.apply(Move::Board(Person(1))), Err(Refusal::WrongPlace));
    let mut game = play(level("heavy-family-and-dog").clone(), &[Move::Board(Person(4))]);
    assert_eq!(game.apply(CROSS), Err(Refusal::NoRower));
    assert_eq!(game.apply(Move::Board(Person(0))), Err(Refusal::TooHeavy));
}

#[test]
fn boarding_never_loses_and_a_passenger_counts_for_the_boats_bank() {
    let mut game = play(Puzzle::classic(), &[Move::Board(PRIEST)]);
    assert_eq!((game.position().loss(), game.position().state()), (None, state("0,0,1")));
    game.apply(CROSS).unwrap();
    let danger = game.position().loss().unwrap();
    assert_eq!((danger.place, danger.group), (Some(Place::Right), load(2, 3)));
    assert_eq!(game.apply(Move::Land(PRIEST)), Err(Refusal::GameOver));
    assert_eq!(game.hint(), None);
}

#[test]
fn the_boat_itself_can_lose() {
    let three_seats = puzzle(5, 2, 3);
    let game =
        play(three_seats.clone(), &[Move::Carry(three_seats.group(&[2, 1]).unwrap(), Place::Left)]);
    assert_eq!(game.position().loss().unwrap().place, None);
}

#[test]
fn the_last_passengers_land_by_themselves() {
    let mut game = play(puzzle(1, 1, 2), &[Move::Board(Person(0)), Move::Board(Person(1)), CROSS]);
    assert!(game.position().is_won());
    assert_eq!(game.position().spot(Person(1)), Spot::Ashore(Place::Left));
    game.undo();
    assert_eq!(game.position().spot(Person(1)), Spot::Seated(1));
}

#[test]
fn a_game_of_version_1_that_went_on_after_its_last_crossing_still_opens() {
    let saved = "puzzle = { priests = 1, devils = 1, seats = 2 }\norigin = [0, 0, 1]\nundone = 0\n\
        moves = [{ carry = { devils = 1, priests = 1 } }, { land = 0 }, 'cross']\n\
        attempts = [{ helped = true, elapsed = { secs = 1, nanos = 0 } }]";
    let game: Play = toml::from_str(saved).unwrap();
    assert_eq!(game.puzzle().show(game.position().state()).to_string(), "(1, 0, 1)");
}

#[test]
fn a_hint_moves_the_fewest_people() {
    let game = play(
        Puzzle::classic(),
        &[Move::Board(PRIEST), Move::Board(Person(2)), Move::Seat(load(0, 2))],
    );
    assert_eq!(game.position().spot(Person(2)), Spot::Seated(1));
    assert_eq!(game.position().spot(PRIEST), Spot::Ashore(Place::Right));
}

#[test]
fn undo_crosses_a_loss_and_a_restart_with_the_clock() {
    let mut game = play(Puzzle::classic(), &[Move::Board(PRIEST)]);
    game.spend(Duration::from_secs(7));
    game.apply(CROSS).unwrap();
    game.apply(Move::Restart).unwrap();
    game.spend(Duration::from_secs(1));
    assert_eq!(game.attempt().elapsed, Duration::ZERO);
    game.undo();
    assert!(game.position().loss().is_some());
    game.undo();
    assert_eq!((game.position().loss(), game.attempt().elapsed), (None, Duration::from_secs(7)));
    game.redo();
    game.redo();
    assert_eq!((game.position().load(), game.can_redo()), (load(0, 0), false));
}

#[test]
fn undoing_a_hint_does_not_unsee_it_but_a_restart_begins_afresh() {
    let mut game = play(Puzzle::classic(), &[Move::Board(DEVIL), Move::Seat(load(0, 2))]);
    game.undo();
    assert!(game.attempt().helped);
    game.apply(Move::Restart).unwrap();
    assert!(!game.attempt().helped);
}

#[test]
fn a_restart_at_the_beginning_does_not_launder_help_that_can_be_redone() {
    let mut game = play(Puzzle::classic(), &[Move::Carry(load(0, 2), Place::Left)]);
    game.undo();
    game.apply(Move::Restart).unwrap();
    game.redo();
    assert_eq!((game.position().crossings(), game.attempt().helped), (0, false));
}

#[test]
fn a_puzzle_too_large_for_the_scene_names_the_limit() {
    let large = puzzle(21, 3, 2);
    let error = Play::new(&large, large.start()).err().unwrap().to_string();
    assert!(error.contains("at most 20 priests") && error.contains("6 seats"), "{error}");
}

/// A move of any kind, or else an undo.
fn choose(game: &Play, (kind, pick): (u8, prop::sample::Index)) -> Option<Move> {
    let puzzle = game.puzzle();
    let person = Person(pick.index(puzzle.people().count() + 1) as u32);
    let loads = oracle::counts_up_to(&Vec::from_iter(
        puzzle.counts(puzzle.everyone()).map(|count| count.min(2)),
    ));
    let (load, place) =
        (puzzle.group(&loads[pick.index(loads.len())]).unwrap(), *pick.get(&Place::ALL));
    let hinted = game.hint().and_then(|hint| hint.crossing);
    Some(match kind {
        0..4 => Move::Board(person),
        4 => Move::Land(person),
        5..8 => Move::Cross(place),
        8 => Move::Seat(load),
        9 => Move::Carry(load, place),
        10 => hinted.map(|crossing| Move::Carry(crossing.load, crossing.to))?,
        11 => Move::Jump(*pick.get(game.graph().states())),
        12 => Move::Restart,
        _ => return None,
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_is_consistent_and_survives_saving(
        (puzzle, from) in oracle::position(), moves in prop::collection::vec((0..15u8, any::<prop::sample::Index>()), 0..60)
    ) {
        let mut game = Play::new(&puzzle, from).unwrap();
        for choice in moves {
            let before = game.position().clone();
            match choose(&game, choice) {
                None => game.undo(),
                Some(chosen) if game.apply(chosen).is_err() => prop_assert_eq!(game.position(), &before),
                Some(_) => {}
            }
            let position = game.position();
            prop_assert!(position.passengers().all(|person| position.place(person) == position.boat()));
            for &place in puzzle.places() {
                let there = puzzle.people().filter(|&person| position.place(person) == place);
                prop_assert_eq!(there.count() as u64, puzzle.size(puzzle.group_at(position.state(), place)));
            }
            prop_assert!(position.loss().is_some() || game.graph().index_of(position.state()).is_some());
        }
        let saved = toml::to_string(&game).unwrap();
        let loaded: Play = toml::from_str(&saved).unwrap();
        prop_assert_eq!((loaded.position(), loaded.history()), (game.position(), game.history()));
    }
}
