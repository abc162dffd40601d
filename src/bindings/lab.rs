//! The lab's keys.

use super::Command::{Lab, Shared};
use super::Key::{Control, ControlShift, Named, Typed};
use super::{Context, Line, NamedKey, SharedCommand, once, repeating};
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
            repeating(Lab(MoveCursor(Heading::Up)), &[Named(NamedKey::Up)]),
            repeating(Lab(MoveCursor(Heading::Left)), &[Named(NamedKey::Left)]),
            repeating(Lab(MoveCursor(Heading::Down)), &[Named(NamedKey::Down)]),
            repeating(Lab(MoveCursor(Heading::Right)), &[Named(NamedKey::Right)]),
            once(Lab(Press), &[Named(NamedKey::Space)]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-markers",
        bindings: &[
            once(Lab(PlaceStart), &[Typed('s')]),
            once(Lab(PlaceGoal), &[Typed('g')]),
            once(Lab(NextBrush), &[Typed('d')]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-history",
        bindings: &[
            repeating(Lab(Undo), &[Typed('z'), Control('z')]),
            repeating(Lab(Redo), &[Typed('y'), Control('y'), ControlShift('z')]),
            once(Lab(Reset), &[Typed('r')]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-play",
        bindings: &[
            once(Lab(TogglePlay), &[Named(NamedKey::Enter)]),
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
