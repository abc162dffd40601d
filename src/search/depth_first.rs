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
    let enter = |state, _| numbers.insert(space, state).is_none();
    let bounds = Bounds { expansions: limits.states, depth: usize::MAX };
    outcome.ending = dive(space, start, bounds, &mut outcome, &mut observe, enter);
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
        let enter = |state, depth: usize| match numbers.insert(space, state) {
            None => {
                known.push((depth as u32, round));
                true
            }
            Some(number) => {
                let (least, entered) = &mut known[number];
                *least == depth as u32 && std::mem::replace(entered, round) != round
            }
        };
        let expansions = limits.expansions.min(outcome.expanded.saturating_add(limits.states));
        let bounds = Bounds { expansions, depth: round as usize };
        outcome.ending = dive(space, start, bounds, &mut outcome, &mut observe, enter);
        let went_deeper = round == 0 || known.len() > known_before;
        if !matches!(outcome.ending, Ending::Exhausted) || !went_deeper {
            break;
        }
    }
    outcome
}

#[derive(Clone, Copy)]
struct Bounds {
    /// With those of earlier rounds.
    expansions: usize,
    depth: usize,
}

/// Goes on to the first state that `enter` accepts at its depth, until the goal.
fn dive<S: Space>(
    space: &S,
    start: S::State,
    most: Bounds,
    outcome: &mut Outcome<S::State>,
    observe: &mut impl FnMut(Event<S::State>),
    mut enter: impl FnMut(S::State, usize) -> bool,
) -> Ending<S::State> {
    let goal = space.goal();
    let mut route = Route { states: Vec::with_capacity(32), cost: 0 };
    route.states.push(start);
    outcome.expanded += 1;
    observe(Event::forward(start, None));
    observe(Event::Expand(start, Direction::Forward));
    let mut state = start;
    while state != goal {
        let depth = route.states.len();
        let first_new = || {
            let pick = space.tie_break(outcome.expanded);
            let pick =
                pick.and_then(|pick| space.successors(state).find(|&(next, _)| next == pick));
            let mut is_new = |&(next, _): &(S::State, Cost)| enter(next, depth);
            pick.filter(&mut is_new).or_else(|| space.successors(state).find(is_new))
        };
        if let Some((next, cost)) = (depth <= most.depth).then(first_new).flatten() {
            if outcome.expanded >= most.expansions {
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
