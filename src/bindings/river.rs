//! The river's keys.

use super::Command::River;
use super::Key::{Control, ControlShift, Named, Pad, Shift, Typed};
use super::{Context, Line, NamedKey, PadButton, line, once, repeating};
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
    line(Context::PriestsAndDevils, "key-board-priest", &[once(River(BoardPriest), &[Typed('p')])]),
    line(Context::PriestsAndDevils, "key-board-devil", &[once(River(BoardDevil), &[Typed('d')])]),
    line(Context::PriestsAndDevils, "key-land-priest", &[once(River(LandPriest), &[Shift('p')])]),
    line(Context::PriestsAndDevils, "key-land-devil", &[once(River(LandDevil), &[Shift('d')])]),
    line(
        Context::River,
        "key-pick",
        &[
            repeating(River(PickLeft), &[Named(NamedKey::Left), Pad(PadButton::Left)]),
            repeating(River(PickRight), &[Named(NamedKey::Right), Pad(PadButton::Right)]),
        ],
    ),
    line(
        Context::River,
        "key-click-picked",
        &[once(River(Confirm), &[Named(NamedKey::Enter), Pad(PadButton::A)])],
    ),
    line(
        Context::River,
        "key-land-all",
        &[once(River(LandEveryone), &[Named(NamedKey::Down), Pad(PadButton::Down)])],
    ),
    line(
        Context::River,
        "key-cross",
        &[once(River(Cross), &[Named(NamedKey::Space), Pad(PadButton::X)])],
    ),
    line(
        Context::Island,
        "key-to-island",
        &[once(River(SailToIsland), &[Typed('i'), Pad(PadButton::Up)])],
    ),
    line(
        Context::Island,
        "key-to-right-bank",
        &[once(River(SailToRightBank), &[Typed('b'), Pad(PadButton::B)])],
    ),
    line(Context::River, "next-step", &[once(River(Hint), &[Typed('n'), Pad(PadButton::Y)])]),
    line(Context::River, "auto-move", &[once(River(ToggleAuto), &[Typed('a')])]),
    line(
        Context::River,
        "undo",
        &[repeating(
            River(Undo),
            &[Typed('z'), Typed('u'), Control('z'), Pad(PadButton::LeftBumper)],
        )],
    ),
    line(
        Context::River,
        "redo",
        &[repeating(
            River(Redo),
            &[Typed('y'), Shift('z'), Control('y'), ControlShift('z'), Pad(PadButton::RightBumper)],
        )],
    ),
    line(Context::River, "restart", &[once(River(Restart), &[Typed('r')])]),
    line(Context::River, "auto-options", &[once(River(ToggleOptions), &[Typed('o')])]),
    line(Context::River, "levels", &[once(River(ToggleLevels), &[Typed('l')])]),
    line(Context::River, "graph", &[once(River(ToggleGraph), &[Typed('g')])]),
    line(Context::River, "key-search-step", &[repeating(River(StepSearch), &[Typed('.')])]),
];
