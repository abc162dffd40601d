//! Keys on other layouts, with modifiers, and as Help lists them.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use pathplay::bindings::{self, Context, Device};
use pathplay::game::Scene;
use pathplay::game::snake::SnakeOptions;
use pathplay::snake::{Heading, Player};

use super::Rig;

impl Rig {
    fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = Entity::PLACEHOLDER;
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
        self.instant();
    }

    /// Presses the key at that place, on a layout where it types this.
    pub(super) fn types(&mut self, place: KeyCode, text: &str) {
        self.key_event(place, Key::Character(text.into()), ButtonState::Pressed);
    }

    fn types_with(&mut self, modifier: (KeyCode, Key), place: KeyCode, text: &str) {
        self.key_event(modifier.0, modifier.1.clone(), ButtonState::Pressed);
        self.types(place, text);
        self.key_event(modifier.0, modifier.1, ButtonState::Released);
    }

    fn heading(&self) -> Option<Heading> {
        self.game().board().snake(Player::One).heading()
    }
}

#[test]
fn a_layout_without_latin_letters_goes_by_position() {
    let mut rig = Rig::snake_scene(|_| {});
    rig.types(KeyCode::KeyS, "ы");
    assert_eq!(rig.heading(), Some(Heading::Down));
    rig.types(KeyCode::KeyT, "е");
    rig.assert_says("Take over");
}

#[test]
fn dvorak_has_its_shortcuts_until_the_letters_steer_and_then_with_shift() {
    let mut rig = Rig::snake_scene(|_| {});
    rig.key(KeyCode::ArrowRight);
    rig.types(KeyCode::KeyL, "n");
    assert_eq!(rig.game().steps(), 2);
    rig.types(KeyCode::KeyS, "o");
    rig.assert_says("Board size");
    rig.types(KeyCode::KeyD, "e");
    rig.assert_says("Replay: move");
    rig.types(KeyCode::KeyN, "b");
    rig.types(KeyCode::KeyK, "t");
    rig.assert_says("Take over");

    let mut rig = Rig::snake_scene(|options| options.auto_move = false);
    rig.types(KeyCode::KeyD, "e");
    rig.types(KeyCode::KeyS, "o");
    assert_eq!((rig.game().steps(), rig.heading()), (2, Some(Heading::Down)));
    rig.types_with((KeyCode::ShiftLeft, Key::Shift), KeyCode::KeyS, "O");
    rig.assert_says("Board size");
}

#[test]
fn the_top_row_means_what_it_types_or_else_its_digit() {
    let mut rig = Rig::new();
    rig.types(KeyCode::Digit2, "ě");
    rig.types(KeyCode::Digit1, "+");
    assert_eq!(*rig.get::<State<Scene>>().get(), Scene::Snake);
    assert_eq!(rig.get::<SnakeOptions>().interval_ms.get(), 140);
    rig.types(KeyCode::Digit1, "&");
    assert_eq!(*rig.get::<State<Scene>>().get(), Scene::River);
}

#[test]
fn the_number_pads_enter_is_enter() {
    let mut rig = Rig::lab_scene();
    rig.run(5000);
    rig.key(KeyCode::NumpadEnter);
    rig.assert_says("tried so far");
}

#[test]
fn a_letter_with_ctrl_cmd_or_alt_is_no_shortcut() {
    let mut rig = Rig::snake_scene(|_| {});
    rig.key(KeyCode::KeyD);
    for modifier in [
        (KeyCode::ControlRight, Key::Control),
        (KeyCode::SuperLeft, Key::Super),
        (KeyCode::AltLeft, Key::Alt),
    ] {
        rig.types_with(modifier, KeyCode::KeyR, "r");
        assert_eq!(rig.game().steps(), 1);
    }
    rig.key(KeyCode::KeyR);
    assert_eq!(rig.game().steps(), 0);
}

#[test]
fn help_lists_every_line_of_the_table() {
    let mut rig = Rig::on_level("hermitage");
    rig.press("Help");
    let mut listed = rig.texts();
    rig.press("Lab");
    listed.extend(rig.texts());

    let mut rig = Rig::new().at_start_card();
    rig.press("A friend");
    rig.press_beside("Versus", "Play");
    rig.press("Help");
    assert!(!rig.texts().contains(&"In a replay".to_owned()));
    listed.extend(rig.texts());

    let mut rig = Rig::snake_scene(|_| {});
    rig.key(KeyCode::KeyD);
    rig.key(KeyCode::KeyE);
    rig.press("Help");
    assert!(!rig.texts().contains(&"Against a friend".to_owned()));
    listed.extend(rig.texts());
    for line in bindings::lines().filter(|line| line.context != Context::Terminal) {
        let label = line.label(Device::Keyboard);
        assert!(label.is_none_or(|label| listed.contains(&label)), "{}", line.meaning);
    }
}
