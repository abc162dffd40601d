//! The lab's searches, grounds and results in words.

use super::model::{LIMITS, Lab, Lane};
use crate::game::search_words::{search_name, search_sentence};
use crate::game::words::Phrase;
use crate::maze::{Map, PathSearch};
use crate::text::short_number;

pub(super) fn name(search: PathSearch) -> Phrase {
    match search {
        PathSearch::Jps => say!("search-jps"),
        PathSearch::AstarSum => say!("search-astar-sum"),
        PathSearch::Longest => say!("search-longest"),
        _ => search_name(search.textbook()),
    }
}

pub(super) fn sentence(search: PathSearch) -> Phrase {
    match search {
        PathSearch::Jps => say!("about-jps"),
        PathSearch::AstarSum => say!("about-astar-sum"),
        PathSearch::Longest => say!("about-longest"),
        _ => search_sentence(search.textbook()),
    }
}

pub(super) fn ground(weight: u8) -> Phrase {
    match weight {
        Map::WALL => say!("ground-wall"),
        1 => say!("ground-floor"),
        2..=3 => say!("ground-grass"),
        4..=6 => say!("ground-mud"),
        _ => say!("ground-water"),
    }
}

/// What a move onto ground of this weight costs, if more than usual.
pub(super) fn ground_cost(weight: u8) -> Phrase {
    match weight {
        Map::WALL | 1 => Phrase::Nothing,
        _ => say!("ground-cost", weight = u32::from(weight)),
    }
}

pub(super) fn number(number: f64) -> Phrase {
    short_number(number).into()
}

/// A lane's counts so far, and its result once it has one.
pub(super) fn progress(lab: &Lab, lane: &Lane) -> Phrase {
    let Ok(record) = &lane.record else { return say!("lab-needs-plain") };
    let report = record.report();
    let expanded = lab.step().min(report.expanded);
    match report.cost {
        _ if expanded < report.expanded => say!("lab-scanning", expanded = expanded),
        Some(cost) => say!(
            "lab-found",
            expanded = expanded,
            cost = number(cost),
            moves = report.moves().unwrap_or(0)
        ),
        None if report.is_stopped => say!("lab-stopped", limit = LIMITS.expansions),
        None => say!("lab-walled-off", expanded = expanded),
    }
}
