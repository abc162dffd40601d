//! A pilot of your own, measured beside `five-step` on the same games.
//!
//! Run it with `cargo run --no-default-features --example custom_pilot`.

use std::sync::atomic::AtomicBool;

use pathplay::snake::{
    Board, FiveStep, Game, Grid, Heading, PathSearch, Pilot, PilotError, Player, Setup, Size,
    Start, Trial, play,
};

/// Takes the shortest way to the food, with no thought for what comes after.
#[derive(Default)]
struct Greedy {
    grid: Grid,
}

impl Pilot for Greedy {
    fn steer(&mut self, board: &Board, me: Player) -> Result<Heading, PilotError> {
        let head = board.snake(me).head();
        self.grid.load(board);
        let path = board.food().and_then(|food| self.grid.search(PathSearch::Astar, head, food));
        let to_food = path.and_then(|path| Heading::between(head, path[1]));
        let anywhere = board.exits(me).next().map(|(heading, _)| heading);
        Ok(to_food.or(anywhere).unwrap_or(Heading::Up))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size = Size::new(10, 10)?;

    let mut game = Game::new(Setup { size, seed: 7, ..Setup::default() });
    let outcome = play(&mut game, &mut [Greedy::default()])?;
    println!("one game: {outcome:?} at move {}", game.steps());

    let trial = Trial { size, start: Start::Random, seed: 0, games: 100 };
    let stop = AtomicBool::new(false);
    let greedy = trial.run(|| Ok(Greedy::default()), &stop, || {})?;
    let five_step = trial.run(|| Ok(FiveStep::default()), &stop, || {})?;
    println!("mean length: greedy {}, five-step {}", greedy.mean_length, five_step.mean_length);
    Ok(())
}
