//! Where the generator puts food.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Game;
use crate::snake::{Board, Cell, Rules};

/// A bonus comes with every food whose number is a multiple of this.
const FOODS_A_BONUS: u32 = 5;
/// Cells drawn blindly before the ones that can take a fruit are listed.
const TRIES: usize = 16;

impl Game {
    /// The foods that the rules want on the board before the next move, room permitting.
    #[inline]
    pub(in crate::snake) fn food_owed(&self) -> usize {
        let board = &self.board;
        let room = board.free_cells().len() - board.foods().len() - board.bonus().iter().len();
        let missing = usize::from(board.rules().foods.get()).saturating_sub(board.foods().len());
        if self.is_quota_met() { 0 } else { missing.min(room) }
    }

    /// Places whatever the last move has made due.
    #[inline(always)]
    pub(super) fn serve(&mut self) {
        if self.is_plain
            && self.board.food().is_none()
            && self.board.bonus().is_none()
            && let Some(&cell) = self.board.free_cells().choose(&mut self.rng)
        {
            self.board.add_food(cell).expect("the cell is bare");
            self.served = (self.steps, 1);
        } else {
            self.serve_all();
        }
    }

    #[inline(never)]
    fn serve_all(&mut self) {
        let (rules, before) = (self.board.rules(), self.board.foods().len());
        let mut count = self.food_owed();
        if count == 0 && rules.is_battlesnake() && self.steps > 0 {
            count = self.rng.random_ratio(Rules::FOOD_CHANCE, 100).into();
        }
        for _ in 0..count {
            let Some(cell) = self.draw_cell() else { break };
            self.board.add_food(cell).expect("the cell is bare");
        }
        self.served = (self.steps, self.board.foods().len() - before);
        if rules.bonus && self.outcome.is_none() && self.eaten() >= self.next_bonus() {
            self.bonuses += 1;
            if self.board.bonus().is_none()
                && let Some(cell) = self.draw_cell()
            {
                self.board.place_bonus(cell).expect("the cell is bare");
            }
        }
    }

    fn next_bonus(&self) -> u32 {
        (self.bonuses + 1) * FOODS_A_BONUS
    }

    /// Counts every bonus that has fallen due as served, in a game whose fruit comes from a file.
    pub(in crate::snake) fn skip_due_bonuses(&mut self) {
        self.bonuses = self.eaten() / FOODS_A_BONUS;
    }

    /// A `battlesnake` game opens with a food two moves from each snake, away from the centre and
    /// in no corner, and one in the centre.
    pub(super) fn serve_opening(&mut self) {
        let size = self.board.size();
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        let centre = Cell { x: right / 2, y: bottom / 2 };
        let is_outward = |food: u16, head: u16, middle: u16| {
            head != middle && food.abs_diff(middle) > head.abs_diff(middle)
        };
        for head in Vec::from_iter(self.board.snakes().iter().map(|snake| snake.head())) {
            let diagonals = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(dx, dy)| Cell {
                x: head.x.wrapping_add_signed(dx),
                y: head.y.wrapping_add_signed(dy),
            });
            let places = diagonals.into_iter().filter(|&cell| {
                let is_corner = [0, right].contains(&cell.x) && [0, bottom].contains(&cell.y);
                (is_outward(cell.x, head.x, centre.x) || is_outward(cell.y, head.y, centre.y))
                    && !is_corner
                    && is_bare(&self.board, cell)
            });
            if let Some(cell) = places.choose(&mut self.rng) {
                self.board.add_food(cell).expect("the cell is bare");
            }
        }
        if is_bare(&self.board, centre) {
            self.board.add_food(centre).expect("the cell is bare");
        }
    }

    /// A bare cell, chosen uniformly. Under `battlesnake` it is never next to a head. It is in a
    /// trap, where eating would be fatal, only if there is nowhere else.
    #[inline]
    fn draw_cell(&mut self) -> Option<Cell> {
        let board = &self.board;
        let is_by_head = |cell| {
            board
                .survivors()
                .any(|(_, snake)| board.arena().heading_between(snake.head(), cell).is_some())
        };
        let fits = |&cell: &Cell| {
            !(board.has_fruit(cell) || board.rules().is_battlesnake() && is_by_head(cell))
        };
        let longest = board.survivors().map(|(_, snake)| snake.length()).max().unwrap_or(0);
        let is_trap = |cell| board.arena().is_trap(cell, longest + 1);
        for _ in 0..TRIES {
            // Among walls the cells drawn do not depend on the moves, so a seed is one run of food.
            let cell = if board.arena().is_all_floor() {
                *board.free_cells().choose(&mut self.rng)?
            } else {
                let size = board.size();
                let [x, y] = [size.width(), size.height()].map(|n| self.rng.random_range(0..n));
                Cell { x, y }
            };
            if board.is_free(cell) && fits(&cell) && !is_trap(cell) {
                return Some(cell);
            }
        }
        let places = board.free_cells().iter().copied().filter(fits);
        let open = places.clone().filter(|&cell| !is_trap(cell));
        open.choose(&mut self.rng).or_else(|| places.choose(&mut self.rng))
    }
}

fn is_bare(board: &Board, cell: Cell) -> bool {
    board.is_free(cell) && !board.has_fruit(cell)
}
