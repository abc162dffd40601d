//! Turns key events into the presses that scenes act on, and handles the keys they share.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::camera::CameraMove;
use super::settings::Settings;
use super::ui::{OpenPanel, Panel};
use super::{Phase, Scene};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<KeyPress>().add_systems(
        Update,
        (pass_on_presses.in_set(Phase::Listen), handle_shared_keys.in_set(Phase::Input)),
    );
}

/// A key going down that no focused widget has taken.
#[derive(Message, Clone, Copy, Debug)]
pub struct KeyPress {
    /// Where the key is: for steering, which is the same shape on every layout.
    pub code: KeyCode,
    /// What the key says, in lower case: for shortcuts.
    pub letter: Option<char>,
    pub shift: bool,
    /// Whether the key is being held.
    pub repeat: bool,
}

fn pass_on_presses(
    mut events: MessageReader<KeyboardInput>,
    mut shift: Local<bool>,
    mut focus: ResMut<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    mut presses: MessageWriter<KeyPress>,
) {
    use KeyCode::*;
    // A clicked button gives the focus back, or Space would press it again instead of pausing.
    if !focus_visible.0 && focus.get().is_some() {
        focus.clear();
    }
    for event in events.read() {
        match event.key_code {
            // Followed event by event, since Shift may go down and up again within one frame.
            ShiftLeft | ShiftRight => {
                *shift = event.state.is_pressed();
                continue;
            }
            _ if !event.state.is_pressed() => continue,
            Tab => continue,
            Space | Enter if focus.get().is_some() => continue,
            _ => focus.clear(),
        }
        let letter = match &event.logical_key {
            Key::Character(text) => text.to_lowercase().chars().next(),
            _ => None,
        };
        presses.write(KeyPress {
            code: event.key_code,
            letter,
            shift: *shift,
            repeat: event.repeat,
        });
    }
}

fn handle_shared_keys(
    mut presses: MessageReader<KeyPress>,
    mut scene: ResMut<NextState<Scene>>,
    mut panel: ResMut<OpenPanel>,
    mut settings: ResMut<Settings>,
    mut camera: MessageWriter<CameraMove>,
) {
    for press in presses.read() {
        camera.write_batch(match (press.code, press.letter) {
            (KeyCode::PageUp, _) => Some(CameraMove::Zoom(0.85)),
            (KeyCode::PageDown, _) => Some(CameraMove::Zoom(1.0 / 0.85)),
            (_, Some('[')) => Some(CameraMove::Orbit(vec2(-0.15, 0.0))),
            (_, Some(']')) => Some(CameraMove::Orbit(vec2(0.15, 0.0))),
            (_, Some('c')) => Some(CameraMove::Reset),
            _ => None,
        });
        match (press.code, press.letter) {
            _ if press.repeat => {}
            (KeyCode::Digit1, _) => NextState::set_if_neq(&mut scene, Scene::River),
            (KeyCode::Digit2, _) => NextState::set_if_neq(&mut scene, Scene::Snake),
            (KeyCode::F1, _) | (_, Some('?')) => panel.toggle(Panel::Help),
            (KeyCode::F2, _) => panel.toggle(Panel::Settings),
            (KeyCode::Escape, _) => panel.0 = None,
            (_, Some('m')) => settings.muted ^= true,
            _ => {}
        }
    }
}
