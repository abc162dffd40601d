//! The shortest way to the food from every cell, for a snake that arrives at a given move.

use super::streets::{Node, Streets, Traffic};
use super::trail::{NEVER, Stamp, Trail};
use super::value::Evaluator;

/// What a route may do, and when it is expected to end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terms {
    pub food: Node,
    pub traffic: Traffic,
    /// The move that eats. The later it is, the more of the body is out of the way.
    pub arrival: Stamp,
    /// How many moves after eating a hazard may take to clear.
    pub grace: Stamp,
}

impl Terms {
    /// Whether the move's hazard, if it has one, clears in time.
    #[inline(always)]
    pub(super) fn allow(&self, trail: &Trail, from: Node, to: Node) -> bool {
        self.traffic == Traffic::AnyWay || trail.hazard(from, to) < self.arrival + self.grace
    }
}

/// A breadth-first search back from the food. It knows the body, but not the route.
#[derive(Clone, Debug)]
pub(super) struct FoodDistances {
    /// The moves from each cell to the food.
    pub distances: Vec<Stamp>,
    /// The next cell, or the wall where there is no way.
    pub toward: Vec<Node>,
    /// What the evaluator dislikes about the way on; it decides among ways of equal length.
    tolls: Vec<f32>,
    /// The cells reached, nearest first.
    pub reached: Vec<Node>,
}

impl FoodDistances {
    pub(super) fn new(streets: &Streets) -> FoodDistances {
        FoodDistances {
            distances: streets.table(NEVER),
            toward: streets.table(Node::WALL),
            tolls: streets.table(0.0),
            reached: Vec::new(),
        }
    }

    /// The terms with about the earliest arrival that they allow, searching from their own.
    pub(super) fn soonest(&mut self, trail: &Trail, mut terms: Terms) -> Terms {
        let (mut too_soon, mut soon_enough) = (0, 2 * trail.streets.count() as Stamp);
        let mut stride = 2;
        terms.arrival = terms.arrival.min(soon_enough);
        while soon_enough - too_soon > 2 + too_soon / 64 {
            let is_in_time = self.spread(trail, terms, None);
            *(if is_in_time { &mut soon_enough } else { &mut too_soon }) = terms.arrival;
            let middle = (too_soon + soon_enough) / 2;
            terms.arrival = if is_in_time {
                middle.max(soon_enough - stride)
            } else {
                middle.min(too_soon + stride)
            };
            stride *= 4;
        }
        Terms { arrival: soon_enough, ..terms }
    }

    /// Fills the tables for a trail with no route.
    pub(super) fn fill(&mut self, trail: &Trail, terms: Terms, evaluator: &Evaluator) {
        self.toward.fill(Node::WALL);
        self.spread(trail, terms, Some(evaluator));
    }

    /// With no evaluator, only says whether the head can be in time, and stops as soon as it knows.
    #[inline(always)]
    fn spread(&mut self, trail: &Trail, terms: Terms, evaluator: Option<&Evaluator>) -> bool {
        self.distances.fill(NEVER);
        self.distances[Node::WALL] = 0;
        self.distances[terms.food] = 0;
        self.tolls[terms.food] = 0.0;
        self.reached.clear();
        self.reached.push(terms.food);
        let mut done = 0;
        while let Some(&node) = self.reached.get(done) {
            done += 1;
            let distance = self.distances[node];
            if evaluator.is_none() && (node == trail.head() || distance > terms.arrival) {
                return distance <= terms.arrival;
            }
            if trail.stamp(node) >= (terms.arrival - distance).max(1) {
                continue;
            }
            let toll = evaluator.map_or(0.0, |evaluator| {
                self.tolls[node] + evaluator.toll(trail, node, terms.arrival)
            });
            for &from in trail.streets.entries(node, terms.traffic) {
                if self.distances[from] <= distance || !terms.allow(trail, from, node) {
                    continue;
                }
                let is_new = self.distances[from] == NEVER;
                if is_new {
                    self.distances[from] = distance + 1;
                    self.reached.push(from);
                }
                let Some(evaluator) = evaluator else { continue };
                let toll = toll + evaluator.turn_toll(from, node, self.toward[node]);
                if is_new || toll < self.tolls[from] {
                    (self.tolls[from], self.toward[from]) = (toll, node);
                }
            }
        }
        false
    }
}
