//! The rules again by brute force, sharing no logic with the library, and the cases to try.

use pathplay::river::{Bank, Crossing, Load, Puzzle, State};
use proptest::prelude::*;

use super::{load, puzzle};

fn is_safe(puzzle: Puzzle, state: State) -> bool {
    let right = (puzzle.priests() - state.priests, puzzle.devils() - state.devils);
    [(state.priests, state.devils), right].iter().all(|&(p, d)| p == 0 || p >= d)
}

pub fn safe_states(puzzle: Puzzle) -> Vec<State> {
    let mut states = Vec::new();
    for devils in 0..=puzzle.devils() {
        for priests in 0..=puzzle.priests() {
            states.extend([Bank::Left, Bank::Right].map(|boat| State { devils, priests, boat }));
        }
    }
    states.retain(|&state| is_safe(puzzle, state));
    states
}

pub fn moves(puzzle: Puzzle, state: State) -> Vec<(Load, State)> {
    let (sign, boat) = if state.boat == Bank::Left { (-1, Bank::Right) } else { (1, Bank::Left) };
    let shift = |count: u32, by: u32, most: u32| {
        count.checked_add_signed(sign * by as i32).filter(|&count| count <= most)
    };
    let mut moves = Vec::new();
    for d in 0..=puzzle.seats() {
        for p in (0..=puzzle.seats() - d).filter(|&p| p + d > 0 && (p == 0 || p >= d)) {
            if let Some(devils) = shift(state.devils, d, puzzle.devils())
                && let Some(priests) = shift(state.priests, p, puzzle.priests())
            {
                moves.push((load(p, d), State { devils, priests, boat }));
            }
        }
    }
    moves.retain(|&(_, next)| is_safe(puzzle, next));
    moves
}

pub fn successors(puzzle: Puzzle) -> impl Fn(&State) -> Vec<State> {
    move |&state| moves(puzzle, state).into_iter().map(|(_, next)| next).collect()
}

pub fn fewest_crossings(puzzle: Puzzle, from: State) -> Option<usize> {
    let route = pathfinding::prelude::bfs(&from, successors(puzzle), |&s| s == puzzle.goal());
    route.map(|states| states.len() - 1)
}

/// Plays a route, which must be legal at every step, and returns the states it passes.
pub fn play(puzzle: Puzzle, from: State, route: &[Crossing]) -> Vec<State> {
    let mut states = vec![from];
    for (step, crossing) in route.iter().enumerate() {
        assert_eq!(crossing.from, states[step].boat);
        let found = moves(puzzle, states[step]).into_iter().find(|m| m.0 == crossing.load);
        states.push(found.expect("the crossing is legal and safe").1);
    }
    states
}

/// Every puzzle of up to `people` of each kind and `seats` seats.
pub fn small_puzzles(people: u32, seats: u32) -> impl Iterator<Item = Puzzle> {
    (0..=people).flat_map(move |p| {
        (0..=people).flat_map(move |d| (1..=seats).filter_map(move |s| Puzzle::new(p, d, s).ok()))
    })
}

/// A puzzle, often one with few priests to spare, and any safe state of it.
pub fn position() -> impl Strategy<Value = (Puzzle, State)> {
    let spare = prop_oneof![Just(0), 0..3u32, 0..14u32];
    (1..22u32, spare, 1..8u32, any::<prop::sample::Index>()).prop_map(|(d, spare, seats, index)| {
        let puzzle = puzzle(d + spare, d, seats);
        (puzzle, *index.get(&safe_states(puzzle)))
    })
}
