//! The state-graph panel: the picture, with the search controls and explanations beside it.

use bevy::prelude::*;

use super::graph_canvas::{self, Explained, Mark};
use super::hud::{bank_name, people};
use super::model;
use super::search_replay::{SearchAction, SearchReplay};
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::{Bank, Method};

/// How many states of the stack or queue are listed.
const FRONTIER_SHOWN: usize = 8;

fn replay(world: &World) -> &SearchReplay {
    world.resource()
}

pub(super) fn contents() -> impl Bundle {
    let side = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column_node(7.0) };
    let explanation = (
        Node { height: px(124), ..column_node(0.0) },
        children![text(Style::Strong, heading), text(Style::Note, explain)],
    );
    (
        Node { column_gap: px(10), flex_shrink: 0.0, ..default() },
        children![
            graph_canvas::canvas(),
            (side, children![explanation, controls(), comparison(), legend(), frontier()])
        ],
    )
}

fn heading(world: &World) -> Phrase {
    let count = model(world).graph().states().len();
    match world.resource::<Explained>() {
        Explained { state: Some(state), .. } => Phrase::verbatim(state),
        Explained { shown, .. } if *shown < count => {
            say!("graph-part", shown = *shown, count = count)
        }
        _ => say!("graph-whole", count = count, edges = model(world).graph().edges().len()),
    }
}

fn explain(world: &World) -> Phrase {
    let play = model(world);
    let Some(state) =
        world.resource::<Explained>().state.filter(|&state| play.graph().index_of(state).is_some())
    else {
        return say!("graph-key");
    };
    let [left, right] =
        [Bank::Left, Bank::Right].map(|bank| people(play.puzzle().on_bank(state, bank)));
    let outlook = match play.graph().crossings_left(state) {
        Some(count) => say!("node-distance", count = count),
        None => say!("node-hopeless"),
    };
    say!(
        "node-explained",
        left = left,
        right = right,
        boat = bank_name(state.boat),
        outlook = outlook
    )
}

fn controls() -> impl Bundle {
    let method = choices(
        [Method::Dfs, Method::Bfs].map(|method| (Phrase::verbatim(method), method)),
        |world| replay(world).method,
        |world, method| _ = world.write_message(SearchAction::Choose(method)),
    );
    let play =
        |world: &World| if replay(world).is_playing() { say!("pause") } else { say!("play") };
    let transport = children![
        (button(play), send(SearchAction::PlayOrPause)),
        (
            button(say!("step")),
            send(SearchAction::Step),
            enabled_if(|world| !replay(world).is_finished())
        ),
        (
            button(say!("clear")),
            send(SearchAction::Clear),
            enabled_if(|world| replay(world).progress.is_some())
        ),
    ];
    (column(5.0), children![field(say!("search"), method), (wrapping_row(4.0), transport)])
}

fn comparison() -> impl Bundle {
    let line = |name: Phrase, figure: fn(&World, Method) -> Phrase| {
        let cell = |method| {
            let node = Node { width: px(36), justify_content: JustifyContent::End, ..default() };
            (node, children![word(Style::Tag, move |world: &World| figure(world, method))])
        };
        (
            row(0.0),
            children![word(Style::Note, name), spacer(), cell(Method::Dfs), cell(Method::Bfs)],
        )
    };
    let route_length = |world: &World, method| {
        let route = &replay(world).trace(method).solution().route;
        route.as_ref().map_or(Phrase::verbatim("–"), |route| route.len().into())
    };
    (
        column(1.0),
        children![
            line(say!("from-here"), |_, method| Phrase::verbatim(method)),
            line(say!("states-expanded"), |world, method| replay(world)
                .trace(method)
                .solution()
                .expanded
                .into()),
            line(say!("route-length"), route_length),
        ],
    )
}

fn legend() -> impl Bundle {
    let line = |mark: Mark, meaning: fn(&World) -> Phrase, in_search: bool| {
        let swatch = Node {
            width: px(26),
            height: px(16),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            border_radius: BorderRadius::all(px(5)),
            ..default()
        };
        (
            row(6.0),
            shown_if(move |world| replay(world).progress.is_some() == in_search),
            children![
                (
                    swatch,
                    BackgroundColor(mark.fill()),
                    children![word(Style::Tag, Phrase::verbatim(mark.sign()))]
                ),
                word(Style::Note, meaning)
            ],
        )
    };
    (
        column(2.0),
        children![
            line(Mark::Here, |_| say!("legend-here"), false),
            line(Mark::Trail, |_| say!("legend-trail"), false),
            line(Mark::Frontier, |_| say!("legend-frontier"), true),
            line(Mark::Visited, |_| say!("legend-visited"), true),
            line(
                Mark::DeadEnd,
                |world| match replay(world).method {
                    Method::Dfs => say!("legend-dead-end"),
                    Method::Bfs => say!("legend-nothing-new"),
                },
                true
            ),
            line(Mark::Route, |_| say!("legend-route"), true),
        ],
    )
}

/// The stack from its top, or the queue from its front.
fn frontier() -> impl Bundle {
    let title = |world: &World| {
        let replay = replay(world);
        let Some((_, known)) = &replay.progress else { return Phrase::Nothing };
        let (count, visited) = (known.frontier.len(), known.visited.len());
        match replay.method {
            _ if replay.is_finished() && replay.route().is_empty() => {
                say!("search-failed", visited = visited)
            }
            _ if replay.is_finished() => say!("search-found", visited = visited),
            Method::Dfs => say!("search-stack", count = count, visited = visited),
            Method::Bfs => say!("search-queue", count = count, visited = visited),
        }
    };
    let states = |world: &World| {
        let replay = replay(world);
        let mut states: Vec<_> = replay
            .progress
            .iter()
            .filter(|_| !replay.is_finished())
            .flat_map(|(_, known)| &known.frontier)
            .collect();
        if replay.method == Method::Dfs {
            states.reverse();
        }
        let mut names: Vec<_> = states
            .iter()
            .take(FRONTIER_SHOWN)
            .map(|state| state.to_string().replace(' ', "\u{a0}"))
            .collect();
        names.extend((states.len() > FRONTIER_SHOWN).then(|| "…".to_owned()));
        names.join("  ").into()
    };
    (column(2.0), children![text(Style::Tag, title), text(Style::Note, states)])
}
