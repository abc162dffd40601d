//! What the results of matches say about their pilots.

use crate::snake::GameResult;

/// One pilot's results against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Score {
    /// The games that it won.
    pub won: u64,
    /// The games that it lost.
    pub lost: u64,
    /// The games that neither won.
    pub drawn: u64,
}

impl Score {
    /// The games played.
    pub fn games(self) -> u64 {
        self.won + self.lost + self.drawn
    }

    /// Its share of the points, from 0 to 1. A draw is half a point.
    pub fn share(self) -> f64 {
        (self.won as f64 + self.drawn as f64 / 2.0) / self.games() as f64
    }

    /// The Wilson 95% confidence interval of that share.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (share, games) = (self.share(), self.games() as f64);
        let pull = Z * Z / games;
        let spread = Z * (share * (1.0 - share) / games + pull / (4.0 * games)).sqrt();
        [-spread, spread].map(|side| ((share + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

impl FromIterator<GameResult> for Score {
    fn from_iter<I: IntoIterator<Item = GameResult>>(results: I) -> Self {
        let mut score = Score::default();
        for result in results {
            match result {
                GameResult::Won => score.won += 1,
                GameResult::Lost => score.lost += 1,
                GameResult::Draw => score.drawn += 1,
            }
        }
        score
    }
}

/// Elo ratings with a mean of 1500 for pilots numbered from 0, from the first pilot's score in each
/// pair. It is the Bradley-Terry fit, with a draw added to each pair to keep a clean sweep finite.
pub fn ratings(pilots: usize, scores: &[([usize; 2], Score)]) -> Vec<f64> {
    const ROUNDS: usize = 20_000;
    let mut strengths = vec![1.0_f64; pilots];
    for pilot in (0..pilots).cycle().take(ROUNDS * pilots) {
        let (mut points, mut weight) = (0.0, 0.0);
        for &([first, second], score) in scores.iter().filter(|(pair, _)| pair.contains(&pilot)) {
            let wins = if pilot == first { score.won } else { score.lost };
            points += wins as f64 + (score.drawn + 1) as f64 / 2.0;
            weight += (score.games() + 1) as f64 / (strengths[first] + strengths[second]);
        }
        if weight > 0.0 {
            strengths[pilot] = points / weight;
        }
    }
    let elo = |strength: &f64| 400.0 * strength.log10();
    let mean = strengths.iter().map(elo).sum::<f64>() / pilots as f64;
    strengths.iter().map(|strength| 1500.0 + elo(strength) - mean).collect()
}
