//! The snake scene's screen: its figures, legend and a tray of buttons for each mode.

use bevy::prelude::*;

use super::action::{Action, OPTIONS, ReplayAction};
use super::banner::message;
use super::judgement::BestScores;
use super::model::{Mode, has_human, live, options, replay, shown_game};
use super::names::{pilots, snake_name};
use super::options::OptionChange;
use super::options_panel;
use crate::bindings::Command::{self, Snake};
use crate::bindings::{Context, SnakeCommand};
use crate::game::Scene;
use crate::game::art::palette;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::snake::{Driver, LiveAction, Pace, Player, ReplayPlayer, Status, Thinking};

const CONTEXTS: &[Context] = &[
    Context::FirstSnake,
    Context::SecondSnake,
    Context::SnakeGame,
    Context::LiveSnake,
    Context::SnakeMoved,
    Context::Replay,
];
const PAUSE: Command = Snake(SnakeCommand::Live(LiveAction::TogglePause));
const STEP: Command = Snake(SnakeCommand::Live(LiveAction::Step));
const RESTART: Command = Snake(SnakeCommand::Live(LiveAction::Restart));

/// The sizes of the legend's samples.
const THICK: Vec2 = Vec2::new(22.0, 6.0);
const THIN: Vec2 = Vec2::new(22.0, 2.0);
const SQUARE: Vec2 = Vec2::splat(12.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Snake), spawn_screen);
}

fn is_play(world: &World) -> bool {
    matches!(world.resource(), Mode::Play)
}

fn spawn_screen(mut commands: Commands) {
    let again = command_button(Tone::Main, say!("play-again"), RESTART);
    let is_over = |world: &World| {
        is_play(world) && matches!(live(world).status(), Status::Over(_) | Status::Failed(_))
    };
    let above = banner(
        |world: &World| message(world).0,
        |world: &World| message(world).1,
        (children![again], shown_if(is_over)),
    );
    let below = (column(6.0), children![pilot_strip(), play_tray(), replay_tray()]);
    let panels = children![panel(OPTIONS, say!("options"), 400.0, options_panel::contents())];
    commands.spawn((
        screen(stats(), above, below, say!("snake-help"), CONTEXTS, panels),
        DespawnOnExit(Scene::Snake),
    ));
}

/// Which best score the round is up against.
fn pace(world: &World) -> Pace {
    let by_options = if options(world).auto_move { Pace::Clock } else { Pace::Steps };
    live(world).round().solo_pace().map_or(by_options, |pace| pace.max(by_options))
}

fn stats() -> impl Bundle {
    let is_duel = |world: &World| shown_game(world).board().snakes().len() == 2;
    let length = |player: Player| {
        move |world: &World| {
            shown_game(world)
                .board()
                .snakes()
                .get(player.index())
                .map_or(0, |snake| snake.length())
                .into()
        }
    };
    let best = move |world: &World| {
        world.resource::<BestScores>().on(live(world).game().setup().size, pace(world)).into()
    };
    let size = |world: &World| {
        let size = shown_game(world).setup().size;
        format!("{}×{}", size.width(), size.height()).into()
    };
    let is_solo = move |world: &World| is_play(world) && !is_duel(world);
    let is_two = move |world: &World| is_duel(world);
    (
        row(16.0),
        children![
            word(Style::Strong, size),
            (
                stat(say!("score"), |world: &World| live(world).round().score().into()),
                shown_if(is_solo)
            ),
            (
                stat(say!("best"), best),
                shown_if(move |world| is_solo(world) && pace(world) == Pace::Clock)
            ),
            (
                stat(say!("best-by-steps"), best),
                shown_if(move |world| is_solo(world) && pace(world) == Pace::Steps)
            ),
            (
                stat(say!("length"), length(Player::One)),
                shown_if(move |world| replay(world).is_some() && !is_duel(world))
            ),
            (stat(snake_name(Player::One), length(Player::One)), shown_if(is_two)),
            (stat(snake_name(Player::Two), length(Player::Two)), shown_if(is_two)),
            stat(say!("moves"), |world: &World| shown_game(world).steps().into()),
        ],
    )
}

/// What is wanted only while a pilot plays.
fn pilot_strip() -> impl Bundle {
    let pilots = pilots().map(|(name, spec)| {
        let choose = on_press(move |world| {
            if let Some(spec) = spec(world) {
                let change = OptionChange::HandOver(Player::One, Driver::Pilot(spec));
                world.write_message(Action::Change(change));
            }
        });
        let is_chosen = lit_if(move |world| spec(world).as_ref() == Some(&options(world).pilot));
        (button(name), choose, is_chosen, shown_if(move |world| spec(world).is_some()))
    });
    let thinking = (
        small_command_button(say!("show-thinking"), Snake(SnakeCommand::ToggleThinking)),
        lit_if(|world| options(world).show_thinking),
    );
    let key = |size, colour, meaning, has: fn(&Thinking) -> bool| {
        let is_drawn = move |world: &World| {
            options(world).show_thinking
                && live(world).thinking().iter().any(|(_, thinking)| has(thinking))
        };
        (legend(size, colour, meaning), shown_if(is_drawn))
    };
    let is_piloted = |world: &World| is_play(world) && live(world).has_pilot();
    let thinking = children![
        thinking,
        key(THICK, palette::ROUTE, say!("legend-plan"), |thinking| !thinking.plan.is_empty()),
        key(SQUARE, palette::SCANNED, say!("legend-scanned"), |thinking| !thinking
            .scanned
            .is_empty()),
        key(THIN, palette::WAY_OUT, say!("legend-tail"), |thinking| !thinking
            .tail_route
            .is_empty()),
        key(THIN, palette::RESERVE, say!("legend-reserve"), |thinking| !thinking
            .reserve
            .is_empty()),
    ];
    let pilots = (Children::spawn(each(pilots)), shown_if(|world| options(world).run.ai));
    (tray(), shown_if(is_piloted), children![(cluster(), pilots), (cluster(), thinking)])
}

fn change_speed(world: &mut World, nudge: Nudge) {
    world.write_message(Action::Change(OptionChange::Speed(nudge)));
}

fn speed() -> impl Bundle {
    let rate = |world: &World| {
        let rate = 1.0 / options(world).interval(has_human(world)).as_secs_f64();
        say!("per-second", count = format!("{rate:.*}", usize::from(rate < 4.0)))
    };
    let turbo = (
        command_button(Tone::Plain, say!("turbo"), Snake(SnakeCommand::ToggleTurbo)),
        shown_if(|world| !has_human(world)),
        lit_if(|world| options(world).run.turbo),
    );
    (row(6.0), children![stepper(rate, change_speed), turbo])
}

fn back() -> impl Bundle {
    command_button(Tone::Plain, say!("back"), Snake(SnakeCommand::BackToGame))
}

fn play_tray() -> impl Bundle {
    let pause = |world: &World| {
        if live(world).status() == Status::Paused { say!("resume") } else { say!("pause") }
    };
    let ai = |world: &World| if options(world).run.ai { say!("ai-off") } else { say!("ai-on") };
    let can_move = || enabled_if(|world| live(world).can_move());
    let transport = children![
        (command_button(Tone::Plain, pause, PAUSE), can_move()),
        (command_button(Tone::Plain, say!("step"), STEP), can_move()),
        command_button(Tone::Plain, say!("restart"), RESTART),
    ];
    let pace = children![command_button(Tone::Main, ai, Snake(SnakeCommand::ToggleAi)), speed()];
    let tools = children![
        (
            command_button(Tone::Plain, say!("replay"), Snake(SnakeCommand::OpenReplay)),
            enabled_if(|world| live(world).game().steps() > 0)
        ),
        panel_button(OPTIONS, say!("options"), Snake(SnakeCommand::ToggleOptions)),
    ];
    (
        tray(),
        shown_if(is_play),
        children![(cluster(), transport), (cluster(), pace), (cluster(), tools)],
    )
}

fn replay_tray() -> impl Bundle {
    let play = |world: &World| {
        if replay(world).is_some_and(ReplayPlayer::is_playing) {
            say!("pause")
        } else {
            say!("play")
        }
    };
    let timeline = timeline(
        260.0,
        |world| replay(world).map_or(0.0, ReplayPlayer::share),
        |world, share| {
            world.write_message(Action::Replay(ReplayAction::Seek(share)));
        },
    );
    let is_unsaved =
        |world: &World| matches!(world.resource(), Mode::Replay { is_saved: false, .. });
    let leave = children![
        back(),
        (button(say!("save")), send(Action::Replay(ReplayAction::Save)), shown_if(is_unsaved))
    ];
    let transport = children![
        command_button(Tone::Main, play, PAUSE),
        (button(Phrase::verbatim("←")), gives(Snake(SnakeCommand::MoveBack))),
        (button(Phrase::verbatim("→")), gives(Snake(SnakeCommand::MoveOn))),
        timeline,
    ];
    (
        tray(),
        shown_if(|world| replay(world).is_some()),
        children![(cluster(), leave), (cluster(), transport), (cluster(), children![speed()])],
    )
}
