//! Announces each crash, and how the game on the board ended.

use bevy::prelude::*;

use super::model::{Mode, Model};
use super::results::NewBest;
use crate::game::art::Celebration;
use crate::game::camera::CameraMove;
use crate::game::sound::Sound;
use crate::game::{Phase, Scene};
use crate::snake::Outcome;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>();
    app.add_systems(Update, judgement.in_set(Phase::Judge).run_if(in_state(Scene::Snake)));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Verdict {
    pub outcome: Option<Outcome>,
    /// The snakes that are out.
    crashes: usize,
}

fn judgement(
    live: Res<Model>,
    mode: Res<Mode>,
    new_best: Res<NewBest>,
    mut verdict: ResMut<Verdict>,
    mut sounds: MessageWriter<Sound>,
    mut celebrations: MessageWriter<Celebration>,
    mut camera: MessageWriter<CameraMove>,
    mut was_play: Local<Option<bool>>,
) {
    let game = mode.game(&live);
    let crashes = game.board().snakes().iter().filter(|snake| snake.is_out()).count();
    let before = *verdict;
    verdict.set_if_neq(Verdict { outcome: mode.outcome(&live), crashes });
    if before.outcome.is_some() && verdict.outcome.is_none() {
        celebrations.write(Celebration::End);
    }
    // Coming back from a replay to a round that is over is not its ending again.
    let is_play = matches!(*mode, Mode::Play);
    if was_play.replace(is_play) == Some(!is_play) {
        return;
    }
    if crashes > before.crashes {
        sounds.write(Sound::Crash);
        camera.write(CameraMove::Shake);
    }
    let Some(outcome) = verdict.outcome.filter(|_| verdict.outcome != before.outcome) else {
        return;
    };
    let is_cheerful = match outcome {
        Outcome::Won => true,
        Outcome::Winner(player) => !mode.has_human(&live) || live.is_human(player),
        _ => game.is_all_but_one() || is_play && new_best.0.is_some_and(|best| best.before > 0),
    };
    sounds.write(if is_cheerful { Sound::Win } else { Sound::Lose });
    if is_cheerful {
        let size = game.setup().size;
        celebrations.write(Celebration::Begin {
            at: Vec3::Y,
            radius: 0.55 * f32::from(size.width().max(size.height())),
        });
    }
}
