//! Decides whether the game is won or lost, once the boat has docked.

use bevy::prelude::*;

use super::action::Voyage;
use super::geography::Geography;
use super::model::Model;
use super::results::LevelResults;
use crate::game::art::Celebration;
use crate::game::sound::Sound;
use crate::game::{Phase, Scene};
use crate::river::{Danger, Level, Place};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>();
    app.add_systems(Update, judgement.in_set(Phase::Judge).run_if(in_state(Scene::River)));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    #[default]
    Playing,
    Won,
    Lost(Danger),
}

fn judgement(
    model: Res<Model>,
    voyage: Res<Voyage>,
    mut verdict: ResMut<Verdict>,
    mut results: ResMut<LevelResults>,
    mut sounds: MessageWriter<Sound>,
    mut celebrations: MessageWriter<Celebration>,
) {
    let position = model.position();
    let now = match position.loss() {
        _ if voyage.0.is_some() => Verdict::Playing,
        Some(danger) => Verdict::Lost(danger),
        None if position.is_won() => Verdict::Won,
        None => Verdict::Playing,
    };
    // A saved game that was already over is shown as it ended, without the fanfare.
    let is_resumed = verdict.is_added();
    if !verdict.set_if_neq(now) || is_resumed {
        return;
    }
    match now {
        Verdict::Playing => {
            celebrations.write(Celebration::End);
        }
        Verdict::Won => {
            results.record(&model);
            sounds.write(Sound::Win);
            let is_ending = Level::of(model.puzzle()).is_some_and(|level| level.next().is_none());
            celebrations.write(match is_ending {
                true => Celebration::Begin { at: Vec3::ZERO, radius: 9.0 },
                false => Celebration::Begin {
                    at: Geography::of(model.puzzle()).land(Place::Left),
                    radius: 4.0,
                },
            });
        }
        Verdict::Lost(_) => {
            sounds.write(Sound::Lose);
        }
    }
}
