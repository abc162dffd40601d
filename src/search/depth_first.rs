//! Depth-first search and iterative deepening, with a stack in place of recursion.
//!
//! The stack is the route so far, and holds nothing else. Back at a state, the search looks through
//! its moves from the first: those already tried no longer lead anywhere new.

use super::event::{Direction, Event};
use super::numbers::Numbers;
use super::outcome::{Ending, Limits, Outcome, Route};
use super::space::{Cost, Space, cost_of_move};

pub(super) fn search<S: Space>(
    space: &S,
    start: S::State,
    limits: Limits,
    numbers: &mut Numbers<S::State>,
    mut observe: impl FnMut(Event<S::State>),
) -> Outcome<S::State> {
    numbers.reset(space);
    numbers.insert(space, start);
    let mut outcome = Outcome::begun();
    let first_new =
        |state, _| space.successors(state).find(|&(next, _)| numbers.insert(space, next).is_none());
    outcome.ending = dive(space, start, limits.states, &mut outcome, &mut observe, first_new);
    outcome
}

/// A state's fewest moves from the start are remembered from the round that first reached it, and
/// later rounds enter it only at that depth. So a round enters each state once.
pub(super) fn deepen<S: Space>(
    space: &S,
    start: S::State,
    limits: Limits,
    numbers: &mut Numbers<S::State>,
    mut observe: impl FnMut(Event<S::State>),
) -> Outcome<S::State> {
    numbers.reset(space);
    numbers.insert(space, start);
    // By number: each state's depth, and the last round to enter it.
    let mut known = vec![(0u32, 0u32)];
    let mut outcome = Outcome::begun();
    for round in 0u32.. {
        if known.len() > limits.states || outcome.expanded >= limits.expansions {
            outcome.ending = Ending::Stopped;
            break;
        }
        observe(Event::Round(round as usize));
        let known_before = known.len();
        let first_new = |state, depth: usize| {
            let depth = Some(depth as u32).filter(|&depth| depth <= round)?;
            space.successors(state).find(|&(next, _)| match numbers.insert(space, next) {
                None => {
                    known.push((depth, round));
                    true
                }
                Some(number) => {
                    let (least, entered) = &mut known[number];
                    *least == depth && std::mem::replace(entered, round) != round
                }
            })
        };
        let most = limits.expansions.min(outcome.expanded.saturating_add(limits.states));
        outcome.ending = dive(space, start, most, &mut outcome, &mut observe, first_new);
        let went_deeper = round == 0 || known.len() > known_before;
        if !matches!(outcome.ending, Ending::Exhausted) || !went_deeper {
            break;
        }
    }
    outcome
}

/// Follows `first_new`, which is given a state and the depth of its children, until the goal.
fn dive<S: Space>(
    space: &S,
    start: S::State,
    most_expanded: usize,
    outcome: &mut Outcome<S::State>,
    observe: &mut impl FnMut(Event<S::State>),
    mut first_new: impl FnMut(S::State, usize) -> Option<(S::State, Cost)>,
) -> Ending<S::State> {
    let goal = space.goal();
    let mut route = Route { states: Vec::with_capacity(32), cost: 0 };
    route.states.push(start);
    outcome.expanded += 1;
    observe(Event::forward(start, None));
    observe(Event::Expand(start, Direction::Forward));
    let mut state = start;
    while state != goal {
        if let Some((next, cost)) = first_new(state, route.states.len()) {
            if outcome.expanded >= most_expanded {
                return Ending::Stopped;
            }
            observe(Event::forward(next, Some((state, cost))));
            observe(Event::Expand(next, Direction::Forward));
            route.states.push(next);
            route.cost += cost;
            outcome.expanded += 1;
            outcome.largest_frontier = outcome.largest_frontier.max(route.states.len());
            state = next;
        } else {
            observe(Event::BackOut(state));
            route.states.pop();
            let Some(&parent) = route.states.last() else { return Ending::Exhausted };
            route.cost -= cost_of_move(space, parent, state);
            state = parent;
        }
    }
    Ending::Found(route)
}
