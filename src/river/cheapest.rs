//! Every cheapest route, one at a time.

use super::graph::Graph;
use super::state::Crossing;

impl Graph {
    /// Gives each cheapest route from the first state to `visit`, in the order of the moves, until
    /// it fails. Only the route in hand is held, however many there are.
    pub fn for_each_cheapest_route<E>(
        &self,
        mut visit: impl FnMut(&[Crossing]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut route = Vec::new();
        // The steps still to take, each with how many crossings come before it.
        let mut pending = Vec::new();
        let mut node = 0;
        loop {
            if self.cost_left(node) == Some(0) {
                visit(&route)?;
            }
            let first = pending.len();
            pending.extend(self.cheapest_ways_on(node).map(|next| (route.len(), node, next)));
            pending[first..].reverse();
            let Some((before, from, to)) = pending.pop() else { return Ok(()) };
            route.truncate(before);
            route.push(self.crossing(from, to));
            node = to;
        }
    }
}
