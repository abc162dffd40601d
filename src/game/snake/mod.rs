//! The snake scene: a front end of [`LiveGame`](crate::snake::LiveGame), with replays.

mod action;
mod choices;
mod controller;
mod escape;
mod hud;
mod input;
mod judgement;
mod model;
mod movements;
mod names;
mod option_change;
mod options;
mod replay;
mod results;
mod saved_games;
mod stored_pilot;
mod view;
mod way;

use bevy::prelude::*;

pub use action::{Action, ReplayAction};
pub use judgement::Verdict;
pub use model::{Mode, Model};
pub use options::SnakeOptions;
pub use results::{BestScores, LevelResults};
pub use view::Head;
pub use way::{Course, Way};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        options::plugin,
        input::plugin,
        controller::plugin,
        judgement::plugin,
        results::plugin,
        view::plugin,
        hud::plugin,
        replay::plugin,
        saved_games::plugin,
        escape::plugin,
    ));
}
