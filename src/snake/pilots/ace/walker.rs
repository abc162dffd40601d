//! Makes routes to the food, and varies them.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Rng;
use super::flood::Flood;
use super::food_distances::{FoodDistances, Terms};
use super::streets::{Bulge, Node, Streets};
use super::trail::{NEVER, Stamp, Trail};
use super::value::Evaluator;

/// How often one walk may go back and add bulges because it came too early.
const DELAYS: i32 = 4;
/// No route has more moves than this for each cell of the board, well short of a stall.
const LONGEST: usize = 6;

/// Follows a signpost on every cell, stepping round whatever is in the way.
///
/// The signposts show the adopted route and, off it, the best way to the food. A variation turns a
/// few of them, and the walk finds its own way from there, often back to the adopted route.
#[derive(Clone, Debug)]
pub(super) struct Walker {
    pub to_food: FoodDistances,
    signposts: Vec<Node>,
    /// The signposts turned for the route on trial, and where they pointed.
    turned: Vec<(Node, Node)>,
    /// The cells whose signposts show the adopted route.
    adopted: Vec<Node>,
}

/// A place where a route could have gone another way.
#[derive(Clone, Copy)]
struct Fork {
    /// The route's moves before it.
    moves: usize,
    from: Node,
    taken: Node,
    other: Node,
}

impl Walker {
    pub(super) fn new(streets: &Streets) -> Walker {
        let (to_food, signposts) = (FoodDistances::new(streets), streets.table(Node::WALL));
        Walker { to_food, signposts, turned: Vec::new(), adopted: Vec::new() }
    }

    /// Drops the trail's route, and points every signpost the best way under these terms.
    pub(super) fn survey(
        &mut self,
        trail: &mut Trail,
        terms: Terms,
        evaluator: &Evaluator,
        haste: f32,
    ) {
        trail.rewind(0);
        self.to_food.fill(trail, terms, evaluator, haste);
        trail.work += 2 * self.to_food.reached.len();
        self.signposts.clone_from(&self.to_food.toward);
        self.turned.clear();
        self.adopted.clear();
    }

    /// Makes the trail's route the one that variations start from.
    pub(super) fn adopt(&mut self, trail: &Trail) {
        self.forget();
        self.adopted.drain(..).for_each(|node| self.signposts[node] = self.to_food.toward[node]);
        for moves in 0..trail.moves() {
            self.adopted.push(trail.after(moves));
            self.signposts[trail.after(moves)] = trail.after(moves + 1);
        }
    }

    /// Turns back the signposts of the route on trial.
    pub(super) fn forget(&mut self) {
        self.turned.drain(..).rev().for_each(|(node, next)| self.signposts[node] = next);
    }

    fn point(&mut self, node: Node, next: Node) {
        self.turned.push((node, std::mem::replace(&mut self.signposts[node], next)));
    }

    /// Walks on from the trail's head, and says whether it ate within `limit` moves.
    pub(super) fn walk(
        &mut self,
        trail: &mut Trail,
        terms: Terms,
        limit: usize,
        rng: &mut Rng,
    ) -> bool {
        let (limit, mut delays) = (limit.min(LONGEST * trail.streets.count()), DELAYS);
        loop {
            let (head, tail) = (trail.head(), trail.tail() + 1);
            if head == terms.food && trail.moves() > 0 {
                let early = trail.route_hazard().saturating_sub(terms.grace) + 1 - trail.tail();
                if early <= 0 {
                    return true;
                }
                delays -= 1;
                if delays < 0
                    || trail.moves() + early as usize > limit
                    || !self.dawdle(trail, terms, early, rng)
                {
                    return false;
                }
                continue;
            }
            if trail.moves() >= limit {
                return false;
            }
            let now = Terms { arrival: terms.arrival.max(tail), ..terms };
            let next = self.signposts[head];
            let stamp = trail.stamp(next);
            if stamp < tail && now.allow(trail, head, next) {
                trail.push(next);
                continue;
            }
            let clears_in_time = stamp <= trail.length() as Stamp
                && stamp + self.to_food.distances[next] < terms.arrival;
            if stamp >= tail && clears_in_time && delays > 0 {
                delays -= 1;
                if self.dawdle(trail, terms, stamp + 1 - tail, rng) {
                    continue;
                }
            }
            let exits = trail.streets.exits(head, terms.traffic).iter().copied();
            let open =
                exits.filter(|&next| trail.stamp(next) < tail && now.allow(trail, head, next));
            let Some(next) = open.min_by_key(|&next| self.to_food.distances[next]) else {
                return false;
            };
            trail.push(next);
        }
    }

    /// Starts a route that would come too early: goes some of the way, then uses up the spare moves
    /// where the evaluator minds them least. Says whether there were any.
    pub(super) fn linger(
        &self,
        trail: &mut Trail,
        terms: Terms,
        evaluator: &Evaluator,
        rng: &mut Rng,
    ) -> bool {
        let direct = self.to_food.distances[trail.head()];
        if direct + 8 > terms.arrival {
            return false;
        }
        for _ in 0..rng.random_range(-direct..=direct) {
            let next = self.to_food.toward[trail.head()];
            if !self.may_linger(trail, terms, next) {
                break;
            }
            trail.push(next);
        }
        while self.is_early(trail, terms) && self.hug(trail, terms, evaluator, rng) {}
        true
    }

    fn is_early(&self, trail: &Trail, terms: Terms) -> bool {
        trail.tail() + self.to_food.distances[trail.head()] < terms.arrival
    }

    /// Whether the head may enter the cell while it passes the time.
    fn may_linger(&self, trail: &Trail, terms: Terms, next: Node) -> bool {
        trail.stamp(next) <= trail.tail()
            && next != terms.food
            && self.to_food.distances[next] < NEVER
            && Terms { grace: 0, ..terms }.allow(trail, trail.head(), next)
    }

    /// Makes about the move with the lowest toll, and says whether there was one.
    fn hug(&self, trail: &mut Trail, terms: Terms, evaluator: &Evaluator, rng: &mut Rng) -> bool {
        let exits = trail.streets.exits(trail.head(), terms.traffic).iter().copied();
        let open = exits.filter(|&next| self.may_linger(trail, terms, next));
        let tolls = open
            .map(|next| (evaluator.toll(trail, next, terms.arrival) + rng.random::<f32>(), next));
        let best = tolls.min_by(|one, other| one.0.total_cmp(&other.0));
        best.inspect(|&(_, next)| trail.push(next)).is_some()
    }

    /// Spends some of `moves` on bulges that lie snug against the body, and rewinds to the first.
    fn dawdle(&mut self, trail: &mut Trail, terms: Terms, moves: Stamp, rng: &mut Rng) -> bool {
        let mut first = None;
        for _ in 0..(moves + 5) / 6 {
            let forks = (0..3).filter_map(|_| Fork::pick(trail, terms, rng));
            let snug = forks.filter_map(|fork| Some((fork, fork.snugness(trail, terms)?)));
            if let Some((fork, _)) = snug.max_by_key(|&(_, snugness)| snugness) {
                self.bulge(trail, terms, fork);
                first = Some(fork.moves.min(first.unwrap_or(usize::MAX)));
            }
        }
        first.inspect(|&moves| trail.rewind(moves)).is_some()
    }

    fn bulge(&mut self, trail: &Trail, terms: Terms, fork: Fork) {
        let (cells, count) = fork.bulge(trail, terms);
        let mut from = fork.from;
        for &next in &cells[..count] {
            self.point(from, next);
            from = next;
        }
        if trail.streets.exits(from, terms.traffic).contains(&fork.taken) {
            self.point(from, fork.taken);
        }
    }

    /// Changes the adopted route at random, and leaves the trail where the walk is to go on from.
    pub(super) fn vary(
        &mut self,
        trail: &mut Trail,
        terms: Terms,
        evaluator: &Evaluator,
        rng: &mut Rng,
    ) -> bool {
        let forks = (0..5).map_while(|_| Fork::pick(trail, terms, rng));
        let mut fork = None;
        // The middle of a straight is seldom the place for a change.
        for next in forks {
            fork = Some(next);
            if next.is_near_bend(trail) {
                break;
            }
        }
        let Some(fork) = fork else { return false };
        if rng.random_ratio(3, 5) {
            self.turn_signposts(trail, terms, fork, rng);
            return true;
        }
        trail.rewind(fork.moves);
        if !self.may_linger(trail, terms, fork.other) {
            return false;
        }
        trail.push(fork.other);
        if rng.random() {
            let until = trail.moves() + rng.random_range(2..=2 * trail.streets.side as usize);
            while trail.moves() < until && self.hug(trail, terms, evaluator, rng) {}
        } else {
            while self.is_early(trail, terms) && self.hug(trail, terms, evaluator, rng) {}
            let mut node = trail.head();
            while self.to_food.toward[node] != Node::WALL {
                self.point(node, self.to_food.toward[node]);
                node = self.to_food.toward[node];
            }
        }
        true
    }

    /// Points the other way at the fork, and rewinds the trail to where the change begins.
    fn turn_signposts(&mut self, trail: &mut Trail, terms: Terms, fork: Fork, rng: &mut Rng) {
        let mut first = fork.moves;
        self.point(fork.from, fork.other);
        match rng.random_range(0..5) {
            0 => self.bulge(trail, terms, fork),
            // Cutting one bulge and growing another keeps the time of arrival.
            1 => {
                if let Some(second) = Fork::pick(trail, terms, rng) {
                    self.bulge(trail, terms, second);
                    first = first.min(second.moves);
                }
            }
            2 => {
                let (mut from, mut to) = (fork.from, fork.other);
                for _ in 0..rng.random_range(1..=trail.streets.count().isqrt() / 2 + 1) {
                    (from, to) = (to, trail.streets.beyond(from, to));
                    if to == Node::WALL || !trail.streets.exits(from, terms.traffic).contains(&to) {
                        break;
                    }
                    self.point(from, to);
                }
            }
            3 => {
                let last = trail.moves().min(fork.moves + rng.random_range(4..44));
                for node in (fork.moves + 1..last).map(|moves| trail.after(moves)) {
                    self.point(node, self.to_food.toward[node]);
                }
            }
            _ => {}
        }
        trail.rewind(first);
    }

    /// Points the way through a random cell that is at most `detour` moves out of the way.
    /// `flood` says how soon the head can reach each cell.
    pub(super) fn divert(
        &mut self,
        trail: &Trail,
        terms: Terms,
        flood: &Flood,
        detour: Stamp,
        rng: &mut Rng,
    ) {
        let from_head = &flood.distances;
        let is_near =
            |&node: &Node| from_head[node] + self.to_food.distances[node] <= terms.arrival + detour;
        let Some(mut node) =
            (0..32).filter_map(|_| self.to_food.reached.choose(rng).copied()).find(is_near)
        else {
            return;
        };
        let distance = |node| if node == trail.head() { 0 } else { from_head[node] };
        while node != trail.head() {
            let entries = trail.streets.entries(node, terms.traffic).iter().copied();
            let sooner = entries.filter(|&from| {
                from != Node::WALL
                    && distance(from) < distance(node)
                    && terms.allow(trail, from, node)
            });
            let rank = |&from: &Node| {
                let is_snug = trail.stamp(trail.streets.junctions[from].twin) >= terms.arrival;
                (distance(from), !is_snug, rng.random::<u8>())
            };
            let Some(from) = sooner.min_by_key(rank) else { return };
            self.point(from, node);
            node = from;
        }
    }
}

impl Fork {
    /// A random fork whose other way was free when the route passed it.
    fn pick(trail: &Trail, terms: Terms, rng: &mut Rng) -> Option<Fork> {
        (0..trail.moves().min(8) * 2).find_map(|_| {
            let moves = rng.random_range(0..trail.moves() as u32) as usize;
            let (from, taken) = (trail.after(moves), trail.after(moves + 1));
            let other = match trail.streets.exits(from, terms.traffic) {
                &[one, other] => {
                    if one == taken {
                        other
                    } else {
                        one
                    }
                }
                exits => *exits.choose(rng)?,
            };
            let body = moves as Stamp + 1..=(trail.length() + moves) as Stamp;
            let is_free =
                other != taken && other != Node::WALL && !body.contains(&trail.stamp(other));
            is_free.then_some(Fork { moves, from, taken, other })
        })
    }

    fn is_near_bend(self, trail: &Trail) -> bool {
        let is_straight = |moves: usize| {
            Node::in_line(trail.after(moves - 1), trail.after(moves), trail.after(moves + 1))
        };
        let is_inside = self.moves >= 2 && self.moves + 2 < trail.moves();
        !is_inside || !(self.moves - 1..=self.moves + 1).all(is_straight)
    }

    fn bulge(self, trail: &Trail, terms: Terms) -> Bulge {
        trail.streets.bulge(self.from, self.taken, self.other, terms.traffic)
    }

    /// How long the body will stay beside the bulge here, if there is room for one.
    fn snugness(self, trail: &Trail, terms: Terms) -> Option<Stamp> {
        let (cells, count) = self.bulge(trail, terms);
        let mut snugness = 0;
        for (step, &node) in cells[..count].iter().enumerate() {
            if node == terms.food || trail.stamp(node) as usize > self.moves + step {
                return None;
            }
            let beside =
                trail.streets.neighbours[node].map(|next| trail.stamp(next).min(trail.top()));
            snugness += beside.iter().map(|stamp| (stamp - terms.arrival).max(0)).sum::<Stamp>();
        }
        Some(snugness)
    }
}
