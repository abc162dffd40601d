//! Uniform-cost search from both ends.
//!
//! The first state that both ends reach need not lie on a cheapest route. So the search keeps the
//! cheapest meeting so far, and stops once the two frontiers' lowest costs add up to as much.

use super::best_first::{Node, Tree};
use super::event::{Direction, Event};
use super::method::Search;
use super::outcome::{Ending, Limits, Outcome, Route};
use super::space::{Cost, Space};

pub(super) fn search<S: Space>(
    space: &S,
    start: S::State,
    limits: Limits,
    [forward, backward]: &mut [Tree<S::State>; 2],
    mut observe: impl FnMut(Event<S::State>),
) -> Outcome<S::State> {
    let ends = [(start, Direction::Forward), (space.goal(), Direction::Backward)];
    for (tree, (state, direction)) in [&mut *forward, &mut *backward].into_iter().zip(ends) {
        tree.plant(space, state, Search::Bidirectional, direction);
        observe(Event::Reach { state, from: None, direction });
    }
    let mut outcome = Outcome { largest_frontier: 2, ..Outcome::begun() };
    let mut meeting: Option<(Cost, S::State)> = (start == space.goal()).then_some((0, start));
    while let (Some(ahead), Some(behind)) =
        (forward.next(space, outcome.expanded), backward.next(space, outcome.expanded))
    {
        let lowest = [forward.nodes[ahead].g, backward.nodes[behind].g];
        if meeting.is_some_and(|(cost, _)| cost <= lowest[0] + lowest[1]) {
            break;
        }
        if forward.nodes.len() + backward.nodes.len() > limits.states {
            return Outcome { ending: Ending::Stopped, ..outcome };
        }
        let is_passed_over = |node: Node<_>| {
            space.tie_break(outcome.expanded).is_some_and(|pick| pick != node.state)
        };
        let ranks = [forward.nodes[ahead], backward.nodes[behind]]
            .map(|node| (node.g, is_passed_over(node)));
        let (tree, other, number) = if ranks[0] <= ranks[1] {
            (&mut *forward, &*backward, ahead)
        } else {
            (&mut *backward, &*forward, behind)
        };
        let Node { state, g, .. } = tree.take(number);
        let direction = tree.direction();
        outcome.expanded += 1;
        observe(Event::Expand(state, direction));
        let offer = |(next, cost): (S::State, Cost)| {
            if tree.offer(space, number, next, g + cost).is_none() {
                return;
            }
            observe(Event::Reach { state: next, from: Some((state, cost)), direction });
            if let Some(there) = other.numbers.get(space, next) {
                let total = g + cost + other.nodes[there].g;
                if meeting.is_none_or(|(cheapest, _)| total < cheapest) {
                    meeting = Some((total, next));
                }
            }
        };
        match direction {
            Direction::Forward => space.successors(state).for_each(offer),
            Direction::Backward => space.predecessors(state).for_each(offer),
        }
        let waiting = forward.nodes.len() + backward.nodes.len() - outcome.expanded;
        outcome.largest_frontier = outcome.largest_frontier.max(waiting);
    }
    if let Some((cost, middle)) = meeting {
        let [to_start, to_goal] = [&*forward, &*backward]
            .map(|tree| tree.way_back(tree.numbers.get(space, middle).expect("both reached it")));
        let mut states = Vec::from_iter(to_start);
        states.reverse();
        states.extend(to_goal.skip(1));
        outcome.ending = Ending::Found(Route { states, cost });
    }
    outcome
}
