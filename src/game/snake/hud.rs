//! The snake scene's screen: its figures, legend and a tray of buttons for each mode.

use bevy::prelude::*;
use bevy::ui_widgets::{Slider, SliderValue, TrackClick, ValueChange};

use super::banner::{message, pilot_name, snake_name};
use super::{Action, BestScores, Lab, LabAction, Mode, ReplayAction, SnakeOptions};
use super::{has_human, options, options_panel, playback, round, shown_game};
use crate::game::art::palette;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::snake::{PathSearch, PilotSpec, Player, Thinking};

pub(super) const OPTIONS: Panel = Panel::Own("options");

/// The sizes of the legend's samples.
const THICK: Vec2 = Vec2::new(22.0, 6.0);
const THIN: Vec2 = Vec2::new(22.0, 2.0);
const SQUARE: Vec2 = Vec2::splat(12.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Snake), spawn_screen)
        .add_systems(Update, fill_timeline.in_set(Phase::Show))
        .add_observer(|seek: On<ValueChange<f32>>, mut actions: MessageWriter<ReplayAction>| {
            actions.write(ReplayAction::Seek(seek.value.into()));
        });
}

fn is_play(world: &World) -> bool {
    matches!(world.resource(), Mode::Play)
}

fn is_lab(world: &World) -> bool {
    matches!(world.resource(), Mode::Lab)
}

fn spawn_screen(mut commands: Commands) {
    let again = (action(Tone::Main, say!("play-again"), "R"), send(Action::Restart));
    let is_over = |world: &World| {
        is_play(world) && (round(world).game().outcome().is_some() || round(world).fault.is_some())
    };
    let above = banner(
        |world: &World| message(world).0,
        |world: &World| message(world).1,
        (children![again], shown_if(is_over)),
    );
    let below = (column(6.0), children![pilot_strip(), play_tray(), replay_tray(), lab_tray()]);
    let panels = children![panel(OPTIONS, say!("options"), 400.0, options_panel::contents())];
    commands.spawn((screen(stats(), above, below, help(), panels), DespawnOnExit(Scene::Snake)));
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
    let best =
        |world: &World| world.resource::<BestScores>().on(round(world).game().setup().size).into();
    let size = |world: &World| {
        let size = if is_lab(world) {
            world.resource::<Lab>().size
        } else {
            shown_game(world).setup().size
        };
        format!("{}×{}", size.width(), size.height()).into()
    };
    let is_solo = move |world: &World| is_play(world) && !is_duel(world);
    let is_two = move |world: &World| !is_lab(world) && is_duel(world);
    (
        row(16.0),
        children![
            word(Style::Strong, size),
            (stat(say!("score"), |world: &World| round(world).score().into()), shown_if(is_solo)),
            (stat(say!("best"), best), shown_if(is_solo)),
            (
                stat(say!("length"), length(Player::One)),
                shown_if(move |world| playback(world).is_some() && !is_duel(world))
            ),
            (stat(snake_name(Player::One), length(Player::One)), shown_if(is_two)),
            (stat(snake_name(Player::Two), length(Player::Two)), shown_if(is_two)),
            (
                stat(say!("moves"), |world: &World| shown_game(world).steps().into()),
                shown_if(|world| !is_lab(world))
            ),
        ],
    )
}

/// Every pilot on offer, each with whether it is there now. A bot comes from the command line.
pub(super) fn pilots()
-> impl Iterator<Item = (Phrase, impl Fn(&World) -> Option<PilotSpec> + Copy + Send + Sync)> {
    PilotSpec::BUILT_IN.iter().map(Some).chain([None]).map(|built_in| {
        let name = built_in.map_or(say!("your-bot"), pilot_name);
        (name, move |world: &World| built_in.or(options(world).run.bot.as_ref()).cloned())
    })
}

/// What is wanted only while a pilot plays.
fn pilot_strip() -> impl Bundle {
    let pilots = pilots().map(|(name, spec)| {
        let choose = on_press(move |world| {
            if let Some(spec) = spec(world) {
                world.resource_mut::<SnakeOptions>().pilot = spec;
            }
        });
        let is_chosen = lit_if(move |world| spec(world).as_ref() == Some(&options(world).pilot));
        (button(name), choose, is_chosen, shown_if(move |world| spec(world).is_some()))
    });
    let thinking = (
        keyed_button(say!("show-thinking"), "V"),
        lit_if(|world| options(world).show_thinking),
        change(|options: &mut SnakeOptions| options.show_thinking ^= true),
    );
    let key = |size, colour, meaning, has: fn(&Thinking) -> bool| {
        let is_drawn = move |world: &World| {
            options(world).show_thinking
                && round(world).thinking.iter().any(|(_, thinking)| has(thinking))
        };
        (legend(size, colour, meaning), shown_if(is_drawn))
    };
    let is_piloted = |world: &World| is_play(world) && round(world).has_pilot();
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

/// A sample of a mark on the floor, and what it means.
fn legend(size: Vec2, colour: Color, meaning: Phrase) -> impl Bundle {
    let sample =
        (Node { width: px(size.x), height: px(size.y), ..default() }, BackgroundColor(colour));
    (
        Node { margin: UiRect::horizontal(px(4)), ..row_node(4.0) },
        children![sample, word(Style::Note, meaning)],
    )
}

pub(super) fn change_speed(world: &mut World, nudge: Nudge) {
    let has_human = has_human(world);
    world.resource_mut::<SnakeOptions>().change_speed(nudge, has_human);
}

fn speed() -> impl Bundle {
    let rate = |world: &World| {
        let rate = 1.0 / options(world).interval(has_human(world)).as_secs_f64();
        say!("per-second", count = format!("{rate:.*}", usize::from(rate < 4.0)))
    };
    let turbo = (
        action(Tone::Plain, say!("turbo"), "F"),
        shown_if(|world| !has_human(world)),
        lit_if(|world| options(world).run.turbo),
        change(|options: &mut SnakeOptions| options.run.turbo ^= true),
    );
    (row(6.0), children![stepper(rate, change_speed), turbo])
}

fn back() -> impl Bundle {
    (action(Tone::Plain, say!("back"), "B"), change(|mode: &mut Mode| *mode = Mode::Play))
}

fn play_tray() -> impl Bundle {
    let pause = |world: &World| if round(world).paused { say!("resume") } else { say!("pause") };
    let ai = |world: &World| if options(world).run.ai { say!("ai-off") } else { say!("ai-on") };
    let can_move = || enabled_if(|world| round(world).can_move());
    let transport = children![
        (action(Tone::Plain, pause, "Space"), send(Action::TogglePause), can_move()),
        (action(Tone::Plain, say!("step"), "N"), send(Action::Step), can_move()),
        (action(Tone::Plain, say!("restart"), "R"), send(Action::Restart)),
    ];
    let pace = children![
        (action(Tone::Main, ai, "T"), change(|options: &mut SnakeOptions| options.run.ai ^= true)),
        speed()
    ];
    let tools = children![
        (
            action(Tone::Plain, say!("replay"), "E"),
            send(ReplayAction::OpenRound),
            enabled_if(|world| round(world).game().steps() > 0)
        ),
        (action(Tone::Plain, say!("path-lab"), "P"), change(|mode: &mut Mode| *mode = Mode::Lab)),
        panel_button(OPTIONS, say!("options"), "O"),
    ];
    (
        tray(),
        shown_if(is_play),
        children![(cluster(), transport), (cluster(), pace), (cluster(), tools)],
    )
}

/// The part of the timeline that has been played.
#[derive(Component)]
struct Played;

fn replay_tray() -> impl Bundle {
    let play = |world: &World| {
        if playback(world).is_some_and(|playback| playback.is_playing) {
            say!("pause")
        } else {
            say!("play")
        }
    };
    let round_ends = BorderRadius::all(px(9));
    let timeline = (
        Name::new("Timeline"),
        Node { width: px(260), height: px(18), border_radius: round_ends, ..default() },
        BackgroundColor(palette::BUTTON),
        Slider { track_click: TrackClick::Snap, ..default() },
        children![(
            Played,
            Node { min_width: px(18), border_radius: round_ends, ..default() },
            BackgroundColor(palette::INK),
            Pickable::IGNORE
        )],
    );
    let is_unsaved =
        |world: &World| playback(world).is_some_and(|playback| playback.unsaved.is_some());
    let leave =
        children![back(), (button(say!("save")), send(ReplayAction::Save), shown_if(is_unsaved))];
    let transport = children![
        (action(Tone::Main, play, "Space"), send(Action::TogglePause)),
        (button(Phrase::verbatim("←")), send(ReplayAction::Move(-1))),
        (button(Phrase::verbatim("→")), send(ReplayAction::Move(1))),
        timeline,
    ];
    (
        tray(),
        shown_if(|world| playback(world).is_some()),
        children![(cluster(), leave), (cluster(), transport), (cluster(), children![speed()])],
    )
}

fn fill_timeline(
    mut commands: Commands,
    played: Single<(&mut Node, &ChildOf), With<Played>>,
    mode: Res<Mode>,
) {
    let (mut node, timeline) = played.into_inner();
    if let Mode::Replay(playback) = &*mode
        && node.width != percent(playback.share() * 100.0)
    {
        node.width = percent(playback.share() * 100.0);
        // A drag is measured from the slider's value.
        commands.entity(timeline.parent()).insert(SliderValue(playback.share() as f32));
    }
}

fn lab_tray() -> impl Bundle {
    let searches = choices(
        PathSearch::ALL.map(|search| (Phrase::verbatim(search), search)),
        |world| world.resource::<Lab>().search,
        |world, search| _ = world.write_message(LabAction::Choose(search)),
    );
    let search =
        children![searches, (action(Tone::Main, say!("lab-run"), "Enter"), send(LabAction::Run))];
    let map = children![
        (button(say!("lab-clear")), send(LabAction::ClearWalls)),
        (button(say!("lab-reset")), send(LabAction::Reset)),
        legend(SQUARE, palette::SCANNED, say!("legend-scanned")),
        legend(THICK, palette::ROUTE, say!("legend-path")),
    ];
    (
        tray(),
        shown_if(is_lab),
        children![(cluster(), children![back()]), (cluster(), search), (cluster(), map)],
    )
}

fn help() -> impl Bundle {
    let keys = key_help(vec![
        ("W A S D  ←↑↓→", say!("key-steer")),
        ("I J K L", say!("key-steer-two")),
        ("Space  N  R", say!("key-transport")),
        ("T  V", say!("key-ai")),
        ("−  +  F", say!("key-speed")),
        ("O  E  P  B", say!("key-snake-panels")),
        ("←→  ↓↑", say!("key-replay")),
        ("←↑↓→  Space", say!("key-lab-draw")),
        ("S  G  N  Enter", say!("key-lab-search")),
    ]);
    (column(10.0), children![text(Style::Body, say!("snake-help")), keys])
}
