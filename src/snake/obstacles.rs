//! A board as a grid to search.

use super::Board;
use crate::maze::Grid;

impl Grid {
    /// Makes this the board, with its snakes as walls.
    pub fn load(&mut self, board: &Board) {
        self.clear(board.size().width(), board.size().height());
        for snake in board.snakes() {
            snake.cells().for_each(|cell| self.set_wall(cell, true));
        }
    }
}
