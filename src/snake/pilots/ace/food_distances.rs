//! The best way to the food from every cell, for a snake that arrives at a given move.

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
    /// Whether the move keeps to the terms. Any hazard must clear in time.
    #[inline(always)]
    pub(super) fn allow(&self, trail: &Trail, from: Node, to: Node) -> bool {
        self.traffic == Traffic::AnyWay || trail.hazard(from, to) < self.arrival + self.grace
    }

    /// Whether the body has left the node by `distance` moves before the arrival.
    #[inline(always)]
    fn find_free(&self, trail: &Trail, node: Node, distance: Stamp) -> bool {
        trail.stamp(node) < (self.arrival - distance).max(1)
    }
}

/// The price of a move with no toll. No move costs less than 1, or as much as twice this.
const FARE: u32 = 16;

/// A search back from the food. It knows the body, but not the route.
#[derive(Clone, Debug)]
pub(super) struct FoodDistances {
    /// The moves from each cell to the food.
    pub distances: Vec<Stamp>,
    /// The next cell, or the wall where there is no way.
    pub toward: Vec<Node>,
    /// The cells reached, cheapest first.
    pub reached: Vec<Node>,
    /// The fares and tolls of the way on.
    prices: Vec<u32>,
    /// The cells waiting, in a ring by price.
    waiting: [Vec<Node>; 2 * FARE as usize],
}

impl FoodDistances {
    pub(super) fn new(streets: &Streets) -> FoodDistances {
        FoodDistances {
            distances: streets.table(NEVER),
            toward: streets.table(Node::WALL),
            reached: Vec::new(),
            prices: streets.table(0),
            waiting: Default::default(),
        }
    }

    /// The terms with about the earliest arrival that they allow, searching from their own.
    pub(super) fn soonest(&mut self, trail: &Trail, mut terms: Terms) -> Terms {
        let (mut too_soon, mut soon_enough) = (0, 2 * trail.streets.count() as Stamp);
        let mut stride = 2;
        terms.arrival = terms.arrival.min(soon_enough);
        while soon_enough - too_soon > 2 + too_soon / 64 {
            let is_in_time = self.is_in_time(trail, terms);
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

    /// Fills the tables for a trail with no route, by Dijkstra's search. The greater the `haste`,
    /// the less the evaluator's tolls count against moves.
    pub(super) fn fill(&mut self, trail: &Trail, terms: Terms, evaluator: &Evaluator, haste: f32) {
        self.clear(terms.food);
        self.toward.fill(Node::WALL);
        self.prices.fill(u32::MAX);
        (self.prices[Node::WALL], self.prices[terms.food]) = (0, 0);
        self.waiting[0].push(terms.food);
        let rate = FARE as f32 / (haste * evaluator.fare(terms.arrival).max(1.0));
        let place = |price: u32| (price % (2 * FARE)) as usize;
        let (mut price, mut count) = (0, 1);
        while count > 0 {
            let Some(node) = self.waiting[place(price)].pop() else {
                price += 1;
                continue;
            };
            count -= 1;
            if self.prices[node] != price {
                continue;
            }
            self.reached.push(node);
            let distance = self.distances[node];
            if !terms.find_free(trail, node, distance) {
                continue;
            }
            let toll = evaluator.toll(trail, node, terms.arrival);
            for &from in trail.streets.entries(node, terms.traffic) {
                if self.prices[from] <= price || !terms.allow(trail, from, node) {
                    continue;
                }
                let toll = toll + evaluator.turn_toll(from, node, self.toward[node]);
                let offer = price + ((FARE as f32 + rate * toll) as u32).clamp(1, 2 * FARE - 1);
                if offer < self.prices[from] {
                    self.prices[from] = offer;
                    (self.distances[from], self.toward[from]) = (distance + 1, node);
                    self.waiting[place(offer)].push(from);
                    count += 1;
                }
            }
        }
    }

    /// Whether the shortest way from the head is short enough, by breadth-first search.
    fn is_in_time(&mut self, trail: &Trail, terms: Terms) -> bool {
        self.clear(terms.food);
        self.reached.push(terms.food);
        let mut done = 0;
        while let Some(&node) = self.reached.get(done) {
            done += 1;
            let distance = self.distances[node];
            if node == trail.head() || distance > terms.arrival {
                return distance <= terms.arrival;
            }
            if !terms.find_free(trail, node, distance) {
                continue;
            }
            for &from in trail.streets.entries(node, terms.traffic) {
                if self.distances[from] == NEVER && terms.allow(trail, from, node) {
                    self.distances[from] = distance + 1;
                    self.reached.push(from);
                }
            }
        }
        false
    }

    fn clear(&mut self, food: Node) {
        self.distances.fill(NEVER);
        (self.distances[Node::WALL], self.distances[food]) = (0, 0);
        self.reached.clear();
    }
}
