//! The rules, the move generator and the written forms.

use pathplay::river::{
    Bank, CrossError, Danger, ParseStateError, Place, Puzzle, PuzzleError, State, StateError,
};
use proptest::prelude::*;

use super::{load, oracle, puzzle, seeded, state};

#[test]
fn impossible_puzzles_are_refused_with_the_reason() {
    assert_eq!(Puzzle::new(2, 3, 2), Err(PuzzleError::Outnumbered { priests: 2, devils: 3 }));
    assert_eq!(Puzzle::new(0, 0, 2), Err(PuzzleError::Nobody));
    assert_eq!(Puzzle::new(3, 3, 0), Err(PuzzleError::NoSeats));
    assert_eq!(Puzzle::new(u32::MAX, u32::MAX, 2), Err(PuzzleError::TooLarge));
    assert_eq!(Puzzle::new(0, 3, 2).map(Puzzle::everyone), Ok(load(0, 3)));
}

#[test]
fn stored_puzzles_and_states_are_checked_when_read() {
    let json = serde_json::to_string(&Puzzle::CLASSIC).unwrap();
    assert_eq!(json, r#"{"priests":3,"devils":3,"seats":2}"#);
    assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), Puzzle::CLASSIC);
    assert!(serde_json::from_str::<Puzzle>(r#"{"priests":1,"devils":3,"seats":2}"#).is_err());
    assert_eq!(serde_json::from_str::<State>("[1,3,0]").unwrap(), state("1,3,0"));
    assert!(serde_json::from_str::<State>("[1,3,2]").is_err());
}

#[test]
fn a_state_is_checked_for_range_and_for_both_banks() {
    let check = |text| Puzzle::CLASSIC.check(state(text));
    assert!(matches!(check("4,3,0"), Err(StateError::OutOfRange { .. })));
    assert_eq!(check("2,1,0"), Err(StateError::Unsafe { bank: Bank::Left, people: load(1, 2) }));
    assert_eq!(check("0,1,0"), Err(StateError::Unsafe { bank: Bank::Right, people: load(2, 3) }));
}

#[test]
fn the_boat_refuses_only_what_cannot_sail() {
    let cross = |from, people| Puzzle::CLASSIC.cross(state(from), people);
    assert_eq!(cross("0,0,1", load(0, 0)), Err(CrossError::Empty));
    assert_eq!(cross("0,0,1", load(2, 1)), Err(CrossError::Overloaded));
    assert_eq!(cross("0,0,1", load(u32::MAX, 2)), Err(CrossError::Overloaded));
    assert_eq!(cross("2,0,0", load(1, 0)), Err(CrossError::NotThere));
    assert_eq!(cross("0,0,1", load(2, 0)), Ok(state("0,2,0")));
}

#[test]
fn a_loss_names_its_place_and_count() {
    let danger = |puzzle: Puzzle, from, people| {
        let Danger { place, people } =
            puzzle.danger(puzzle.cross(state(from), people).unwrap(), people)?;
        Some((place, people))
    };
    let (left, right) = (Place::Bank(Bank::Left), Place::Bank(Bank::Right));
    assert_eq!(danger(Puzzle::CLASSIC, "0,0,1", load(2, 0)), Some((right, load(1, 3))));
    assert_eq!(danger(Puzzle::CLASSIC, "1,0,1", load(1, 1)), Some((left, load(1, 2))));
    assert_eq!(danger(puzzle(4, 2, 3), "0,2,1", load(1, 2)), Some((Place::Boat, load(1, 2))));
    assert_eq!(danger(Puzzle::CLASSIC, "0,0,1", load(1, 1)), None);
}

#[test]
fn the_generator_the_referee_and_brute_force_agree_on_every_small_puzzle() {
    for puzzle in oracle::small_puzzles(8, 9) {
        let states = oracle::safe_states(puzzle);
        assert_eq!(puzzle.safe_states(), states.len() as u64, "{puzzle}");
        for from in states {
            let expected = oracle::moves(puzzle, from);
            assert_eq!(Vec::from_iter(puzzle.moves(from)), expected, "{puzzle}: {from}");
            let refereed: Vec<_> = (0..10)
                .flat_map(|devils| (0..10).map(move |priests| load(priests, devils)))
                .filter_map(|people| Some((people, puzzle.cross(from, people).ok()?)))
                .filter(|&(people, next)| puzzle.danger(next, people).is_none())
                .collect();
            assert_eq!(refereed, expected, "{puzzle}: {from}");
        }
    }
}

#[test]
fn the_largest_counts_do_not_overflow() {
    let most = Puzzle::MAX_COUNT;
    let devils_across = State { devils: most - 1, priests: 0, boat: Bank::Right };
    for (puzzle, from) in [
        (puzzle(most, most, 4), devils_across),
        (puzzle(0, most, 4), devils_across),
        (puzzle(most, 0, 4), State { devils: 0, priests: most, boat: Bank::Left }),
    ] {
        assert_eq!(Vec::from_iter(puzzle.moves(from)), oracle::moves(puzzle, from));
    }
    let first = puzzle(most, most, most).moves(devils_across).next();
    assert_eq!(first.map(|(people, _)| people), Some(load(most - 1, 0)));
}

#[test]
fn a_state_is_read_as_people_type_it() {
    let expected = State { devils: 1, priests: 0, boat: Bank::Right };
    for text in ["1,0,1", "(1, 0, 1)", " [1,0,1]\r\n", "( 1 , 0 , 1 )", "（1，0，1）"] {
        assert_eq!(text.parse(), Ok(expected), "{text}");
    }
    let error = |text: &str| text.parse::<State>().unwrap_err();
    assert_eq!(error("1,0"), ParseStateError::Shape);
    assert_eq!(error("1,0,1,0"), ParseStateError::Shape);
    assert_eq!(error("1,0,2"), ParseStateError::Side(2));
    assert_eq!(error("-1,0,1"), ParseStateError::Number("-1".into()));
    assert_eq!(error("(1,0,1"), ParseStateError::Number("(1".into()));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_printed_state_reads_back(devils: u32, priests: u32, side in 0..2u32) {
        let state = State::try_from([devils, priests, side]).unwrap();
        prop_assert_eq!(state.to_string().parse(), Ok(state));
    }

    #[test]
    fn any_text_is_refused_or_gives_the_numbers_in_it(
        text in r"\PC{0,12}|[(\[（ ]?([-+ ]?[0-9]{0,11} ?[,，]){1,3} ?[0-2][)\]） ]?"
    ) {
        if let Ok(state) = text.parse::<State>() {
            let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
            let numbers: Vec<u32> = runs.map(|run| run.parse().unwrap()).collect();
            prop_assert_eq!(numbers, <[u32; 3]>::from(state));
        }
    }
}
