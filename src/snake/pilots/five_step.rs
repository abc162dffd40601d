//! The `five-step` pilot, which eats only when it could still reach its tail afterwards.
//!
//! For every move:
//!
//! 1. Find the shortest path from the head to the food.
//! 2. Let a copy of the snake follow it and eat.
//! 3. If the copy has a path from its head to its tail, take the first step toward the food.
//! 4. Otherwise, if the real snake has one, take the first step of the longest path to its tail.
//! 5. Otherwise step to the free neighbour farthest from the food.
//!
//! It has no safety argument: food can land on the only way out, and step 4 can repeat for ever.

use super::{Pilot, PilotError, Reason, Thinking};
use crate::snake::{Board, Cell, Grid, Heading, PathSearch, Player, Size, Track};

/// A* to the food, a trial by a copy of the snake, and the longest path to the tail.
#[derive(Clone, Debug, Default)]
pub struct FiveStep {
    grid: Grid,
    /// The last path to the food, head first.
    to_food: Vec<Cell>,
    /// What is left of a path that passed step 3. It leads to the same copy, so would pass again.
    passed: Vec<Cell>,
    /// Whether the snake is known to have a path to its tail, having moved along one.
    reaches_tail: bool,
    /// Set when the grid holds a lone snake on open floor, so that its next move is quick to copy.
    loaded: Option<Loaded>,
}

/// What the grid held at the last move.
#[derive(Clone, Copy, Debug)]
struct Loaded {
    size: Size,
    tail: Cell,
    /// The snake's track and length at the next call, if that move was played and ate nothing.
    expected: (Track, usize),
}

impl FiveStep {
    /// The cell to enter, if any is free, and the step that chose it.
    fn decide(&mut self, board: &Board, me: Player) -> (Option<Cell>, Reason) {
        if self.find_food(board, me) && (self.to_food == self.passed || self.try_copy(board, me)) {
            self.reaches_tail = false;
            return (Some(self.to_food[1]), Reason::SafeFood);
        }
        if let Some(cell) = self.toward_tail(board, me) {
            return (Some(cell), Reason::FollowTail);
        }
        let from_food = |cell: Cell| board.nearest_food(me).map(|food| cell.distance(food));
        let exits = board.exits(me).map(|(_, cell)| cell);
        (exits.max_by_key(|&cell| (!board.is_contested(cell, me), from_food(cell))), Reason::Flee)
    }

    /// Step 1.
    fn find_food(&mut self, board: &Board, me: Player) -> bool {
        let Some(food) = board.nearest_food(me) else { return false };
        let Some(path) = self.grid.search(PathSearch::Astar, board.snake(me).head(), food) else {
            return false;
        };
        path.clone_into(&mut self.to_food);
        !board.is_contested(path[1], me)
    }

    /// Step 2: leaves the copy on the grid in place of the snake, and gives its head and tail.
    fn eat_in_copy(&mut self, board: &Board, me: Player) -> (Cell, Cell) {
        let (snake, moves) = (board.snake(me), &self.to_food[1..]);
        moves.iter().for_each(|&cell| self.grid.set_wall(cell, true));
        // The tail follows on every move but the one that eats.
        let mut from_tail = snake.cells().rev().chain(moves.iter().copied());
        from_tail.by_ref().take(moves.len() - 1).for_each(|cell| self.grid.set_wall(cell, false));
        (moves[moves.len() - 1], from_tail.next().expect("the copy is longer than the snake"))
    }

    /// Steps 2 and 3, after which the snake is back on the grid.
    fn try_copy(&mut self, board: &Board, me: Player) -> bool {
        let fills_board = board.free_cells().len() == 1;
        let (head, tail) = self.eat_in_copy(board, me);
        // Step 3 asks only whether there is a path, which A* answers soonest.
        let is_safe = fills_board || self.grid.detour(PathSearch::Astar, head, tail).is_some();
        let moves = &self.to_food[1..];
        moves.iter().for_each(|&cell| self.grid.set_wall(cell, false));
        let left = board.snake(me).cells().rev().take(moves.len() - 1);
        left.for_each(|cell| self.grid.set_wall(cell, true));
        if is_safe {
            self.passed.clone_from(&self.to_food);
        }
        is_safe
    }

    /// Step 4. The longest path begins with the farthest neighbour that has any path to the tail, and
    /// of equals the last here, so the rest of it need not be found.
    fn toward_tail(&mut self, board: &Board, me: Player) -> Option<Cell> {
        let (head, tail) = (board.snake(me).head(), board.snake(me).tail());
        let mut exits =
            [Heading::Left, Heading::Right, Heading::Up, Heading::Down].map(|heading| {
                let cell = board.size().neighbour(head, heading);
                cell.filter(|&cell| {
                    head != tail && board.is_free(cell) && !board.is_contested(cell, me)
                })
            });
        exits.sort_by_key(|exit| exit.map(|cell| cell.distance(tail)));
        let mut exits = exits.into_iter().rev().flatten();
        if self.reaches_tail && are_joined(board, head, exits.clone()) {
            return exits.next();
        }
        let next = exits.find(|&cell| self.grid.search(PathSearch::Astar, cell, tail).is_some());
        self.reaches_tail = next.is_some();
        next
    }

    /// Puts the board on the grid, walling off the moves that could meet the rival's head.
    fn load(&mut self, board: &Board, me: Player) {
        let snake = board.snake(me);
        if let Some(Loaded { size, tail, expected }) = self.loaded
            && (size, expected) == (board.size(), (snake.track(), snake.length()))
            && is_alone_on_floor(board)
        {
            self.grid.set_wall(tail, false);
            self.grid.set_wall(snake.head(), true);
            if self.passed.get(1) == Some(&snake.head()) {
                self.passed.remove(0);
            } else {
                self.passed.clear();
            }
            return;
        }
        self.passed.clear();
        self.reaches_tail = false;
        self.grid.load(board);
        for (_, cell) in board.exits(me).filter(|&(_, cell)| board.is_contested(cell, me)) {
            self.grid.set_wall(cell, true);
        }
    }
}

/// Whether free cells at the head's corners join all its exits, of which it has at most three.
fn are_joined(board: &Board, head: Cell, exits: impl Iterator<Item = Cell> + Clone) -> bool {
    let upright = exits.clone().filter(|exit| exit.x == head.x);
    let corners = exits
        .clone()
        .filter(|exit| exit.y == head.y)
        .flat_map(|level| upright.clone().map(move |upright| Cell { x: level.x, y: upright.y }));
    corners.filter(|&corner| board.is_free(corner)).count() + 1 == exits.clone().count()
}

fn is_alone_on_floor(board: &Board) -> bool {
    board.snakes().len() == 1 && board.arena().is_all_floor() && !board.rules().is_battlesnake()
}

impl Pilot for FiveStep {
    fn steer(&mut self, board: &Board, me: Player) -> Result<Heading, PilotError> {
        let snake = board.snake(me);
        self.load(board, me);
        let mut exits = board.exits(me).map(|(_, cell)| cell);
        let cell = match (exits.next(), exits.next()) {
            (only, None) => only,
            _ => self.decide(board, me).0,
        };
        let heading = cell.and_then(|cell| board.arena().heading_between(snake.head(), cell));
        let heading = heading.or(snake.heading()).unwrap_or(Heading::Right);
        let expected = (snake.track().then(heading), snake.length());
        let is_safe_move = cell.is_some() && is_alone_on_floor(board);
        self.loaded =
            is_safe_move.then_some(Loaded { size: board.size(), tail: snake.tail(), expected });
        Ok(heading)
    }

    /// A move depends on the board alone, so this works it out again and keeps the working.
    fn thinking(&self, board: &Board, me: Player) -> Thinking {
        let mut pilot = FiveStep::default();
        pilot.load(board, me);
        let (next, reason) = pilot.decide(board, me);
        pilot.find_food(board, me);
        let scanned = pilot.grid.scanned().to_vec();
        let (plan, tail_route) = if reason == Reason::SafeFood {
            let (head, tail) = pilot.eat_in_copy(board, me);
            (pilot.to_food[1..].to_vec(), pilot.grid.detour(PathSearch::Longest, head, tail))
        } else {
            let (head, tail) = (board.snake(me).head(), board.snake(me).tail());
            (Vec::from_iter(next), pilot.grid.detour(PathSearch::Longest, head, tail))
        };
        let tail_route = tail_route.unwrap_or_default().to_vec();
        Thinking { plan, scanned, tail_route, reason: Some(reason), ..Thinking::default() }
    }
}
