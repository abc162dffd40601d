//! The path lab's keys.

use super::Command::{Lab, Snake};
use super::Key::{Named, Typed};
use super::{Context, Line, NamedKey, SnakeCommand, once, repeating};
use crate::snake::Heading;
use LabCommand::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabCommand {
    MoveCursor(Heading),
    Draw,
    PlaceStart,
    PlaceGoal,
    NextSearch,
    Run,
    Reset,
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
            once(Lab(Draw), &[Named(NamedKey::Space)]),
        ],
    },
    Line {
        context: Context::Lab,
        meaning: "key-lab-search",
        bindings: &[
            once(Lab(PlaceStart), &[Typed('s')]),
            once(Lab(PlaceGoal), &[Typed('g')]),
            once(Lab(NextSearch), &[Typed('n')]),
            once(Lab(Run), &[Named(NamedKey::Enter)]),
            once(Lab(Reset), &[Typed('r')]),
            once(Snake(SnakeCommand::BackToGame), &[Typed('b')]),
        ],
    },
];
