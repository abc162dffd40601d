//! The keys that every scene shares.

use super::Command::Shared;
use super::Key::{Named, Typed};
use super::{Context, Line, NamedKey, once, repeating};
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
            repeating(Shared(TurnViewLeft), &[Typed('[')]),
            repeating(Shared(TurnViewRight), &[Typed(']')]),
        ],
    },
    Line {
        context: Context::Window,
        meaning: "key-zoom",
        bindings: &[
            repeating(Shared(ZoomIn), &[Named(NamedKey::PageUp)]),
            repeating(Shared(ZoomOut), &[Named(NamedKey::PageDown)]),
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
        context: Context::Terminal,
        meaning: "quit",
        bindings: &[once(Shared(Quit), &[Named(NamedKey::Escape), Typed('q')])],
    },
];
