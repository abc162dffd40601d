//! What a key means, whatever the keyboard's layout.
//!
//! The input library knows keys only by position. So a meaning is named here by the position that
//! has it on a US keyboard.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode::{self, *};

use crate::bindings::NamedKey;

#[rustfmt::skip]
const LETTERS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
    KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];
const DIGITS: [KeyCode; 10] =
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];

pub(super) fn code_of_character(character: char) -> Option<KeyCode> {
    Some(match character.to_ascii_lowercase() {
        letter @ 'a'..='z' => LETTERS[letter as usize - 'a' as usize],
        digit @ '0'..='9' => DIGITS[digit as usize - '0' as usize],
        '+' => NumpadAdd,
        '=' => Equal,
        '-' => Minus,
        '.' => Period,
        '?' => Help,
        '[' => BracketLeft,
        ']' => BracketRight,
        _ => return None,
    })
}

pub(super) fn code_of_named(key: NamedKey) -> KeyCode {
    match key {
        NamedKey::Up => ArrowUp,
        NamedKey::Down => ArrowDown,
        NamedKey::Left => ArrowLeft,
        NamedKey::Right => ArrowRight,
        NamedKey::Space => Space,
        NamedKey::Enter => Enter,
        NamedKey::Escape => Escape,
        NamedKey::Home => Home,
        NamedKey::End => End,
        NamedKey::PageUp => PageUp,
        NamedKey::PageDown => PageDown,
        NamedKey::F1 => F1,
        NamedKey::F2 => F2,
        NamedKey::F11 => F11,
    }
}

/// What a key says. One that types another script, as on a Russian layout, or that hides its
/// digit behind Shift, as on a French one, means what a US keyboard has in its place.
pub(super) fn meaning(event: &KeyboardInput) -> Option<KeyCode> {
    Some(match &event.logical_key {
        Key::Character(text) => {
            let character = text.chars().next()?;
            let goes_by_position = !character.is_ascii() || DIGITS.contains(&event.key_code);
            return code_of_character(character).or(goes_by_position.then_some(event.key_code));
        }
        // The number pad with Num Lock off, and a Caps Lock that was made into Escape.
        Key::ArrowUp => ArrowUp,
        Key::ArrowDown => ArrowDown,
        Key::ArrowLeft => ArrowLeft,
        Key::ArrowRight => ArrowRight,
        Key::Home => Home,
        Key::End => End,
        Key::PageUp => PageUp,
        Key::PageDown => PageDown,
        Key::Escape => Escape,
        _ => event.key_code,
    })
}
