//! The buttons under the stage: only those that the moment needs, and none while someone steers.

use bevy::prelude::*;

use crate::bindings::Command::{self, Snake};
use crate::bindings::SnakeCommand;
use crate::game::art::palette;
use crate::game::snake::action::{Action, OPTIONS, ReplayAction, is_choosing};
use crate::game::snake::model::{Mode, is_alone, is_play, live, options, replay};
use crate::game::snake::names::{rate, snake_name};
use crate::game::snake::option_change::OptionChange;
use crate::game::snake::options::Role;
use crate::game::snake::view::is_reserve_drawn;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::snake::{LiveAction, Outcome, Reason, ReplayPlayer, Status, Thinking};

pub(super) const PAUSE: Command = Snake(SnakeCommand::Live(LiveAction::TogglePause));
const STEP: Command = Snake(SnakeCommand::Live(LiveAction::Step));
const RESTART: Command = Snake(SnakeCommand::Live(LiveAction::Restart));

/// A row of buttons. Its room is kept while someone steers, so that a pause does not move the board.
pub(super) const HEIGHT: f32 = 42.0;

/// The sizes of the legend's samples.
const THICK: Vec2 = Vec2::new(22.0, 6.0);
const THIN: Vec2 = Vec2::new(22.0, 2.0);
const SQUARE: Vec2 = Vec2::splat(12.0);

fn is_wanted(world: &World) -> bool {
    let is_steering = live(world).has_human()
        && matches!(live(world).status(), Status::Waiting | Status::Countdown(_) | Status::Running);
    !(is_choosing(world.resource()) || is_play(world) && is_steering)
}

pub(super) fn contents() -> impl Bundle {
    let trays = (column(6.0), shown_if(is_wanted), children![play_tray(), replay_tray()]);
    (
        Node { min_height: px(HEIGHT), ..column_node(0.0) },
        Pickable::IGNORE,
        shown_if(|world| is_wanted(world) || has_room(world) && !is_choosing(world.resource())),
        children![trays],
    )
}

pub(super) fn legends() -> impl Bundle {
    // A full board hides every mark.
    let has_marks = |world: &World| {
        is_play(world)
            && options(world).show_thinking
            && live(world).outcome() != Some(Outcome::Won)
    };
    let is_shown = move |world: &World| is_wanted(world) && has_marks(world);
    (tray(), shown_if(is_shown), Children::spawn(each(keys())))
}

fn play_tray() -> impl Bundle {
    let is_running = |world: &World| live(world).status() == Status::Running;
    let is_stopped =
        |world: &World| matches!(live(world).status(), Status::Paused | Status::Stepping);
    let is_watching = |world: &World| {
        !live(world).has_human() && (options(world).auto_move || options(world).run.turbo)
    };
    let ai = |world: &World| match (options(world).run.role, live(world).outcome()) {
        (Role::Steering, _) => say!("ai-on"),
        (_, None) => say!("ai-off"),
        (_, Some(_)) => say!("play-yourself"),
    };
    let has_moved = move |world: &World| !is_running(world) && live(world).game().steps() > 0;
    let main = children![
        (small_command_button(say!("pause"), PAUSE), shown_if(is_running)),
        (
            small_command_button(say!("step"), STEP),
            shown_if(move |world| is_stopped(world) && !live(world).has_human())
        ),
        (small_command_button(say!("restart"), RESTART), shown_if(is_stopped)),
        (
            small_command_button(say!("replay"), Snake(SnakeCommand::OpenReplay)),
            shown_if(has_moved)
        ),
    ];
    let cost_of_help = |world: &World| match options(world).run.course.level() {
        _ if !live(world).has_human() || !live(world).can_move() => Phrase::Nothing,
        _ if !is_alone(world) || live(world).round().is_assisted() => Phrase::Nothing,
        Some(_) => say!("ai-costs-stars"),
        None => say!("ai-costs-best"),
    };
    let more = children![
        caption(cost_of_help),
        (
            small_command_button(ai, Snake(SnakeCommand::ToggleAi)),
            shown_if(|world| match options(world).run.role {
                Role::Steering => live(world).can_move(),
                Role::Lending => live(world).outcome().is_none(),
                Role::Watching { .. } => true,
            })
        ),
        (
            small_command_button(say!("options"), Snake(SnakeCommand::ToggleOptions)),
            lit_while_open(OPTIONS)
        ),
    ];
    let thinking = (
        small_command_button(say!("show-thinking"), Snake(SnakeCommand::ToggleThinking)),
        lit_if(|world| options(world).show_thinking),
    );
    let can_think = |world: &World| {
        live(world).has_pilot() && (live(world).can_move() || options(world).show_thinking)
    };
    let paused = children![
        (
            word(Style::Title, say!("paused")),
            Node { margin: UiRect::horizontal(px(6)), ..default() }
        ),
        small_main_button(say!("resume"), PAUSE),
    ];
    let clusters = (
        Spawn((cluster(), paused, shown_if(|world| live(world).status() == Status::Paused))),
        Spawn((
            cluster(),
            main,
            shown_if(|world| live(world).can_move() || live(world).game().steps() > 0),
        )),
        Spawn((cluster(), more, shown_if(has_room))),
        Spawn((cluster(), speed(), shown_if(is_watching))),
        Spawn((cluster(), children![thinking], shown_if(can_think))),
    );
    (tray(), shown_if(is_play), Children::spawn(clusters))
}

/// Two short lines about the next button, which leave the row its height.
fn caption(words: impl Source) -> impl Bundle {
    (word(Style::Tag, words), Node { margin: UiRect::axes(px(4), px(-1)), ..default() })
}

/// The legend of whatever thinking is on show.
fn keys() -> [impl Bundle; 8] {
    let key = |size, colour, meaning: fn(&World) -> Phrase, has: fn(&World, &Thinking) -> bool| {
        let is_drawn = move |world: &World| {
            options(world).show_thinking
                && has_room(world)
                && live(world).thinking().iter().any(|(_, thinking)| has(world, thinking))
        };
        (cluster(), shown_if(is_drawn), children![legend(size, colour, meaning)])
    };
    [
        key(
            THICK,
            palette::ROUTE,
            |_| say!("legend-plan"),
            |world, it| is_alone(world) && !it.plan.is_empty(),
        ),
        key(
            Vec2::ZERO,
            Color::NONE,
            |_| say!("legend-plans"),
            |world, it| !is_alone(world) && !it.plan.is_empty(),
        ),
        key(
            SQUARE,
            palette::SCANNED,
            |_| say!("legend-scanned"),
            |world, it| {
                // A scan of two cells lies under the head and the food.
                it.scanned.len() > 2
                    && live(world).thinking().iter().all(|(_, any)| any.territory.is_empty())
            },
        ),
        key(THIN, palette::WAY_OUT, |_| say!("legend-tail"), |_, it| !it.tail_route.is_empty()),
        key(
            THIN,
            palette::RESERVE,
            |_| say!("legend-reserve"),
            |world, it| has_reserve(world, it) && !follows_reserve(it),
        ),
        key(
            THIN,
            palette::RESERVE,
            |_| say!("legend-way-out"),
            |world, it| has_reserve(world, it) && follows_reserve(it),
        ),
        key(
            Vec2::ZERO,
            Color::NONE,
            |_| say!("legend-territory"),
            |_, it| !it.territory.is_empty(),
        ),
        key(THIN, palette::INK, expected_by, |_, it| {
            it.lines.iter().filter(|line| !line.is_empty()).count() > 1
        }),
    ]
}

fn expected_by(world: &World) -> Phrase {
    let judge = live(world).thinking().iter().find(|(_, thinking)| !thinking.territory.is_empty());
    judge
        .map(|&(player, _)| say!("legend-expected", snake = snake_name(world, player)))
        .unwrap_or_default()
}

fn follows_reserve(thinking: &Thinking) -> bool {
    matches!(thinking.reason, Some(Reason::Unproven | Reason::OnCycle))
}

fn has_reserve(world: &World, thinking: &Thinking) -> bool {
    !thinking.reserve.is_empty() && is_reserve_drawn(live(world).game().setup().size)
}

/// The pace of a game that nobody steers.
fn speed() -> impl Bundle {
    let rate = |world: &World| {
        rate(if is_play(world) { live(world).interval() } else { options(world).interval(false) })
    };
    let change_speed = |world: &mut World, nudge| {
        world.write_message(Action::Change(OptionChange::Speed(nudge)));
    };
    let turbo = (
        small_command_button(say!("turbo"), Snake(SnakeCommand::ToggleTurbo)),
        lit_if(|world| options(world).run.turbo),
    );
    children![stepper(rate, change_speed), turbo]
}

fn replay_tray() -> impl Bundle {
    let play = |world: &World| match replay(world) {
        Some(player) if player.is_playing() => say!("pause"),
        Some(player) if player.is_at_end() => say!("watch-again"),
        _ => say!("play"),
    };
    let timeline = timeline(
        170.0,
        |world| replay(world).map_or(0.0, ReplayPlayer::share),
        |world, share| {
            world.write_message(Action::Replay(ReplayAction::Seek(share)));
        },
    );
    let is_unsaved =
        |world: &World| matches!(world.resource(), Mode::Replay { is_saved: false, .. });
    let leave = children![
        small_command_button(say!("back"), Snake(SnakeCommand::BackToGame)),
        (button(say!("save")), send(Action::Replay(ReplayAction::Save)), shown_if(is_unsaved))
    ];
    let transport = children![
        at_least(156.0, small_main_button(play, PAUSE)),
        (button(Phrase::verbatim("←")), gives(Snake(SnakeCommand::MoveBack))),
        (button(Phrase::verbatim("→")), gives(Snake(SnakeCommand::MoveOn))),
        timeline,
    ];
    (
        tray(),
        shown_if(|world| replay(world).is_some()),
        children![(cluster(), leave), (cluster(), transport), (cluster(), speed())],
    )
}
