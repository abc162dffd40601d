//! Breadth-first search. It keeps one number for each state, and no parents.

use super::event::{Direction, Event};
use super::numbers::Numbers;
use super::outcome::{Ending, Limits, Outcome, Route};
use super::space::Space;

/// Searches for the goal.
pub(super) fn search<S: Space>(
    space: &S,
    start: S::State,
    limits: Limits,
    numbers: &mut Numbers<S::State>,
    observe: impl FnMut(Event<S::State>),
) -> Outcome<S::State> {
    let mut layers = 0;
    let goal = Some(space.goal());
    let mut outcome = spread(space, start, goal, limits, numbers, observe, |_| layers += 1);
    if outcome.best_routes > Some(0) {
        outcome.ending = Ending::Found(retrace(space, numbers, layers));
    }
    outcome
}

/// Numbers states until `target` leaves the queue, and counts the routes to it. `on_layer` is told
/// how many states have been found as each distance begins to be expanded.
pub(super) fn spread<S: Space>(
    space: &S,
    source: S::State,
    target: Option<S::State>,
    limits: Limits,
    numbers: &mut Numbers<S::State>,
    mut observe: impl FnMut(Event<S::State>),
    mut on_layer: impl FnMut(usize),
) -> Outcome<S::State> {
    numbers.reset(space);
    numbers.insert(space, source);
    observe(Event::forward(source, None));
    let mut outcome = Outcome { best_routes: Some(0), ..Outcome::begun() };
    // The queue, in two halves. Each state comes with the count of shortest routes to it.
    let mut layer = Vec::with_capacity(32);
    let mut next_layer: Vec<(S::State, u64)> = Vec::with_capacity(32);
    layer.push((source, 1u64));
    while !layer.is_empty() {
        let next_start = numbers.count();
        on_layer(next_start);
        for place in 0..layer.len() {
            if let Some(pick) = space.tie_break(outcome.expanded)
                && let Some(ahead) = layer[place..].iter().position(|&(state, _)| state == pick)
            {
                layer[place..=place + ahead].rotate_right(1);
            }
            let (state, routes) = layer[place];
            if numbers.count() > limits.states {
                return Outcome { ending: Ending::Stopped, best_routes: None, ..outcome };
            }
            outcome.expanded += 1;
            observe(Event::Expand(state, Direction::Forward));
            if Some(state) == target {
                return Outcome { best_routes: Some(routes), ..outcome };
            }
            space.successors(state).fold(
                (),
                #[inline(always)]
                |(), (next, cost)| match numbers.insert(space, next) {
                    None => {
                        observe(Event::forward(next, Some((state, cost))));
                        next_layer.push((next, routes));
                    }
                    Some(number) => {
                        if let Some((_, count)) =
                            next_layer.get_mut(number.wrapping_sub(next_start))
                        {
                            *count = count.saturating_add(routes);
                        }
                    }
                },
            );
            let waiting = numbers.count() - outcome.expanded;
            outcome.largest_frontier = outcome.largest_frontier.max(waiting);
        }
        std::mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
    }
    outcome
}

/// A state was found by whichever of its predecessors left the queue first.
fn retrace<S: Space>(space: &S, numbers: &Numbers<S::State>, length: usize) -> Route<S::State> {
    let mut route = Route { states: vec![space.goal(); length], cost: 0 };
    let mut state = space.goal();
    for place in route.states.iter_mut().rev().skip(1) {
        let (mut first, mut cost) = (usize::MAX, 0);
        space.predecessors(state).for_each(|(before, step)| {
            if let Some(number) = numbers.get(space, before).filter(|&number| number < first) {
                (first, state, cost) = (number, before, step);
            }
        });
        *place = state;
        route.cost += cost;
    }
    route
}
