//! Fits the weights that `ace` uses under `battlesnake` rules, and prints them as its JSON file.
//!
//! Each round plays some games against itself, and moves the weights so that each position's odds
//! of winning agree with those of the positions after it (TD(λ) on a logistic model).

use clap::Parser;
use pathplay::snake::*;
use rayon::prelude::*;

/// How far a target trusts the rest of the game over the next position's estimate.
const LAMBDA: f32 = 0.9;
const PASSES: usize = 12;
const FIRST_RATE: f32 = 0.004;

#[derive(Parser)]
struct Args {
    /// The games in each round
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The rounds of playing and fitting
    #[arg(long, default_value_t = 3)]
    rounds: u64,
    /// The positions searched for each move of those games
    #[arg(long, default_value_t = 400)]
    positions: u64,
}

/// Each position as the first snake measured it, and that snake's points.
struct PracticeGame {
    positions: Vec<(f32, DuelFeatures)>,
    points: f32,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut tuning = DuelTuning::built_in(RuleSet::Battlesnake).clone();
    for round in 0..args.rounds {
        let seeds = (round * args.games..(round + 1) * args.games).into_par_iter();
        let games = seeds.map(|seed| practise(&tuning, args.positions, seed));
        let games: Vec<_> = games.collect::<anyhow::Result<_>>()?;
        for pass in 1..=PASSES {
            games.iter().for_each(|game| learn(&mut tuning, game, FIRST_RATE / pass as f32));
        }
        eprintln!("round {} of {}", round + 1, args.rounds);
    }
    let [early, late] =
        [tuning.early, tuning.late].map(|row| row.map(|weight| format!("{weight:.3}")).join(", "));
    println!("{{\n  \"draw\": {},", tuning.draw);
    println!("  \"early\": [{early}],\n  \"late\": [{late}]\n}}");
    Ok(())
}

fn practise(tuning: &DuelTuning, positions: u64, seed: u64) -> anyhow::Result<PracticeGame> {
    let (arena, rules) = (Arena::open(Size::new(11, 11)?), RuleSet::Battlesnake.into());
    let variant = Variant { arena, rules, start: Start::Random, players: Players::Two };
    let mut pilot = Duellist::default();
    pilot.positions = positions;
    pilot.tuning = Some(tuning.clone());
    let (mut game, mut positions) = (Game::of(&variant, seed), Vec::new());
    let outcome = play_observed(&mut game, &mut [pilot.clone(), pilot], |_, game| {
        if game.outcome().is_none() {
            positions.push(Duellist::measure(game.board(), Player::One));
        }
        anyhow::Ok(())
    })?;
    let points = match outcome.result_for(Player::One) {
        GameResult::Won => 1.0,
        GameResult::Draw => 0.5,
        GameResult::Lost => 0.0,
    };
    Ok(PracticeGame { positions, points })
}

fn learn(tuning: &mut DuelTuning, game: &PracticeGame, rate: f32) {
    let mut target = game.points;
    for (progress, features) in game.positions.iter().rev() {
        let terms = features.iter().zip(tuning.blend(*progress));
        let odds: f32 = terms.map(|(feature, weight)| feature * weight).sum();
        let estimate = 1.0 / (1.0 + (-odds).exp());
        for (index, feature) in features.iter().enumerate() {
            let change = rate * (target - estimate) * feature;
            tuning.early[index] += change * (1.0 - progress);
            tuning.late[index] += change * progress;
        }
        target = LAMBDA * target + (1.0 - LAMBDA) * estimate;
    }
}
