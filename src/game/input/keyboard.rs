//! Turns key events into the commands of the binding table.
//!
//! Events are followed one by one, not as the state of the keys at the end of a frame: within one
//! slow frame a key can go down and up again, and two turns must keep their order.

use bevy::input::InputSystems;
use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::lookup::{Lookup, Modifier};
use super::{CommandGiven, DeviceInUse, SceneContexts};
use crate::bindings::Device;
use crate::game::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, unify_enter.before(InputSystems));
    app.add_systems(Update, (note_use, read_keys).in_set(Phase::Listen));
}

fn note_use(
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut device: ResMut<DeviceInUse>,
) {
    // By the release a click has found its button, which may now change size.
    if keys.get_just_pressed().len() + mouse.get_just_released().len() > 0 {
        device.set_if_neq(DeviceInUse(Device::Keyboard));
    }
}

/// The number pad's Enter is Enter, for a focused button too.
fn unify_enter(mut events: MessageMutator<KeyboardInput>) {
    for event in events.read().filter(|event| event.key_code == KeyCode::NumpadEnter) {
        event.key_code = KeyCode::Enter;
    }
}

fn read_keys(
    mut events: MessageReader<KeyboardInput>,
    mut commands: MessageWriter<CommandGiven>,
    mut focus: ResMut<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    scene_contexts: Res<SceneContexts>,
    mut lookup: Local<Lookup>,
    mut held: Local<HashMap<KeyCode, Modifier>>,
) {
    // A clicked button gives the focus back, or Space would press it again instead of pausing.
    if !focus_visible.0 && focus.get().is_some() {
        focus.clear();
    }
    for event in events.read() {
        if !event.state.is_pressed() {
            held.remove(&event.key_code);
            continue;
        }
        if let Some(modifier) = Modifier::of(&event.logical_key) {
            held.insert(event.key_code, modifier);
            continue;
        }
        let is_for_widget = matches!(event.key_code, KeyCode::Space | KeyCode::Enter);
        if event.key_code == KeyCode::Tab || is_for_widget && focus.get().is_some() {
            continue;
        }
        focus.clear();
        let contexts = scene_contexts.with_window();
        let modifiers = Vec::from_iter(held.values().copied());
        let binding = lookup.find(event, &modifiers, &contexts);
        if let Some(binding) = binding.filter(|binding| binding.repeats || !event.repeat) {
            commands.write(CommandGiven(binding.command));
        }
    }
}
