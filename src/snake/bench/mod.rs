//! Measures a pilot over many games, on all the threads of the current `rayon` pool.

mod plot;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

pub use plot::plot;

use super::{
    Game, Pilot, PilotError, Player, Players, Series, Setup, Size, Start, Variant, play_observed,
};

/// A [`Series`] of classic games on an open board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The board.
    pub size: Size,
    /// Where the snake begins.
    pub start: Start,
    /// The first game's seed.
    pub seed: u64,
    /// How many games there are.
    pub games: u64,
}

/// How a pilot did in a [`Trial`]. Only `seconds` depends on the number of threads.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Summary {
    /// The games played.
    pub games: u64,
    /// The games in which it filled the board.
    pub won: u64,
    /// The mean number of moves in the games it won, if there are any.
    pub mean_steps: Option<f64>,
    /// Their sample standard deviation; 0 for a single game.
    pub sd_steps: Option<f64>,
    /// The mean final length over all games.
    pub mean_length: f64,
    /// The time the whole trial took, by the clock.
    pub seconds: f64,
    /// The seeds of the games that crashed or stalled, in order.
    pub lost_seeds: Vec<u64>,
    /// How many of those ended by each [cause](super::Cause::name), or as `all-but-one`.
    pub endings: BTreeMap<&'static str, u64>,
    /// The crashes among them, short of `all-but-one`, in which a safe move existed.
    pub avoidable: u64,
    /// Each length reached, with the moves it takes to get there: the sum of the mean moves for
    /// each food on the way, over the games that ate that food.
    #[serde(skip)]
    pub growth: Vec<(usize, f64)>,
}

/// Why a [`Trial`] ended early, with what it had found by then.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{cause}", seed.map(|seed| format!("with seed {seed}, ")).unwrap_or_default())]
pub struct TrialError {
    /// What went wrong.
    pub cause: PilotError,
    /// The game that it went wrong in, unless the pilot could not be built.
    pub seed: Option<u64>,
    /// The games that were finished, if any were.
    pub finished: Option<Box<Summary>>,
}

/// What one thread saw. It holds whole numbers, so that the order of adding cannot matter.
struct Tally {
    won_steps: Vec<u64>,
    lost_seeds: Vec<u64>,
    endings: BTreeMap<&'static str, u64>,
    avoidable: u64,
    total_length: u64,
    /// By the length reached: how many games got there, and the moves since their previous food.
    meals: Vec<(u64, u64)>,
}

impl Trial {
    /// Plays every game, as [`Series::measure`] does.
    pub fn run<P: Pilot>(
        &self,
        build: impl Fn() -> Result<P, PilotError> + Sync,
        stop: &AtomicBool,
        on_game: impl Fn() + Sync,
    ) -> Result<Summary, TrialError> {
        let series =
            Series { variant: self.setup(self.seed).into(), seed: self.seed, games: self.games };
        series.measure(build, stop, on_game)
    }

    /// The game with that seed.
    pub fn setup(&self, seed: u64) -> Setup {
        Setup { size: self.size, start: self.start, seed, players: Players::One }
    }
}

impl Series {
    /// Plays every game with one snake and a pilot from `build` on each thread, and calls `on_game`
    /// after each.
    ///
    /// Setting `stop` ends it with an error. A pilot that fails sets it too.
    pub fn measure<P: Pilot>(
        &self,
        build: impl Fn() -> Result<P, PilotError> + Sync,
        stop: &AtomicBool,
        on_game: impl Fn() + Sync,
    ) -> Result<Summary, TrialError> {
        let (began, size) = (Instant::now(), self.variant.arena.size());
        let variant = Variant { players: Players::One, ..self.variant.clone() };
        let play = |(pilot, tally): &mut (Option<P>, Tally), number: u64| {
            let seed = self.seed.wrapping_add(number);
            if pilot.is_none() {
                *pilot = Some(build().map_err(|cause| (cause, None))?);
            }
            let played = tally.play(Game::of(&variant, seed), pilot.as_mut_slice(), stop);
            played.map(|()| on_game()).map_err(|cause| (cause, Some(seed)))
        };
        let (states, failure) = self.share(|| (None, Tally::new(size)), play, stop);
        let tally = states.into_iter().map(|(_, tally)| tally).fold(Tally::new(size), Tally::merge);
        let summary = tally.summary(began.elapsed().as_secs_f64());
        match failure {
            None => Ok(summary),
            Some((cause, seed)) => {
                let finished = (summary.games > 0).then(|| Box::new(summary));
                Err(TrialError { cause, seed, finished })
            }
        }
    }
}

impl Tally {
    fn new(size: Size) -> Tally {
        // Under `battlesnake` a stacked snake can be a little longer than its cells.
        let meals = vec![(0, 0); size.area() + 4];
        Tally {
            won_steps: Vec::new(),
            lost_seeds: Vec::new(),
            endings: BTreeMap::new(),
            avoidable: 0,
            total_length: 0,
            meals,
        }
    }

    fn play(
        &mut self,
        mut game: Game,
        pilot: &mut [impl Pilot],
        stop: &AtomicBool,
    ) -> Result<(), PilotError> {
        let length = |game: &Game| game.board().snake(Player::One).length();
        let mut last_meal = 0;
        self.meals[length(&game)].0 += 1;
        play_observed(&mut game, pilot, |_, game| {
            if game.just_ate() {
                let (count, moves) = &mut self.meals[length(game)];
                (*count, *moves) = (*count + 1, *moves + game.steps() - last_meal);
                last_meal = game.steps();
            }
            if stop.load(Relaxed) { Err(PilotError::new("the trial was stopped")) } else { Ok(()) }
        })?;
        match game.loss(Player::One) {
            None => self.won_steps.push(game.steps()),
            Some(loss) => {
                self.lost_seeds.push(game.setup().seed);
                let ending = if game.is_all_but_one() { "all-but-one" } else { loss.cause.name() };
                *self.endings.entry(ending).or_default() += 1;
                let is_short = game.has_crashed(Player::One) && !game.is_all_but_one();
                self.avoidable += u64::from(is_short && loss.had_safe_move);
            }
        }
        self.total_length += length(&game) as u64;
        Ok(())
    }

    fn merge(mut self, other: Tally) -> Tally {
        self.won_steps.extend(other.won_steps);
        self.lost_seeds.extend(other.lost_seeds);
        for (ending, count) in other.endings {
            *self.endings.entry(ending).or_default() += count;
        }
        self.avoidable += other.avoidable;
        self.total_length += other.total_length;
        for (sum, (count, moves)) in self.meals.iter_mut().zip(other.meals) {
            *sum = (sum.0 + count, sum.1 + moves);
        }
        self
    }

    fn summary(mut self, seconds: f64) -> Summary {
        let games = (self.won_steps.len() + self.lost_seeds.len()) as u64;
        self.won_steps.sort_unstable();
        self.lost_seeds.sort_unstable();
        let (won, steps) = (self.won_steps.len() as f64, &self.won_steps);
        let mean_steps = (won > 0.0).then(|| steps.iter().sum::<u64>() as f64 / won);
        let sd_steps = mean_steps.map(|mean| {
            let squares: f64 = steps.iter().map(|&steps| (steps as f64 - mean).powi(2)).sum();
            (squares / (won - 1.0).max(1.0)).sqrt()
        });
        let reached = self.meals.iter().enumerate().filter(|(_, (count, _))| *count > 0);
        let growth = reached.scan(0.0, |total, (length, &(count, moves))| {
            *total += moves as f64 / count as f64;
            Some((length, *total))
        });
        Summary {
            games,
            won: steps.len() as u64,
            mean_steps,
            sd_steps,
            mean_length: self.total_length as f64 / games as f64,
            seconds,
            growth: growth.collect(),
            lost_seeds: self.lost_seeds,
            endings: self.endings,
            avoidable: self.avoidable,
        }
    }
}
