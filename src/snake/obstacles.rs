//! A board as a grid to search.

use super::Board;
use crate::maze::Grid;

impl Grid {
    /// Makes this the board, with its snakes and portals as walls. A grid has no joined edges.
    pub fn load(&mut self, board: &Board) {
        self.clear(board.size().width(), board.size().height());
        let layout = board.arena().layout();
        for &cell in layout.walls.iter().chain(layout.portals.as_flattened()) {
            self.set_wall(cell, true);
        }
        for (_, snake) in board.players().filter(|(_, snake)| snake.is_on_board()) {
            snake.cells().for_each(|cell| self.set_wall(cell, true));
        }
    }
}
