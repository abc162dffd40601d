//! A game played by hand: people, history and levels.

use std::time::Duration;

use pathplay::river::{Bank, Kind, Move, Person, Place, Play, Puzzle, Refusal, Spot, levels};
use proptest::prelude::*;

use super::{load, puzzle, seeded, state};

fn play(puzzle: Puzzle, moves: &[Move]) -> Play {
    let mut play = Play::new(puzzle, puzzle.start()).unwrap();
    moves.iter().for_each(|&chosen| play.apply(chosen).unwrap());
    play
}

const DEVIL: Person = Person(0);
const PRIEST: Person = Person(3);

#[test]
fn each_refusal_has_its_reason() {
    let mut game = play(Puzzle::CLASSIC, &[]);
    assert_eq!(game.apply(Move::Cross), Err(Refusal::NobodyToRow));
    assert_eq!(game.apply(Move::Board(Person(6))), Err(Refusal::NoSuchMove));
    game.apply(Move::Seat(load(1, 1))).unwrap();
    assert_eq!(game.apply(Move::Board(Person(1))), Err(Refusal::BoatFull));
    game.apply(Move::Cross).unwrap();
    assert_eq!(game.apply(Move::Board(Person(1))), Err(Refusal::WrongBank));
}

#[test]
fn boarding_never_loses_and_a_passenger_counts_for_the_boats_bank() {
    let mut game = play(Puzzle::CLASSIC, &[Move::Board(PRIEST)]);
    assert_eq!((game.position().loss(), game.position().state()), (None, state("0,0,1")));
    game.apply(Move::Cross).unwrap();
    let danger = game.position().loss().unwrap();
    assert_eq!((danger.place, danger.people), (Place::Bank(Bank::Right), load(2, 3)));
    assert_eq!(game.apply(Move::Land(PRIEST)), Err(Refusal::GameOver));
    assert_eq!(game.crossings_left(), None);
}

#[test]
fn the_boat_itself_can_lose() {
    let game = play(puzzle(5, 2, 3), &[Move::Carry(load(1, 2))]);
    assert_eq!(game.position().loss().unwrap().place, Place::Boat);
}

#[test]
fn a_win_needs_everyone_ashore() {
    let mut game = play(puzzle(1, 1, 2), &[Move::Carry(load(1, 1)), Move::Land(Person(0))]);
    assert!(!game.position().is_won());
    game.apply(Move::Land(Person(1))).unwrap();
    assert!(game.position().is_won());
}

#[test]
fn a_hint_moves_the_fewest_people() {
    let game = play(
        Puzzle::CLASSIC,
        &[Move::Board(PRIEST), Move::Board(Person(2)), Move::Seat(load(0, 2))],
    );
    assert_eq!(game.position().spot(Person(2)), Spot::Seated(1));
    assert_eq!(game.position().spot(PRIEST), Spot::Ashore(Bank::Right));
}

#[test]
fn undo_crosses_a_loss_and_a_restart_with_the_clock() {
    let mut game = play(Puzzle::CLASSIC, &[Move::Board(PRIEST)]);
    game.spend(Duration::from_secs(7));
    game.apply(Move::Cross).unwrap();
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
    let mut game = play(Puzzle::CLASSIC, &[Move::Board(DEVIL), Move::Seat(load(0, 2))]);
    game.undo();
    assert!(game.attempt().helped);
    game.apply(Move::Restart).unwrap();
    assert!(!game.attempt().helped);
}

#[test]
fn a_restart_at_the_beginning_does_not_launder_help_that_can_be_redone() {
    let mut game = play(Puzzle::CLASSIC, &[Move::Carry(load(0, 2))]);
    game.undo();
    game.apply(Move::Restart).unwrap();
    game.redo();
    assert_eq!((game.position().crossings(), game.attempt().helped), (0, false));
}

#[test]
fn every_level_can_be_solved_and_the_ladder_begins_with_two_pairs() {
    let pars: Vec<_> = levels().map(|level| play(level, &[]).par().unwrap()).collect();
    assert_eq!((pars.len(), levels().next()), (10, Some(puzzle(2, 2, 2))));
    assert!(levels().any(|level| level == Puzzle::CLASSIC));
}

#[test]
fn a_puzzle_too_large_for_the_scene_names_the_limit() {
    let large = puzzle(21, 3, 2);
    let error = Play::new(large, large.start()).err().unwrap().to_string();
    assert!(error.contains("20 priests") && error.contains("6 seats"), "{error}");
}

fn moves() -> impl Strategy<Value = Option<Move>> {
    let loads = || (0..4u32, 0..4u32).prop_map(|(priests, devils)| load(priests, devils));
    prop::option::weighted(
        0.85,
        prop_oneof![
            4 => (0..70u32).prop_map(|person| Move::Board(Person(person % 12 + person / 69 * 60))),
            2 => (0..12u32).prop_map(|person| Move::Land(Person(person))),
            3 => Just(Move::Cross),
            1 => loads().prop_map(Move::Seat),
            2 => loads().prop_map(Move::Carry),
            1 => Just(Move::Jump(state("1,1,0"))),
            1 => Just(Move::Restart),
        ],
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_is_consistent_and_survives_saving(seats in 1..=4u32, moves in prop::collection::vec(moves(), 0..60)) {
        let mut game = play(puzzle(5, 4, seats), &[]);
        for chosen in moves {
            let before = *game.position();
            match chosen {
                None => game.undo(),
                Some(chosen) if game.apply(chosen).is_err() => prop_assert_eq!(*game.position(), before),
                Some(_) => {}
            }
            let position = game.position();
            prop_assert!(position.load().total() <= seats);
            prop_assert!(position.passengers().all(|person| position.bank(person) == position.boat()));
            prop_assert_eq!(position.people().filter(|&person| position.kind(person) == Kind::Devil).count(), 4);
            prop_assert!(position.loss().is_some() || game.graph().index_of(position.state()).is_some());
        }
        let saved = serde_json::to_string(&game).unwrap();
        let loaded: Play = serde_json::from_str(&saved).unwrap();
        prop_assert_eq!((loaded.position(), loaded.attempt()), (game.position(), game.attempt()));
        prop_assert_eq!(serde_json::to_string(&loaded).unwrap(), saved);
    }
}
