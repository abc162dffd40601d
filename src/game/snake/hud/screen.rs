//! Puts the snake scene's screen together.

use bevy::prelude::*;

use super::{banner, level_map, options_panel, start_card, stats, trays};
use crate::bindings::Context;
use crate::game::notices::Notices;
use crate::game::snake::action::{LEVELS, OPTIONS, START_CARD};
use crate::game::snake::model::{Mode, Model, is_play, live};
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::snake::{PilotError, Player};

const CONTEXTS: &[Context] = &[
    Context::FirstSnake,
    Context::SnakeOver,
    Context::SnakeWithNoPanel,
    Context::SnakeGame,
    Context::LiveSnake,
    Context::SnakeMoved,
    Context::SecondSnake,
    Context::ArrowsForSecondSnake,
    Context::Replay,
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Snake), spawn_screen);
    app.add_systems(
        Update,
        (immerse, report_warning).in_set(Phase::Show).run_if(in_state(Scene::Snake)),
    );
    app.add_systems(OnExit(Scene::Snake), |mut immersed: ResMut<Immersed>| immersed.0 = false);
}

fn spawn_screen(mut commands: Commands) {
    let panels = children![
        panel(START_CARD, say!("scene-snake"), 410.0, start_card::contents()),
        panel(LEVELS, say!("way-levels"), 410.0, level_map::contents()),
        panel(OPTIONS, say!("options"), 410.0, options_panel::contents()),
    ];
    let (above, buttons) = (banner::contents(), trays::contents());
    let help = help(say!("snake-help"), CONTEXTS, is_relevant);
    commands.spawn((
        screen(stats::contents(), above, trays::legends(), buttons, help, panels),
        DespawnOnExit(Scene::Snake),
    ));
}

fn is_relevant(world: &World, context: Context) -> bool {
    match context {
        Context::SnakeGame | Context::SnakeWithNoPanel | Context::Window | Context::Buttons => true,
        Context::Replay => !is_play(world),
        Context::SecondSnake | Context::ArrowsForSecondSnake => {
            is_play(world) && live(world).is_human(Player::Two)
        }
        _ => is_play(world),
    }
}

fn immerse(mut immersed: ResMut<Immersed>, live: Res<Model>, mode: Res<Mode>) {
    immersed.0 = mode.has_human(&live) && live.status().is_under_way();
}

fn report_warning(
    live: Res<Model>,
    mut notices: ResMut<Notices>,
    mut reported: Local<Option<PilotError>>,
) {
    if live.warning() != reported.as_ref() {
        *reported = live.warning().cloned();
        if let Some(warning) = live.warning() {
            notices.post(Phrase::verbatim(warning));
        }
    }
}
