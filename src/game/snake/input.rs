//! Turns commands, and the loss of the keyboard, into actions.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::action::{Action, OPTIONS, ReplayAction};
use super::model::{Mode, Model};
use super::options::OptionChange;
use crate::bindings::{Command, Context, SnakeCommand};
use crate::game::keyboard::{CommandGiven, SceneContexts};
use crate::game::ui::{Nudge, OpenPanel};
use crate::game::{Phase, Scene};
use crate::snake::{LiveAction, Player, Status};

/// The share of a replay that one jump covers.
const JUMP: f64 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (choose_contexts.in_set(Phase::Prepare), (obey, notice_lost_focus).in_set(Phase::Input))
            .run_if(in_state(Scene::Snake)),
    );
}

fn choose_contexts(mut contexts: ResMut<SceneContexts>, mode: Res<Mode>, live: Res<Model>) {
    let is_on = live.game().outcome().is_none();
    // Without auto move, any of the first snake's keys makes a pilot's move.
    let steps_pilots = live.status() == Status::Stepping && !live.has_human();
    let while_playing = [
        (Context::FirstSnake, is_on && live.is_human(Player::One) || steps_pilots),
        (Context::SecondSnake, is_on && live.is_human(Player::Two)),
        (Context::SnakeGame, true),
        (Context::LiveSnake, true),
        (Context::SnakeMoved, live.game().steps() > 0),
    ];
    contexts.0 = match *mode {
        Mode::Play => while_playing.iter().filter(|entry| entry.1).map(|entry| entry.0).collect(),
        Mode::Replay { .. } => vec![Context::Replay, Context::SnakeGame],
    };
}

fn obey(
    mut commands: MessageReader<CommandGiven>,
    mut actions: MessageWriter<Action>,
    mut panel: ResMut<OpenPanel>,
) {
    for given in commands.read() {
        let Command::Snake(command) = given.0 else { continue };
        actions.write(match command {
            SnakeCommand::Live(action) => Action::Live(action),
            SnakeCommand::Slower => Action::Change(OptionChange::Speed(Nudge::Down)),
            SnakeCommand::Faster => Action::Change(OptionChange::Speed(Nudge::Up)),
            SnakeCommand::ToggleTurbo => Action::Change(OptionChange::ToggleTurbo),
            SnakeCommand::ToggleAi => Action::Change(OptionChange::ToggleAi),
            SnakeCommand::ToggleThinking => Action::Change(OptionChange::ToggleThinking),
            SnakeCommand::BackToGame => Action::BackToGame,
            SnakeCommand::OpenReplay => Action::Replay(ReplayAction::OpenRound),
            SnakeCommand::MoveBack => Action::Replay(ReplayAction::Move(-1)),
            SnakeCommand::MoveOn => Action::Replay(ReplayAction::Move(1)),
            SnakeCommand::JumpBack => Action::Replay(ReplayAction::Skip(-JUMP)),
            SnakeCommand::JumpOn => Action::Replay(ReplayAction::Skip(JUMP)),
            SnakeCommand::GoToStart => Action::Replay(ReplayAction::Seek(0.0)),
            SnakeCommand::GoToEnd => Action::Replay(ReplayAction::Seek(1.0)),
            SnakeCommand::ToggleOptions => {
                panel.toggle(OPTIONS);
                continue;
            }
        });
    }
}

fn notice_lost_focus(
    mut changes: MessageReader<WindowFocused>,
    mut actions: MessageWriter<Action>,
) {
    for _ in changes.read().filter(|change| !change.focused) {
        actions.write(Action::Live(LiveAction::LookAway));
    }
}
