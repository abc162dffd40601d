//! The rule for one move.

use super::{Board, Bonus};
use crate::snake::{Cause, Cell, Heading, Loss, Player, Snake};

/// What one move did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moved {
    /// Whether a snake ate a food or the bonus.
    pub ate: bool,
    /// Whether this move put each snake out, by [`Player::index`].
    pub crashed: [bool; 4],
}

/// By player, the floor cell that each head is going to. A wall and a snake that is out have none.
type Targets = [Option<Cell>; 4];

impl Board {
    /// Moves every snake that is still in the game, all at once.
    ///
    /// One that is put out stays where it was, facing the fatal way. If two or more play on, it is
    /// [taken off the board](Snake::is_on_board).
    ///
    /// # Panics
    /// If there are fewer headings than snakes.
    #[inline(always)]
    pub fn advance(&mut self, headings: &[Heading]) -> Moved {
        if self.is_simple {
            let (snake, heading) = (&mut self.snakes[0], headings[0]);
            let target = self.arena.ahead(snake.head(), heading);
            if self.free.is_bare(target) {
                snake.face(heading);
                self.free.exchange(target, snake.slide(target));
                return Moved::default();
            } else if self.foods.pop_if(|food| *food == target).is_some() {
                snake.face(heading);
                snake.grow(target);
                snake.feed(1);
                self.free.take(target);
                return Moved { ate: true, crashed: [false; 4] };
            }
        }
        self.advance_all(headings)
    }

    #[inline(never)]
    fn advance_all(&mut self, headings: &[Heading]) -> Moved {
        let mut targets: Targets = [None; 4];
        for (player, snake) in self.survivors() {
            targets[player.index()] = self.arena.neighbour(snake.head(), headings[player.index()]);
        }
        let mut losses = [None; 4];
        for (player, _) in self.survivors() {
            losses[player.index()] = self.loss(player, targets);
        }
        for ((snake, loss), index) in self.snakes.iter_mut().zip(losses).zip(0..) {
            if !snake.is_out() {
                snake.face(headings[index]);
                snake.loss = loss;
            }
        }
        let mut moved = Moved { ate: false, crashed: losses.map(|loss| loss.is_some()) };
        if moved.crashed != [false; 4] {
            self.clear_away(moved.crashed);
        }
        if self.rules.is_battlesnake() {
            self.move_tails();
        }
        for (player, target) in Player::ALL.into_iter().zip(targets) {
            if let Some(target) = target.filter(|_| !moved.crashed[player.index()]) {
                moved.ate |= self.enter(player, target);
            }
        }
        // Under `battlesnake`, heads that meet on a food eat it even if both are put out.
        for target in targets.into_iter().flatten() {
            if self.rules.is_battlesnake() && self.has_fruit(target) {
                self.remove_fruit(target);
            }
        }
        match &mut self.bonus {
            Some(bonus) if bonus.moves_left > 1 => bonus.moves_left -= 1,
            _ => self.clear_bonus(),
        }
        moved
    }

    fn loss(&self, player: Player, targets: Targets) -> Option<Loss> {
        let cause = self.cause(player, targets)?;
        let snake = self.snake(player);
        let had_safe_move = self.arena.neighbours(snake.head()).any(|(_, cell)| {
            let mut targets = targets;
            targets[player.index()] = Some(cell);
            self.cause(player, targets).is_none()
        });
        Some(Loss { cause, step: snake.track().moves() + 1, had_safe_move })
    }

    /// What would put the player out if the heads went there.
    fn cause(&self, me: Player, targets: Targets) -> Option<Cause> {
        let (snake, is_battlesnake) = (self.snake(me), self.rules.is_battlesnake());
        let starves = |snake: &Snake, target: Option<Cell>| {
            is_battlesnake && snake.health == 1 && !target.is_some_and(|cell| self.has_fruit(cell))
        };
        if starves(snake, targets[me.index()]) {
            return Some(Cause::Starved);
        }
        let Some(target) = targets[me.index()] else { return Some(Cause::Wall) };
        // Under `battlesnake`, a snake that starves or hits a wall is gone before any collision.
        let mut obstacles = self.survivors().filter(|&(player, other)| {
            let target = targets[player.index()];
            !is_battlesnake || target.is_some() && !starves(other, target)
        });
        if !self.is_free(target)
            && !self.is_leaving_tail(target)
            && let Some((owner, other)) =
                obstacles.clone().find(|(_, other)| other.cells().any(|cell| cell == target))
        {
            let is_swap = target == other.head() && targets[owner.index()] == Some(snake.head());
            return Some(match owner == me {
                true if target == snake.tail() => Cause::OwnTail,
                true => Cause::OwnBody,
                false if is_swap => Cause::HeadOn(owner),
                false => Cause::Rival(owner),
            });
        }
        let met = obstacles.find(|&(player, other)| {
            let is_fatal = !is_battlesnake || other.length() >= snake.length();
            player != me && targets[player.index()] == Some(target) && is_fatal
        });
        met.map(|(player, _)| Cause::HeadOn(player))
    }

    /// Frees the cells of snakes that have just been put out, wherever another could enter them.
    #[cold]
    fn clear_away(&mut self, crashed: [bool; 4]) {
        self.is_simple = false;
        let survivors = self.survivors().count();
        for (snake, _) in self.snakes.iter_mut().zip(crashed).filter(|&(_, is_out)| is_out) {
            snake.is_on_board = survivors < 2;
            if survivors >= 2 || survivors == 1 && self.rules.is_battlesnake() {
                snake.cells().for_each(|cell| self.free.give_back(cell));
            }
        }
    }

    /// Under `battlesnake`, every tail moves before any head does.
    fn move_tails(&mut self) {
        for snake in self.snakes.iter_mut().filter(|snake| !snake.is_out()) {
            snake.health -= 1;
            if let Some(cell) = snake.move_tail() {
                self.free.give_back(cell);
            }
        }
    }

    /// Moves a head into a free cell, and says whether it ate.
    #[inline]
    fn enter(&mut self, player: Player, target: Cell) -> bool {
        let points = if self.free.is_bare(target) { 0 } else { self.remove_fruit(target) };
        let snake = &mut self.snakes[player.index()];
        if points == 0 && !self.rules.is_battlesnake() {
            self.free.exchange(target, snake.slide(target));
            return false;
        }
        snake.grow(target);
        self.free.take(target);
        if points > 0 {
            snake.growth += usize::from(self.rules.is_battlesnake());
            snake.feed(points);
        }
        points > 0
    }

    /// Removes the fruit on that cell, and gives what it scores.
    #[inline]
    fn remove_fruit(&mut self, cell: Cell) -> u32 {
        self.free.set_fruit(cell, false);
        if self.bonus.take_if(|bonus| bonus.cell == cell).is_some() {
            return Bonus::POINTS;
        }
        self.foods.retain(|&food| food != cell);
        1
    }
}
