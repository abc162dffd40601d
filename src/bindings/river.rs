//! The river's keys.

use super::Command::River;
use super::Key::{Control, ControlShift, Named, Pad, Shift, Typed};
use super::{Context, Line, NamedKey, PadButton, once, repeating};
use RiverCommand::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RiverCommand {
    BoardPriest,
    BoardDevil,
    LandPriest,
    LandDevil,
    LandEveryone,
    PickLeft,
    PickRight,
    /// Clicks what is picked; after a win, goes on to the next level.
    Confirm,
    /// To the left bank, or from it to the right.
    Cross,
    SailToIsland,
    SailToRightBank,
    Hint,
    ToggleAuto,
    Undo,
    Redo,
    Restart,
    ToggleOptions,
    ToggleLevels,
    ToggleGraph,
    StepSearch,
}

pub(super) const LINES: &[Line] = &[
    Line {
        context: Context::River,
        meaning: "key-board",
        bindings: &[
            once(River(BoardPriest), &[Typed('p')]),
            once(River(BoardDevil), &[Typed('d')]),
        ],
    },
    Line {
        context: Context::River,
        meaning: "key-land",
        bindings: &[once(River(LandPriest), &[Shift('p')]), once(River(LandDevil), &[Shift('d')])],
    },
    Line {
        context: Context::River,
        meaning: "key-pick",
        bindings: &[
            repeating(River(PickLeft), &[Named(NamedKey::Left), Pad(PadButton::Left)]),
            repeating(River(PickRight), &[Named(NamedKey::Right), Pad(PadButton::Right)]),
            once(River(Confirm), &[Named(NamedKey::Enter), Pad(PadButton::A)]),
        ],
    },
    Line {
        context: Context::River,
        meaning: "key-land-all",
        bindings: &[once(River(LandEveryone), &[Named(NamedKey::Down), Pad(PadButton::Down)])],
    },
    Line {
        context: Context::River,
        meaning: "key-cross",
        bindings: &[once(River(Cross), &[Named(NamedKey::Space), Pad(PadButton::X)])],
    },
    Line {
        context: Context::River,
        meaning: "key-island",
        bindings: &[
            once(River(SailToIsland), &[Typed('i'), Pad(PadButton::Up)]),
            once(River(SailToRightBank), &[Typed('b'), Pad(PadButton::B)]),
        ],
    },
    Line {
        context: Context::River,
        meaning: "key-help",
        bindings: &[
            once(River(Hint), &[Typed('n'), Pad(PadButton::Y)]),
            once(River(ToggleAuto), &[Typed('a')]),
        ],
    },
    Line {
        context: Context::River,
        meaning: "key-history",
        bindings: &[
            repeating(
                River(Undo),
                &[Typed('z'), Typed('u'), Control('z'), Pad(PadButton::LeftBumper)],
            ),
            repeating(
                River(Redo),
                &[
                    Typed('y'),
                    Shift('z'),
                    Control('y'),
                    ControlShift('z'),
                    Pad(PadButton::RightBumper),
                ],
            ),
            once(River(Restart), &[Typed('r')]),
        ],
    },
    Line {
        context: Context::River,
        meaning: "key-river-panels",
        bindings: &[
            once(River(ToggleOptions), &[Typed('o')]),
            once(River(ToggleLevels), &[Typed('l')]),
            once(River(ToggleGraph), &[Typed('g')]),
        ],
    },
    Line {
        context: Context::River,
        meaning: "key-search-step",
        bindings: &[repeating(River(StepSearch), &[Typed('.')])],
    },
];
