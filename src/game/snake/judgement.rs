//! Announces how the game on the board ended, and keeps the best scores.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::model::{Mode, Model};
use crate::game::art::Celebrate;
use crate::game::sound::Sound;
use crate::game::store::{self, StoreKind, Stored};
use crate::game::{Phase, Scene};
use crate::snake::{Game, Outcome, Pace, Player, Size};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::plugin::<BestScores>);
    app.init_resource::<Verdict>();
    app.add_systems(
        Update,
        (judgement, keep_best_score).in_set(Phase::Judge).run_if(in_state(Scene::Snake)),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Verdict(pub Option<Outcome>);

/// The most food a lone human has eaten in one game, by board size and pace.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct BestScores(BTreeMap<String, usize>);

impl Stored for BestScores {
    const NAME: &str = "snake-scores";
    const KIND: StoreKind = StoreKind::Results;

    fn beats(held: &toml::Value, new: &toml::Value) -> bool {
        held.as_integer() > new.as_integer()
    }
}

impl BestScores {
    pub fn on(&self, size: Size, pace: Pace) -> usize {
        self.0.get(&Self::key(size, pace)).copied().unwrap_or(0)
    }

    fn key(size: Size, pace: Pace) -> String {
        match pace {
            Pace::Clock => size.to_string(),
            Pace::Steps => format!("{size}-steps"),
        }
    }
}

/// Whether one snake is a cell short on a board with both sides odd, where the rest is luck.
pub(super) fn is_best_possible(game: &Game) -> bool {
    let area = game.setup().size.area();
    matches!(game.board().snakes(), [snake] if area % 2 == 1 && snake.length() == area - 1)
}

fn judgement(
    live: Res<Model>,
    mode: Res<Mode>,
    mut verdict: ResMut<Verdict>,
    mut sounds: MessageWriter<Sound>,
    mut celebrations: MessageWriter<Celebrate>,
    mut was_play: Local<Option<bool>>,
) {
    let game = mode.game(&live);
    // Coming back from a replay to a round that is over is not its ending again.
    let is_play = matches!(*mode, Mode::Play);
    let is_same_game = was_play.replace(is_play) != Some(!is_play);
    let is_news = verdict.set_if_neq(Verdict(game.outcome())) && is_same_game;
    let is_cheerful = match game.outcome() {
        None => return,
        Some(_) if !is_news => return,
        Some(Outcome::Won) => true,
        Some(Outcome::Winner(player)) => player == Player::One || live.is_human(player),
        Some(Outcome::Crashed | Outcome::Stalled | Outcome::Draw) => is_best_possible(game),
    };
    sounds.write(if is_cheerful { Sound::Win } else { Sound::Lose });
    if is_cheerful {
        let size = game.setup().size;
        celebrations.write(Celebrate {
            at: Vec3::Y,
            radius: 0.55 * f32::from(size.width().max(size.height())),
        });
    }
}

/// As the score is made, so that quitting in the middle of a record keeps it.
fn keep_best_score(live: Res<Model>, mut best: ResMut<BestScores>) {
    let (round, size) = (live.round(), live.game().setup().size);
    if let Some(pace) = round.solo_pace()
        && round.score() > best.on(size, pace)
    {
        best.0.insert(BestScores::key(size, pace), round.score());
    }
}
