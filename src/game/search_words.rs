//! The searches in plain words, for every scene that shows one.

use super::words::Phrase;
use crate::search::{Cost, Judgement, Mistake, Search};

pub fn search_name(search: Search) -> Phrase {
    match search {
        Search::Dfs => say!("search-dfs"),
        Search::Bfs => say!("search-bfs"),
        Search::Iddfs => say!("search-iddfs"),
        Search::Ucs => say!("search-ucs"),
        Search::Greedy => say!("search-greedy"),
        Search::Astar => say!("search-astar"),
        Search::Bidirectional => say!("search-bidirectional"),
    }
}

pub fn search_sentence(search: Search) -> Phrase {
    match search {
        Search::Dfs => say!("about-dfs"),
        Search::Bfs => say!("about-bfs"),
        Search::Iddfs => say!("about-iddfs"),
        Search::Ucs => say!("about-ucs"),
        Search::Greedy => say!("about-greedy"),
        Search::Astar => say!("about-astar"),
        Search::Bidirectional => say!("about-bidirectional"),
    }
}

/// A headline for a student's guess.
pub fn verdict(judgement: Judgement) -> Phrase {
    match judgement {
        Judgement::Right | Judgement::Tied => say!("guess-right"),
        Judgement::Wrong(_) => say!("guess-wrong"),
    }
}

/// Why a guess was wrong. `show` puts one of the space's costs into words.
pub fn explain_mistake(search: Search, mistake: Mistake, show: impl Fn(Cost) -> Phrase) -> Phrase {
    match mistake {
        Mistake::Finished => say!("guess-finished"),
        Mistake::NotReached => say!("guess-not-reached"),
        Mistake::NotFarthest => say!("guess-not-farthest"),
        Mistake::AlreadyExpanded => say!("guess-expanded"),
        Mistake::NotFromDeepest => say!("guess-not-deepest"),
        Mistake::PastDepthLimit { limit } => say!("guess-too-deep", limit = limit),
        Mistake::ShorterWayKnown => say!("guess-shorter-way"),
        Mistake::BeginsAtStart => say!("guess-start"),
        Mistake::NotLowest { guessed, lowest } => match search {
            Search::Dfs | Search::Bfs | Search::Iddfs => {
                say!("guess-moves", guessed = guessed, lowest = lowest)
            }
            Search::Ucs | Search::Bidirectional => {
                say!("guess-g", guessed = show(guessed), lowest = show(lowest))
            }
            Search::Greedy => say!("guess-h", guessed = show(guessed), lowest = show(lowest)),
            Search::Astar => say!("guess-f", guessed = show(guessed), lowest = show(lowest)),
        },
    }
}
