//! Runs any of the searches.

use std::hash::Hash;

use super::best_first::Tree;
use super::event::Event;
use super::method::Search;
use super::numbers::Numbers;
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
    numbers: Numbers<T>,
    /// Made when first needed, which would take longer than a small search that needs none.
    trees: Option<Box<[Tree<T>; 2]>>,
}

impl<T> Default for Searcher<T> {
    fn default() -> Self {
        Self { numbers: Numbers::default(), trees: None }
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
        let Self { numbers, trees } = self;
        match search {
            Search::Dfs => depth_first::search(space, start, limits, numbers, observe),
            Search::Bfs => breadth_first::search(space, start, limits, numbers, observe),
            Search::Iddfs => depth_first::deepen(space, start, limits, numbers, observe),
            Search::Ucs | Search::Greedy | Search::Astar => {
                let [tree, _] = &mut **trees.get_or_insert_default();
                tree.search(space, (start, Some(space.goal())), search, limits, observe)
            }
            Search::Bidirectional => {
                bidirectional::search(space, start, limits, trees.get_or_insert_default(), observe)
            }
        }
    }
}
