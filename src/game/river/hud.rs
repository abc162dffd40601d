//! The river's screen: its figures, banner and buttons.

use bevy::prelude::*;

use super::{AutoMove, AutoOptions, Remark, Verdict, graph_panel, levels, model};
use crate::bindings::Command::River;
use crate::bindings::{Context, RiverCommand};
use crate::game::Scene;
use crate::game::art::palette;
use crate::game::settings::Within;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::{Bank, Load, Method, Place, Play};

pub(super) const GRAPH: Panel = Panel::Own("graph");
pub(super) const LEVELS: Panel = Panel::Own("levels");
pub(super) const OPTIONS: Panel = Panel::Own("options");

const INTERVALS_MS: [u32; 7] = [200, 400, 750, 1000, 1500, 2000, 3000];
/// How many of the stack's top crossings are shown.
const STACK_SHOWN: usize = 13;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::River), spawn_screen);
}

pub(super) fn bank_name(bank: Bank) -> Phrase {
    match bank {
        Bank::Left => say!("left"),
        Bank::Right => say!("right"),
    }
}

/// A group in words: "2 priests and 1 devil".
pub(super) fn people(load: Load) -> Phrase {
    let (priests, devils) =
        (say!("priests", count = load.priests), say!("devils", count = load.devils));
    match (load.priests, load.devils) {
        (0, 0) => say!("nobody"),
        (_, 0) => priests,
        (0, _) => devils,
        _ => say!("both", priests = priests, devils = devils),
    }
}

/// A group in a few letters: "2P 1D".
pub(super) fn people_briefly(load: Load) -> Phrase {
    match (load.priests, load.devils) {
        (priests, 0) => say!("brief-priests", priests = priests),
        (0, devils) => say!("brief-devils", devils = devils),
        (priests, devils) => say!("brief-both", priests = priests, devils = devils),
    }
}

fn spawn_screen(mut commands: Commands) {
    let panels = children![
        panel(LEVELS, say!("levels"), 380.0, levels::contents()),
        panel(GRAPH, say!("state-graph"), 560.0, graph_panel::contents()),
        panel(OPTIONS, say!("auto-move"), 340.0, options()),
    ];
    let below = (column(8.0), children![stack(), bank_counts(), buttons()]);
    commands.spawn((
        screen(stats(), messages(), below, say!("river-help"), &[Context::River], panels),
        DespawnOnExit(Scene::River),
    ));
}

fn stats() -> impl Bundle {
    let fewest =
        |world: &World| model(world).crossings_left().map_or(Phrase::verbatim("–"), Phrase::from);
    let clock = |world: &World| {
        let seconds = model(world).attempt().elapsed.as_secs();
        format!("{}:{:02}", seconds / 60, seconds % 60).into()
    };
    (
        row(13.0),
        children![
            word(Style::Strong, |world: &World| levels::name(model(world).puzzle())),
            stat(say!("dial-seats"), |world: &World| model(world).puzzle().seats().into()),
            stat(say!("crossings"), |world: &World| model(world).position().crossings().into()),
            stat(say!("fewest-left"), fewest),
            stat(say!("time"), clock),
        ],
    )
}

/// The banner's headline and the rest of it.
fn message(world: &World) -> (Phrase, Phrase) {
    let (play, remark) = (model(world), world.resource::<Remark>().0.clone());
    match (*world.resource::<Verdict>(), remark) {
        (Verdict::Won, Some((headline, Phrase::Nothing))) => (headline, score(play)),
        (_, Some(remark)) => remark,
        (Verdict::Won, _)
            if !play.has_jumped() && Some(play.position().crossings()) == play.par() =>
        {
            (say!("won-perfect"), score(play))
        }
        (Verdict::Won, _) => (say!("won"), score(play)),
        (Verdict::Lost(danger), _) => {
            let headline = match danger.place {
                Place::Bank(bank) => say!("lost-on-bank", bank = bank_name(bank)),
                Place::Boat => say!("lost-in-boat"),
            };
            let [devils, priests] =
                [Load { priests: 0, ..danger.people }, Load { devils: 0, ..danger.people }]
                    .map(people);
            (headline, say!("lost-more", devils = devils, priests = priests))
        }
        _ if play.par().is_none() => {
            (say!("unsolvable"), say!("unsolvable-more", count = play.graph().states().len()))
        }
        _ if play.crossings_left() == Some(0) => (say!("all-across"), say!("all-across-more")),
        _ => (say!("river-goal"), say!("river-rules")),
    }
}

fn score(play: &Play) -> Phrase {
    if play.has_jumped() {
        return say!("won-by-jump");
    }
    let help = if play.attempt().helped { say!("with-help") } else { say!("without-help") };
    say!(
        "won-more",
        count = play.position().crossings(),
        par = play.par().unwrap_or(0),
        help = help
    )
}

fn messages() -> impl Bundle {
    let next_level = |world: &World| levels::after(model(world).puzzle());
    let is_won = |world: &World| *world.resource::<Verdict>() == Verdict::Won;
    let answers = children![
        (
            command_button(Tone::Main, say!("undo"), River(RiverCommand::Undo)),
            shown_if(|world| matches!(world.resource(), Verdict::Lost(_))),
        ),
        (
            command_button(Tone::Main, say!("next-level"), River(RiverCommand::Confirm)),
            shown_if(move |world| is_won(world) && next_level(world).is_some()),
        ),
    ];
    banner(
        |world: &World| message(world).0,
        |world: &World| message(world).1,
        (answers, shown_if(|world| *world.resource::<Verdict>() != Verdict::Playing)),
    )
}

fn bank_counts() -> impl Bundle {
    let count = |bank: Bank| {
        let words = move |world: &World| {
            let play = model(world);
            say!(
                "bank-count",
                bank = bank_name(bank),
                people = people(play.puzzle().on_bank(play.position().state(), bank))
            )
        };
        (
            card(Node { padding: UiRect::axes(px(10), px(4)), ..default() }),
            children![text(Style::Note, words)],
        )
    };
    (row(6.0), children![count(Bank::Left), spacer(), count(Bank::Right)])
}

/// Auto Move's stack, top first.
fn stack() -> impl Bundle {
    let stack = |world: &World| world.resource::<AutoMove>().stack.len();
    let entry = move |depth: usize| {
        let words = move |world: &World| {
            let crossing = world.resource::<AutoMove>().stack.iter().rev().nth(depth);
            match crossing.map(|crossing| (crossing.from, people_briefly(crossing.load))) {
                Some((Bank::Right, load)) => say!("stack-leftward", load = load),
                Some((Bank::Left, load)) => say!("stack-rightward", load = load),
                None => Phrase::Nothing,
            }
        };
        (
            Node {
                padding: UiRect::axes(px(6), px(3)),
                border_radius: BorderRadius::all(px(6)),
                ..default()
            },
            BackgroundColor(if depth == 0 { palette::GOLD } else { palette::BUTTON }),
            shown_if(move |world| depth < stack(world)),
            children![word(Style::Tag, words)],
        )
    };
    let layout = Node {
        align_self: AlignSelf::Center,
        flex_wrap: FlexWrap::Wrap,
        max_width: percent(100),
        padding: UiRect::axes(px(10), px(6)),
        ..row_node(4.0)
    };
    (
        Name::new("Stack"),
        card(layout),
        shown_if(|world| world.resource::<AutoMove>().is_running()),
        Children::spawn((
            Spawn(word(Style::Tag, move |world: &World| say!("stack-size", count = stack(world)))),
            each((0..STACK_SHOWN).map(entry)),
            Spawn((
                word(Style::Tag, Phrase::verbatim("…")),
                shown_if(move |world| stack(world) > STACK_SHOWN),
            )),
        )),
    )
}

fn buttons() -> impl Bundle {
    let is_auto = |world: &World| world.resource::<AutoMove>().is_running();
    let auto_label =
        move |world: &World| if is_auto(world) { say!("auto-stop") } else { say!("auto-move") };
    let history = children![
        (
            command_button(Tone::Plain, say!("undo"), River(RiverCommand::Undo)),
            enabled_if(|world| model(world).can_undo())
        ),
        (
            command_button(Tone::Plain, say!("redo"), River(RiverCommand::Redo)),
            enabled_if(|world| model(world).can_redo())
        ),
        command_button(Tone::Plain, say!("restart"), River(RiverCommand::Restart)),
    ];
    let help = children![
        (
            command_button(Tone::Main, say!("next-step"), River(RiverCommand::Hint)),
            enabled_if(move |world| !is_auto(world))
        ),
        (command_button(Tone::Main, auto_label, River(RiverCommand::ToggleAuto)), lit_if(is_auto)),
    ];
    let panels = children![
        panel_button(OPTIONS, say!("auto-options"), River(RiverCommand::ToggleOptions)),
        panel_button(LEVELS, say!("levels"), River(RiverCommand::ToggleLevels)),
        panel_button(GRAPH, say!("graph"), River(RiverCommand::ToggleGraph)),
    ];
    (tray(), children![(cluster(), history), (cluster(), help), (cluster(), panels)])
}

fn options() -> impl Bundle {
    let search = choices(
        [(say!("route-dfs"), Method::Dfs), (say!("route-bfs"), Method::Bfs)],
        |world| world.resource::<AutoOptions>().search,
        |world, search| world.resource_mut::<AutoOptions>().search = search,
    );
    let interval = stepper(
        |world: &World| {
            say!(
                "seconds",
                count = world.resource::<AutoOptions>().interval().as_secs_f32().to_string()
            )
        },
        |world, nudge| {
            let interval = &mut world.resource_mut::<AutoOptions>().interval_ms;
            *interval = Within::nearest(nudge.along(INTERVALS_MS, interval.get()));
        },
    );
    (
        column(10.0),
        children![
            field(say!("route"), search),
            field(say!("auto-interval"), interval),
            text(Style::Note, say!("route-note"))
        ],
    )
}
