//! Snake's keys, in the window and in the terminal.

use super::Command::{self, Snake};
use super::Gesture::Swipe;
use super::Key::{Named, Pad, Position, Touch, Typed};
use super::{Context, Line, NamedKey, PadButton, SharedCommand, once, repeating};
use crate::snake::Heading::{self, Down, Left, Right, Up};
use crate::snake::LiveAction;
use crate::snake::Player::{self, One, Two};
use SnakeCommand::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnakeCommand {
    Live(LiveAction),
    GoOn,
    /// Leaves a replay, or pauses, or opens the start card.
    Escape,
    ToggleStartCard,
    Slower,
    Faster,
    ToggleTurbo,
    ToggleAi,
    ToggleThinking,
    ToggleOptions,
    OpenReplay,
    BackToGame,
    MoveBack,
    MoveOn,
    JumpBack,
    JumpOn,
    GoToStart,
    GoToEnd,
}

const fn turn(player: Player, heading: Heading) -> Command {
    Snake(Live(LiveAction::Turn(player, heading)))
}

pub(super) const LINES: &[Line] = &[
    Line {
        context: Context::FirstSnake,
        meaning: "key-steer",
        bindings: &[
            repeating(
                turn(One, Up),
                &[Position('w'), Named(NamedKey::Up), Pad(PadButton::Up), Touch(Swipe(Up))],
            ),
            repeating(
                turn(One, Left),
                &[Position('a'), Named(NamedKey::Left), Pad(PadButton::Left), Touch(Swipe(Left))],
            ),
            repeating(
                turn(One, Down),
                &[Position('s'), Named(NamedKey::Down), Pad(PadButton::Down), Touch(Swipe(Down))],
            ),
            repeating(
                turn(One, Right),
                &[
                    Position('d'),
                    Named(NamedKey::Right),
                    Pad(PadButton::Right),
                    Touch(Swipe(Right)),
                ],
            ),
        ],
    },
    Line {
        context: Context::SecondSnake,
        meaning: "key-steer-two",
        bindings: &[
            repeating(turn(Two, Up), &[Position('i'), Pad(PadButton::Up)]),
            repeating(turn(Two, Left), &[Position('j'), Pad(PadButton::Left)]),
            repeating(turn(Two, Down), &[Position('k'), Pad(PadButton::Down)]),
            repeating(turn(Two, Right), &[Position('l'), Pad(PadButton::Right)]),
        ],
    },
    Line {
        context: Context::ArrowsForSecondSnake,
        meaning: "key-steer-two-arrows",
        bindings: &[
            repeating(turn(Two, Up), &[Named(NamedKey::Up)]),
            repeating(turn(Two, Left), &[Named(NamedKey::Left)]),
            repeating(turn(Two, Down), &[Named(NamedKey::Down)]),
            repeating(turn(Two, Right), &[Named(NamedKey::Right)]),
        ],
    },
    Line {
        context: Context::SnakeOver,
        meaning: "key-go-on",
        bindings: &[once(
            Snake(GoOn),
            &[Named(NamedKey::Enter), Named(NamedKey::Space), Pad(PadButton::A)],
        )],
    },
    Line {
        context: Context::SnakeWithNoPanel,
        meaning: "key-escape",
        bindings: &[once(Snake(Escape), &[Named(NamedKey::Escape), Pad(PadButton::B)])],
    },
    Line {
        context: Context::SnakeGame,
        meaning: "key-transport",
        bindings: &[
            once(
                Snake(Live(LiveAction::TogglePause)),
                &[Named(NamedKey::Space), Pad(PadButton::Start)],
            ),
            repeating(Snake(Live(LiveAction::Step)), &[Typed('n')]),
            once(Snake(Live(LiveAction::Restart)), &[Typed('r')]),
        ],
    },
    Line {
        context: Context::SnakeGame,
        meaning: "key-speed",
        bindings: &[
            repeating(Snake(Slower), &[Typed('-'), Pad(PadButton::LeftBumper)]),
            repeating(Snake(Faster), &[Typed('+'), Typed('='), Pad(PadButton::RightBumper)]),
            once(Snake(ToggleTurbo), &[Typed('f')]),
        ],
    },
    Line {
        context: Context::LiveSnake,
        meaning: "key-ai",
        bindings: &[
            once(Snake(ToggleAi), &[Typed('t'), Pad(PadButton::Y)]),
            once(Snake(ToggleThinking), &[Typed('v'), Pad(PadButton::X)]),
        ],
    },
    Line {
        context: Context::LiveSnake,
        meaning: "key-snake-panels",
        bindings: &[
            once(Snake(ToggleStartCard), &[Typed('g')]),
            once(Snake(ToggleOptions), &[Typed('o')]),
            once(Command::Shared(SharedCommand::ShowLab), &[Typed('p')]),
        ],
    },
    Line {
        context: Context::SnakeMoved,
        meaning: "key-open-replay",
        bindings: &[once(Snake(OpenReplay), &[Typed('e')])],
    },
    Line {
        context: Context::Replay,
        meaning: "key-replay",
        bindings: &[
            repeating(Snake(MoveBack), &[Named(NamedKey::Left), Pad(PadButton::Left)]),
            repeating(Snake(MoveOn), &[Named(NamedKey::Right), Pad(PadButton::Right)]),
            repeating(Snake(JumpBack), &[Named(NamedKey::Down), Pad(PadButton::Down)]),
            repeating(Snake(JumpOn), &[Named(NamedKey::Up), Pad(PadButton::Up)]),
        ],
    },
    Line {
        context: Context::Replay,
        meaning: "key-replay-ends",
        bindings: &[
            once(Snake(GoToStart), &[Named(NamedKey::Home)]),
            once(Snake(GoToEnd), &[Named(NamedKey::End)]),
            once(Snake(BackToGame), &[Typed('b')]),
            once(Snake(ToggleStartCard), &[Typed('g')]),
        ],
    },
];
