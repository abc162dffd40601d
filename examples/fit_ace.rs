//! Fits the weights of the `ace` pilot from nothing in self-play, and prints its `fitted.json`.
//!
//! Each board starts from the weights of the one before. Each round plays some games, and regresses
//! the discounted moves to come on each position's features (TD(λ) by least squares). The output is
//! the same on every run, with any number of threads.

use std::collections::VecDeque;

use pathplay::snake::{Effort, Sample, Tuning, Weights};
use rayon::prelude::*;

/// Each board's side, its stages off the streets, its rounds, and the games in each round.
const BOARDS: [(u16, usize, u64, u64); 5] =
    [(6, 5, 6, 1_500), (10, 4, 5, 1_000), (18, 3, 4, 200), (30, 2, 4, 110), (56, 1, 4, 10)];
/// How much less each later food counts.
const DISCOUNT: f64 = 0.97;
/// How far a return trusts the moves really made over the next position's estimate.
const LAMBDA: f64 = 0.7;
/// How many samples' worth of evidence the weights that a board starts from count for.
const PRIOR: f64 = 50.0;
/// The rounds whose games are kept for fitting.
const MEMORY: usize = 4;

type Matrix = Vec<Vec<f64>>;

fn main() -> anyhow::Result<()> {
    let effort = Effort::new(3).expect("it is a level");
    let (mut tuning, mut lines) = (Tuning::unfitted(BOARDS[0].0), Vec::new());
    for (side, free_stages, rounds, games) in BOARDS {
        tuning = Tuning { free_stages, ..tuning.resized(side) };
        let (prior, mut memory) = (tuning.stages.clone(), VecDeque::new());
        for round in 0..rounds {
            let seeds = (round * games..(round + 1) * games).into_par_iter();
            let played: Vec<_> = seeds.map(|seed| tuning.practise(effort, seed)).collect();
            let moves: f64 = played.iter().flatten().map(|sample| f64::from(sample.moves)).sum();
            eprintln!(
                "{side}x{side}, round {}: {:.1} moves a game",
                round + 1,
                moves / games as f64
            );
            memory.push_front(played);
            memory.truncate(MEMORY);
            let kept = Vec::from_iter(memory.iter().flatten().map(Vec::as_slice));
            tuning.stages = fit(&kept, &prior);
        }
        lines.push(serde_json::to_string(&tuning)?.replace("{\"full", "\n  {\"full"));
    }
    println!("[{}]", lines.join(",\n"));
    Ok(())
}

/// A sample's features, then its luck. Fitting the luck too takes most of the noise out.
fn inputs(sample: &Sample) -> Vec<f64> {
    sample.features.iter().chain(&sample.luck).map(|&input| f64::from(input)).collect()
}

/// The weights for each stage. The returns depend on them, so this goes round.
fn fit(games: &[&[Sample]], prior: &[Weights]) -> [Weights; Tuning::STAGES] {
    let count = inputs(&games[0][0]).len();
    let mut products = vec![vec![vec![0.0; count]; count]; Tuning::STAGES];
    for sample in games.iter().copied().flatten() {
        let inputs = inputs(sample);
        products[sample.stage].iter_mut().zip(&inputs).for_each(|(row, &by)| add(row, &inputs, by));
    }
    let mut weights = vec![vec![0.0; count]; Tuning::STAGES];
    let mut sums = Matrix::new();
    for pass in 0..12 {
        sums = returns(games, &weights, if pass == 0 { 1.0 } else { LAMBDA });
        for (stage, weights) in weights.iter_mut().enumerate() {
            *weights = regress(&products[stage], &sums[stage], &prior[stage].full);
        }
    }
    std::array::from_fn(|stage| {
        // An input whose column is 0 has no say in the other weights.
        for input in Weights::RUNS {
            products[stage].iter_mut().for_each(|row| row[input] = 0.0);
        }
        let Weights { full, guide } = &prior[stage];
        let guide_weights = regress(&products[stage], &sums[stage], guide);
        Weights {
            full: round(&weights[stage][..full.len()]),
            guide: round(&guide_weights[..guide.len()]),
        }
    })
}

/// For each stage, the sum of each input times the moves to come.
fn returns(games: &[&[Sample]], weights: &Matrix, lambda: f64) -> Matrix {
    let mut sums = vec![vec![0.0; weights[0].len()]; Tuning::STAGES];
    for game in games {
        let mut to_come = 0.0;
        for sample in game.iter().rev() {
            let (inputs, weights) = (inputs(sample), &weights[sample.stage]);
            let target = f64::from(sample.moves) + DISCOUNT * to_come;
            add(&mut sums[sample.stage], &inputs, target);
            let mut terms = inputs.iter().zip(weights).map(|(input, weight)| input * weight);
            let estimate: f64 = terms.by_ref().take(sample.features.len()).sum();
            to_come = (1.0 - lambda) * estimate + lambda * (target - terms.sum::<f64>());
        }
    }
    sums
}

/// Least squares, with each weight pulled toward its prior in proportion to its input's variance.
fn regress(products: &Matrix, sums: &[f64], prior: &[f32]) -> Vec<f64> {
    let (mut matrix, mut sums) = (products.clone(), sums.to_vec());
    let constant = Weights::BASELINE.end - 1;
    let samples = products[constant][constant];
    for (input, row) in matrix.iter_mut().enumerate() {
        let mean = row[constant] / samples;
        let variance = (row[input] / samples - mean * mean).max(0.0);
        let is_free = Weights::BASELINE.contains(&input);
        let pull = if is_free { 1e-6 } else { PRIOR * variance + 1e-3 * samples };
        row[input] += pull;
        sums[input] += pull * f64::from(prior.get(input).copied().unwrap_or(0.0));
    }
    solve(matrix, sums)
}

/// To four decimals, and without the baseline, which decides nothing.
fn round(weights: &[f64]) -> Vec<f32> {
    let mut weights = Vec::from_iter(weights.iter().map(|it| ((it * 1e4).round() / 1e4) as f32));
    weights[Weights::BASELINE].fill(0.0);
    weights
}

fn add(sums: &mut [f64], terms: &[f64], times: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * times);
}

/// Gauss-Jordan elimination. The diagonal is strong enough to need no pivoting.
fn solve(mut matrix: Matrix, sums: Vec<f64>) -> Vec<f64> {
    let count = sums.len();
    matrix.iter_mut().zip(sums).for_each(|(row, sum)| row.push(sum));
    for pivot in 0..count {
        let unit: Vec<f64> =
            matrix[pivot].iter().map(|entry| entry / matrix[pivot][pivot]).collect();
        for row in &mut matrix {
            let times = -row[pivot];
            add(row, &unit, times);
        }
        matrix[pivot] = unit;
    }
    matrix.iter().map(|row| row[count]).collect()
}
