//! Finds a route that ends on a ring, counting on the tail to leave as the head goes.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Rng;
use crate::snake::{Board, Cell, Heading, Player};

/// The fruits that are tried, nearest first, and the searches for a ring after each.
const FRUITS_TRIED: usize = 4;
const TRIES: usize = 3;

/// A route, and the ring that the snake lies on at the end of it, with its head last.
#[derive(Default)]
pub(super) struct Lasso {
    pub route: Vec<Cell>,
    pub ring: Vec<Cell>,
}

/// A snake's body, and moves that it might make.
#[derive(Clone)]
pub(super) struct Walk<'a> {
    board: &'a Board,
    /// The body from its tail, and then the moves.
    cells: Vec<Cell>,
    body: usize,
    /// By cell, one more than its last place in `cells`, or 0.
    stamps: Vec<usize>,
    /// No cell appears twice in `cells` from this place on.
    simple_from: usize,
    /// With the meals on the way.
    length: usize,
}

impl<'a> Walk<'a> {
    /// A short route to a fruit, and on from there to a ring with that much slack.
    pub fn fetch(board: &Board, me: Player, slack: usize, rng: &mut Rng) -> Option<Lasso> {
        let (start, snake, rules) = (Walk::new(board, me), board.snake(me), board.rules());
        let is_last_food = rules.quota.is_some_and(|quota| snake.eaten() + 1 >= quota.get());
        // As in a maze without loops, where waiting would bring nothing better.
        let is_all_fatal =
            board.fruits().all(|cell| board.arena().is_trap(cell, snake.length() + 1));
        start.routes_to_fruit(rng).into_iter().find_map(|route| {
            let (mut walk, food) = (start.clone(), route[route.len() - 1]);
            route.iter().for_each(|&cell| walk.push(cell));
            let wins =
                is_last_food && board.foods().contains(&food) || board.free_cells().len() == 1;
            let is_last_chance =
                rules.is_battlesnake() && usize::from(snake.health()) <= route.len() + 2;
            let lasso = (0..TRIES).find_map(|_| walk.clone().close(slack, rng).ok());
            lasso.or((wins || is_last_chance || is_all_fatal)
                .then_some(Lasso { route, ring: Vec::new() }))
        })
    }

    /// Any route to a ring with that much slack.
    pub fn settle(board: &Board, me: Player, slack: usize, rng: &mut Rng) -> Option<Lasso> {
        (0..TRIES).find_map(|_| Walk::new(board, me).close(slack, rng).ok())
    }

    /// With no ring to be found, the exit that begins the longest walk.
    pub fn last_resort(board: &Board, me: Player, rng: &mut Rng) -> Option<Cell> {
        let exits = board.exits(me).map(|(_, cell)| cell);
        exits.max_by_key(|&cell| {
            let mut walk = Walk::new(board, me);
            walk.push(cell);
            walk.close(1, rng).err().unwrap_or(usize::MAX)
        })
    }

    fn new(board: &'a Board, me: Player) -> Self {
        let snake = board.snake(me);
        let mut cells = Vec::from_iter(snake.segments());
        cells.reverse();
        let mut stamps = vec![0; board.size().area()];
        for (place, &cell) in cells.iter().enumerate() {
            stamps[board.size().index(cell)] = place + 1;
        }
        let (body, length) = (cells.len(), cells.len());
        Walk { board, cells, body, stamps, simple_from: snake.growth(), length }
    }

    fn stamp(&self, cell: Cell) -> usize {
        self.stamps[self.board.size().index(cell)]
    }

    fn head(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    fn push(&mut self, cell: Cell) {
        self.length += usize::from(self.stamp(cell) == 0 && self.board.has_fruit(cell));
        self.simple_from = self.simple_from.max(self.stamp(cell));
        self.cells.push(cell);
        self.stamps[self.board.size().index(cell)] = self.cells.len();
    }

    /// Shortest routes to the nearest fruits, none of which passes another. A bonus that can be
    /// reached in time comes first.
    fn routes_to_fruit(&self, rng: &mut Rng) -> Vec<Vec<Cell>> {
        let (board, head) = (self.board, self.head());
        let index = |cell| board.size().index(cell);
        let mut ways = Heading::ALL;
        ways.shuffle(rng);
        let (mut came_from, mut routes) = (vec![None; board.size().area()], Vec::new());
        let mut queue = VecDeque::from([(head, 0)]);
        let wanted = if board.bonus().is_some() { usize::MAX } else { FRUITS_TRIED };
        while let Some((cell, moves)) = queue.pop_front()
            && routes.len() < wanted.min(board.fruits().count())
        {
            if board.has_fruit(cell) {
                let back = std::iter::successors(Some(cell), |&cell| came_from[index(cell)]);
                let mut route = Vec::from_iter(back.take(moves));
                route.reverse();
                match board.bonus().filter(|bonus| bonus.cell == cell) {
                    Some(bonus) if moves <= bonus.moves_left as usize => routes.insert(0, route),
                    Some(_) => {}
                    None => routes.push(route),
                }
                continue;
            }
            for next in ways.into_iter().filter_map(|way| board.arena().neighbour(cell, way)) {
                if next != head && self.stamp(next) <= moves && came_from[index(next)].is_none() {
                    came_from[index(next)] = Some(cell);
                    queue.push_back((next, moves + 1));
                }
            }
        }
        routes.truncate(FRUITS_TRIED);
        routes
    }

    /// Goes on, depth first and hugging what is in the way, until it can step on to its own track
    /// at least `slack` cells behind its tail. Failing that, gives the most moves that it made.
    fn close(mut self, slack: usize, rng: &mut Rng) -> Result<Lasso, usize> {
        let (board, arena, first) = (self.board, self.board.arena(), self.cells.len());
        let mut is_tried = vec![false; board.size().area()];
        let (mut most, mut old_stamps) = (0, Vec::new());
        loop {
            let near = arena.neighbours(self.head()).map(|(_, cell)| self.stamp(cell));
            let closes = |&stamp: &usize| {
                stamp > self.simple_from && self.cells.len() + 1 >= stamp + self.length + slack
            };
            if let Some(stamp) = near.filter(closes).min() {
                let (route, ring) = (&self.cells[self.body..], &self.cells[stamp - 1..]);
                return Ok(Lasso { route: route.to_vec(), ring: ring.to_vec() });
            }
            let is_open = |cell: &Cell| {
                let stamp = self.stamp(*cell);
                let is_left = stamp == 0 || stamp + self.length + slack <= self.cells.len() + 1;
                is_left && !is_tried[board.size().index(*cell)]
            };
            let open = |cell| arena.neighbours(cell).map(|(_, next)| next).filter(is_open);
            let next = open(self.head())
                .min_by_key(|&cell| 2 * open(cell).count() + rng.random_range(0..4));
            if let Some(cell) = next {
                is_tried[board.size().index(cell)] = true;
                old_stamps.push((self.stamp(cell), self.simple_from, self.length));
                self.push(cell);
                most = most.max(self.cells.len() - first);
            } else {
                let (stamp, simple_from, length) = old_stamps.pop().ok_or(most)?;
                let index = board.size().index(self.head());
                self.stamps[index] = stamp;
                self.cells.pop();
                (self.simple_from, self.length) = (simple_from, length);
            }
        }
    }
}
