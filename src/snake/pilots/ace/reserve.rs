//! Completes a body that has no hazard into a cycle through every node.

use super::streets::{CROSS, Face, Node, TURN};
use super::trail::{Stamp, Trail};

/// One lap of a street cycle that carries the trail from stamp `tail` on. It ends at the head.
///
/// A cycle through every node is a spanning tree of the blocks: cross where the tree has an edge,
/// and turn elsewhere. This grows the tree from the body's own crossings, as Kruskal would.
pub(super) fn lap(trail: &Trail, tail: Stamp) -> impl Iterator<Item = Node> + use<> {
    debug_assert!(trail.last_hazard() < tail);
    let streets = trail.streets.clone();
    let mut lanes = streets.table(None);
    let mut trees = Forest(streets.table(None));
    let body = (tail..trail.top()).map(|stamp| (trail.at(stamp), Some(trail.at(stamp + 1))));
    for (node, next) in body.chain(streets.nodes().map(|node| (node, None))) {
        let junction = streets.junctions[node];
        let across = junction.lanes[CROSS];
        if lanes[node].is_none() {
            let crosses = across != Node::WALL
                && next.is_none_or(|next| next == across)
                && trees.join(streets.faces[node][CROSS], junction.enters[CROSS]);
            lanes[node] = Some(if crosses { CROSS } else { TURN });
            lanes[junction.twin] = lanes[node];
        }
    }
    let count = streets.count();
    let next = move |&node: &Node| Some(streets.junctions[node].lanes[lanes[node]?]);
    std::iter::successors(Some(trail.head()), next).skip(1).take(count)
}

/// Disjoint sets of blocks: each block's parent, if it has one.
struct Forest(Vec<Option<Face>>);

impl Forest {
    fn root(&mut self, mut block: Face) -> Face {
        while let Some(parent) = self.0[block] {
            self.0[block] = self.0[parent].or(Some(parent));
            block = parent;
        }
        block
    }

    /// Joins two sets, and says whether they were apart.
    fn join(&mut self, one: Face, other: Face) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one != other {
            self.0[other] = Some(one);
        }
        one != other
    }
}
