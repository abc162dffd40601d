//! A position, and the rule for one move.

use super::{Cell, Heading, Player, Size, Snake};

/// The snakes and the food: all that a pilot sees.
///
/// A [`Game`](super::Game) keeps one. Build or clone your own to try moves and to place food by hand.
#[derive(Clone, Debug)]
pub struct Board {
    size: Size,
    snakes: Vec<Snake>,
    food: Option<Cell>,
    /// The cells under no snake, in no order, so that one can be drawn or removed in O(1).
    free: Vec<Cell>,
    /// For each cell, its place in `free`, or [`TAKEN`].
    slots: Vec<u32>,
}

const TAKEN: u32 = u32::MAX;

/// What one move did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moved {
    /// Whether a snake ate, which leaves the board without food.
    pub ate: bool,
    /// Whether each snake crashed, by [`Player::index`].
    pub crashed: [bool; 2],
}

/// Why a position cannot be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// There is no snake, a third snake, or a snake with no cell.
    #[error("a board has one or two snakes, each of at least one cell")]
    SnakeCount,
    /// A cell lies beyond the wall.
    #[error("{0} is outside the {1} board")]
    Outside(Cell, Size),
    /// A cell is used twice.
    #[error("a snake already lies on {0}")]
    Taken(Cell),
    /// A snake has a gap.
    #[error("{0} and {1} follow each other in a snake but are not neighbours")]
    Broken(Cell, Cell),
}

impl Board {
    /// A board with no food yet, and one or two snakes, each given head first.
    pub fn new(size: Size, snakes: &[impl AsRef<[Cell]>]) -> Result<Board, PositionError> {
        if !(1..=2).contains(&snakes.len()) || snakes.iter().any(|body| body.as_ref().is_empty()) {
            return Err(PositionError::SnakeCount);
        }
        let (free, slots) = (size.cells().collect(), (0..size.area() as u32).collect());
        let mut board = Board { size, snakes: Vec::new(), food: None, free, slots };
        for body in snakes.iter().map(AsRef::as_ref) {
            for &cell in body {
                board.require_free(cell)?;
                board.take(cell);
            }
            if let Some(gap) = body.windows(2).find(|pair| pair[0].distance(pair[1]) != 1) {
                return Err(PositionError::Broken(gap[0], gap[1]));
            }
            board.snakes.push(Snake::new(body));
        }
        Ok(board)
    }

    /// The playable cells.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The food. In a game there is none only when the board is full.
    #[inline]
    pub fn food(&self) -> Option<Cell> {
        self.food
    }

    /// One snake or two, by [`Player::index`].
    #[inline]
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// That player's snake.
    ///
    /// # Panics
    /// For [`Player::Two`] on a board with one snake.
    #[inline]
    pub fn snake(&self, player: Player) -> &Snake {
        &self.snakes[player.index()]
    }

    /// The other snake, if there is one.
    #[inline]
    pub fn rival(&self, me: Player) -> Option<&Snake> {
        self.snakes.get(me.rival().index())
    }

    /// Whether the cell is inside the wall and under no snake. The food's cell is free.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.slots[self.size.index(cell)] != TAKEN
    }

    /// Every free cell, in no particular order.
    #[inline]
    pub fn free_cells(&self) -> &[Cell] {
        &self.free
    }

    /// The moves that take the player's head to a free cell, each with that cell.
    pub fn exits(&self, me: Player) -> impl Iterator<Item = (Heading, Cell)> + Clone {
        let head = self.snake(me).head();
        let moves = Heading::ALL.map(|heading| (heading, head.toward(heading)));
        moves.into_iter().filter(|&(_, cell)| self.is_free(cell))
    }

    /// Whether the rival's head could enter the cell on this move.
    pub fn is_contested(&self, cell: Cell, me: Player) -> bool {
        self.rival(me).is_some_and(|rival| rival.head().distance(cell) == 1)
    }

    /// Puts the food on a free cell, taking it from wherever it was.
    pub fn place_food(&mut self, cell: Cell) -> Result<(), PositionError> {
        self.require_free(cell)?;
        self.food = Some(cell);
        Ok(())
    }

    /// Moves every snake at once. One that crashes stays where it was, facing the fatal way.
    ///
    /// # Panics
    /// If there are fewer headings than snakes.
    #[inline]
    pub fn advance(&mut self, headings: &[Heading]) -> Moved {
        let had_food = self.food.is_some();
        let first = self.aim(Player::One, headings);
        let crashed = if self.snakes.len() == 1 {
            [self.enter(Player::One, first), false]
        } else {
            let second = self.aim(Player::Two, headings);
            let (first, second) = if first == second { (None, None) } else { (first, second) };
            [self.enter(Player::One, first), self.enter(Player::Two, second)]
        };
        Moved { ate: had_food && self.food.is_none(), crashed }
    }

    /// Turns a snake, and gives the cell ahead of it if that is free before anything moves.
    #[inline(always)]
    fn aim(&mut self, player: Player, headings: &[Heading]) -> Option<Cell> {
        let (snake, heading) = (&mut self.snakes[player.index()], headings[player.index()]);
        snake.face(heading);
        Some(snake.head().toward(heading)).filter(|&cell| self.is_free(cell))
    }

    /// Moves a snake into its target, and says whether it crashed for want of one.
    #[inline(always)]
    fn enter(&mut self, player: Player, target: Option<Cell>) -> bool {
        let Some(head) = target else { return true };
        let snake = &mut self.snakes[player.index()];
        if self.food == target {
            snake.grow(head);
            self.food = None;
            self.take(head);
        } else {
            let tail = snake.slide(head);
            let slot = std::mem::replace(&mut self.slots[self.size.index(head)], TAKEN);
            self.slots[self.size.index(tail)] = slot;
            self.free[slot as usize] = tail;
        }
        false
    }

    fn take(&mut self, cell: Cell) {
        let slot = std::mem::replace(&mut self.slots[self.size.index(cell)], TAKEN);
        self.free.swap_remove(slot as usize);
        if let Some(&moved) = self.free.get(slot as usize) {
            self.slots[self.size.index(moved)] = slot;
        }
    }

    fn require_free(&self, cell: Cell) -> Result<(), PositionError> {
        match (self.size.contains(cell), self.is_free(cell)) {
            (false, _) => Err(PositionError::Outside(cell, self.size)),
            (true, false) => Err(PositionError::Taken(cell)),
            (true, true) => Ok(()),
        }
    }
}
