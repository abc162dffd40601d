//! Fits the weights of the `ace` pilot in self-play, and prints them as one of its `fitted` files.
//!
//! Each round plays some games, regresses the discounted moves to come on each position's features
//! (TD(λ) by least squares), and moves the weights toward the answer.

use std::collections::VecDeque;

use clap::Parser;
use pathplay::snake::{Effort, Sample, Size, Tuning};
use rayon::prelude::*;

/// How much less each later food counts.
const DISCOUNT: f64 = 0.97;
/// How far a return trusts the moves really made over the next position's estimate.
const LAMBDA: f64 = 0.8;
/// How strongly weights are pulled toward 0, against the feature's variance.
const RIDGE: f64 = 0.003;
/// The rounds whose games are kept for fitting.
const MEMORY: usize = 4;
/// The last features only say how full the board is, and are not pulled toward 0.
const BASELINE: usize = 3;

#[derive(Parser)]
struct Args {
    /// The side of the square board to play on
    #[arg(value_parser = clap::value_parser!(u16).range(8..=256))]
    side: u16,
    /// The games in each round
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The rounds of playing and fitting
    #[arg(long, default_value_t = 6)]
    rounds: u64,
    /// The tenths of the game in which to ignore the streets [default: as now]
    #[arg(long)]
    free_stages: Option<usize>,
    /// How hard to think in the games
    #[arg(long, default_value = "2")]
    effort: Effort,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut tuning =
        Tuning { side: args.side, ..Tuning::nearest(Size::new(args.side, args.side)?) };
    tuning.free_stages = args.free_stages.unwrap_or(tuning.free_stages);
    let mut memory = VecDeque::new();
    for round in 0..args.rounds {
        let seeds = (round * args.games..(round + 1) * args.games).into_par_iter();
        let games: Vec<_> = seeds.map(|seed| tuning.practise(args.effort, seed)).collect();
        let moves: f64 = games.iter().flatten().map(|sample| f64::from(sample.moves)).sum();
        eprintln!("round {}: {:.0} moves a game", round + 1, moves / args.games as f64);
        memory.push_front(games);
        memory.truncate(MEMORY);
        let games: Vec<&[Sample]> = memory.iter().flatten().map(Vec::as_slice).collect();
        for (weights, fitted) in tuning.weights.iter_mut().zip(fit(&games)) {
            weights.iter_mut().zip(fitted).for_each(|(old, new)| *old = (*old + new as f32) / 2.0);
        }
    }
    let rows = tuning.weights.map(|row| row.map(|weight| format!("{weight:.3}")).join(", "));
    println!(
        "{{\"side\": {}, \"free_stages\": {}, \"weights\": [",
        tuning.side, tuning.free_stages
    );
    println!("  [{}]\n]}}", rows.join("],\n  ["));
    Ok(())
}

/// A sample's features, then its luck. Fitting the luck too takes most of the noise out.
fn inputs(sample: &Sample) -> Vec<f64> {
    sample.features.iter().chain([&sample.bad_luck]).map(|&input| f64::from(input)).collect()
}

/// The weights of the inputs for each stage. The returns depend on them, so this goes round.
fn fit(games: &[&[Sample]]) -> Vec<Vec<f64>> {
    let count = inputs(&games[0][0]).len();
    let (constant, luck) = (count - 2, count - 1);
    let mut products = vec![vec![vec![0.0; count]; count]; Tuning::STAGES];
    for sample in games.iter().copied().flatten() {
        let inputs = inputs(sample);
        products[sample.stage].iter_mut().zip(&inputs).for_each(|(row, &by)| add(row, &inputs, by));
    }
    for matrix in &mut products {
        let samples = matrix[constant][constant];
        for (input, row) in matrix.iter_mut().enumerate() {
            let spread = row[input] - row[constant] * row[constant] / samples;
            let is_baseline = (luck - BASELINE..luck).contains(&input);
            row[input] += if is_baseline { 1e-6 } else { RIDGE * spread + 1e-3 * samples };
        }
    }

    let mut weights = vec![vec![0.0; count]; Tuning::STAGES];
    for _ in 0..12 {
        let mut sums = vec![vec![0.0; count]; Tuning::STAGES];
        for game in games {
            let mut to_come = 0.0;
            for sample in game.iter().rev() {
                let (inputs, weights) = (inputs(sample), &weights[sample.stage]);
                let target = f64::from(sample.moves) + DISCOUNT * to_come;
                add(&mut sums[sample.stage], &inputs, target);
                let estimate: f64 = (0..luck).map(|input| weights[input] * inputs[input]).sum();
                to_come =
                    (1.0 - LAMBDA) * estimate + LAMBDA * (target - weights[luck] * inputs[luck]);
            }
        }
        weights =
            products.iter().cloned().zip(sums).map(|(matrix, sums)| solve(matrix, sums)).collect();
    }
    weights
}

fn add(sums: &mut [f64], terms: &[f64], times: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * times);
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, sums: Vec<f64>) -> Vec<f64> {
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
