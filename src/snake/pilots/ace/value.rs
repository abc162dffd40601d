//! Estimates how many moves the next few foods will cost from a position.

use super::flood::Reach;
use super::streets::{Face, Node, Streets, TURN};
use super::trail::{Stamp, Trail};

/// The number of figures that describe a position.
pub const FEATURES: usize = 28;

/// The figures that describe a position, or a weight for each.
pub type Features = [f32; FEATURES];

/// Sums over a stretch of the body. A cell's *life* runs from near 0 at the tail to 1 at the head.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// Over pairs of cells that lie side by side: 1, the older one's life, its square, and the
    /// younger one's life.
    contacts: [f32; 4],
    /// Over cells: [`Place::kind`], and the same times life.
    places: [f32; 4],
    lasting_places: [f32; 4],
    /// Over cells: [`Place::offset`] times life.
    centre: [f32; 2],
    /// Over bends: life.
    bends: f32,
}

/// Where on the board a cell is.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    /// Whether it is on the rim, how far from the middle and how far from the sides; then padding.
    kind: [f32; 4],
    /// From the middle, with the sides at ±1.
    offset: [f32; 2],
}

/// Where groups of features begin.
const CONTACTS: usize = 4;
const PLACES: usize = 8;
const BENDS: usize = 14;

/// Describes positions, and scores them by one stage's weights.
#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    places: Vec<Place>,
    weights: Features,
    /// For each length of route, the tally of what is left of the old body.
    remains: Vec<Option<Tally>>,
}

impl Evaluator {
    pub(super) fn new(streets: &Streets) -> Evaluator {
        let mut places = streets.table(Place::default());
        for node in streets.nodes() {
            let (cell, size) = (streets.cell(node), streets.size);
            let offset = |at: u16, side: u16| f32::from(2 * at + 1) / f32::from(side) - 1.0;
            let (x, y) = (offset(cell.x, size.width()), offset(cell.y, size.height()));
            let rim = f32::from(streets.faces[node][TURN] == Face::RIM);
            let kind = [rim, x * x + y * y, (1.0 - x * x) * (1.0 - y * y), 0.0];
            places[node] = Place { kind, offset: [x, y] };
        }
        Evaluator { places, weights: [0.0; FEATURES], remains: Vec::new() }
    }

    /// Gets ready for a newly laid body.
    pub(super) fn begin(&mut self, weights: Features) {
        self.weights = weights;
        self.remains.clear();
    }

    /// The position after the route eats. The features that need a flood are left at 0.
    pub(super) fn shape(&mut self, trail: &Trail) -> Features {
        let (moves, tail, neck) = (trail.moves(), trail.tail(), trail.length() as Stamp);
        if self.remains.len() <= moves {
            self.remains.resize(moves + 1, None);
        }
        let remains = self.remains[moves]
            .unwrap_or_else(|| self.tally(trail, tail..neck + 1, Tally::default()));
        self.remains[moves] = Some(remains);
        let tally = self.tally(trail, tail.max(neck + 1)..trail.top() + 1, remains);

        let (area, length) = (trail.streets.count() as f32, (neck + 1) as f32);
        let (side, fill) = (area.sqrt(), length / area);
        let life = |stamp: Stamp| (stamp + 1 - tail).max(0) as f32 / length;
        let (rim, hazard) = (life(trail.rim_touch()), life(trail.last_hazard()));
        let (head, [tail_x, tail_y]) =
            (self.places[trail.head()], self.places[trail.at(tail)].offset);
        let ([head_x, head_y], [x, y]) = (head.offset, tally.centre);
        let Tally { contacts, places, lasting_places, bends, .. } = tally;
        [
            0.0,
            0.0,
            0.0,
            0.0,
            contacts[0],
            contacts[1],
            contacts[2],
            contacts[3],
            places[0],
            places[1],
            places[2],
            lasting_places[0],
            lasting_places[1],
            lasting_places[2],
            bends,
            side * f32::from(rim > 0.0),
            side * rim,
            side * rim * rim,
            side * f32::from(hazard > 0.0),
            side * hazard,
            side * hazard * hazard,
            (x * x + y * y) / length,
            side * (x * head_x + y * head_y) / length,
            side * ((head_x - tail_x).abs() + (head_y - tail_y).abs()),
            // The rest are the same for every route to one food. They only steady the fit.
            side * head.kind[1],
            fill,
            fill * fill,
            1.0,
        ]
    }

    /// Adds the flood's features to a [shape](Self::shape).
    pub(super) fn complete(mut shape: Features, reach: Reach, streets: &Streets) -> Features {
        let area = streets.count() as f32;
        let side = area.sqrt();
        shape[..CONTACTS].copy_from_slice(&[
            reach.distance,
            reach.root_distance * side.sqrt(),
            reach.square_distance / area,
            reach.nearby / side,
        ]);
        shape
    }

    /// The moves to come, up to a constant.
    pub(super) fn score(&self, features: &Features) -> f32 {
        features.iter().zip(&self.weights).map(|(feature, weight)| feature * weight).sum()
    }

    /// Roughly what a route through the node adds to the score.
    #[inline]
    pub(super) fn toll(&self, trail: &Trail, node: Node, arrival: Stamp) -> f32 {
        let (kind, weights) = (self.places[node].kind, &self.weights);
        let mut toll =
            (0..3).map(|i| kind[i] * (weights[PLACES + i] + weights[PLACES + 3 + i])).sum();
        for next in trail.streets.neighbours[node] {
            if (arrival..trail.top()).contains(&trail.stamp(next)) {
                let life = (trail.stamp(next) - arrival) as f32 / trail.length() as f32;
                let [plain, older, square, younger] =
                    std::array::from_fn(|i| weights[CONTACTS + i]);
                toll += plain + younger + life * (older + life * square);
            }
        }
        toll
    }

    /// What a bend at `middle` adds to the score, if there is one.
    #[inline]
    pub(super) fn turn_toll(&self, before: Node, middle: Node, after: Node) -> f32 {
        if Node::in_line(before, middle, after) { 0.0 } else { self.weights[BENDS] }
    }

    fn tally(&self, trail: &Trail, stamps: std::ops::Range<Stamp>, mut tally: Tally) -> Tally {
        let (tail, unit) = (trail.tail(), 1.0 / (trail.length() + 1) as f32);
        for stamp in stamps {
            let (node, life) = (trail.at(stamp), (stamp + 1 - tail) as f32 * unit);
            let beside = trail.streets.neighbours[node].map(|next| trail.stamp(next));
            for older in beside {
                let touches = f32::from((older >= tail) & (older < stamp - 1));
                let older = touches * (older + 1 - tail) as f32 * unit;
                add(&mut tally.contacts, [touches, older, older * older, touches * life], 1.0);
            }
            let place = self.places[node];
            add(&mut tally.places, place.kind, 1.0);
            add(&mut tally.lasting_places, place.kind, life);
            add(&mut tally.centre, place.offset, life);
            let bends =
                stamp > tail + 1 && !Node::in_line(trail.at(stamp - 2), trail.at(stamp - 1), node);
            tally.bends += f32::from(bends) * life;
        }
        tally
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], terms: [f32; N], times: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * times);
}
