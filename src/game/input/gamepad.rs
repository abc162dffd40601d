//! Turns gamepads' buttons and sticks into commands.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{CommandGiven, DeviceInUse, OnButtons, SceneContexts};
use crate::bindings::{self, Context, Device, Key, PadButton};
use crate::game::{Busy, Phase};

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const LATER_REPEATS: Duration = Duration::from_millis(90);
/// How far a stick must lean to count, and how far it must then come back to be let go.
const LEAN: (f32, f32) = (0.6, 0.4);

const BUTTONS: [(GamepadButton, PadButton); 16] = [
    (GamepadButton::DPadUp, PadButton::Up),
    (GamepadButton::DPadDown, PadButton::Down),
    (GamepadButton::DPadLeft, PadButton::Left),
    (GamepadButton::DPadRight, PadButton::Right),
    (GamepadButton::South, PadButton::A),
    (GamepadButton::East, PadButton::B),
    (GamepadButton::West, PadButton::X),
    (GamepadButton::North, PadButton::Y),
    (GamepadButton::LeftTrigger, PadButton::LeftBumper),
    (GamepadButton::RightTrigger, PadButton::RightBumper),
    (GamepadButton::LeftTrigger2, PadButton::LeftTrigger),
    (GamepadButton::RightTrigger2, PadButton::RightTrigger),
    (GamepadButton::LeftThumb, PadButton::LeftStick),
    (GamepadButton::RightThumb, PadButton::RightStick),
    (GamepadButton::Select, PadButton::Select),
    (GamepadButton::Start, PadButton::Start),
];
const LEFT_STICK: [(Vec2, PadButton); 4] = [
    (Vec2::Y, PadButton::Up),
    (Vec2::NEG_Y, PadButton::Down),
    (Vec2::NEG_X, PadButton::Left),
    (Vec2::X, PadButton::Right),
];
const RIGHT_STICK: [(Vec2, PadButton); 4] = [
    (Vec2::Y, PadButton::LookUp),
    (Vec2::NEG_Y, PadButton::LookDown),
    (Vec2::NEG_X, PadButton::LookLeft),
    (Vec2::X, PadButton::LookRight),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_gamepads.in_set(Phase::Listen));
}

/// What one gamepad has down, each with the time until it repeats.
#[derive(Default)]
struct Held(Vec<(PadButton, Duration)>);

impl Held {
    fn has(&self, button: PadButton) -> bool {
        self.0.iter().any(|held| held.0 == button)
    }

    /// A stick leans one way at a time, and keeps to it past the diagonal, so that it cannot waver.
    fn lean(&self, stick: Vec2, ways: [(Vec2, PadButton); 4]) -> Option<PadButton> {
        let reach = |&(way, button): &(Vec2, PadButton)| {
            stick.dot(way) - if self.has(button) { LEAN.1 } else { LEAN.0 }
        };
        let farthest = ways.into_iter().max_by(|one, other| reach(one).total_cmp(&reach(other)));
        farthest.filter(|way| reach(way) > 0.0).map(|way| way.1)
    }

    /// The buttons that have just gone down or come due again, each with whether it is a repeat.
    fn update(&mut self, pad: &Gamepad, time: Duration) -> Vec<(PadButton, bool)> {
        let buttons =
            BUTTONS.iter().filter(|(real, _)| pad.pressed(*real) || pad.just_pressed(*real));
        let mut down = Vec::from_iter(buttons.map(|(_, button)| *button));
        down.extend(self.lean(pad.left_stick(), LEFT_STICK));
        down.extend(self.lean(pad.right_stick(), RIGHT_STICK));
        // A button that was let go and pressed again within one frame is a new press.
        let is_fresh =
            |button| BUTTONS.iter().any(|both| both.1 == button && pad.just_pressed(both.0));
        self.0.retain(|held| down.contains(&held.0) && !is_fresh(held.0));

        let mut given = Vec::new();
        for (button, wait) in &mut self.0 {
            *wait = wait.saturating_sub(time);
            if wait.is_zero() {
                *wait = LATER_REPEATS;
                given.push((*button, true));
            }
        }
        for button in down {
            if !self.has(button) {
                self.0.push((button, FIRST_REPEAT));
                given.push((button, false));
            }
        }
        given
    }
}

fn read_gamepads(
    pads: Query<(Entity, &Gamepad)>,
    mut commands: MessageWriter<CommandGiven>,
    mut busy: MessageWriter<Busy>,
    mut device: ResMut<DeviceInUse>,
    mut held: Local<HashMap<Entity, Held>>,
    mut seats: Local<Vec<Entity>>,
    scene_contexts: Res<SceneContexts>,
    on_buttons: Res<OnButtons>,
    time: Res<Time>,
) {
    seats.retain(|&entity| pads.contains(entity));
    for (entity, pad) in &pads {
        for (button, is_repeat) in held.entry(entity).or_default().update(pad, time.delta()) {
            busy.write(Busy);
            device.set_if_neq(DeviceInUse(Device::Gamepad));
            if !seats.contains(&entity) {
                seats.push(entity);
            }
            // Between two people, the pad that was used first has the first snake.
            let mut contexts = scene_contexts.with_window();
            if contexts.contains(&Context::FirstSnake) && contexts.contains(&Context::SecondSnake) {
                let other =
                    if seats[0] == entity { Context::SecondSnake } else { Context::FirstSnake };
                contexts.retain(|&context| context != other);
            }
            if on_buttons.0 {
                contexts.insert(0, Context::Buttons);
            }
            let binding = bindings::find(Key::Pad(button), &contexts);
            if let Some(binding) = binding.filter(|binding| binding.repeats || !is_repeat) {
                commands.write(CommandGiven(binding.command));
            }
        }
    }
}
