//! Proves that a position off every street cycle can return to one, wherever the food falls.

use rand::RngExt;

use super::Rng;
use super::reserve;
use super::streets::{Node, Streets};
use super::trail::{Stamp, Trail};

/// The most escapes that one proof may search for.
const SEARCHES: usize = 24;
/// The moves that the search for an escape may try, for each move that it needs.
const PATIENCE: usize = 4;

/// A way back to a street cycle that no food can spoil.
///
/// The snake takes the `lead`, which is safe even if every cell of it holds food. For any cell that
/// the food is then on, one of the `escapes` misses that cell and ends with no hazard left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Proof {
    lead: Vec<Node>,
    escapes: Vec<Vec<Node>>,
}

impl Proof {
    /// The proof for a body that is on a cycle already.
    fn on_cycle() -> Proof {
        Proof::by(Vec::new())
    }

    fn by(escape: Vec<Node>) -> Proof {
        Proof { lead: Vec::new(), escapes: vec![escape] }
    }

    /// Carries the proof out on a trail with no route yet, as far as the food.
    /// Gives the proof for the position after eating.
    pub(super) fn redeem(&self, trail: &mut Trail, food: Node) -> Proof {
        if let Some(meal) = self.lead.iter().position(|&node| node == food) {
            trail.follow(&self.lead[..=meal]);
            return Proof { lead: self.lead[meal + 1..].to_vec(), escapes: self.escapes.clone() };
        }
        let escape = self.escapes.iter().find(|escape| !escape.contains(&food));
        let escape = escape.expect("an escape misses each cell that food can be on");
        self.lead.iter().chain(escape).for_each(|&node| trail.push(node));
        for node in reserve::lap(trail, trail.tail() + 1) {
            trail.push(node);
            if node == food {
                break;
            }
        }
        Proof::on_cycle()
    }

    /// One way back to a cycle.
    pub(super) fn way_back(&self) -> impl Iterator<Item = Node> {
        self.lead.iter().chain(&self.escapes[0]).copied()
    }
}

/// Searches for proofs. Failing to find one only rules a route out.
#[derive(Clone, Debug)]
pub(super) struct Prover {
    /// Marks the cells that food could be on and that every escape so far passes.
    is_exposed: Vec<bool>,
    /// The moves still to try, each with the length of the route before it.
    untried: Vec<(usize, Node)>,
}

impl Prover {
    pub(super) fn new(streets: &Streets) -> Prover {
        Prover { is_exposed: streets.table(false), untried: Vec::new() }
    }

    /// A proof for a body with no route, good only for the food that is on the board now.
    pub(super) fn rescue(&mut self, trail: &mut Trail, food: Node, rng: &mut Rng) -> Option<Proof> {
        let patience = PATIENCE * trail.streets.count();
        self.escape(trail, 1, food, patience, rng).map(Proof::by)
    }

    /// A proof for the position after the route's last move has eaten.
    pub(super) fn prove(&mut self, trail: &mut Trail, rng: &mut Rng) -> Option<Proof> {
        let (moves, tail) = (trail.moves(), trail.tail());
        if trail.last_hazard() < tail {
            return Some(Proof::on_cycle());
        }
        let proof = self.fork(trail, tail, rng);
        trail.rewind(moves);
        proof
    }

    /// Lengthens the lead, with the tail held still, until it ends where enough escapes part.
    fn fork(&mut self, trail: &mut Trail, tail: Stamp, rng: &mut Rng) -> Option<Proof> {
        let mut lead = Vec::new();
        let mut searches = SEARCHES;
        loop {
            let patience =
                PATIENCE * trail.streets.count().min((trail.last_hazard() - tail) as usize + 16);
            let first = self.escape(trail, tail, Node::WALL, patience, rng)?;
            // Food is last placed during the lead, when the real tail is at most this far on.
            let uncovered = tail + lead.len() as Stamp;
            let may_hold_food =
                |&node: &Node| trail.stamp(node) < uncovered || trail.streets.shared == Some(node);
            let mut exposed: Vec<Node> = first.iter().copied().filter(may_hold_food).collect();
            let mut escapes = vec![first];
            let unavoidable = loop {
                let Some(&shunned) = exposed.first() else { return Some(Proof { lead, escapes }) };
                searches = searches.checked_sub(1)?;
                exposed.iter().for_each(|&node| self.is_exposed[node] = true);
                let escape = self.escape(trail, tail, shunned, patience, rng);
                escape.iter().flatten().for_each(|&node| self.is_exposed[node] = false);
                exposed.retain(|&node| !std::mem::take(&mut self.is_exposed[node]));
                let Some(escape) = escape else { break shunned };
                escapes.push(escape);
            };
            let mut is_past = false;
            for &node in &escapes[0] {
                let is_way_on = |&&next: &&Node| {
                    trail.stamp(next) < tail
                        && trail.hazard(trail.head(), next) <= trail.last_hazard()
                };
                if is_past
                    && trail.streets.neighbours[trail.head()].iter().filter(is_way_on).count() > 1
                {
                    break;
                }
                if trail.stamp(node) >= tail {
                    return None;
                }
                trail.push(node);
                lead.push(node);
                is_past |= node == unavoidable;
            }
        }
    }

    /// Searches depth first for moves that miss `shunned` and take the tail past every hazard.
    fn escape(
        &mut self,
        trail: &mut Trail,
        tail: Stamp,
        shunned: Node,
        mut patience: usize,
        rng: &mut Rng,
    ) -> Option<Vec<Node>> {
        let start = trail.moves();
        self.untried.clear();
        let escape = loop {
            let (head, moves, hazard) = (trail.head(), trail.moves(), trail.last_hazard());
            let tail = tail + (moves - start) as Stamp;
            if hazard < tail {
                break Some(trail.route().skip(start).collect());
            }
            let mut options = [(0, Node::WALL); 4];
            let mut count = 0;
            let luck: u32 = rng.random();
            for (turn, next) in trail.streets.neighbours[head].into_iter().enumerate() {
                if next == shunned || trail.stamp(next) >= tail {
                    continue;
                }
                let risk = trail.hazard(head, next);
                if risk.max(hazard) - tail < patience as Stamp {
                    let delay = (risk - hazard).max(0) as u32;
                    let dislike = 2 * u32::from(risk >= tail) + u32::from(self.is_exposed[next]);
                    options[count] =
                        (((delay * 4 + dislike) << 4) + (luck >> (4 * turn) & 15), next);
                    count += 1;
                }
            }
            // Stable, so that ties fall the same way under every compiler and a seed keeps its game.
            options[..count].sort_by_key(|&(dislike, _)| std::cmp::Reverse(dislike));
            self.untried.extend(options[..count].iter().map(|&(_, next)| (moves, next)));
            let Some((moves, next)) = self.untried.pop().filter(|_| patience > 0) else {
                break None;
            };
            patience -= 1;
            trail.rewind(moves);
            trail.push(next);
        };
        trail.rewind(start);
        escape
    }
}
