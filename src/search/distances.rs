//! The least cost from one state to each of the others.

use std::hash::Hash;

use super::best_first::Tree;
use super::breadth_first;
use super::method::Search;
use super::numbers::Numbers;
use super::outcome::Limits;
use super::space::{Cost, Space};

/// Least costs from a source, found breadth first where every move costs the same.
#[derive(Clone, Debug)]
pub struct Distances<T>(Kept<T>);

#[derive(Clone, Debug)]
enum Kept<T> {
    /// The states' numbers, and how many states lie within each count of moves.
    Layers(Numbers<T>, Vec<u32>),
    Tree(Box<Tree<T>>),
}

impl<T: Copy + Eq + Hash> Distances<T> {
    /// Measures from `source`, at least to `target` and all that is nearer; with no target, to
    /// everything. Returns `None` past the limit.
    pub fn measure(
        space: &impl Space<State = T>,
        source: T,
        target: Option<T>,
        limits: Limits,
    ) -> Option<Self> {
        let (outcome, kept) = if space.is_uniform() {
            let (mut numbers, mut ends) = (Numbers::default(), Vec::with_capacity(32));
            let on_layer = |found| ends.push(found as u32);
            let outcome = breadth_first::spread(
                space,
                source,
                target,
                limits,
                &mut numbers,
                |_| {},
                on_layer,
            );
            (outcome, Kept::Layers(numbers, ends))
        } else {
            let mut tree = Box::<Tree<T>>::default();
            (tree.search(space, (source, target), Search::Ucs, limits, |_| {}), Kept::Tree(tree))
        };
        (!outcome.is_stopped()).then_some(Self(kept))
    }

    /// The least cost from the source to `state`, if it was measured.
    pub fn get(&self, space: &impl Space<State = T>, state: T) -> Option<Cost> {
        match &self.0 {
            Kept::Layers(numbers, ends) => {
                let number = numbers.get(space, state)?;
                let moves = ends.partition_point(|&end| end as usize <= number);
                Some(moves as Cost * space.least_cost())
            }
            Kept::Tree(tree) => {
                let number = tree.numbers.get(space, state)?;
                tree.is_expanded[number].then(|| tree.nodes[number].g)
            }
        }
    }
}
