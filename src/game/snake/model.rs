//! What the snake scene holds: the live game, and what the board is being used for.

use bevy::prelude::*;

use super::options::SnakeOptions;
use crate::snake::{Game, LiveGame, ReplayPlayer};

/// The live game. Only the controller changes it.
#[derive(Resource, Deref, DerefMut)]
pub struct Model(LiveGame);

impl FromWorld for Model {
    fn from_world(world: &mut World) -> Self {
        Self(LiveGame::new(world.resource::<SnakeOptions>().live_options()))
    }
}

/// What the board is being used for. The live game waits, paused, through a replay.
#[derive(Resource, Default)]
pub enum Mode {
    #[default]
    Play,
    Replay {
        player: Box<ReplayPlayer>,
        /// Whether the game is in a file.
        is_saved: bool,
    },
}

impl Mode {
    /// Whether someone is steering what is on the board.
    pub(super) fn has_human(&self, live: &LiveGame) -> bool {
        matches!(self, Self::Play) && live.has_human()
    }

    /// The game on the board.
    pub(super) fn game<'a>(&'a self, live: &'a LiveGame) -> &'a Game {
        self.replay().map_or(live.game(), ReplayPlayer::game)
    }

    pub fn replay(&self) -> Option<&ReplayPlayer> {
        match self {
            Self::Replay { player, .. } => Some(player),
            Self::Play => None,
        }
    }
}

pub(super) fn live(world: &World) -> &LiveGame {
    world.resource::<Model>()
}

pub(super) fn options(world: &World) -> &SnakeOptions {
    world.resource()
}

pub(super) fn replay(world: &World) -> Option<&ReplayPlayer> {
    world.resource::<Mode>().replay()
}

pub(super) fn has_human(world: &World) -> bool {
    world.resource::<Mode>().has_human(live(world))
}

pub(super) fn shown_game(world: &World) -> &Game {
    world.resource::<Mode>().game(live(world))
}
