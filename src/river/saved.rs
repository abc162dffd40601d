//! A game as it is stored: its puzzle and its moves, which are checked by playing them.

use std::collections::BTreeMap;
use std::error::Error;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::pairs::HeadCounts;
use super::play::{Attempt, History, Move, Play};
use super::position::Person;
use super::puzzle::Puzzle;
use super::state::{Group, Place};

#[derive(Serialize, Deserialize)]
struct SavedPlay {
    puzzle: SavedPuzzle,
    origin: Vec<u32>,
    moves: Vec<SavedMove>,
    undone: usize,
    attempts: Vec<Attempt>,
}

/// The whole puzzle is kept, so that a game outlives the file that it was opened from.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum SavedPuzzle {
    Counts(HeadCounts),
    File(String),
}

type SavedLoad = BTreeMap<String, u32>;

/// `Cross` and `Carry` go to the boat's [opposite](Place::opposite) place, and the others say where.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedMove {
    Board(Person),
    Land(Person),
    Cross,
    Sail(Place),
    Seat(SavedLoad),
    Carry(SavedLoad),
    Ferry(SavedLoad, Place),
    Jump(Vec<u32>),
    Restart,
}

impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (puzzle, History { moves, undone, attempts }) = (self.puzzle(), self.history());
        let is_bare = puzzle.description().title.is_empty();
        let counts = puzzle
            .head_counts()
            .filter(|&counts| is_bare && puzzle_of(counts).is_ok_and(|same| same == *puzzle));
        let saved = SavedPlay {
            puzzle: counts.map_or_else(
                || SavedPuzzle::File(puzzle.description().to_string()),
                SavedPuzzle::Counts,
            ),
            origin: puzzle.numbers(self.origin()).collect(),
            moves: moves.into_iter().map(|chosen| save_move(puzzle, chosen)).collect(),
            undone,
            attempts,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Play {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(SavedPlay::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn puzzle_of(counts: HeadCounts) -> Result<Puzzle, Box<dyn Error>> {
    Ok(Puzzle::new(counts.priests, counts.devils, counts.seats)?)
}

fn save_move(puzzle: &Puzzle, chosen: Move) -> SavedMove {
    let names = |load: Group| {
        puzzle
            .members(load)
            .map(|(member, count)| (puzzle.cast()[member].name.clone(), count))
            .collect()
    };
    match chosen {
        Move::Board(person) => SavedMove::Board(person),
        Move::Land(person) => SavedMove::Land(person),
        Move::Cross(to) if puzzle.rules().island => SavedMove::Sail(to),
        Move::Cross(_) => SavedMove::Cross,
        Move::Seat(load) => SavedMove::Seat(names(load)),
        Move::Carry(load, to) if puzzle.rules().island => SavedMove::Ferry(names(load), to),
        Move::Carry(load, _) => SavedMove::Carry(names(load)),
        Move::Jump(state) => SavedMove::Jump(puzzle.numbers(state).collect()),
        Move::Restart => SavedMove::Restart,
    }
}

fn load(saved: SavedPlay) -> Result<Play, Box<dyn Error>> {
    let puzzle = match saved.puzzle {
        SavedPuzzle::Counts(counts) => puzzle_of(counts)?,
        SavedPuzzle::File(text) => text.parse()?,
    };
    let origin = puzzle.state(&saved.origin)?;
    let group = |load: SavedLoad| {
        let counts =
            puzzle.cast().iter().map(|member| load.get(&member.name).copied().unwrap_or(0));
        let is_known = |name: &String| puzzle.cast().iter().any(|member| member.name == *name);
        let group = puzzle.group(&Vec::from_iter(counts)).filter(|_| load.keys().all(is_known));
        group.ok_or("a load names people whom the puzzle does not have")
    };
    let mut boat = origin.boat();
    let mut moves = Vec::new();
    for saved in saved.moves {
        let chosen = match saved {
            SavedMove::Board(person) => Move::Board(person),
            SavedMove::Land(person) => Move::Land(person),
            SavedMove::Cross => Move::Cross(boat.opposite()),
            SavedMove::Sail(to) => Move::Cross(to),
            SavedMove::Seat(load) => Move::Seat(group(load)?),
            SavedMove::Carry(load) => Move::Carry(group(load)?, boat.opposite()),
            SavedMove::Ferry(load, to) => Move::Carry(group(load)?, to),
            SavedMove::Jump(numbers) => Move::Jump(puzzle.state(&numbers)?),
            SavedMove::Restart => Move::Restart,
        };
        boat = match chosen {
            Move::Cross(to) | Move::Carry(_, to) => to,
            Move::Jump(state) => state.boat(),
            Move::Restart => origin.boat(),
            Move::Board(_) | Move::Land(_) | Move::Seat(_) => boat,
        };
        moves.push(chosen);
    }
    Ok(Play::resume(
        &puzzle,
        origin,
        History { moves, undone: saved.undone, attempts: saved.attempts },
    )?)
}
