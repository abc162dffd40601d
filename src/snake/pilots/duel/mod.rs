//! How `ace` plays against rivals: a search of everyone's moves, and a judgement of who has the room.
//!
//! Nothing is proved here. Effort is counted in positions,
//! so a seed gives the same game on any machine unless a deadline cuts a search short.

mod bits;
mod ground;
mod judgement;
mod position;
mod route;
mod search;
mod territory;

use std::time::Instant;

use bits::{Bits, Words};
pub use judgement::{DuelFeatures, DuelTuning};
use position::{MAX_TURNS, World};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use search::{Prospect, Search};

use super::{Effort, Pilot, PilotError, Reason, Thinking};
use crate::snake::{Board, Cell, GameResult, Heading, Player};

/// By effort, the positions in a search on a board of up to 128 cells. The lowest makes none.
const POSITIONS: [u64; 5] = [0, 240, 4_000, 40_000, 160_000];
/// A classic game runs for thousands of moves, so each gets this many times fewer.
const CLASSIC_THRIFT: u64 = 4;

/// Calls a function with the smallest set that holds the board's cells, and the fewest seats.
macro_rules! sized {
    ($board:expr, $function:ident($($argument:expr),*)) => {
        match $board.survivors().count() {
            ..=2 => sized!($board, 2, $function($($argument),*)),
            _ => sized!($board, 4, $function($($argument),*)),
        }
    };
    ($board:expr, $seats:literal, $function:ident($($argument:expr),*)) => {
        match ($board.size().area(), $board.size().width()) {
            (..=128, ..64) => $function::<u128, $seats>($($argument),*),
            (..=384, ..64) => $function::<Words<6>, $seats>($($argument),*),
            (..=1024, ..64) => $function::<Words<16>, $seats>($($argument),*),
            (..=6400, _) => $function::<Words<100>, $seats>($($argument),*),
            _ => $function::<Words<1024>, $seats>($($argument),*),
        }
    };
}

/// The search that [`Ace`](super::Ace) uses while it has a rival, with its settings open.
#[derive(Clone, Debug)]
pub struct Duellist {
    /// The positions in each search on a board of up to 128 cells. A larger board gets fewer, since
    /// each costs more, and so does a classic game. With none it heads for the food and sees no danger.
    pub positions: u64,
    /// A judgement in place of the built-in one.
    pub tuning: Option<DuelTuning>,
    deadline: Option<Instant>,
    last: Option<Decision>,
    /// The oldest food, and the moves for which it has lain there.
    uneaten: (Option<Cell>, usize),
}

#[derive(Clone, Debug)]
struct Decision {
    /// By [`Player::index`].
    lines: Vec<Vec<Cell>>,
    reason: Reason,
}

impl Duellist {
    /// The search at that effort.
    pub fn new(effort: Effort) -> Self {
        let positions = POSITIONS[usize::from(effort.level()) - 1];
        Duellist { positions, tuning: None, deadline: None, last: None, uneaten: (None, 0) }
    }

    /// How far on the game is, from 0 to 1, and the features of `me` less those of its nearest rival.
    pub fn measure(board: &Board, me: Player) -> (f32, DuelFeatures) {
        sized!(board, measure(board, me))
    }

    /// The positions that `turns` turns can lead to, if no snake runs into anything while it has an
    /// [exit](Board::exits) and no new food comes. It makes every move as a search would.
    pub fn count_positions(board: &Board, turns: u8) -> u64 {
        sized!(board, count_positions(board, turns))
    }

    /// The way to the food. Two snakes can bar each other's way for ever, so when the food has lain
    /// long it sometimes goes somewhere else first, and comes back from another side.
    fn errand(&self, board: &Board, me: Player) -> Vec<Cell> {
        let size = board.size();
        let span = usize::from(size.width() + size.height());
        let (round, moves) = (self.uneaten.1 / (2 * span), self.uneaten.1 % (2 * span));
        if round == 0 || moves > span / 2 {
            return route::shortest(board, me, |cell| board.has_fruit(cell));
        }
        let elsewhere = Rng::seed_from_u64(round as u64).random_range(0..size.area() as u32);
        route::shortest(board, me, |cell| size.index(cell) as u32 == elsewhere)
    }
}

impl Default for Duellist {
    fn default() -> Self {
        Self::new(Effort::default())
    }
}

impl Pilot for Duellist {
    fn steer(&mut self, board: &Board, me: Player) -> Result<Heading, PilotError> {
        let moves = if self.uneaten.0 == board.food() { self.uneaten.1 + 1 } else { 0 };
        self.uneaten = (board.food(), moves);
        let decision = if self.positions == 0 || board.rivals(me).next().is_none() {
            let mut lines = vec![Vec::new(); board.snakes().len()];
            lines[me.index()] = route::shortest(board, me, |cell| board.has_fruit(cell));
            Decision { lines, reason: Reason::Planned }
        } else {
            sized!(board, decide(self, board, me))
        };
        let (snake, next) = (board.snake(me), decision.lines[me.index()].first().copied());
        self.last = Some(decision);
        let heading = next.and_then(|cell| board.arena().heading_between(snake.head(), cell));
        Ok(heading.or(snake.heading()).unwrap_or(Heading::Up))
    }

    fn thinking(&self, board: &Board, me: Player) -> Thinking {
        let Some(Decision { lines, reason }) = self.last.clone() else {
            return Thinking::default();
        };
        let plan = lines.get(me.index()).cloned().unwrap_or_default();
        let territory = sized!(board, territories(board, me));
        Thinking { plan, territory, lines, reason: Some(reason), ..Thinking::default() }
    }

    fn set_deadline(&mut self, deadline: Option<Instant>) {
        self.deadline = deadline;
    }

    fn finish(&mut self, _result: GameResult) {
        self.uneaten = (None, 0);
    }
}

/// The searching snake, and then its rivals from the nearest.
fn seats(board: &Board, me: Player) -> Vec<Player> {
    let head = |player| board.snake(player).head();
    let mut seats = Vec::from_iter(board.rivals(me).map(|(player, _)| player));
    seats.sort_by_key(|&player| head(player).distance(head(me)));
    seats.insert(0, me);
    seats
}

/// Turns cell numbers by seat into cells by player.
fn by_player<Cells: IntoIterator<Item = u32>>(
    board: &Board,
    seats: &[Player],
    numbers: impl IntoIterator<Item = Cells>,
) -> Vec<Vec<Cell>> {
    let width = u32::from(board.size().width());
    let cell = |number: u32| Cell { x: (number % width) as u16, y: (number / width) as u16 };
    let mut cells = vec![Vec::new(); board.snakes().len()];
    for (player, numbers) in seats.iter().zip(numbers) {
        cells[player.index()] = numbers.into_iter().map(cell).collect();
    }
    cells
}

fn decide<B: Bits, const S: usize>(pilot: &Duellist, board: &Board, me: Player) -> Decision {
    let seats = seats(board, me);
    let (world, root) = World::<B, S>::new(board, &seats);
    let tuning = pilot.tuning.as_ref().unwrap_or(DuelTuning::built_in(board.rules().set));
    let weights = tuning.blend(judgement::progress(&world, &root));
    let budget = pilot.positions * size_of::<u128>() as u64 / size_of::<B>() as u64;
    let is_classic = !board.rules().is_battlesnake();
    let budget = if is_classic { budget / CLASSIC_THRIFT } else { budget };
    let mut search = Search::new(world, weights, tuning.draw, budget, pilot.deadline);
    // The search expects a rival to take any food that it is nearer to. Without hunger it need not,
    // so a step toward the food is worth something whoever is nearer.
    if is_classic && let Some(&cell) = pilot.errand(board, me).first() {
        search.favour(board.size().index(cell) as u32, judgement::appetite(&root, &weights));
    }
    let (first, turns, prospect) = search.run(&root);
    let reason = match prospect {
        Prospect::Open => Reason::BestLine,
        Prospect::Won => Reason::ForcedWin,
        Prospect::Lost => Reason::Cornered,
    };
    Decision { lines: by_player(board, &seats, search.expected_lines(&root, first, turns)), reason }
}

fn territories<B: Bits, const S: usize>(board: &Board, me: Player) -> Vec<Vec<Cell>> {
    let seats = seats(board, me);
    let (world, root) = World::<B, S>::new(board, &seats);
    let parts = territory::divide(&world, &root);
    by_player(board, &seats, parts.map(|part| (part.cells & root.free).cells()))
}

fn measure<B: Bits, const S: usize>(board: &Board, me: Player) -> (f32, DuelFeatures) {
    let (world, root) = World::<B, S>::new(board, &seats(board, me));
    let features = judgement::features(&world, &root);
    let lead = std::array::from_fn(|index| features[0][index] - features[1][index]);
    (judgement::progress(&world, &root), lead)
}

fn count_positions<B: Bits, const S: usize>(board: &Board, turns: u8) -> u64 {
    let seats = Vec::from_iter(board.survivors().map(|(player, _)| player));
    let (mut world, root) = World::<B, S>::new(board, &seats);
    world.count(&root, u32::from(turns).min(MAX_TURNS as u32))
}
