//! Plays `ace` on one core at each effort and on large boards. A size as an argument picks its rows.

use std::time::{Duration, Instant};

use pathplay::snake::*;

/// Far from the seeds that the weights were fitted on.
const FIRST_SEED: u64 = 2_000_000;

fn main() {
    let only = std::env::args().find_map(|argument| argument.parse::<Size>().ok());
    println!(
        "board    effort  games      moves  s a game  slowest plan ms  moves a food by tenth filled"
    );
    let efforts = [(30, 1, 40), (30, 2, 20), (30, 3, 20), (30, 4, 10), (30, 5, 3)];
    for (side, level, games) in efforts.into_iter().chain([(10, 4, 200), (100, 1, 1), (100, 4, 1)])
    {
        let size = Size::new(side, side).unwrap();
        if only.is_none_or(|only| only == size) {
            measure(size, Effort::new(level).unwrap(), games);
        }
    }
}

fn measure(size: Size, effort: Effort, games: u64) {
    let (began, mut slowest, mut moves) = (Instant::now(), Duration::ZERO, [0u64; 10]);
    for seed in FIRST_SEED..FIRST_SEED + games {
        let mut game = Game::new(Setup { size, seed, start: Start::Random, ..Setup::default() });
        let mut pilot = Ace::new(effort);
        while game.outcome().is_none() {
            let planning = game.just_ate().then(Instant::now);
            let heading = pilot.steer(game.board(), Player::One).unwrap();
            slowest = slowest.max(planning.map_or(Duration::ZERO, |since| since.elapsed()));
            moves[game.board().snake(Player::One).length() * 10 / size.area()] += 1;
            game.step(&[heading]);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
    let (games, foods) = (games as f64, size.area() as f64 / 10.0);
    println!(
        "{:8} {:6} {games:6} {:10.0} {:9.3} {:16.1}  {}",
        size.to_string(),
        effort.level(),
        moves.iter().sum::<u64>() as f64 / games,
        began.elapsed().as_secs_f64() / games,
        slowest.as_secs_f64() * 1e3,
        moves.map(|moves| format!("{:.0}", moves as f64 / games / foods)).join(" "),
    );
}
