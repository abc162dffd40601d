//! The picture, with the searches and the explanations beside it.

use bevy::prelude::*;

use super::canvas::{self, PointedState};
use super::node::{NumbersWanted, has_numbers, shows_numbers};
use super::placement::CANVAS;
use super::replay::{SearchAction, SearchReplay};
use super::standing::Standing;
use super::veil;
use super::viewport::Viewport;
use crate::game::river::cast::people_counted;
use crate::game::river::model::model;
use crate::game::river::sentences;
use crate::game::search_words::{explain_guess, search_name, search_sentence};
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::{Place, Solution};
use crate::search::{Mark, Search};

fn replay(world: &World) -> &SearchReplay {
    world.resource()
}

pub fn contents() -> impl Bundle {
    let side = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(190), ..column_node(6.0) };
    let explanation = (
        Node { height: px(142), ..column_node(0.0) },
        children![text(Style::Strong, heading), text(Style::Note, explain)],
    );
    let status =
        (Node { min_height: px(52), ..column_node(0.0) }, children![text(Style::Tag, status)]);
    let graph = (
        shown_if(|world| !veil::is_veiled(world)),
        Node { column_gap: px(8), flex_shrink: 0.0, flex_wrap: FlexWrap::Wrap, ..default() },
        children![
            canvas::canvas(),
            (
                side,
                children![zoom_buttons(), explanation, comparison(), controls(), status, legend()]
            )
        ],
    );
    (column(0.0), children![veil::question(), graph])
}

fn zoom_buttons() -> impl Bundle {
    let zoom = |label: Phrase, factor: f32| {
        (
            button(label),
            on_press(move |world| world.resource_mut::<Viewport>().zoom_at(CANVAS / 2.0, factor)),
        )
    };
    let buttons = [
        zoom(Phrase::verbatim("−"), 1.0 / 1.4),
        zoom(Phrase::verbatim("+"), 1.4),
        zoom(say!("graph-fit"), 0.0),
    ];
    (wrapping_row(4.0), Children::spawn(each(buttons)))
}

fn pointed(world: &World) -> Option<usize> {
    world.resource::<PointedState>().0.filter(|&index| index < model(world).graph().states().len())
}

fn heading(world: &World) -> Phrase {
    let graph = model(world).graph();
    match (replay(world).quiz, pointed(world)) {
        (Some(_), _) => say!("river-quiz-title"),
        (None, Some(index)) => {
            let (puzzle, state) = (graph.puzzle(), graph.states()[index]);
            let boat = say!("node-boat", place = sentences::place_name(state.boat()));
            if !has_numbers(world) {
                return boat;
            }
            // This spells out the state's numbers.
            let people = people_counted(puzzle, puzzle.group_at(state, Place::Left));
            say!("node-counted", people = people, boat = boat)
        }
        (None, None) => {
            say!("graph-whole", count = graph.states().len(), edges = graph.edge_count())
        }
    }
}

fn explain(world: &World) -> Phrase {
    let (graph, replay) = (model(world).graph(), replay(world));
    match (replay.quiz.map(|quiz| quiz.last), pointed(world)) {
        (Some(Some(judgement)), _) => explain_guess(replay.search, judgement, Phrase::from),
        (Some(None), _) => say!("river-quiz-ask", rule = Phrase::verbatim(replay.search)),
        (None, Some(index)) => {
            let outlook = match graph.cost_left(index) {
                Some(cost) => say!("node-distance", cost = sentences::cost(graph.puzzle(), cost)),
                None => say!("node-hopeless"),
            };
            let costs = match replay.marks().and_then(|marks| marks.node(index)) {
                Some(node) => {
                    format!("g = {}, h = {}, f = {}", node.visit.g, node.visit.h, node.visit.f())
                        .into()
                }
                None => say!("node-depth", count = graph.depth(index)),
            };
            say!("node-explained", costs = costs, outlook = outlook)
        }
        (None, None) if replay.progress.is_some() || replay.search != Search::Dfs => {
            search_sentence(replay.search)
        }
        (None, None) if shows_numbers(world) => say!("graph-numbers-key"),
        (None, None) => say!("graph-key"),
    }
}

/// Every search from here, side by side. A row chooses its search.
fn comparison() -> impl Bundle {
    let cell = |words: fn(&Solution) -> Phrase, search: Search, width: f32| {
        let words =
            move |world: &World| replay(world).result(search).map_or(Phrase::verbatim("…"), words);
        (word(Style::Tag, words), Node { min_width: px(width), ..default() })
    };
    let cost = |solution: &Solution| {
        solution.route.as_ref().map_or(Phrase::verbatim("–"), |route| route.cost().into())
    };
    let line = |search: Search| {
        (
            button_face(
                Tone::Plain,
                Node { height: px(22), padding: UiRect::horizontal(px(5)), ..default() },
            ),
            lit_if(move |world| replay(world).search == search),
            send(SearchAction::Choose(search)),
            children![
                (word(Style::Tag, search_name(search)), Node { flex_grow: 1.0, ..default() }),
                cell(|solution| solution.expanded.into(), search, 34.0),
                cell(cost, search, 24.0),
            ],
        )
    };
    let headings = (
        row(8.0),
        children![
            spacer(),
            word(Style::Note, say!("graph-expanded")),
            word(Style::Note, say!("graph-cost"))
        ],
    );
    (column(2.0), Children::spawn((Spawn(headings), each(Search::ALL.map(line)))))
}

fn controls() -> impl Bundle {
    let play =
        |world: &World| if replay(world).is_playing() { say!("pause") } else { say!("play") };
    let numbers = (
        button(say!("graph-numbers")),
        shown_if(has_numbers),
        lit_if(shows_numbers),
        change(|wanted: &mut NumbersWanted| wanted.0 = !wanted.0),
    );
    let can_run = |world: &World| replay(world).trace().is_some();
    (
        wrapping_row(4.0),
        children![
            (button(play), send(SearchAction::PlayOrPause), enabled_if(can_run)),
            (
                button(say!("step")),
                send(SearchAction::Step),
                enabled_if(move |world| can_run(world) && !replay(world).is_finished())
            ),
            (
                button(say!("clear")),
                send(SearchAction::Clear),
                enabled_if(|world| replay(world).progress.is_some())
            ),
            (
                button(say!("river-quiz")),
                send(SearchAction::ToggleQuiz),
                enabled_if(can_run),
                lit_if(|world| replay(world).quiz.is_some())
            ),
            numbers,
        ],
    )
}

fn status(world: &World) -> Phrase {
    let replay = replay(world);
    let Some(trace) = replay.trace() else { return say!("search-stopped") };
    let Some(step) = replay.step() else { return say!("graph-is-help") };
    let count = trace.frontier_len(step);
    let progress = match (trace.outcome().route(), trace.depth_limit(step)) {
        (None, _) if replay.is_finished() => say!("search-failed", expanded = step),
        (Some(_), _) if replay.is_finished() => say!("search-found", expanded = step),
        (_, Some(limit)) => say!("search-round", expanded = step, count = count, limit = limit),
        _ if replay.search.is_depth_first() => say!("search-stack", expanded = step, count = count),
        _ => say!("search-queue", expanded = step, count = count),
    };
    match replay.quiz.filter(|quiz| quiz.guesses > 0) {
        Some(quiz) => say!(
            "sentences",
            first = progress,
            next = say!("river-quiz-score", right = quiz.right, guesses = quiz.guesses)
        ),
        None => progress,
    }
}

fn legend() -> impl Bundle {
    // Whether a search is on show, and whether it is depth first.
    let line = |standing: Standing, meaning: Phrase, is_shown: fn(bool, bool) -> bool| {
        let swatch = Node {
            width: px(24),
            height: px(16),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            border_radius: BorderRadius::all(px(5)),
            ..default()
        };
        (
            row(6.0),
            shown_if(move |world| {
                is_shown(replay(world).progress.is_some(), replay(world).search.is_depth_first())
            }),
            children![
                (
                    swatch,
                    BackgroundColor(standing.fill()),
                    children![word(Style::Tag, Phrase::verbatim(standing.sign()))]
                ),
                word(Style::Note, meaning)
            ],
        )
    };
    let lines = [
        line(Standing::Here, say!("legend-here"), |is_on, _| !is_on),
        line(Standing::Trail, say!("legend-trail"), |is_on, _| !is_on),
        line(Standing::Searched(Mark::Frontier), say!("legend-stack"), |is_on, is_deep| {
            is_on && is_deep
        }),
        line(Standing::Searched(Mark::BackedOut), say!("legend-backed-out"), |is_on, is_deep| {
            is_on && is_deep
        }),
        line(Standing::Searched(Mark::Frontier), say!("legend-frontier"), |is_on, is_deep| {
            is_on && !is_deep
        }),
        line(Standing::Searched(Mark::Visited), say!("legend-visited"), |is_on, is_deep| {
            is_on && !is_deep
        }),
        line(Standing::Searched(Mark::DeadEnd), say!("legend-dead-end"), |is_on, is_deep| {
            is_on && !is_deep
        }),
        line(Standing::Searched(Mark::Route), say!("legend-route"), |is_on, _| is_on),
    ];
    (column(1.0), Children::spawn(each(lines)))
}
