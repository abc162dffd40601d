//! How hard a puzzle is, measured.

use super::graph::Graph;
use super::puzzle::Puzzle;
use super::state::{Group, State};

/// How likely a losing crossing is to be picked, beside a safe one.
const CARELESSNESS: f64 = 0.25;

impl Graph {
    /// One in how many games of careful random play finds a cheapest route from the first state.
    ///
    /// The player never undoes the last crossing, and picks among the others at random, a losing
    /// one a quarter as often as a safe one. The odds are exact, and infinite with no solution.
    pub fn odds_against_par(&self) -> f64 {
        let mut order = Vec::from_iter(0..self.states().len());
        order.sort_by_cached_key(|&node| std::cmp::Reverse(self.cost_left(node)));
        // The chance of coming to each state by a cheapest route's crossings alone.
        let mut chances = vec![0.0; order.len()];
        chances[0] = 1.0;
        for node in order {
            if self.cost_left(node) == Some(0) {
                return 1.0 / chances[node];
            }
            if chances[node] > 0.0 {
                let safe = self.neighbours(node).len();
                let losing = possible_crossings(self.puzzle(), self.states()[node]) - safe;
                let choices = safe as f64 - f64::from(node > 0) + CARELESSNESS * losing as f64;
                for next in self.cheapest_ways_on(node) {
                    chances[next] += chances[node] / choices;
                }
            }
        }
        f64::INFINITY
    }
}

/// How many crossings the boat can make from `state`, safe or not.
fn possible_crossings(puzzle: &Puzzle, state: State) -> usize {
    let mut loads = vec![(Group::NOBODY, puzzle.rules().seats)];
    for (member, here) in puzzle.members(puzzle.group_at(state, state.boat())) {
        let field = puzzle.packing().fields[member];
        for index in 0..loads.len() {
            let (load, seats) = loads[index];
            let with = |count| (Group(load.0 | field.group_of(count).0), seats - count);
            loads.extend((1..=here.min(seats)).map(with));
        }
    }
    let can_sail =
        |&&(load, _): &&(Group, u32)| puzzle.cross(state, load, state.boat().opposite()).is_ok();
    loads.iter().filter(can_sail).count() * (puzzle.places().len() - 1)
}
