//! Hands actions and time to the live game, and has it make the moves that are due.

use std::ops::ControlFlow;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::action::{Action, RoundBegan, is_choosing};
use super::choices::WaitingChoices;
use super::model::{Mode, Model, next_level};
use super::movements::MovementsWriter;
use super::option_change::OptionChange;
use super::options::{Role, SnakeOptions};
use super::way::{Course, Way};
use crate::game::file_requests::UserFiles;
use crate::game::notices::Notices;
use crate::game::sound::Sound;
use crate::game::ui::OpenPanel;
use crate::game::{Busy, Phase, Scene};
use crate::snake::{LiveAction, Status};

/// Writing a large board after every move is slow, and must not hold up the frame.
const WRITING_TIME_A_FRAME: Duration = Duration::from_millis(8);
/// Faster than this, meals would be a buzz.
const FASTEST_AUDIBLE: Duration = Duration::from_millis(15);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    app.add_message::<RoundBegan>();
    app.init_resource::<WaitingChoices>();
    app.init_resource::<Mode>();
    app.init_resource::<Model>();
    app.init_resource::<MovementsWriter>();
    app.add_systems(
        Update,
        (controller, make_moves).chain().in_set(Phase::Control).run_if(in_state(Scene::Snake)),
    );
    app.add_systems(OnExit(Scene::Snake), |mut live: ResMut<Model>| {
        live.apply(LiveAction::Pause);
    });
}

pub(super) fn controller(
    mut actions: MessageReader<Action>,
    mut live: ResMut<Model>,
    mut mode: ResMut<Mode>,
    mut options: ResMut<SnakeOptions>,
    mut choices: ResMut<WaitingChoices>,
    mut movements: ResMut<MovementsWriter>,
    mut notices: ResMut<Notices>,
    mut panel: ResMut<OpenPanel>,
    mut beginnings: MessageWriter<RoundBegan>,
    time: Res<Time>,
) {
    let mut has_restarted =
        options.is_changed() && live.configure(options.live_options()).is_some();
    live.pass_time(time.delta());
    // A human's snake never runs beside a panel: opening one pauses, and going on closes it.
    if panel.0.is_some() {
        live.apply(LiveAction::LookAway);
    }
    for action in actions.read() {
        if matches!(action, Action::GoOn) {
            *mode = Mode::Play;
        }
        let action = match (action, next_level(&live, &options)) {
            (Action::GoOn, Some(next)) if matches!(options.run.role, Role::Watching { .. }) => {
                Action::Watch(Way::Alone(Course::Level(next)))
            }
            (Action::GoOn, Some(next)) => Action::Play(Way::Alone(Course::Level(next))),
            (Action::GoOn, None) if options.run.role == Role::Lending => {
                Action::Change(OptionChange::ToggleAi)
            }
            (Action::GoOn, None) => Action::Live(LiveAction::Restart),
            (other, _) => other.clone(),
        };
        let is_watch = matches!(action, Action::Watch(_));
        match action {
            Action::Live(action) if matches!(*mode, Mode::Play) => {
                has_restarted |= live.apply(action).is_some();
                if live.has_human() && live.status().is_under_way()
                    || action != LiveAction::LookAway && is_choosing(&panel)
                {
                    panel.0 = None;
                }
            }
            Action::Play(way) | Action::Watch(way) => {
                choices.take_effect(&mut options);
                OptionChange::Way(way, is_watch).apply(&mut options, false);
                let is_on_show = live.status() == Status::Waiting
                    && !live.is_in_progress()
                    && options.live_options() == *live.options();
                if !is_on_show {
                    live.begin(options.live_options());
                }
                has_restarted = true;
                *mode = Mode::Play;
                panel.0 = None;
            }
            Action::Change(change) => {
                let changes_hands = matches!(change, OptionChange::ToggleAi);
                if changes_hands && is_choosing(&panel) {
                    panel.0 = None;
                }
                change.apply(&mut options, mode.has_human(&live));
                has_restarted |= live.configure(options.live_options()).is_some();
                if changes_hands && live.outcome().is_some() {
                    has_restarted |= live.apply(LiveAction::Restart).is_some();
                }
            }
            Action::Choose(change) => {
                choices.add(change);
                let next = choices.applied_to(&options).live_options();
                if next == *live.options() {
                    choices.take_effect(&mut options);
                } else if !live.is_in_progress() {
                    choices.take_effect(&mut options);
                    // The new board waits for Play or Watch, whoever had the last.
                    options.run.role = Role::Steering;
                    options.run.turbo = false;
                    live.begin(options.live_options());
                    has_restarted = true;
                }
            }
            Action::BackToGame => *mode = Mode::Play,
            Action::Live(_) | Action::Replay(_) | Action::GoOn => {}
        }
    }
    if panel.0.is_some() {
        live.apply(LiveAction::LookAway);
    }
    if !matches!(*mode, Mode::Play) {
        live.apply(LiveAction::Pause);
    }
    if has_restarted {
        movements.finish(&mut notices);
        beginnings.write(RoundBegan);
    }
}

fn make_moves(
    mut live: ResMut<Model>,
    mut movements: ResMut<MovementsWriter>,
    mut notices: ResMut<Notices>,
    mut actions: MessageWriter<Action>,
    mut sounds: MessageWriter<Sound>,
    mut busy: MessageWriter<Busy>,
    options: Res<SnakeOptions>,
    files: Res<UserFiles>,
) {
    let is_audible = live.options().interval >= FASTEST_AUDIBLE || live.status() != Status::Running;
    let (path, began) = (options.movements_path(), Instant::now());
    live.make_due_moves(|game| {
        if game.just_ate() && is_audible {
            sounds.write(Sound::Eat);
        }
        let Some(path) = &path else { return ControlFlow::Continue(()) };
        if let Err(cause) = movements.write(*files, path, game.board()) {
            notices.not_written(path, cause);
            actions.write(Action::Change(OptionChange::WriteMovements(false)));
            return ControlFlow::Break(());
        }
        if began.elapsed() > WRITING_TIME_A_FRAME {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    if live.outcome().is_some() || path.is_none() {
        movements.finish(&mut notices);
    }
    if live.time_to_next_move().is_some() {
        busy.write(Busy);
    }
}
