//! A position.

mod free_cells;
mod moves;

use free_cells::FreeCells;
pub use moves::Moved;

use super::{Arena, Cell, Heading, Player, Players, Rules, Size, Snake, Terrain};

/// The arena, the rules, the snakes and the food: all that a pilot sees.
///
/// A [`Game`](super::Game) keeps one. Build or clone your own to try moves and to place food by hand.
#[derive(Clone, Debug)]
pub struct Board {
    arena: Arena,
    rules: Rules,
    snakes: Vec<Snake>,
    /// Oldest first.
    foods: Vec<Cell>,
    bonus: Option<Bonus>,
    free: FreeCells,
    /// One snake, still in the game, with no health or bonus to count down.
    is_simple: bool,
}

/// A fruit that runs out. It grows a snake as a food does, and scores more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    /// Where it lies.
    pub cell: Cell,
    /// The moves in which it can still be eaten.
    pub moves_left: u32,
    /// The moves that it had when it appeared.
    pub lifetime: u32,
}

impl Bonus {
    /// What it scores. A food scores 1.
    pub const POINTS: u32 = 5;
}

/// Why a position cannot be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// There is no snake, a fifth snake, or a snake with no cell.
    #[error("a board has one to four snakes, each of at least one cell")]
    SnakeCount,
    /// A cell lies beyond the wall.
    #[error("{0} is outside the {1} board")]
    Outside(Cell, Size),
    /// A cell is a wall or a portal.
    #[error("{0} is a wall or a portal")]
    NotFloor(Cell),
    /// A cell is used twice.
    #[error("a snake already lies on {0}")]
    Taken(Cell),
    /// Two fruits share a cell.
    #[error("food already lies on {0}")]
    HasFood(Cell),
    /// A snake has a gap.
    #[error("{0} and {1} follow each other in a snake but are not neighbours")]
    Broken(Cell, Cell),
}

impl Board {
    /// An open board under the classic rules with no food yet, and snakes each given head first.
    pub fn new(size: Size, snakes: &[impl AsRef<[Cell]>]) -> Result<Board, PositionError> {
        Board::on(Arena::open(size), Rules::default(), snakes)
    }

    /// As [`Self::new`], on any arena and under any rules. Under `battlesnake` a snake's last cell
    /// is repeated for each cell that it has yet to grow.
    pub fn on(
        arena: Arena,
        rules: Rules,
        snakes: &[impl AsRef<[Cell]>],
    ) -> Result<Board, PositionError> {
        let is_empty = snakes.iter().any(|body| body.as_ref().is_empty());
        if is_empty || Players::new(snakes.len()).is_none() {
            return Err(PositionError::SnakeCount);
        }
        let mut board = Board {
            free: FreeCells::new(&arena),
            arena,
            rules,
            snakes: Vec::new(),
            foods: Vec::new(),
            bonus: None,
            is_simple: snakes.len() == 1 && !rules.is_battlesnake() && !rules.bonus,
        };
        snakes.iter().try_for_each(|body| board.lay(body.as_ref()))?;
        Ok(board)
    }

    fn lay(&mut self, body: &[Cell]) -> Result<(), PositionError> {
        let is_repeat = |pair: &&[Cell]| self.rules.is_battlesnake() && pair[0] == pair[1];
        let growth = body.windows(2).rev().take_while(is_repeat).count();
        let cells = &body[..body.len() - growth];
        for &cell in cells {
            self.require_free(cell)?;
            self.free.take(cell);
        }
        let onward = |pair: &[Cell]| self.arena.heading_between(pair[1], pair[0]);
        if let Some(gap) = cells.windows(2).find(|pair| onward(pair).is_none()) {
            return Err(PositionError::Broken(gap[0], gap[1]));
        }
        let heading = cells.get(..2).and_then(onward);
        self.snakes.push(Snake::new(cells, growth, heading));
        Ok(())
    }

    /// The cells, walls and portals included.
    #[inline]
    pub fn size(&self) -> Size {
        self.free.size
    }

    /// The walls, and where each move leads.
    #[inline]
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The food, or the oldest of several.
    #[inline]
    pub fn food(&self) -> Option<Cell> {
        self.foods.first().copied()
    }

    /// Every food, oldest first. The bonus is not among them.
    #[inline]
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The food that is nearest to the player's head by Manhattan distance.
    #[inline]
    pub fn nearest_food(&self, me: Player) -> Option<Cell> {
        self.foods.iter().copied().min_by_key(|food| food.distance(self.snake(me).head()))
    }

    /// The bonus fruit, while there is one.
    #[inline]
    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// Every food, and then the bonus.
    pub fn fruits(&self) -> impl Iterator<Item = Cell> + Clone {
        self.foods.iter().copied().chain(self.bonus.map(|bonus| bonus.cell))
    }

    /// Whether the cell holds a food or the bonus.
    #[inline]
    pub fn has_fruit(&self, cell: Cell) -> bool {
        self.free.contains(cell) && !self.free.is_bare(cell)
    }

    /// Every snake, by [`Player::index`], those that are out included.
    #[inline]
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// Every player with its snake, those that are out included.
    #[inline]
    pub fn players(&self) -> impl Iterator<Item = (Player, &Snake)> + Clone {
        Player::ALL.into_iter().zip(&self.snakes)
    }

    /// The players that are still in the game.
    #[inline]
    pub fn survivors(&self) -> impl Iterator<Item = (Player, &Snake)> + Clone {
        self.players().filter(|(_, snake)| !snake.is_out())
    }

    /// That player's snake.
    ///
    /// # Panics
    /// If the board has fewer snakes.
    #[inline]
    pub fn snake(&self, player: Player) -> &Snake {
        &self.snakes[player.index()]
    }

    /// The other players that are still in the game.
    #[inline]
    pub fn rivals(&self, me: Player) -> impl Iterator<Item = (Player, &Snake)> + Clone {
        self.survivors().filter(move |&(player, _)| player != me)
    }

    /// The other snake, if there is one. Of several, the nearest that is still in the game.
    #[inline]
    pub fn rival(&self, me: Player) -> Option<&Snake> {
        let others = self.players().filter(|&(player, _)| player != me).map(|(_, snake)| snake);
        others.min_by_key(|snake| (snake.is_out(), snake.head().distance(self.snake(me).head())))
    }

    /// Whether the cell is floor and under no snake. A food's cell is free.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.free.contains(cell)
    }

    /// Every free cell, in no particular order.
    #[inline]
    pub fn free_cells(&self) -> &[Cell] {
        self.free.all()
    }

    /// The moves that run into no wall and no body, each with its cell. Under `battlesnake` that
    /// includes the cell of a tail that is about to leave.
    pub fn exits(&self, me: Player) -> impl Iterator<Item = (Heading, Cell)> + Clone {
        let head = self.snake(me).head();
        let moves = Heading::ALL.map(|heading| (heading, self.arena.ahead(head, heading)));
        moves.into_iter().filter(|&(_, cell)| self.is_free(cell) || self.is_leaving_tail(cell))
    }

    #[inline]
    fn is_leaving_tail(&self, cell: Cell) -> bool {
        self.rules.is_battlesnake()
            && self.survivors().any(|(_, snake)| snake.tail() == cell && snake.growth() == 0)
    }

    /// Whether a rival's head could enter the cell on this move.
    pub fn is_contested(&self, cell: Cell, me: Player) -> bool {
        self.rivals(me).any(|(_, rival)| self.arena.heading_between(rival.head(), cell).is_some())
    }

    /// Puts the food on a free cell, taking all food from wherever it was.
    #[inline]
    pub fn place_food(&mut self, cell: Cell) -> Result<(), PositionError> {
        self.require_free(cell)?;
        self.clear_foods();
        self.add_food(cell)
    }

    /// Puts one more food on a free cell.
    #[inline(always)]
    pub fn add_food(&mut self, cell: Cell) -> Result<(), PositionError> {
        self.mark_fruit(cell)?;
        self.foods.push(cell);
        Ok(())
    }

    /// Puts the bonus on a free cell, for as many moves as the board's width and height together.
    pub fn place_bonus(&mut self, cell: Cell) -> Result<(), PositionError> {
        self.mark_fruit(cell)?;
        self.clear_bonus();
        let lifetime = u32::from(self.size().width() + self.size().height());
        self.bonus = Some(Bonus { cell, moves_left: lifetime, lifetime });
        self.is_simple = false;
        Ok(())
    }

    /// Sets a snake's health, which only `battlesnake` counts down.
    pub fn set_health(&mut self, player: Player, health: u8) {
        self.snakes[player.index()].health = health.clamp(1, Rules::FULL_HEALTH);
    }

    #[inline]
    pub(super) fn clear_foods(&mut self) {
        while let Some(food) = self.foods.pop() {
            self.free.set_fruit(food, false);
        }
    }

    pub(super) fn clear_bonus(&mut self) {
        if let Some(bonus) = self.bonus.take() {
            self.free.set_fruit(bonus.cell, false);
        }
    }

    #[inline(always)]
    fn mark_fruit(&mut self, cell: Cell) -> Result<(), PositionError> {
        if !self.free.is_bare(cell) {
            return self.require_free(cell).and(Err(PositionError::HasFood(cell)));
        }
        self.free.set_fruit(cell, true);
        Ok(())
    }

    #[inline]
    fn require_free(&self, cell: Cell) -> Result<(), PositionError> {
        if self.is_free(cell) {
            Ok(())
        } else if !self.size().contains(cell) {
            Err(PositionError::Outside(cell, self.size()))
        } else if self.arena.terrain(cell) == Terrain::Floor {
            Err(PositionError::Taken(cell))
        } else {
            Err(PositionError::NotFloor(cell))
        }
    }
}
