//! The safe crossings from a state.

use super::loads::{LoadSet, LoadTable};
use super::pairs::PairMoves;
use super::puzzle::{MoveGenerator, Puzzle};
use super::state::{Group, State, Trip};
use crate::search::Cost;

/// The states one safe crossing away, each with that crossing's cost.
#[derive(Clone, Debug)]
pub struct Moves<'a>(Source<'a>);

#[derive(Clone, Debug)]
enum Source<'a> {
    Nothing,
    Pairs(&'a Puzzle, PairMoves<false>),
    Table(TableMoves<'a>),
}

#[derive(Clone, Debug)]
struct TableMoves<'a> {
    loads: &'a [(Group, Cost)],
    /// The safe loads for each trip in turn, `row_length` words a trip.
    safe: LoadSet,
    row_length: usize,
    trips: [Trip; 2],
    /// The first word that may still have a bit.
    word: usize,
}

impl Puzzle {
    /// The crossings from `state` that do not lose: by the place reached (left, right, island),
    /// then by how many of the first member are aboard, then of the second, and so on.
    ///
    /// A lost state has none. [`Self::crossing_between`] says who is aboard.
    #[inline]
    pub fn moves(&self, state: State) -> Moves<'_> {
        if self.danger_in(state).is_some() {
            return Moves::none();
        }
        Moves::from_safe(self, state, |table, here, there, row| {
            table.keep_leaving(here, row);
            table.keep_joining(there, row);
        })
    }
}

impl<'a> Moves<'a> {
    pub(super) fn none() -> Self {
        Self(Source::Nothing)
    }

    /// `keep_safe` is given the groups at both ends of a trip, and strikes the unsafe loads from
    /// a row.
    #[inline(always)]
    pub(super) fn from_safe(
        puzzle: &'a Puzzle,
        state: State,
        mut keep_safe: impl FnMut(&LoadTable, Group, Group, &mut [u64]),
    ) -> Self {
        let table = match puzzle.generator() {
            MoveGenerator::Table(table) => table,
            MoveGenerator::Pairs(counts) => {
                return Self(Source::Pairs(puzzle, counts.moves(puzzle.unpack_pair(state))));
            }
        };
        let ends = state.boat().others();
        let (trips, row_length) = (puzzle.places().len() - 1, table.row_length());
        let here = puzzle.group_at(state, state.boat());
        let mut safe = LoadSet::full(trips * row_length);
        for (trip, &to) in ends[..trips].iter().enumerate() {
            let row = &mut safe.words_mut()[trip * row_length..][..row_length];
            keep_safe(table, here, puzzle.group_at(state, to), row);
        }
        let trips = ends.map(|to| puzzle.packing().trip(state, to));
        Self(Source::Table(TableMoves { loads: &table.loads, safe, row_length, trips, word: 0 }))
    }
}

impl Iterator for Moves<'_> {
    type Item = (State, Cost);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            Source::Nothing => None,
            Source::Pairs(puzzle, moves) => moves.next().map(|next| (puzzle.pack_pair(next), 1)),
            Source::Table(moves) => moves.next(),
        }
    }

    fn count(mut self) -> usize {
        match &mut self.0 {
            Source::Table(moves) => {
                moves.safe.words_mut().iter().map(|word| word.count_ones() as usize).sum()
            }
            _ => self.fold(0, |count, _| count + 1),
        }
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, mut sum: B, mut add: F) -> B {
        match self.0 {
            Source::Nothing => {}
            Source::Pairs(puzzle, moves) => {
                for next in moves {
                    sum = add(sum, (puzzle.pack_pair(next), 1));
                }
            }
            Source::Table(mut moves) => {
                while let Some(item) = moves.next() {
                    sum = add(sum, item);
                }
            }
        }
        sum
    }
}

impl<'a> TableMoves<'a> {
    /// The trip that a word is about, and the loads from its first bit on.
    #[inline]
    fn trip_of(&self, word: usize) -> (Trip, &'a [(Group, Cost)]) {
        let trip = usize::from(word >= self.row_length);
        (self.trips[trip], &self.loads[64 * (word - trip * self.row_length)..])
    }

    #[inline]
    fn next(&mut self) -> Option<(State, Cost)> {
        let words = self.safe.words_mut();
        while *words.get(self.word)? == 0 {
            self.word += 1;
        }
        let bit = words[self.word].trailing_zeros() as usize;
        words[self.word] &= words[self.word] - 1;
        let (trip, loads) = self.trip_of(self.word);
        Some((trip.with(loads[bit].0), loads[bit].1))
    }
}
