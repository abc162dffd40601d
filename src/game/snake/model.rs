//! What the snake scene holds: the live game, and what the board is being used for.

use bevy::prelude::*;

use super::options::SnakeOptions;
use crate::game::background::Background;
use crate::snake::{Game, Level, LiveGame, Outcome, ReplayPlayer};

/// The live game. Only the controller changes it.
#[derive(Resource, Deref, DerefMut)]
pub struct Model(LiveGame);

impl FromWorld for Model {
    fn from_world(world: &mut World) -> Self {
        let options = world.resource::<SnakeOptions>().live_options();
        Self(LiveGame::hosted(options, world.resource::<Background>().pilots))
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
        /// The moves after which `ace` takes the human's place, if this shows an escape.
        rescued_at: Option<u64>,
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

    /// How the game on the board ended, if it has.
    pub(super) fn outcome(&self, live: &LiveGame) -> Option<Outcome> {
        self.replay().map_or(live.outcome(), |player| player.game().outcome())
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

/// Whether the game on the board has one snake.
pub(super) fn is_alone(world: &World) -> bool {
    shown_game(world).board().snakes().len() == 1
}

/// The level after one that has just been cleared.
pub(super) fn next_level(live: &LiveGame, options: &SnakeOptions) -> Option<&'static Level> {
    let cleared = options.run.course.level().filter(|_| live.outcome() == Some(Outcome::Won))?;
    Level::all().iter().skip_while(|level| level.id != cleared.id).nth(1)
}

pub(super) fn is_play(world: &World) -> bool {
    matches!(world.resource(), Mode::Play)
}
