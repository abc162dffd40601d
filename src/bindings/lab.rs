//! The lab's keys.

use super::Command::{Lab, Shared};
use super::Key::{Control, ControlShift, Named, Pad, Typed};
use super::{Context, Line, NamedKey, PadButton, SharedCommand, once, repeating};
use crate::snake::Heading;
use LabCommand::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabCommand {
    MoveCursor(Heading),
    Press,
    PlaceStart,
    PlaceGoal,
    NextBrush,
    Undo,
    Redo,
    Reset,
    TogglePlay,
    StepBack,
    StepOn,
    GoToStart,
    GoToEnd,
    NextSearch,
    ToggleRace,
    ToggleQuiz,
    ToggleSearches,
    ToggleMaps,
    PlayMap,
}

pub(super) const LINES: &[Line] = &[
    Line {
        context: Context::Lab,
        meaning: "key-lab-draw",
        bindings: &[
            repeating(Lab(MoveCursor(Heading::Up)), &[Named(NamedKey::Up), Pad(PadButton::Up)]),
            repeating(
                Lab(MoveCursor(Heading::Left)),
                &[Named(NamedKey::Left), Pad(PadButton::Left)],
            ),
            repeating(
                Lab(MoveCursor(Heading::Down)),
                &[Named(NamedKey::Down), Pad(PadButton::Down)],
            ),
            repeating(
                Lab(MoveCursor(Heading::Right)),
                &[Named(NamedKey::Right), Pad(PadButton::Right)],
            ),
            once(Lab(Press), &[Named(NamedKey::Space), Pad(PadButton::A)]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-markers",
        bindings: &[
            once(Lab(PlaceStart), &[Typed('s'), Pad(PadButton::LeftStick)]),
            once(Lab(PlaceGoal), &[Typed('g'), Pad(PadButton::RightStick)]),
            once(Lab(NextBrush), &[Typed('d'), Pad(PadButton::X)]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-history",
        bindings: &[
            repeating(Lab(Undo), &[Typed('z'), Control('z'), Pad(PadButton::LeftBumper)]),
            repeating(
                Lab(Redo),
                &[Typed('y'), Control('y'), ControlShift('z'), Pad(PadButton::RightBumper)],
            ),
            once(Lab(Reset), &[Typed('r')]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-play",
        bindings: &[
            once(Lab(TogglePlay), &[Named(NamedKey::Enter), Pad(PadButton::Y)]),
            repeating(Lab(StepBack), &[Typed('-')]),
            repeating(Lab(StepOn), &[Typed('+'), Typed('='), Typed('.')]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-ends",
        bindings: &[
            once(Lab(GoToStart), &[Named(NamedKey::Home)]),
            once(Lab(GoToEnd), &[Named(NamedKey::End)]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-modes",
        bindings: &[
            once(Lab(NextSearch), &[Typed('n')]),
            once(Lab(ToggleRace), &[Typed('v')]),
            once(Lab(ToggleQuiz), &[Typed('t')]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-panels",
        bindings: &[
            once(Lab(ToggleSearches), &[Typed('l')]),
            once(Lab(ToggleMaps), &[Typed('o')]),
            once(Lab(PlayMap), &[Typed('p')]),
            once(Shared(SharedCommand::ShowSnake), &[Typed('b')]),
        ],
    },
];
