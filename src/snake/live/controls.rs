//! The humans' side of a live game: their queued turns, and the wait for their first key.

use super::turns::TurnQueue;
use crate::snake::{Board, Driver, Heading, Player};

/// The keys of whichever snakes are steered by hand.
#[derive(Clone, Debug, Default)]
pub(super) struct Controls {
    turns: [Option<TurnQueue>; 4],
    /// Whether to wait for a key even though every snake has a way to go.
    needs_key: bool,
    has_moved: bool,
    was_refused: bool,
}

impl Controls {
    /// Controls for the humans among these.
    pub fn new(drivers: &[Driver], needs_key: bool) -> Self {
        let mut controls = Self { needs_key, ..Self::default() };
        for (turns, driver) in controls.turns.iter_mut().zip(drivers) {
            *turns = (*driver == Driver::Human).then(TurnQueue::default);
        }
        controls
    }

    /// Whether that snake is steered by hand.
    pub fn is_human(&self, player: Player) -> bool {
        self.turns[player.index()].is_some()
    }

    /// Whether any snake is.
    pub fn has_human(&self) -> bool {
        self.turns.iter().any(Option::is_some)
    }

    /// Whether any such snake is still in the game.
    pub fn is_steered(&self, board: &Board) -> bool {
        board.survivors().any(|(player, _)| self.is_human(player))
    }

    /// Whether the first key is still to come, or a snake of one cell has no way to go yet.
    pub fn is_waiting(&self, board: &Board) -> bool {
        let seats = board.survivors().map(|(player, snake)| (&self.turns[player.index()], snake));
        let mut humans = seats.filter_map(|(turns, snake)| Some((turns.as_ref()?, snake)));
        let is_ready = !self.needs_key
            && humans.all(|(turns, snake)| !turns.is_empty() || snake.heading().is_some());
        self.is_steered(board) && !self.has_moved && !is_ready
    }

    /// Queues a key, and says whether that snake now has a move to make. Where the game is
    /// `stopped` until a key comes, straight on is a move too.
    pub fn turn(&mut self, player: Player, heading: Heading, board: &Board, stopped: bool) -> bool {
        let Some(turns) = &mut self.turns[player.index()] else { return false };
        if board.snake(player).is_out() {
            return false;
        }
        if stopped {
            turns.push_step(heading, board.snake(player));
        } else {
            turns.push(heading, board.snake(player));
        }
        self.was_refused = turns.is_empty();
        self.needs_key &= self.was_refused;
        !self.was_refused
    }

    /// Whether the last key gave no move.
    pub fn was_refused(&self) -> bool {
        self.was_refused
    }

    /// The turn that a human's snake takes next, if one is queued.
    pub fn next_turn(&self, player: Player) -> Option<Heading> {
        self.turns[player.index()].as_ref()?.next()
    }

    /// Empties a human's queue.
    pub fn forget_turns(&mut self, player: Player) {
        if let Some(turns) = &mut self.turns[player.index()] {
            *turns = TurnQueue::default();
        }
    }

    /// The next move. A human's snake takes its oldest turn or goes straight on, and any other
    /// goes as `piloted` says.
    pub fn take_move(&mut self, board: &Board, piloted: Option<[Heading; 4]>) -> [Heading; 4] {
        self.has_moved = true;
        let headings = Player::ALL.map(|player| match &mut self.turns[player.index()] {
            Some(turns) => turns.take().or(board.snake(player).heading()),
            None => piloted.map(|headings| headings[player.index()]),
        });
        // Only a snake that is not in the game has no heading.
        headings.map(|heading| heading.unwrap_or(Heading::Up))
    }
}
