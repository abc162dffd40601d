//! How long a move takes to draw, and how large small things are drawn.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::settings::Settings;
use crate::game::snake::model::{Mode, Model};
use crate::game::snake::options::SnakeOptions;
use crate::snake::{Game, Size, Status};

/// A move made by a key, or at a slow pace, glides in this time.
const LONGEST_GLIDE: Duration = Duration::from_millis(300);
const STEP_GLIDE: Duration = Duration::from_millis(120);
/// Moves that come faster than this are too quick to glide.
const SHORTEST_GLIDE: Duration = Duration::from_millis(30);

/// The game on show, and its pace.
#[derive(SystemParam)]
pub(super) struct Shown<'w> {
    pub live: Res<'w, Model>,
    pub mode: Res<'w, Mode>,
    pub options: Res<'w, SnakeOptions>,
    pub settings: Res<'w, Settings>,
}

impl Shown<'_> {
    pub fn game(&self) -> &Game {
        self.mode.game(&self.live)
    }

    pub fn glide_time(&self) -> Duration {
        let is_by_clock = match self.mode.replay() {
            Some(player) => player.is_playing(),
            None => self.options.auto_move && self.live.status() != Status::Paused,
        };
        let first = self.options.interval(self.mode.has_human(&self.live));
        let interval = self.game().board().rules().interval(first, self.game().eaten());
        let time = if is_by_clock { interval.min(LONGEST_GLIDE) } else { STEP_GLIDE };
        self.settings.motion(if time < SHORTEST_GLIDE { Duration::ZERO } else { time })
    }
}

/// On a large board a head or an apple outgrows its cell, or nobody could find it.
pub(super) fn emphasis(size: Size) -> f32 {
    (f32::from(size.width().max(size.height())) / 40.0).max(1.0)
}
