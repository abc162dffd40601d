//! All that keys and buttons can ask of the snake scene.

use bevy::prelude::*;

use super::options::OptionChange;
use crate::game::ui::Panel;
use crate::snake::LiveAction;

pub(super) const OPTIONS: Panel = Panel::Own("options");

#[derive(Message, Clone, Debug)]
pub enum Action {
    /// For the game on the board, live or replayed.
    Live(LiveAction),
    Change(OptionChange),
    Replay(ReplayAction),
    BackToGame,
}

#[derive(Clone, Copy, Debug)]
pub enum ReplayAction {
    OpenRound,
    /// Pauses, and goes this many moves on or back.
    Move(i64),
    /// Goes on or back by a share of the game.
    Skip(f64),
    /// Goes to a share of the way through.
    Seek(f64),
    Save,
}
