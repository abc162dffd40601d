//! Runs any of the searches.

use std::hash::Hash;

use super::best_first::Tree;
use super::event::Event;
use super::method::Search;
use super::outcome::{Limits, Outcome};
use super::space::Space;
use super::{bidirectional, breadth_first, depth_first};

/// Searches for a route from `start` to the goal.
pub fn run<S: Space>(
    space: &S,
    start: S::State,
    search: Search,
    limits: Limits,
) -> Outcome<S::State> {
    Searcher::default().run(space, start, search, limits, |_| {})
}

/// The memory that a search works in. Kept for the next search, it saves clearing a large table.
#[derive(Clone, Debug)]
pub struct Searcher<T> {
    trees: [Tree<T>; 2],
}

impl<T> Default for Searcher<T> {
    fn default() -> Self {
        Self { trees: Default::default() }
    }
}

impl<T: Copy + Eq + Hash> Searcher<T> {
    /// Like [`run`], and tells `observe` of each thing done. Events that it ignores cost nothing.
    pub fn run(
        &mut self,
        space: &impl Space<State = T>,
        start: T,
        search: Search,
        limits: Limits,
        observe: impl FnMut(Event<T>),
    ) -> Outcome<T> {
        let tree = &mut self.trees[0];
        match search {
            Search::Dfs => depth_first::search(space, start, limits, &mut tree.numbers, observe),
            Search::Bfs => breadth_first::search(space, start, limits, &mut tree.numbers, observe),
            Search::Iddfs => depth_first::deepen(space, start, limits, &mut tree.numbers, observe),
            Search::Ucs | Search::Greedy | Search::Astar => {
                tree.search(space, (start, Some(space.goal())), search, limits, observe)
            }
            Search::Bidirectional => {
                bidirectional::search(space, start, limits, &mut self.trees, observe)
            }
        }
    }
}
