//! The snake's body followed by a trial route, with moves that can be taken back.

use std::sync::Arc;

use super::streets::{CROSS, Face, Node, Streets, TURN};

/// A place on the trail: 1 is the tail, the snake's length is the head, and the route counts on.
///
/// Stamps double as a clock. Just before move `k` of a route the tail has stamp `k`, and if that
/// move eats, it still has afterwards. Whatever has a lower stamp is no longer under the snake.
pub(super) type Stamp = i32;

/// The wall's stamp, and the distance to what cannot be reached. Adding a few is safe.
pub(super) const NEVER: Stamp = 1 << 29;

#[derive(Clone, Copy, Debug)]
struct Step {
    node: Node,
    /// The latest hazard of the route up to here.
    hazard: Stamp,
    /// The stamps that the node and its two faces had before.
    covered: [Stamp; 3],
}

/// A body and a route, with the stamp of the last visit to each cell and face.
#[derive(Clone, Debug)]
pub(super) struct Trail {
    pub streets: Arc<Streets>,
    steps: Vec<Step>,
    stamps: Vec<Stamp>,
    touches: Vec<Stamp>,
    length: usize,
    body_hazard: Stamp,
    /// The moves tried and cells scanned since the body was laid, which is how effort is counted.
    pub work: usize,
}

impl Trail {
    pub(super) fn new(streets: Arc<Streets>) -> Trail {
        let (stamps, touches) = (streets.table(0), streets.table(0));
        Trail { streets, steps: Vec::new(), stamps, touches, length: 0, body_hazard: 0, work: 0 }
    }

    /// Starts again from a body, given tail first.
    pub(super) fn lay(&mut self, body: impl Iterator<Item = Node>) {
        self.steps.clear();
        self.stamps.fill(0);
        self.touches.fill(0);
        self.stamps[Node::WALL] = NEVER;
        body.for_each(|node| self.push(node));
        self.length = self.steps.len();
        self.body_hazard = std::mem::take(&mut self.steps[self.length - 1].hazard);
        self.work = 0;
    }

    /// The stamp that the tail must leave behind before this move stops keeping the body off every
    /// street cycle, or 0 if nothing does.
    #[inline(always)]
    pub(super) fn hazard(&self, from: Node, to: Node) -> Stamp {
        let lanes = self.streets.junctions[from].lanes;
        if to == lanes[TURN] || to == lanes[CROSS] {
            self.lane_hazard(from, usize::from(to == lanes[CROSS]))
        } else {
            self.top()
        }
    }

    /// Coming back to a face closes a ring, unless it is by the junction that the body left it by.
    #[inline(always)]
    pub(super) fn lane_hazard(&self, from: Node, lane: usize) -> Stamp {
        let junction = &self.streets.junctions[from];
        let touch = self.touches[junction.enters[lane]];
        if touch == self.stamps[junction.twin] { 0 } else { touch }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, node: Node) {
        let hazard = self.steps.last().map_or(0, |it| it.hazard.max(self.hazard(it.node, node)));
        let ([corner, block], stamp) = (self.streets.faces[node], self.top() + 1);
        let covered = [
            std::mem::replace(&mut self.stamps[node], stamp),
            std::mem::replace(&mut self.touches[corner], stamp),
            std::mem::replace(&mut self.touches[block], stamp),
        ];
        self.steps.push(Step { node, hazard, covered });
        self.work += 1;
    }

    /// Takes back all but the route's first `moves`.
    #[inline]
    pub(super) fn rewind(&mut self, moves: usize) {
        for Step { node, covered, .. } in self.steps.drain(self.length + moves..).rev() {
            let [corner, block] = self.streets.faces[node];
            [self.stamps[node], self.touches[corner], self.touches[block]] = covered;
        }
    }

    /// Makes `route` the route.
    pub(super) fn follow(&mut self, route: &[Node]) {
        let shared = self.route().zip(route).take_while(|(ours, theirs)| ours == *theirs).count();
        self.rewind(shared);
        route[shared..].iter().for_each(|&node| self.push(node));
    }

    pub(super) fn route(&self) -> impl Iterator<Item = Node> {
        self.steps[self.length..].iter().map(|step| step.node)
    }

    /// The snake's length before the route.
    #[inline]
    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// The route's length.
    #[inline]
    pub(super) fn moves(&self) -> usize {
        self.steps.len() - self.length
    }

    /// The tail's stamp if the route's last move eats.
    #[inline]
    pub(super) fn tail(&self) -> Stamp {
        self.moves() as Stamp
    }

    /// The head's stamp.
    #[inline]
    pub(super) fn top(&self) -> Stamp {
        self.steps.len() as Stamp
    }

    #[inline]
    pub(super) fn head(&self) -> Node {
        self.at(self.top())
    }

    /// Where the head is after that many of the route's moves.
    #[inline]
    pub(super) fn after(&self, moves: usize) -> Node {
        self.steps[self.length + moves - 1].node
    }

    #[inline]
    pub(super) fn at(&self, stamp: Stamp) -> Node {
        self.steps[stamp as usize - 1].node
    }

    /// The node's last visit, or 0.
    #[inline(always)]
    pub(super) fn stamp(&self, node: Node) -> Stamp {
        self.stamps[node]
    }

    /// The last visit to any cell on the rim, or 0.
    pub(super) fn rim_touch(&self) -> Stamp {
        self.touches[Face::RIM]
    }

    /// The latest hazard of the route's own moves.
    #[inline]
    pub(super) fn route_hazard(&self) -> Stamp {
        self.steps[self.steps.len() - 1].hazard
    }

    /// The body lies on a street cycle exactly when its tail's stamp is above this.
    #[inline]
    pub(super) fn last_hazard(&self) -> Stamp {
        self.body_hazard.max(self.route_hazard())
    }
}
