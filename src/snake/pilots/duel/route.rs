//! The straight way somewhere, with no thought for heads or for dead ends.

use std::collections::VecDeque;

use crate::snake::{Board, Cell, Player};

/// A shortest way to a goal through cells that are free now, or else any one exit.
pub(super) fn shortest(board: &Board, me: Player, is_goal: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (size, head) = (board.size(), board.snake(me).head());
    let mut came_from = vec![None; size.area()];
    let mut queue = VecDeque::from([head]);
    while let Some(cell) = queue.pop_front() {
        if is_goal(cell) {
            let back = std::iter::successors(Some(cell), |&cell| came_from[size.index(cell)]);
            let mut route = Vec::from_iter(back.take_while(|&cell| cell != head));
            route.reverse();
            return route;
        }
        for (_, next) in board.arena().neighbours(cell) {
            if board.is_free(next) && came_from[size.index(next)].is_none() {
                came_from[size.index(next)] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    Vec::from_iter(board.exits(me).next().map(|(_, cell)| cell))
}
