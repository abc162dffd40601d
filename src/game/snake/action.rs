//! All that keys and buttons can ask of the snake scene.

use bevy::prelude::*;

use super::option_change::OptionChange;
use super::way::Way;
use crate::game::ui::{OpenPanel, Panel};
use crate::snake::LiveAction;

pub(super) const START_CARD: Panel = Panel::Own("start");
pub(super) const LEVELS: Panel = Panel::Own("levels");
pub(super) const OPTIONS: Panel = Panel::Own("options");

/// Whether the player is choosing what to play.
pub(super) fn is_choosing(panel: &OpenPanel) -> bool {
    panel.is(START_CARD) || panel.is(LEVELS)
}

#[derive(Message, Clone, Debug)]
pub enum Action {
    /// For the game on the board, live or replayed.
    Live(LiveAction),
    Play(Way),
    Watch(Way),
    /// After an ending: the next level or round, or the same again.
    GoOn,
    Change(OptionChange),
    /// A change for the next game, which leaves one in progress as it is.
    Choose(OptionChange),
    Replay(ReplayAction),
    BackToGame,
}

#[derive(Clone, Copy, Debug)]
pub enum ReplayAction {
    OpenRound,
    OpenEscape,
    /// Pauses, and goes this many moves on or back.
    Move(i64),
    /// Goes on or back by a share of the game.
    Skip(f64),
    /// Goes to a share of the way through.
    Seek(f64),
    Save,
}

/// The live game has a new round.
#[derive(Message)]
pub(super) struct RoundBegan;
