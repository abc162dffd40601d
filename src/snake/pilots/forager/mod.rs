//! How `ace` plays alone where it can prove nothing: among walls and portals, or with several fruits.
//!
//! It keeps a *ring*: a loop of cells, longer than the snake, that it can follow for ever. It leaves
//! the ring only by a route that ends on another one (`lasso`). While it is short, such a route
//! goes straight to the food. Later it stays on the ring, and reshapes the part that lies ahead to
//! take in more cells and to meet the food sooner (`reshape`).
//!
//! That is no promise. Food can fall where no long enough ring passes, or fill the last of the gap.

mod lasso;
mod reshape;

use std::collections::VecDeque;

use lasso::{Lasso, Walk};
use rand::SeedableRng;
use reshape::Reshaper;

use super::{Pilot, PilotError, Reason, Thinking};
use crate::snake::{Board, Cell, GameResult, Heading, Player, Track};

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// It goes straight for the food until it covers this percentage of the floor.
const DIRECT_UNTIL: usize = 30;
/// The cells by which a new ring must outrun the snake, for meals that it cannot foresee.
const SLACK: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Forager {
    /// The cells to enter before the snake lies on the ring.
    route: VecDeque<Cell>,
    /// From the cell after the route's last, or after the head, round to that cell.
    ring: VecDeque<Cell>,
    /// Whether the route still has a fruit to reach.
    is_fetching: bool,
    /// The snake's track at the next call, if the last move was played.
    expected: Option<Track>,
    score: u32,
    /// The moves since the last meal.
    hunger: usize,
    reshaper: Reshaper,
}

impl Forager {
    fn next_cell(&mut self, board: &Board, me: Player) -> Option<Cell> {
        let (snake, floor) = (board.snake(me), board.arena().floor_count());
        if self.expected != Some(snake.track()) {
            *self = Self::default();
        }
        self.hunger += 1;
        if std::mem::replace(&mut self.score, snake.score()) != snake.score() {
            (self.hunger, self.is_fetching) = (0, false);
        }
        // From the position alone, so that a seed gives the same game whatever came before it.
        let head = board.size().index(snake.head()) as u64;
        let rng = &mut Rng::seed_from_u64(snake.track().moves() << 16 | head);
        let is_exit = |cell: Cell| board.exits(me).any(|exit| exit.1 == cell);
        if !self.upcoming().next().is_some_and(is_exit) {
            self.adopt(None);
        }

        let rules = board.rules();
        let is_direct = 100 * snake.length() < DIRECT_UNTIL * floor
            || rules.quota.is_some()
            || rules.is_battlesnake()
            || self.hunger > 9 * floor;
        // A search costs in proportion to the floor, so on a large one it waits a few moves.
        let is_due = self.hunger <= 1 || self.hunger.is_multiple_of(1 + floor / 1024);
        if is_direct && !self.is_fetching && is_due {
            let slack = if self.hunger > 2 * floor { 1 } else { SLACK };
            if let Some(lasso) = Walk::fetch(board, me, slack, rng) {
                self.adopt(Some(lasso));
                self.is_fetching = true;
            }
        }
        // A route was timed for the food that lay there before this meal.
        let is_stale = self.hunger == 0 && !self.route.is_empty();
        if !self.is_fetching && (is_stale || self.ring.len() < snake.length() + 2) {
            let lasso =
                [SLACK, 2, 1].into_iter().find_map(|slack| Walk::settle(board, me, slack, rng));
            if lasso.is_some() {
                self.adopt(lasso);
            }
        }
        if let Some(cell) = self.route.pop_front() {
            return Some(cell);
        }
        if self.ring.len() <= snake.length() {
            self.adopt(None);
            return Walk::last_resort(board, me, rng);
        }
        self.is_fetching = false;
        self.reshaper.improve(&mut self.ring, board, me, self.hunger / floor, rng);
        self.ring.rotate_left(1);
        self.ring.back().copied()
    }

    fn adopt(&mut self, lasso: Option<Lasso>) {
        let Lasso { route, ring } = lasso.unwrap_or_default();
        (self.route, self.ring, self.is_fetching) = (route.into(), ring.into(), false);
    }

    fn upcoming(&self) -> impl Iterator<Item = Cell> {
        self.route.iter().chain(&self.ring).copied()
    }
}

impl Pilot for Forager {
    fn steer(&mut self, board: &Board, me: Player) -> Result<Heading, PilotError> {
        let snake = board.snake(me);
        let cell = self.next_cell(board, me);
        let heading = cell.and_then(|cell| board.arena().heading_between(snake.head(), cell));
        let heading = heading.or(snake.heading()).unwrap_or(Heading::Right);
        self.expected = Some(snake.track().then(heading));
        Ok(heading)
    }

    fn thinking(&self, board: &Board, me: Player) -> Thinking {
        let snake = board.snake(me);
        let is_made =
            |&(heading, _): &(Heading, Cell)| Some(snake.track().then(heading)) == self.expected;
        let first = board.exits(me).find(is_made).map(|(_, cell)| cell);
        let mut plan = Vec::from_iter(first.into_iter().chain(self.upcoming()));
        plan.truncate(plan.iter().position(|&cell| board.has_fruit(cell)).map_or(1, |at| at + 1));
        // The ring at the end of a dash for food is only a check, and is seldom followed.
        let reserve =
            if self.is_fetching { Vec::new() } else { self.ring.iter().copied().collect() };
        Thinking {
            plan,
            reserve,
            reason: Some(Reason::Unproven),
            guaranteed: Some(false),
            ..Thinking::default()
        }
    }

    fn finish(&mut self, _result: GameResult) {
        *self = Self::default();
    }
}
