//! Plays a written route, as far as it can be played.

use super::line::{TypedCrossing, UnreadableLine};
use crate::river::danger::Danger;
use crate::river::puzzle::{CrossError, Puzzle};
use crate::river::state::{Crossing, Place, State};
use crate::river::words::place_in_words;
use crate::search::Cost;

/// How far a written route gets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The state after its last good crossing.
    pub reached: State,
    /// How many good crossings it has.
    pub crossings: usize,
    /// What they cost.
    pub cost: Cost,
    /// The first bad line, and what is wrong with it.
    pub fault: Option<(usize, Fault)>,
}

/// What is wrong with one crossing of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Everyone was across before it.
    AlreadyAcross,
    /// It leaves from somewhere the boat is not, or goes to where it already is.
    BoatIsElsewhere,
    /// The boat cannot sail so.
    CannotSail(CrossError),
    /// It loses.
    Loses(Danger),
}

impl Puzzle {
    /// Plays `route` from a safe state. Every line is read, even those after a bad one.
    pub fn review(
        &self,
        from: State,
        route: impl IntoIterator<Item = Result<TypedCrossing, UnreadableLine>>,
    ) -> Result<Review, UnreadableLine> {
        let mut review = Review { reached: from, crossings: 0, cost: 0, fault: None };
        for typed in route {
            let typed = typed?;
            if self.rules().island && typed.to.is_none() {
                let cause = "say where the boat goes: to left, to right or to island".to_owned();
                return Err(UnreadableLine { line: typed.line, cause });
            }
            if review.fault.is_some() {
                continue;
            }
            match self.attempt(review.reached, &typed) {
                Ok((next, cost)) => {
                    review.reached = next;
                    review.crossings += 1;
                    review.cost += cost;
                }
                Err(fault) => review.fault = Some((typed.line, fault)),
            }
        }
        Ok(review)
    }

    fn attempt(&self, state: State, typed: &TypedCrossing) -> Result<(State, Cost), Fault> {
        let from = state.boat();
        let to = typed.to.unwrap_or(from.opposite());
        if self.is_goal(state) {
            return Err(Fault::AlreadyAcross);
        }
        if typed.from.is_some_and(|said| said != from) || to == from {
            return Err(Fault::BoatIsElsewhere);
        }
        let load = self.group(&typed.counts).ok_or(Fault::CannotSail(CrossError::NotThere))?;
        let next = self.cross(state, load, to).map_err(Fault::CannotSail)?;
        match self.danger(next, Crossing { load, from, to }) {
            Some(danger) => Err(Fault::Loses(danger)),
            None => Ok((next, self.cost(load))),
        }
    }
}

impl Fault {
    /// The fault in English, for a crossing from `state`.
    pub fn in_words(self, puzzle: &Puzzle, state: State) -> String {
        let (boat, rules) = (place_in_words(state.boat()), puzzle.rules());
        match self {
            Self::AlreadyAcross => "everyone is already across".to_owned(),
            Self::BoatIsElsewhere => format!("the boat is at {boat}"),
            Self::CannotSail(CrossError::NotThere) => {
                let here = puzzle.show(puzzle.group_at(state, state.boat()));
                format!("the boat is at {boat}, which has only {here}")
            }
            Self::CannotSail(CrossError::Overloaded) => {
                format!("the boat seats only {}", rules.seats)
            }
            Self::CannotSail(CrossError::TooHeavy) => {
                format!("they are too heavy: the boat carries {}", rules.weight.unwrap_or_default())
            }
            Self::CannotSail(CrossError::NoSuchPlace) => {
                format!("this puzzle has no {}", Place::Island)
            }
            Self::CannotSail(error) => error.to_string(),
            Self::Loses(danger) => puzzle.show(danger).to_string(),
        }
    }
}
