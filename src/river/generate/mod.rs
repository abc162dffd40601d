//! Endless puzzles: drafts are drawn at random until one is as hard as was asked.
//!
//! An id must give the same puzzle to anyone, in any version. So any change to what is drawn, or in
//! what order, is a change of format, and a test holds some ids to their puzzles.

mod draft;
mod id;
mod story;

pub use id::{Difficulty, PuzzleId};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::description::Description;
use super::estimate::fewest_crossings;
use super::graph::Graph;
use super::limits::Limits;
use super::puzzle::Puzzle;
use super::state::Place;

const MOST_PEOPLE: u64 = 10;
const LIMITS: Limits = Limits { job: "a generated puzzle", states: 1_500, moves: 100_000 };

/// The puzzle with this id. It has a solution.
pub fn generate(id: PuzzleId) -> Puzzle {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(id.seed ^ (id.difficulty as u64) << 62);
    loop {
        // The troupe is held for a while, or those that fit most often would crowd out the rest.
        let troupe = draft::troupe(&mut rng);
        for _ in 0..60 {
            let rules = draft::rules(troupe, &mut rng);
            let description = Description {
                title: format!("Crossing {id}"),
                story: story::tell(&rules),
                id: id.to_string(),
                rules,
            };
            match Puzzle::try_from(description) {
                Ok(puzzle) if fits(&puzzle, id.difficulty) => return puzzle,
                _ => {}
            }
        }
    }
}

fn fits(puzzle: &Puzzle, difficulty: Difficulty) -> bool {
    let people = puzzle.size(puzzle.everyone());
    if people > MOST_PEOPLE || LIMITS.exceeded_by(puzzle).is_some() {
        return false;
    }
    let graph = Graph::within(puzzle, puzzle.start(), LIMITS).expect("it is within the limits");
    let Some(hint) = graph.hint(puzzle.start()) else { return false };
    // Where a full boat over and one rower back always works, the rules are only decoration.
    let plain = fewest_crossings(people, puzzle.rules().seats, Place::Right);
    let rules_matter = hint.crossings_left > plain || puzzle.is_timed() || has_few_moves(&graph);
    rules_matter
        && difficulty.crossings().contains(&hint.crossings_left)
        && difficulty.odds().contains(&graph.odds_against_par())
}

/// Whether the rules put more than half of all placings out of reach.
fn has_few_moves(graph: &Graph) -> bool {
    2 * graph.states().len() as u64 <= graph.puzzle().most_states()
}
