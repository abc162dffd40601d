//! The rounds of a match, and who has won them.

use crate::snake::{Game, Outcome, Player, Snake};

/// The score of a best of five. A drawn round counts for nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    wins: [u32; 4],
}

impl Tally {
    /// The rounds that win a match.
    pub const WINS_NEEDED: u32 = 3;

    /// The rounds that a player has won.
    pub fn wins(self, player: Player) -> u32 {
        self.wins[player.index()]
    }

    /// The winner of the match, once there is one.
    pub fn champion(self) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.wins(player) >= Self::WINS_NEEDED)
    }

    pub(super) fn record(&mut self, outcome: Outcome) {
        if let Outcome::Winner(player) = outcome {
            self.wins[player.index()] += 1;
        }
    }
}

/// The result of a round that is stopped early: the survivor that has eaten most wins.
pub(super) fn result_so_far(game: &Game) -> Outcome {
    game.leader(|snake: &Snake| snake.eaten() as usize, Outcome::Crashed)
}
