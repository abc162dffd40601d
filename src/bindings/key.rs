//! Keys and gestures, as the table names them.

use std::fmt;

use super::pad::PadButton;
use crate::snake::Heading;

/// What a key belongs to. The mouse goes with the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

/// Letters are in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The key that types this, on any layout.
    Typed(char),
    /// The same with Shift.
    Shift(char),
    /// The same with Ctrl, or Cmd.
    Control(char),
    /// The same with both.
    ControlShift(char),
    /// The key where a US keyboard has this letter, so that a cluster keeps its shape.
    Position(char),
    Named(NamedKey),
    Pad(PadButton),
    Touch(Gesture),
}

impl Key {
    pub fn device(self) -> Device {
        match self {
            Self::Pad(_) => Device::Gamepad,
            Self::Touch(_) => Device::Touch,
            _ => Device::Keyboard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Swipe(Heading),
    /// Two fingers move apart.
    Spread,
    Pinch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedKey {
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F2,
    F11,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (modifiers, letter) = match *self {
            Self::Typed(letter) | Self::Position(letter) => ("", letter),
            Self::Shift(letter) => ("Shift+", letter),
            Self::Control(letter) => ("Ctrl+", letter),
            Self::ControlShift(letter) => ("Ctrl+Shift+", letter),
            Self::Named(key) => return key.fmt(f),
            Self::Pad(button) => return button.fmt(f),
            Self::Touch(gesture) => return gesture.fmt(f),
        };
        write!(f, "{modifiers}{}", letter.to_ascii_uppercase())
    }
}

impl fmt::Display for NamedKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::Space => "Space",
            Self::Enter => "Enter",
            Self::Escape => "Esc",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::F1 => "F1",
            Self::F2 => "F2",
            Self::F11 => "F11",
        })
    }
}

impl fmt::Display for Gesture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Swipe(Heading::Up) => "↑",
            Self::Swipe(Heading::Down) => "↓",
            Self::Swipe(Heading::Left) => "←",
            Self::Swipe(Heading::Right) => "→",
            Self::Spread => "←→",
            Self::Pinch => "→←",
        })
    }
}
