//! The keys that every scene shares.

use super::Command::Shared;
use super::Key::{Named, Pad, Touch, Typed};
use super::{Context, Gesture, Line, NamedKey, PadButton, line, once, repeating};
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
    line(Context::Window, "scene-river", &[once(Shared(ShowRiver), &[Typed('1')])]),
    line(Context::Window, "scene-snake", &[once(Shared(ShowSnake), &[Typed('2')])]),
    line(Context::Window, "scene-lab", &[once(Shared(ShowLab), &[Typed('3')])]),
    line(
        Context::Window,
        "key-orbit",
        &[
            repeating(Shared(TurnViewLeft), &[Typed('['), Pad(PadButton::LookLeft)]),
            repeating(Shared(TurnViewRight), &[Typed(']'), Pad(PadButton::LookRight)]),
        ],
    ),
    line(
        Context::Window,
        "key-zoom",
        &[
            repeating(
                Shared(ZoomIn),
                &[Named(NamedKey::PageUp), Pad(PadButton::RightTrigger), Touch(Gesture::Spread)],
            ),
            repeating(
                Shared(ZoomOut),
                &[Named(NamedKey::PageDown), Pad(PadButton::LeftTrigger), Touch(Gesture::Pinch)],
            ),
        ],
    ),
    line(Context::Window, "reset-view", &[once(Shared(ResetView), &[Typed('c')])]),
    line(Context::Window, "mute", &[once(Shared(ToggleMute), &[Typed('m')])]),
    line(Context::Window, "fullscreen", &[once(Shared(ToggleFullscreen), &[Named(NamedKey::F11)])]),
    line(Context::Window, "help", &[once(Shared(ToggleHelp), &[Named(NamedKey::F1), Typed('?')])]),
    line(Context::Window, "settings", &[once(Shared(ToggleSettings), &[Named(NamedKey::F2)])]),
    line(
        Context::Window,
        "key-close-panel",
        &[once(Shared(ClosePanel), &[Named(NamedKey::Escape)])],
    ),
    line(
        Context::Window,
        "key-buttons",
        &[once(Shared(FocusButtons), &[Pad(PadButton::Select), Pad(PadButton::Start)])],
    ),
    line(
        Context::Buttons,
        "key-move-focus",
        &[
            repeating(Shared(MoveFocus(Heading::Up)), &[Pad(PadButton::Up)]),
            repeating(Shared(MoveFocus(Heading::Left)), &[Pad(PadButton::Left)]),
            repeating(Shared(MoveFocus(Heading::Down)), &[Pad(PadButton::Down)]),
            repeating(Shared(MoveFocus(Heading::Right)), &[Pad(PadButton::Right)]),
        ],
    ),
    line(
        Context::Buttons,
        "key-press-focused",
        &[once(Shared(PressFocused), &[Pad(PadButton::A)])],
    ),
    line(
        Context::Buttons,
        "key-leave-buttons",
        &[once(Shared(LeaveButtons), &[Pad(PadButton::B)])],
    ),
    line(
        Context::Buttons,
        "key-scroll",
        &[
            repeating(Shared(ScrollUp), &[Pad(PadButton::LookUp)]),
            repeating(Shared(ScrollDown), &[Pad(PadButton::LookDown)]),
        ],
    ),
    line(Context::Terminal, "quit", &[once(Shared(Quit), &[Named(NamedKey::Escape), Typed('q')])]),
];
