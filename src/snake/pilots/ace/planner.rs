//! Chooses the route to one food: the best of many drafts, then improved by small changes.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use super::Rng;
use super::features::Features;
use super::flood::Flood;
use super::food_distances::Terms;
use super::proof::{Proof, Prover};
use super::streets::{Node, Streets, Traffic};
use super::trail::{NEVER, Stamp, Trail};
use super::tuning::Tuning;
use super::value::Evaluator;
use super::walker::Walker;
use crate::snake::Effort;

/// How much searching one food gets.
#[derive(Clone, Copy, Debug)]
struct Budget {
    /// How many sets of terms to draft routes under, unless every draft so far is poor.
    surveys: usize,
    /// The routes drafted under each.
    drafts: usize,
    /// How many of those, the best by guess, are appraised.
    appraisals: usize,
    /// The variations tried for every four moves of the best draft.
    variations: usize,
    /// The [work](Trail::work) after which it stops early, as it does on large boards.
    work: usize,
}

impl From<Effort> for Budget {
    fn from(effort: Effort) -> Budget {
        let levels = [
            (2, 2, 1, 1, 50),
            (2, 4, 1, 2, 100),
            (4, 6, 2, 6, 200),
            (6, 20, 5, 60, 260),
            (8, 40, 12, 160, 2_000),
        ];
        let (surveys, drafts, appraisals, variations, thousands) =
            levels[usize::from(effort.level() - 1)];
        Budget { surveys, drafts, appraisals, variations, work: 1_000 * thousands }
    }
}

/// The haste of a survey that goes well out of its way to hug the body, and of one that hardly does.
const SNUG: f32 = 0.5;
const BRISK: f32 = 2.0;

/// A route that ends on the food, in a position proved safe.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub route: Vec<Node>,
    pub proof: Proof,
    /// The route's moves plus the estimate of those to come.
    cost: f32,
    /// The same by its shape alone.
    guess: f32,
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
    /// The cost of each route appraised for this food; infinite if it had no proof.
    costs: FxHashMap<Vec<Node>, f32>,
}

impl Planner {
    pub(super) fn new(streets: Streets, tuning: Tuning) -> Planner {
        let streets = Arc::new(streets);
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

    /// A plan for a body, given tail first, that is shorter than a street cycle. Given its proof,
    /// there always is one.
    pub(super) fn plan(
        &mut self,
        body: impl Iterator<Item = Node>,
        food: Node,
        proof: Option<Proof>,
        effort: Effort,
    ) -> Option<Plan> {
        self.begin(body);
        let proof = proof.or_else(|| self.prover.rescue(&mut self.trail, food, &mut self.rng));
        let sure = proof.map(|proof| {
            let proof = proof.redeem(&mut self.trail, food);
            let cost = self.cost();
            self.package(cost, proof)
        });
        let draft = self.draft(food, sure, effort.into())?;
        let best = self.improve(food, draft, effort.into());
        self.trail.follow(&best.route);
        Some(best)
    }

    /// Describes the position after the route eats.
    pub(super) fn features(&mut self) -> Features {
        let tail = self.trail.tail();
        // Only a short overrun is likely to be provable.
        let reach = self.outlook.run(&mut self.trail, tail, self.traffic, self.grace / 7);
        self.evaluator.features(&mut self.trail, reach)
    }

    fn begin(&mut self, body: impl Iterator<Item = Node>) {
        self.trail.lay(body);
        let (length, area) = (self.trail.length(), self.trail.streets.count());
        self.evaluator.begin(&self.trail, &self.tuning.stages[Tuning::stage(length, area)]);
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

    /// The terms to draft under, each with its haste. The first has the soonest arrival by street.
    fn surveys(&mut self, food: Node) -> [(Terms, f32); 8] {
        let side = self.trail.streets.side as Stamp;
        self.trail.rewind(0);
        self.outset.run(&mut self.trail, 1, self.traffic, self.grace / 4);
        let bold = self.bold_terms(food, self.outset.distances[food]);
        let careful = Terms { traffic: Traffic::OneWay, grace: 0, ..bold };
        let [careful, bold] =
            [careful, bold].map(|it| self.walker.to_food.soonest(&self.trail, it));
        let later = |terms: Terms, moves: Stamp| Terms { arrival: terms.arrival + moves, ..terms };
        // Eating only once the body's hazards have cleared leaves nothing to prove.
        let patient = later(careful, (self.trail.last_hazard() + 1 - careful.arrival).max(8));
        [
            (careful, SNUG),
            (bold, BRISK),
            (later(careful, 2 * side), SNUG),
            (patient, BRISK),
            (later(bold, side / 2), SNUG),
            (later(patient, 2 * side), BRISK),
            (later(bold, 2 * side), BRISK),
            (later(patient, 5 * side), SNUG),
        ]
    }

    /// Appraises the most promising drafts under each set of terms.
    fn draft(&mut self, food: Node, mut best: Option<Plan>, budget: Budget) -> Option<Plan> {
        let surveys = self.surveys(food);
        let fair = surveys[0].0.arrival * 5 / 4 + self.trail.streets.side as Stamp;
        for (done, (terms, haste)) in surveys.into_iter().enumerate() {
            let is_spent =
                done >= budget.surveys || (done >= 2 && self.trail.work > budget.work / 2);
            if is_spent && best.as_ref().is_some_and(|best| best.route.len() as Stamp <= fair) {
                break;
            }
            self.walker.survey(&mut self.trail, terms, &self.evaluator, haste);
            let share = budget.work / 4 / budget.surveys;
            let routes = self.sketch(terms, budget.drafts, self.trail.work + share);
            let until = self.trail.work + share;
            for (rank, route) in routes.iter().enumerate() {
                if rank >= budget.appraisals || self.trail.work > until {
                    break;
                }
                self.trail.follow(route);
                let bar = best.as_ref().map_or(f32::INFINITY, |best| best.cost);
                best = self.appraise(bar).or(best);
            }
        }
        best
    }

    /// Walks the surveyed way, diversions and ways to wait. Gives the routes, best guess first.
    fn sketch(&mut self, terms: Terms, drafts: usize, until: usize) -> Vec<Vec<Node>> {
        let side = self.trail.streets.side as Stamp;
        let mut routes = Vec::new();
        for draft in 0..drafts {
            if draft > 1 && self.trail.work > until {
                break;
            }
            self.trail.rewind(0);
            self.walker.forget();
            let lingers = draft % 2 == 0
                && self.walker.linger(&mut self.trail, terms, &self.evaluator, &mut self.rng);
            if !lingers && draft > 0 {
                self.walker.divert(&self.trail, terms, &self.outset, 2 * side, &mut self.rng);
            }
            let limit = (terms.arrival * 3 / 2 + 8 * side) as usize;
            if self.walker.walk(&mut self.trail, terms, limit, &mut self.rng) {
                routes.push((self.guess(), Vec::from_iter(self.trail.route())));
            }
        }
        routes.sort_by(|one, other| one.0.total_cmp(&other.0));
        routes.dedup_by_key(|(guess, _)| *guess);
        routes.into_iter().map(|(_, route)| route).collect()
    }

    /// Anneals: a variation is kept if it is better, or worse by less than a shrinking allowance.
    /// It is kept by guess at first. An appraisal scans the board, so it takes a batch at a time.
    fn improve(&mut self, food: Node, mut best: Plan, budget: Budget) -> Plan {
        let (side, area) = (self.trail.streets.side, self.trail.streets.count());
        let bold = self.bold_terms(food, best.route.len() as Stamp);
        let terms = Terms { grace: best.overrun, ..bold };
        self.walker.survey(&mut self.trail, terms, &self.evaluator, SNUG);
        let mut current = best.clone();
        let (mut route, mut guess) = (current.route.clone(), current.guess);
        self.trail.follow(&route);
        self.walker.adopt(&self.trail);
        let (began, batch) = (self.trail.work, area * area.min(4_000) / 1_300);
        let allowed = budget.work.saturating_sub(began).max(budget.work / 3) as f32;
        let (variations, mut due) = (budget.variations * (route.len() + 4) / 4, began + batch);
        for tried in 1..=variations {
            let spent = (self.trail.work - began) as f32 / allowed;
            let left = 1.0 - spent.max(tried as f32 / variations as f32).min(1.0);
            let allowance = side / 12.0 * left * self.rng.random::<f32>();
            let is_bold = self.traffic == Traffic::AnyWay || self.rng.random_ratio(1, 3);
            let grace = current.overrun.max(if is_bold { bold.grace } else { 0 });
            let terms = Terms { arrival: route.len() as Stamp, grace, ..bold };
            if let Some(new) = self.vary(terms, &route).filter(|&new| new < guess + allowance + 0.3)
            {
                route.clear();
                route.extend(self.trail.route());
                guess = new;
                self.walker.adopt(&self.trail);
            } else {
                self.walker.forget();
                self.trail.follow(&route);
            }
            if (self.trail.work >= due || left == 0.0) && route != current.route {
                current = self.appraise(current.cost + allowance).unwrap_or(current);
                if current.cost < best.cost {
                    best = current.clone();
                }
                route.clone_from(&current.route);
                (guess, due) = (current.guess, self.trail.work + batch);
                self.trail.follow(&route);
                self.walker.adopt(&self.trail);
            }
            if left == 0.0 {
                break;
            }
        }
        best
    }

    /// Changes the trail's route, which is `route`, and guesses the cost of the new one.
    fn vary(&mut self, terms: Terms, route: &[Node]) -> Option<f32> {
        let limit = route.len() + 3 * self.trail.streets.side as usize + 8;
        let is_new = self.walker.vary(&mut self.trail, terms, &self.evaluator, &mut self.rng)
            && self.walker.walk(&mut self.trail, terms, limit, &mut self.rng)
            && !self.trail.route().eq(route.iter().copied());
        is_new.then(|| self.guess())
    }

    /// The trail's route as a plan, if it costs less than `bar` and is safe.
    fn appraise(&mut self, bar: f32) -> Option<Plan> {
        let key = Vec::from_iter(self.trail.route());
        let cost = self.costs.get(&key).copied().unwrap_or_else(|| self.cost());
        let proof = (cost < bar).then(|| self.prover.prove(&mut self.trail, &mut self.rng));
        self.costs.insert(key, if proof == Some(None) { f32::INFINITY } else { cost });
        Some(self.package(cost, proof??))
    }

    fn package(&mut self, cost: f32, proof: Proof) -> Plan {
        Plan {
            route: self.trail.route().collect(),
            proof,
            cost,
            guess: self.guess(),
            overrun: (self.trail.route_hazard() + 1 - self.trail.tail()).max(0),
        }
    }

    fn guess(&mut self) -> f32 {
        self.trail.work += self.trail.moves();
        self.trail.moves() as f32 + self.evaluator.guess(&self.trail)
    }

    fn cost(&mut self) -> f32 {
        let features = self.features();
        self.trail.moves() as f32 + self.evaluator.score(&features)
    }
}
