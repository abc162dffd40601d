//! Chooses the route to one food: the best of many drafts, then improved by small changes.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Rng;
use super::flood::Flood;
use super::food_distances::Terms;
use super::proof::{Proof, Prover};
use super::streets::{Node, Streets, Traffic};
use super::trail::{NEVER, Stamp, Trail};
use super::tuning::Tuning;
use super::value::{Evaluator, Features};
use super::walker::Walker;
use crate::snake::{Effort, Size, Snake};

/// How much searching one food gets.
#[derive(Clone, Copy, Debug)]
struct Budget {
    /// How many sets of terms to draft routes under, unless every draft so far is poor.
    surveys: usize,
    /// The routes drafted under each.
    drafts: usize,
    /// The variations tried for every four moves of the best draft.
    variations: usize,
    /// The [work](Trail::work) after which it stops early, as it does on large boards.
    work: usize,
}

impl From<Effort> for Budget {
    fn from(effort: Effort) -> Budget {
        let levels = [
            (2, 5, 1, 150),
            (4, 8, 4, 500),
            (6, 12, 24, 2_000),
            (6, 24, 64, 6_000),
            (6, 48, 200, 20_000),
        ];
        let (surveys, drafts, variations, thousands) = levels[usize::from(effort.level() - 1)];
        Budget { surveys, drafts, variations, work: 1_000 * thousands }
    }
}

/// A route that ends on the food, in a position proved safe.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub route: Vec<Node>,
    pub proof: Proof,
    /// The route's moves plus the estimate of those to come.
    cost: f32,
    /// The part of the cost that took a flood to find.
    reach_cost: f32,
    /// The moves after eating until the route's own hazards have cleared.
    overrun: Stamp,
}

/// The search, and the tables that it reuses from food to food.
#[derive(Clone, Debug)]
pub(super) struct Planner {
    /// After planning, it carries the plan's route.
    pub trail: Trail,
    /// From the head as it is before the route.
    outset: Flood,
    /// From the head after the route.
    pub outlook: Flood,
    tuning: Tuning,
    evaluator: Evaluator,
    walker: Walker,
    prover: Prover,
    rng: Rng,
    traffic: Traffic,
    /// The longest overrun that is worth trying to prove on the streets.
    grace: Stamp,
    /// The cost of each route flooded for this food, by its hash; infinite if it had no proof.
    costs: FxHashMap<u64, f32>,
}

impl Planner {
    pub(super) fn new(size: Size, tuning: Tuning) -> Planner {
        let streets = Arc::new(Streets::new(size));
        Planner {
            outset: Flood::new(&streets),
            outlook: Flood::new(&streets),
            tuning,
            evaluator: Evaluator::new(&streets),
            walker: Walker::new(&streets),
            prover: Prover::new(&streets),
            trail: Trail::new(streets),
            rng: Rng::seed_from_u64(0),
            traffic: Traffic::OneWay,
            grace: 0,
            costs: FxHashMap::default(),
        }
    }

    /// A plan for a snake that is shorter than a street cycle. Given its proof, there always is one.
    pub(super) fn plan(
        &mut self,
        snake: &Snake,
        food: Node,
        proof: Option<Proof>,
        effort: Effort,
    ) -> Option<Plan> {
        self.begin(snake);
        let proof = proof.or_else(|| self.prover.rescue(&mut self.trail, food, &mut self.rng));
        let sure = proof.map(|proof| {
            let proof = proof.redeem(&mut self.trail, food);
            let shape = self.evaluator.shape(&self.trail);
            let cost = self.cost(shape);
            self.package(shape, cost, proof)
        });
        let draft = self.draft(food, sure, effort.into())?;
        let best = self.improve(food, draft, effort.into());
        self.trail.follow(&best.route);
        Some(best)
    }

    /// Describes the position after the route eats.
    pub(super) fn features(&mut self) -> Features {
        let shape = self.evaluator.shape(&self.trail);
        self.complete(shape)
    }

    fn begin(&mut self, snake: &Snake) {
        let streets = self.trail.streets.clone();
        self.trail.lay(snake.cells().rev().map(|cell| streets.node(cell)));
        let (length, area) = (snake.length(), streets.count());
        self.evaluator.begin(self.tuning.weights[Tuning::stage(length, area)]);
        self.traffic = self.tuning.traffic(length, area);
        self.grace = ((area - length) * 2 / 5).min(200) as Stamp;
        self.costs.clear();
        // The same position always gets the same plan, whatever was played before.
        self.rng = Rng::seed_from_u64(length as u64);
    }

    /// The terms that leave the most to the prover.
    fn bold_terms(&self, food: Node, arrival: Stamp) -> Terms {
        let grace = if self.traffic == Traffic::AnyWay { NEVER } else { self.grace };
        Terms { food, traffic: self.traffic, arrival, grace }
    }

    /// Tries the shortest route, diversions and ways to wait, under each set of terms.
    fn draft(&mut self, food: Node, mut best: Option<Plan>, budget: Budget) -> Option<Plan> {
        let side = self.trail.streets.count().isqrt() as Stamp;
        self.trail.rewind(0);
        self.outset.run(&mut self.trail, 1, self.traffic, self.grace / 4);
        let bold = self.bold_terms(food, self.outset.distances[food]);
        let careful = Terms { traffic: Traffic::OneWay, grace: 0, ..bold };
        let [careful, bold] =
            [careful, bold].map(|it| self.walker.to_food.soonest(&self.trail, it));
        let later = |terms: Terms, moves: Stamp| Terms { arrival: terms.arrival + moves, ..terms };
        // Eating only once the body's hazards have cleared leaves nothing to prove.
        let patient = later(careful, (self.trail.last_hazard() + 1 - careful.arrival).max(8));
        let surveys = [
            careful,
            bold,
            patient,
            later(bold, side / 2),
            later(patient, 2 * side),
            later(bold, 2 * side),
        ];
        let is_fair = |best: &Plan| best.route.len() as Stamp <= careful.arrival * 5 / 4 + side;
        for (survey, terms) in (1..).zip(surveys) {
            if survey > budget.surveys && best.as_ref().is_some_and(is_fair) {
                break;
            }
            self.walker.survey(&mut self.trail, terms, &self.evaluator);
            for draft in 0..budget.drafts {
                if draft > 1 && self.trail.work > budget.work / 2 * survey / budget.surveys {
                    break;
                }
                self.trail.rewind(0);
                self.walker.forget();
                let lingers = draft % 2 == 0
                    && self.walker.linger(&mut self.trail, terms, &self.evaluator, &mut self.rng);
                if !lingers && draft > 0 {
                    self.walker.divert(&self.trail, terms, &self.outset, 2 * side, &mut self.rng);
                }
                let limit = (terms.arrival * 3 / 2 + 2 * side) as usize;
                if self.walker.walk(&mut self.trail, terms, limit, &mut self.rng) {
                    let bar = best.as_ref().map_or(f32::INFINITY, |best| best.cost);
                    best = self.appraise(bar, f32::INFINITY).or(best);
                }
            }
        }
        best
    }

    /// Anneals: a variation is kept if it is better, or worse by less than a shrinking allowance.
    fn improve(&mut self, food: Node, mut best: Plan, budget: Budget) -> Plan {
        let area = self.trail.streets.count();
        let bold = self.bold_terms(food, best.route.len() as Stamp);
        self.walker.survey(&mut self.trail, Terms { grace: best.overrun, ..bold }, &self.evaluator);
        self.trail.follow(&best.route);
        self.walker.adopt(&self.trail);
        let mut current = best.clone();
        let variations = budget.variations * (best.route.len() + 4) / 4;
        for tried in 0..variations {
            let progress =
                (tried as f32 / variations as f32).max(self.trail.work as f32 / budget.work as f32);
            if progress >= 1.0 {
                break;
            }
            let allowance =
                (area as f32).sqrt() / 12.0 * (1.0 - progress) * self.rng.random::<f32>();
            let bar = current.cost + allowance;
            let is_bold = self.traffic == Traffic::AnyWay || self.rng.random_ratio(1, 3);
            let grace = current.overrun.max(if is_bold { bold.grace } else { 0 });
            let terms = Terms { arrival: current.route.len() as Stamp, grace, ..bold };
            let limit = current.route.len() + area.isqrt() + 8;
            if self.walker.vary(&mut self.trail, terms, &mut self.rng)
                && self.walker.walk(&mut self.trail, terms, limit, &mut self.rng)
                && !self.trail.route().eq(current.route.iter().copied())
                // A small change seldom gains more than a move in reach.
                && let Some(plan) = self.appraise(bar, bar - current.reach_cost + 1.0)
            {
                self.walker.adopt(&self.trail);
                current = plan;
                if current.cost < best.cost {
                    best = current.clone();
                }
            } else {
                self.walker.forget();
                self.trail.follow(&current.route);
            }
        }
        best
    }

    /// The trail's route as a plan, if it costs less than `bar` and is safe.
    /// The cheap tests come first: its shape, then a flood, then the search for a proof.
    fn appraise(&mut self, bar: f32, shape_bar: f32) -> Option<Plan> {
        let shape = self.evaluator.shape(&self.trail);
        if self.shape_cost(&shape) > shape_bar {
            return None;
        }
        let mut hasher = FxBuildHasher.build_hasher();
        self.trail.route().for_each(|node| node.hash(&mut hasher));
        let key = hasher.finish();
        let cost = self.costs.get(&key).copied().unwrap_or_else(|| self.cost(shape));
        let proof = (cost < bar).then(|| self.prover.prove(&mut self.trail, &mut self.rng));
        self.costs.insert(key, if proof == Some(None) { f32::INFINITY } else { cost });
        Some(self.package(shape, cost, proof??))
    }

    fn package(&self, shape: Features, cost: f32, proof: Proof) -> Plan {
        Plan {
            route: self.trail.route().collect(),
            proof,
            cost,
            reach_cost: cost - self.shape_cost(&shape),
            overrun: (self.trail.route_hazard() + 1 - self.trail.tail()).max(0),
        }
    }

    fn shape_cost(&self, features: &Features) -> f32 {
        self.trail.moves() as f32 + self.evaluator.score(features)
    }

    fn cost(&mut self, shape: Features) -> f32 {
        let features = self.complete(shape);
        self.shape_cost(&features)
    }

    fn complete(&mut self, shape: Features) -> Features {
        let tail = self.trail.tail();
        // Only a short overrun is likely to be provable.
        let reach = self.outlook.run(&mut self.trail, tail, self.traffic, self.grace / 7);
        Evaluator::complete(shape, reach, &self.trail.streets)
    }
}
