//! The ladder of levels.

use super::Puzzle;

/// Priests, devils and seats, from the easiest puzzle up.
const LADDER: [(u32, u32, u32); 10] = [
    (2, 2, 2),
    (3, 2, 2),
    (3, 3, 2),
    (4, 3, 2),
    (4, 4, 3),
    (5, 5, 3),
    (5, 4, 2),
    (7, 7, 4),
    (9, 8, 3),
    (12, 12, 4),
];

/// The levels, in order. Each has a solution.
pub fn levels() -> impl Iterator<Item = Puzzle> {
    LADDER.into_iter().map(|(priests, devils, seats)| {
        Puzzle::new(priests, devils, seats).expect("no level starts outnumbered")
    })
}
