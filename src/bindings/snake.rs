//! Snake's keys, in the window and in the terminal.

use super::Command::{self, Snake};
use super::Gesture::Swipe;
use super::Key::{Named, Pad, Position, Touch, Typed};
use super::{Context, Line, NamedKey, PadButton, SharedCommand, line, once, repeating};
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
    line(
        Context::FirstSnake,
        "key-steer",
        &[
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
    ),
    line(
        Context::ArrowsForSecondSnake,
        "key-steer-two-arrows",
        &[
            repeating(turn(Two, Up), &[Named(NamedKey::Up)]),
            repeating(turn(Two, Left), &[Named(NamedKey::Left)]),
            repeating(turn(Two, Down), &[Named(NamedKey::Down)]),
            repeating(turn(Two, Right), &[Named(NamedKey::Right)]),
        ],
    ),
    line(
        Context::SecondSnake,
        "key-steer-two",
        &[
            repeating(turn(Two, Up), &[Position('i'), Pad(PadButton::Up)]),
            repeating(turn(Two, Left), &[Position('j'), Pad(PadButton::Left)]),
            repeating(turn(Two, Down), &[Position('k'), Pad(PadButton::Down)]),
            repeating(turn(Two, Right), &[Position('l'), Pad(PadButton::Right)]),
        ],
    ),
    line(
        Context::SnakeOver,
        "key-go-on",
        &[once(Snake(GoOn), &[Named(NamedKey::Enter), Named(NamedKey::Space), Pad(PadButton::A)])],
    ),
    line(
        Context::SnakeWithNoPanel,
        "key-escape",
        &[once(Snake(Escape), &[Named(NamedKey::Escape), Pad(PadButton::B)])],
    ),
    line(
        Context::SnakeGame,
        "pause",
        &[once(
            Snake(Live(LiveAction::TogglePause)),
            &[Named(NamedKey::Space), Pad(PadButton::Start)],
        )],
    ),
    line(
        Context::SnakeGame,
        "key-one-move",
        &[repeating(Snake(Live(LiveAction::Step)), &[Typed('n')])],
    ),
    line(Context::SnakeGame, "restart", &[once(Snake(Live(LiveAction::Restart)), &[Typed('r')])]),
    line(
        Context::SnakeGame,
        "key-speed",
        &[
            repeating(Snake(Slower), &[Typed('-'), Pad(PadButton::LeftBumper)]),
            repeating(Snake(Faster), &[Typed('+'), Typed('='), Pad(PadButton::RightBumper)]),
        ],
    ),
    line(Context::SnakeGame, "turbo", &[once(Snake(ToggleTurbo), &[Typed('f')])]),
    line(Context::LiveSnake, "key-ai", &[once(Snake(ToggleAi), &[Typed('t'), Pad(PadButton::Y)])]),
    line(
        Context::LiveSnake,
        "show-thinking",
        &[once(Snake(ToggleThinking), &[Typed('v'), Pad(PadButton::X)])],
    ),
    line(Context::LiveSnake, "menu", &[once(Snake(ToggleStartCard), &[Typed('g')])]),
    line(Context::LiveSnake, "options", &[once(Snake(ToggleOptions), &[Typed('o')])]),
    line(
        Context::LiveSnake,
        "scene-lab",
        &[once(Command::Shared(SharedCommand::ShowLab), &[Typed('p')])],
    ),
    line(Context::SnakeMoved, "key-open-replay", &[once(Snake(OpenReplay), &[Typed('e')])]),
    line(
        Context::Replay,
        "key-replay-move",
        &[
            repeating(Snake(MoveBack), &[Named(NamedKey::Left), Pad(PadButton::Left)]),
            repeating(Snake(MoveOn), &[Named(NamedKey::Right), Pad(PadButton::Right)]),
        ],
    ),
    line(
        Context::Replay,
        "key-replay-jump",
        &[
            repeating(Snake(JumpBack), &[Named(NamedKey::Down), Pad(PadButton::Down)]),
            repeating(Snake(JumpOn), &[Named(NamedKey::Up), Pad(PadButton::Up)]),
        ],
    ),
    line(
        Context::Replay,
        "key-ends",
        &[
            once(Snake(GoToStart), &[Named(NamedKey::Home)]),
            once(Snake(GoToEnd), &[Named(NamedKey::End)]),
        ],
    ),
    line(Context::Replay, "back", &[once(Snake(BackToGame), &[Typed('b')])]),
    line(Context::Replay, "menu", &[once(Snake(ToggleStartCard), &[Typed('g')])]),
];
