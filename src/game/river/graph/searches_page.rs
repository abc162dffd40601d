//! Beside the picture: every search's result, and the controls that replay one.

use bevy::prelude::*;

use super::canvas::pointed;
use super::replay::{SearchAction, replay};
use crate::game::river::auto_move::AutoMove;
use crate::game::river::model::model;
use crate::game::search_words::{explain_mistake, search_name, search_sentence, verdict};
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::Solution;
use crate::search::{Judgement, Search};

pub(super) fn contents() -> impl Bundle {
    let explanation = (
        Node { height: px(130), ..column_node(0.0) },
        children![text(Style::Strong, heading), text(Style::Note, explain)],
    );
    let status =
        (Node { min_height: px(36), ..column_node(0.0) }, children![text(Style::Note, status)]);
    (column(6.0), children![explanation, comparison(), controls(), status])
}

fn heading(world: &World) -> Phrase {
    let replay = replay(world);
    match replay.quiz.map(|quiz| quiz.last) {
        None => search_name(replay.search),
        Some(None) => say!("river-quiz-title"),
        Some(Some(judgement)) => verdict(judgement),
    }
}

fn explain(world: &World) -> Phrase {
    let replay = replay(world);
    let node = replay.marks().zip(pointed(world)).and_then(|(marks, index)| marks.node(index));
    match (replay.quiz.map(|quiz| quiz.last), node.map(|node| node.visit)) {
        (Some(Some(Judgement::Wrong(mistake))), _) => {
            explain_mistake(replay.search, mistake, Phrase::from)
        }
        (Some(_), _) => say!("river-quiz-ask", rule = Phrase::verbatim(replay.search)),
        (None, Some(visit)) => say!("node-costs", g = visit.g, h = visit.h, f = visit.f()),
        (None, None) => search_sentence(replay.search),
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
                cell(|solution| solution.expanded.into(), search, 38.0),
                cell(cost, search, 24.0),
            ],
        )
    };
    let headings = (
        row(14.0),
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
        ],
    )
}

fn status(world: &World) -> Phrase {
    let replay = replay(world);
    let Some(trace) = replay.trace() else { return say!("search-stopped") };
    let Some(step) = replay.step() else {
        let unit = if model(world).puzzle().is_timed() { "minutes" } else { "crossings" };
        let from = match model(world).position().is_won() {
            _ if world.resource::<AutoMove>().is_running() => say!("from-auto"),
            true => say!("from-start"),
            false => say!("from-here"),
        };
        let key = say!("graph-table-key", unit = Phrase::verbatim(unit), from = from);
        let costs = Search::ALL.map(|search| Some(replay.result(search)?.route.as_ref()?.cost()));
        let is_tie = costs.iter().all(|cost| cost.is_some() && *cost == costs[0]);
        let more = if is_tie { say!("graph-costs-tie") } else { Phrase::Nothing };
        return say!("sentences", first = key, next = more);
    };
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
