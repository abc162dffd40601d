//! The keys that every scene shares.

use super::Command::Shared;
use super::Key::{Named, Pad, Touch, Typed};
use super::{Context, Gesture, Line, NamedKey, PadButton, once, repeating};
use crate::snake::Heading;
use SharedCommand::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedCommand {
    ShowRiver,
    ShowSnake,
    ShowLab,
    TurnViewLeft,
    TurnViewRight,
    ZoomIn,
    ZoomOut,
    ResetView,
    ToggleMute,
    ToggleFullscreen,
    ToggleHelp,
    ToggleSettings,
    ClosePanel,
    /// Gives a button the focus, or takes it back.
    FocusButtons,
    MoveFocus(Heading),
    PressFocused,
    /// Closes any panel, and takes the focus back.
    LeaveButtons,
    ScrollUp,
    ScrollDown,
    Quit,
}

pub(super) const LINES: &[Line] = &[
    Line {
        context: Context::Window,
        meaning: "key-scenes",
        bindings: &[
            once(Shared(ShowRiver), &[Typed('1')]),
            once(Shared(ShowSnake), &[Typed('2')]),
            once(Shared(ShowLab), &[Typed('3')]),
        ],
    },
    Line {
        context: Context::Window,
        meaning: "key-orbit",
        bindings: &[
            repeating(Shared(TurnViewLeft), &[Typed('['), Pad(PadButton::LookLeft)]),
            repeating(Shared(TurnViewRight), &[Typed(']'), Pad(PadButton::LookRight)]),
        ],
    },
    Line {
        context: Context::Window,
        meaning: "key-zoom",
        bindings: &[
            repeating(
                Shared(ZoomIn),
                &[Named(NamedKey::PageUp), Pad(PadButton::RightTrigger), Touch(Gesture::Spread)],
            ),
            repeating(
                Shared(ZoomOut),
                &[Named(NamedKey::PageDown), Pad(PadButton::LeftTrigger), Touch(Gesture::Pinch)],
            ),
        ],
    },
    Line {
        context: Context::Window,
        meaning: "reset-view",
        bindings: &[once(Shared(ResetView), &[Typed('c')])],
    },
    Line {
        context: Context::Window,
        meaning: "mute",
        bindings: &[once(Shared(ToggleMute), &[Typed('m')])],
    },
    Line {
        context: Context::Window,
        meaning: "fullscreen",
        bindings: &[once(Shared(ToggleFullscreen), &[Named(NamedKey::F11)])],
    },
    Line {
        context: Context::Window,
        meaning: "key-panels",
        bindings: &[
            once(Shared(ToggleHelp), &[Named(NamedKey::F1), Typed('?')]),
            once(Shared(ToggleSettings), &[Named(NamedKey::F2)]),
            once(Shared(ClosePanel), &[Named(NamedKey::Escape)]),
        ],
    },
    Line {
        context: Context::Window,
        meaning: "key-buttons",
        bindings: &[once(Shared(FocusButtons), &[Pad(PadButton::Select), Pad(PadButton::Start)])],
    },
    Line {
        context: Context::Buttons,
        meaning: "key-move-focus",
        bindings: &[
            repeating(Shared(MoveFocus(Heading::Up)), &[Pad(PadButton::Up)]),
            repeating(Shared(MoveFocus(Heading::Left)), &[Pad(PadButton::Left)]),
            repeating(Shared(MoveFocus(Heading::Down)), &[Pad(PadButton::Down)]),
            repeating(Shared(MoveFocus(Heading::Right)), &[Pad(PadButton::Right)]),
        ],
    },
    Line {
        context: Context::Buttons,
        meaning: "key-press-focused",
        bindings: &[
            once(Shared(PressFocused), &[Pad(PadButton::A)]),
            once(Shared(LeaveButtons), &[Pad(PadButton::B)]),
        ],
    },
    Line {
        context: Context::Buttons,
        meaning: "key-scroll",
        bindings: &[
            repeating(Shared(ScrollUp), &[Pad(PadButton::LookUp)]),
            repeating(Shared(ScrollDown), &[Pad(PadButton::LookDown)]),
        ],
    },
    Line {
        context: Context::Terminal,
        meaning: "quit",
        bindings: &[once(Shared(Quit), &[Named(NamedKey::Escape), Typed('q')])],
    },
];
