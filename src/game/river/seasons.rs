//! Each chapter's sky and season, and which of them a puzzle outside the chapters gets.

use super::cast::{Body, Look};
use crate::game::art::Season;
use crate::river::{Chapter, Level, Puzzle};

pub(super) fn of_chapter(chapter: Chapter) -> Season {
    match chapter {
        Chapter::Priests => Season::EARLY_AUTUMN,
        Chapter::Farm => Season::HARVEST,
        Chapter::Weights => Season::HIGH_SUMMER,
        Chapter::Oars => Season::MISTY_SPRING,
        Chapter::Robbers => Season::DROUGHT,
        Chapter::Torch => Season::NIGHT,
        Chapter::Couples => Season::BLOSSOM,
        Chapter::Island => Season::WINTER,
    }
}

pub(super) fn of_puzzle(puzzle: &Puzzle) -> Season {
    of_chapter(Level::of(puzzle).map_or_else(|| nearest_chapter(puzzle), |level| level.chapter))
}

fn nearest_chapter(puzzle: &Puzzle) -> Chapter {
    let has = |body| puzzle.people().any(|person| Look::of_person(puzzle, person).body == body);
    let rules = puzzle.rules();
    let chapters = [
        (rules.island, Chapter::Island),
        (puzzle.is_timed(), Chapter::Torch),
        (has(Body::Wife), Chapter::Couples),
        (has(Body::Robber), Chapter::Robbers),
        (rules.weight.is_some(), Chapter::Weights),
        (has(Body::Goat), Chapter::Farm),
        (rules.cast.iter().any(|member| !member.rows), Chapter::Oars),
    ];
    chapters.into_iter().find(|&(fits, _)| fits).map_or(Chapter::Priests, |(_, chapter)| chapter)
}
