//! The built-in levels, and the generated ones.

use std::collections::HashSet;

use pathplay::river::{Chapter, Difficulty, Graph, Level, Play, Puzzle, PuzzleId, generate};

use super::oracle;

fn odds(puzzle: &Puzzle) -> f64 {
    Graph::new(puzzle, puzzle.start()).unwrap().odds_against_par()
}

#[test]
fn every_file_is_a_different_level_with_a_solution() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles")).unwrap();
    assert_eq!((files.count(), Level::all().len()), (38, 38));
    for level in Level::all() {
        assert_eq!(Level::of(&level.puzzle), Some(level));
        assert!(
            Play::new(&level.puzzle, level.puzzle.start()).unwrap().par().is_some(),
            "{}",
            level.name
        );
    }
    assert_eq!(Level::of(&Puzzle::classic()).unwrap().name, "priests-and-devils");
}

#[test]
fn levels_grow_harder_within_a_chapter_and_chapters_on_average() {
    let chapters = Chapter::ALL
        .map(|chapter| Vec::from_iter(chapter.levels().map(|level| odds(&level.puzzle))));
    assert!(chapters.iter().all(|odds| odds.is_sorted()), "{chapters:?}");
    let means = chapters
        .each_ref()
        .map(|odds| odds.iter().map(|odds| odds.ln()).sum::<f64>() / odds.len() as f64);
    assert!(means.is_sorted(), "{means:?}");
    assert!(
        chapters.windows(2).all(|pair| pair[1][0] < pair[0][pair[0].len() - 1]),
        "each begins gently"
    );
    assert!(Level::all().is_sorted_by_key(|level| level.chapter));
}

#[test]
fn the_odds_can_be_worked_out_by_hand() {
    // At the start three loads can sail and one is right. After it, only the way back competes.
    assert_eq!(odds(super::level("little-boat")), 3.0);
    assert_eq!(odds(&super::puzzle(4, 4, 2)), f64::INFINITY);
}

#[test]
fn generated_puzzles_are_solvable_varied_and_as_hard_as_asked() {
    for difficulty in Difficulty::ALL {
        let mut different = HashSet::new();
        for seed in (0..40).chain([u64::MAX]) {
            let id = PuzzleId { difficulty, seed };
            let puzzle = generate(id);
            let play = Play::new(&puzzle, puzzle.start()).unwrap();
            assert!(
                seed % 8 != 0 || play.par() == oracle::least_cost(&puzzle, puzzle.start()),
                "{id}"
            );
            assert!(difficulty.odds().contains(&odds(&puzzle)), "{id}");
            let read: Puzzle = puzzle.description().to_string().parse().unwrap();
            assert_eq!(read.description(), puzzle.description());
            assert_eq!(puzzle.description().id.to_lowercase().parse(), Ok(id));
            different.insert(puzzle.rules().clone());
        }
        assert!(different.len() > 30, "{difficulty:?}: {}", different.len());
    }
}

/// People share ids, so these must never change.
#[test]
fn an_id_always_gives_the_same_puzzle() {
    let checksum = |difficulty| {
        let rules = (0..20).map(|seed| generate(PuzzleId { difficulty, seed }).rules().to_string());
        crc32fast::hash(String::from_iter(rules).as_bytes())
    };
    assert_eq!(Difficulty::ALL.map(checksum), [2_972_684_744, 1_335_443_804, 3_735_588_200]);
    assert_eq!(PuzzleId::daily(2027, 1, 2).to_string(), "M20270102");
}
