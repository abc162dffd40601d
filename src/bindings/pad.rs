//! A gamepad's controls, as the table names them.

use std::fmt;

/// The letters are those of an Xbox pad: A is the lowest of the four, and B is to its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    /// The cross, or the left stick.
    Up,
    Down,
    Left,
    Right,
    /// The right stick.
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    /// A stick pressed in.
    LeftStick,
    RightStick,
    Select,
    Start,
}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::LookUp => "R↑",
            Self::LookDown => "R↓",
            Self::LookLeft => "R←",
            Self::LookRight => "R→",
            Self::A => "A",
            Self::B => "B",
            Self::X => "X",
            Self::Y => "Y",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::LeftStick => "L3",
            Self::RightStick => "R3",
            Self::Select => "Select",
            Self::Start => "Start",
        })
    }
}
