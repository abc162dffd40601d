//! The snake scene, with its replay viewer and path lab.

mod auto_move;
mod banner;
mod body;
mod controller;
mod course;
mod crew;
mod figures;
mod hud;
mod input;
mod judgement;
mod lab_view;
mod motion;
mod options;
mod options_panel;
mod overlay;
mod path_lab;
mod playback;
mod round;
mod scene;

use bevy::prelude::*;

pub use controller::Action;
pub use judgement::{BestScores, Verdict};
pub use motion::Head;
pub use options::SnakeOptions;
pub use path_lab::{Lab, LabAction};
pub use playback::{Playback, ReplayAction};
pub use round::Round;
pub use scene::centre_of;

use super::Scene;
use crate::snake::Game;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mode>().add_plugins((
        options::plugin,
        input::plugin,
        controller::plugin,
        auto_move::plugin,
        judgement::plugin,
        scene::plugin,
        motion::plugin,
        overlay::plugin,
        hud::plugin,
        playback::plugin,
        path_lab::plugin,
        lab_view::plugin,
    ));
}

/// What the board is being used for. The round waits, paused, through the other two.
#[derive(Resource, Default)]
pub enum Mode {
    #[default]
    Play,
    Replay(Box<Playback>),
    Lab,
}

impl Mode {
    /// Whether someone is steering what is on the board.
    fn has_human(&self, round: &Round) -> bool {
        matches!(self, Self::Play) && round.controls.has_human()
    }

    /// The game on the board.
    fn game<'a>(&'a self, round: &'a Round) -> &'a Game {
        match self {
            Self::Replay(playback) => playback.replay.game(),
            Self::Play | Self::Lab => round.game(),
        }
    }
}

fn in_lab(scene: Res<State<Scene>>, mode: Res<Mode>) -> bool {
    *scene.get() == Scene::Snake && matches!(*mode, Mode::Lab)
}

fn showing_game(scene: Res<State<Scene>>, mode: Res<Mode>) -> bool {
    *scene.get() == Scene::Snake && !matches!(*mode, Mode::Lab)
}

fn round(world: &World) -> &Round {
    world.resource()
}

fn options(world: &World) -> &SnakeOptions {
    world.resource()
}

fn playback(world: &World) -> Option<&Playback> {
    match world.resource() {
        Mode::Replay(playback) => Some(playback),
        Mode::Play | Mode::Lab => None,
    }
}

fn has_human(world: &World) -> bool {
    world.resource::<Mode>().has_human(round(world))
}

fn shown_game(world: &World) -> &Game {
    world.resource::<Mode>().game(round(world))
}
