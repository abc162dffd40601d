//! The practice games that a tuning is fitted to.

use std::collections::VecDeque;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::Rng;
use super::features::Features;
use super::planner::Planner;
use super::streets::{Node, Streets};
use super::trail::NEVER;
use super::tuning::Tuning;
use crate::snake::{Effort, Size};

/// One position of a practice game, just after eating.
#[derive(Clone, Debug)]
pub struct Sample {
    /// Which weights apply.
    pub stage: usize,
    /// What they apply to.
    pub features: Features,
    /// How the cell where the next food fell differs from the average free cell.
    pub luck: [f32; Sample::LUCK],
    /// The moves that the next food took.
    pub moves: f32,
}

impl Sample {
    /// The number of figures that describe a food's luck.
    pub const LUCK: usize = 6;
}

impl Tuning {
    /// Plays one game on the tuning's own board.
    ///
    /// # Panics
    /// If no board has that side.
    pub fn practise(&self, effort: Effort, seed: u64) -> Vec<Sample> {
        let size = Size::new(self.side, self.side).expect("the side is a board's");
        let (mut planner, mut rng) =
            (Planner::new(Streets::new(size), self.clone()), Rng::seed_from_u64(seed));
        let streets = planner.trail.streets.clone();
        let mut free = Vec::from_iter(streets.nodes());
        let mut ends = free.sample(&mut rng, 2).copied();
        let (mut body, mut food) =
            (VecDeque::from_iter(ends.next()), ends.next().expect("a board has four cells"));
        let (mut samples, mut proof) = (Vec::<Sample>::new(), None);
        loop {
            let plan =
                planner.plan(body.iter().copied(), food, proof, effort).expect("it has a proof");
            if let Some(sample) = samples.last_mut() {
                sample.moves = plan.route.len() as f32;
            }
            body.extend(&plan.route);
            body.drain(..plan.route.len() - 1);
            proof = Some(plan.proof);

            free.clear();
            let trail = &planner.trail;
            free.extend(streets.nodes().filter(|&node| trail.stamp(node) < trail.tail()));
            let Some(&next) = free.choose(&mut rng) else { return samples };
            food = next;
            let features = planner.features();
            let mut luck = describe(&planner, food);
            for &node in &free {
                let traits = describe(&planner, node);
                luck.iter_mut().zip(traits).for_each(|(luck, it)| *luck -= it / free.len() as f32);
            }
            let stage = Self::stage(body.len() - 1, streets.count());
            samples.push(Sample { stage, features, luck, moves: 0.0 });
        }
    }
}

/// What makes a cell a good or a bad one for the next food.
fn describe(planner: &Planner, node: Node) -> [f32; Sample::LUCK] {
    let (trail, streets) = (&planner.trail, &planner.trail.streets);
    let distance = planner.outlook.distances[node].min(streets.count() as i32);
    let beside = streets.neighbours[node].map(|next| trail.stamp(next));
    let lives =
        beside.iter().filter(|&&it| it < NEVER).map(|it| (it - trail.tail() - distance).max(0));
    let (cell, size) = (streets.cell(node), streets.size);
    let to_rim = cell.x.min(cell.y).min(size.width() - 1 - cell.x).min(size.height() - 1 - cell.y);
    let distance = distance as f32;
    [
        distance,
        distance.sqrt(),
        distance.min(3.0 * streets.side),
        cell.distance(streets.cell(trail.head())) as f32,
        lives.sum::<i32>() as f32 / trail.length() as f32,
        f32::from(to_rim),
    ]
}
