//! A way across, held compactly: it can be tens of millions of crossings long.

use super::puzzle::Puzzle;
use super::state::{Crossing, Place, State};
use crate::search::{self, Cost};

/// The crossings from some state to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    puzzle: Puzzle,
    stops: Stops,
    cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stops {
    States(Vec<State>),
    /// Slots of the table of Priests and Devils, at half the size.
    Slots(Vec<u32>),
}

impl Route {
    pub(super) fn of_states(puzzle: &Puzzle, route: search::Route<State>) -> Self {
        Self { puzzle: puzzle.clone(), stops: Stops::States(route.states), cost: route.cost }
    }

    pub(super) fn of_slots(puzzle: &Puzzle, route: search::Route<u32>) -> Self {
        Self { puzzle: puzzle.clone(), stops: Stops::Slots(route.states), cost: route.cost }
    }

    /// How many crossings it has.
    pub fn len(&self) -> usize {
        match &self.stops {
            Stops::States(states) => states.len() - 1,
            Stops::Slots(slots) => slots.len() - 1,
        }
    }

    /// Whether it begins at the goal.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Its minutes, or for a puzzle without them its crossings.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// Its crossings, in order.
    pub fn crossings(&self) -> impl ExactSizeIterator<Item = Crossing> + Clone {
        let mut before = self.state(0);
        (1..self.len() + 1).map(move |index| {
            let after = self.state(index);
            self.puzzle.crossing_between(std::mem::replace(&mut before, after), after)
        })
    }

    /// Where each crossing ends.
    pub fn stops(&self) -> impl ExactSizeIterator<Item = Place> + Clone {
        (1..self.len() + 1).map(|index| match &self.stops {
            Stops::States(states) => states[index].boat(),
            Stops::Slots(slots) => Place::ALL[slots[index] as usize % 2],
        })
    }

    /// The state after so many crossings.
    #[inline]
    pub fn state(&self, crossings: usize) -> State {
        match &self.stops {
            Stops::States(states) => states[crossings],
            Stops::Slots(slots) => {
                let counts = self.puzzle.pairs().expect("only Priests and Devils has slots");
                self.puzzle.pack_pair(counts.state_in(slots[crossings]))
            }
        }
    }
}
