//! What the lab's banner says.

use bevy::prelude::*;

use super::editor::Brush;
use super::model::{Lab, Quiz, lab};
use super::names::{ground, name, number, progress, sentence};
use crate::game::search_words::{explain_mistake, verdict};
use crate::game::words::Phrase;
use crate::maze::{Moves, PathSearch, SearchRecord};
use crate::search::{Judgement, Search};

/// The headline, and the rest.
pub(super) fn message(world: &World) -> (Phrase, Phrase) {
    let lab = lab(world);
    let lane = &lab.lanes[0];
    let headline =
        || say!("lab-headline", search = name(lane.search), progress = progress(lab, lane));
    match &lab.quiz {
        Some(quiz) if lane.record.is_ok() => question(lab, quiz),
        _ if lab.is_racing => race(lab),
        _ if lane.record.is_err() => (headline(), say!("lab-make-plain")),
        _ => (
            headline(),
            advice(lab).map_or(sentence(lane.search), |advice| {
                say!("sentences", first = advice, next = sentence(lane.search))
            }),
        ),
    }
}

/// What the brush does, unless the player has shown that they know.
fn advice(lab: &Lab) -> Option<Phrase> {
    match lab.brush {
        Brush::WALL if shows_digits(lab) => Some(say!("digits-explained")),
        Brush::WALL => (!lab.editor.can_undo()).then(|| say!("lab-goal")),
        Brush::ERASER => Some(say!("eraser-explained")),
        Brush(weight) => {
            Some(say!("brush-explained", ground = ground(weight), weight = u32::from(weight)))
        }
    }
}

fn shows_digits(lab: &Lab) -> bool {
    lab.has_room_for_figures() && lab.has_weights
}

fn race(lab: &Lab) -> (Phrase, Phrase) {
    let cost = |record: &SearchRecord| number(record.report().cost.unwrap_or_default());
    let headline = match lab.winners()[..] {
        [(_, record)] => {
            say!("race-won", search = name(record.query().search), cost = cost(record))
        }
        [(_, record), ..] => say!("race-tied", cost = cost(record)),
        [] if lab.is_finished() => say!("race-no-path"),
        [] => say!("race-running"),
    };
    (headline, say!("race-rule"))
}

fn question(lab: &Lab, quiz: &Quiz) -> (Phrase, Phrase) {
    let lane = &lab.lanes[0];
    let Ok(record) = &lane.record else { return default() };
    if lab.is_finished() {
        return (
            say!("quiz-done", right = quiz.right, guesses = quiz.guesses),
            progress(lab, lane),
        );
    }
    let search = lane.search.textbook();
    let rule = match search {
        _ if lane.search == PathSearch::Longest => say!("quiz-farthest"),
        Search::Dfs | Search::Iddfs => say!("quiz-deepest"),
        Search::Bfs => say!("quiz-lowest-depth"),
        Search::Ucs | Search::Bidirectional => say!("quiz-lowest-g"),
        Search::Greedy => say!("quiz-lowest-h"),
        Search::Astar => say!("quiz-lowest-f"),
    };
    let more = match quiz.last {
        Some(Judgement::Wrong(mistake)) => {
            let why = explain_mistake(search, mistake, |cost| number(record.cost(cost)));
            say!("sentences", first = why, next = rule)
        }
        Some(Judgement::Right | Judgement::Tied) => say!("quiz-go-on", rule = rule),
        // Diagonal costs are not whole numbers, and so are not written on the cells.
        None if lab.moves == Moves::Diagonal => say!("quiz-how-to-read", rule = rule),
        None => say!("quiz-how", rule = rule),
    };
    let headline = quiz.last.map_or(say!("quiz-question", search = name(lane.search)), |last| {
        say!("quiz-so-far", verdict = verdict(last), right = quiz.right, guesses = quiz.guesses)
    });
    (headline, more)
}
