//! Draws the seed of a round that was given none.

use crate::snake::{Game, Players, Variant};

/// Rivals get the fairest of this many seeds.
const DRAWS: usize = 32;

pub(super) fn draw_seed(variant: &Variant) -> u64 {
    // Short enough to type again.
    let draw = || u64::from(rand::random::<u32>());
    if variant.players == Players::One {
        return draw();
    }
    let seeds = std::iter::repeat_with(draw).take(DRAWS);
    seeds.min_by_key(|&seed| head_start(&Game::of(variant, seed))).expect("there is a draw")
}

/// How many moves nearer to food the best placed snake begins than the worst placed.
fn head_start(game: &Game) -> u32 {
    let board = game.board();
    let distances = board
        .snakes()
        .iter()
        .filter_map(|snake| board.foods().iter().map(|&food| snake.head().distance(food)).min());
    distances.clone().max().unwrap_or(0) - distances.min().unwrap_or(0)
}
