//! Turns the keys, and the loss of the keyboard, into actions.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::playback::ReplayAction;
use super::{Action, LabAction, Mode, Round, SnakeOptions, auto_move, hud};
use crate::game::keys::KeyPress;
use crate::game::ui::{Nudge, OpenPanel};
use crate::game::{Phase, Scene};
use crate::snake::{Heading, Player};

pub(super) fn plugin(app: &mut App) {
    // Before the clock, so that a turn pressed in the frame of a move is in time for it.
    let systems = (read_keys, notice_lost_focus).before(auto_move::tick);
    app.add_systems(Update, systems.in_set(Phase::Input).run_if(in_state(Scene::Snake)));
}

fn steering(code: KeyCode) -> Option<(Player, Heading)> {
    use KeyCode::*;
    let player = if matches!(code, KeyI | KeyJ | KeyK | KeyL) { Player::Two } else { Player::One };
    let heading = match code {
        KeyW | ArrowUp | KeyI => Heading::Up,
        KeyS | ArrowDown | KeyK => Heading::Down,
        KeyA | ArrowLeft | KeyJ => Heading::Left,
        KeyD | ArrowRight | KeyL => Heading::Right,
        _ => return None,
    };
    Some((player, heading))
}

fn read_keys(
    mut presses: MessageReader<KeyPress>,
    mut actions: MessageWriter<Action>,
    mut replay: MessageWriter<ReplayAction>,
    mut lab: MessageWriter<LabAction>,
    mut options: ResMut<SnakeOptions>,
    mut panel: ResMut<OpenPanel>,
    mut mode: ResMut<Mode>,
    round: Res<Round>,
) {
    for &press in presses.read() {
        match *mode {
            Mode::Play => drop(actions.write_batch(play_key(press))),
            Mode::Replay(_) => {
                replay.write_batch(replay_key(press));
                actions.write_batch(play_key(press));
            }
            Mode::Lab => drop(lab.write_batch(lab_key(press))),
        }
        let is_playing = matches!(*mode, Mode::Play);
        match press.letter.filter(|_| steering(press.code).is_none()) {
            Some('+' | '=') => options.change_speed(Nudge::Up, mode.has_human(&round)),
            Some('-') => options.change_speed(Nudge::Down, mode.has_human(&round)),
            _ if press.repeat => {}
            Some('t') if is_playing => options.run.ai ^= true,
            Some('f') => options.run.turbo ^= true,
            Some('v') => options.show_thinking ^= true,
            Some('o') => panel.toggle(hud::OPTIONS),
            Some('e') if is_playing => drop(replay.write(ReplayAction::OpenRound)),
            Some('p') if is_playing => *mode = Mode::Lab,
            Some('b') => *mode = Mode::Play,
            _ => {}
        }
    }
}

fn play_key(press: KeyPress) -> Option<Action> {
    match (steering(press.code), press.code, press.letter) {
        (Some((player, heading)), ..) => Some(Action::Turn(player, heading)),
        (_, _, Some('n')) => Some(Action::Step),
        _ if press.repeat => None,
        (_, KeyCode::Space, _) => Some(Action::TogglePause),
        (_, _, Some('r')) => Some(Action::Restart),
        _ => None,
    }
}

fn replay_key(press: KeyPress) -> Option<ReplayAction> {
    match press.code {
        KeyCode::ArrowLeft => Some(ReplayAction::Move(-1)),
        KeyCode::ArrowRight => Some(ReplayAction::Move(1)),
        KeyCode::ArrowDown => Some(ReplayAction::Skip(-0.05)),
        KeyCode::ArrowUp => Some(ReplayAction::Skip(0.05)),
        KeyCode::Home => Some(ReplayAction::Seek(0.0)),
        KeyCode::End => Some(ReplayAction::Seek(1.0)),
        _ => None,
    }
}

fn lab_key(press: KeyPress) -> Option<LabAction> {
    match (press.code, press.letter) {
        (_, Some('s')) => Some(LabAction::PlaceStart),
        (_, Some('g')) => Some(LabAction::PlaceGoal),
        (_, Some('r')) => Some(LabAction::Reset),
        (_, Some('n')) => Some(LabAction::NextSearch),
        (KeyCode::Space, _) => Some(LabAction::ToggleWall),
        (KeyCode::Enter, _) => Some(LabAction::Run),
        (code, None) => steering(code).map(|(_, heading)| LabAction::MoveCursor(heading)),
        _ => None,
    }
}

fn notice_lost_focus(
    mut changes: MessageReader<WindowFocused>,
    mut actions: MessageWriter<Action>,
) {
    actions.write_batch(changes.read().filter(|change| !change.focused).map(|_| Action::LostFocus));
}
