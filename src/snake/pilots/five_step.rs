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
use crate::snake::{Board, Cell, Grid, Heading, PathSearch, Player};

/// A* to the food, a trial by a copy of the snake, and the longest path to the tail.
#[derive(Clone, Debug, Default)]
pub struct FiveStep {
    grid: Grid,
    /// The last path to the food, head first.
    to_food: Vec<Cell>,
}

impl FiveStep {
    /// The cell to enter, if any is free, and the step that chose it.
    fn decide(&mut self, board: &Board, me: Player) -> (Option<Cell>, Reason) {
        if self.find_food(board, me) {
            let fills_board = board.free_cells().len() == 1;
            let (head, tail) = self.eat_in_copy(board, me);
            // Step 3 asks only whether there is a path, which A* answers soonest.
            if fills_board || self.grid.detour(PathSearch::Astar, head, tail).is_some() {
                return (Some(self.to_food[1]), Reason::SafeFood);
            }
        }
        if let Some(route) = self.tail_route(board, me) {
            return (Some(route[1]), Reason::FollowTail);
        }
        let from_food = |cell: Cell| board.nearest_food(me).map(|food| cell.distance(food));
        let exits = board.exits(me).map(|(_, cell)| cell);
        (exits.max_by_key(|&cell| (!board.is_contested(cell, me), from_food(cell))), Reason::Flee)
    }

    /// Step 1.
    fn find_food(&mut self, board: &Board, me: Player) -> bool {
        let Some(food) = board.nearest_food(me) else { return false };
        self.load(board, me);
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

    /// Step 4.
    fn tail_route(&mut self, board: &Board, me: Player) -> Option<&[Cell]> {
        let snake = board.snake(me);
        self.load(board, me);
        self.grid.detour(PathSearch::Longest, snake.head(), snake.tail())
    }

    /// Puts the board on the grid, walling off the moves that could meet the rival's head.
    fn load(&mut self, board: &Board, me: Player) {
        self.grid.load(board);
        for (_, cell) in board.exits(me).filter(|&(_, cell)| board.is_contested(cell, me)) {
            self.grid.set_wall(cell, true);
        }
    }
}

impl Pilot for FiveStep {
    fn steer(&mut self, board: &Board, me: Player) -> Result<Heading, PilotError> {
        let snake = board.snake(me);
        let cell = self.decide(board, me).0;
        let heading = cell.and_then(|cell| board.arena().heading_between(snake.head(), cell));
        Ok(heading.or(snake.heading()).unwrap_or(Heading::Right))
    }

    /// A move depends on the board alone, so this works it out again and keeps the working.
    fn thinking(&self, board: &Board, me: Player) -> Thinking {
        let mut pilot = FiveStep::default();
        let (next, reason) = pilot.decide(board, me);
        pilot.find_food(board, me);
        let scanned = pilot.grid.scanned().to_vec();
        let (plan, tail_route) = if reason == Reason::SafeFood {
            let (head, tail) = pilot.eat_in_copy(board, me);
            (pilot.to_food[1..].to_vec(), pilot.grid.detour(PathSearch::Longest, head, tail))
        } else {
            (Vec::from_iter(next), pilot.tail_route(board, me))
        };
        let tail_route = tail_route.unwrap_or_default().to_vec();
        Thinking { plan, scanned, tail_route, reason: Some(reason), ..Thinking::default() }
    }
}
