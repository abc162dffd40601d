//! A puzzle as the searches see it.

use std::cell::{Cell, RefCell};

use super::estimate::fewest_crossings;
use super::limits::{LimitError, Limits};
use super::loads::LoadTable;
use super::memo::Memo;
use super::moves::Moves;
use super::pairs::HeadCounts;
use super::puzzle::{MoveGenerator, Puzzle};
use super::state::{Packing, State};
use crate::search::{Cost, Outcome, Space};

/// The longest flat table, and the longest where few of its slots are likely to be used.
const MOST_SLOTS: u64 = 1 << 25;
const MOST_SPARSE_SLOTS: u64 = 1 << 21;
/// How many steps of judging loads take as long as following one move.
const STEPS_A_MOVE: u64 = 32;

/// A puzzle's states and crossings. Every crossing can be sailed back at the same cost.
#[derive(Debug)]
pub struct PuzzleSpace<'a> {
    puzzle: &'a Puzzle,
    slots: usize,
    /// Copied from the puzzle, to be at hand for every move.
    pairs: Option<HeadCounts>,
    has_island: bool,
    memo: RefCell<Memo>,
    /// The limit that the puzzle is past, if any, and how many moves its short try has left.
    exceeded: Option<LimitError>,
    moves_left: Cell<u64>,
}

impl<'a> PuzzleSpace<'a> {
    /// The space for a job. Past the job's limits it has moves only for a short try.
    pub fn new(puzzle: &'a Puzzle, limits: Limits) -> Self {
        let exceeded = limits.exceeded_by(puzzle);
        let slots = match puzzle.pairs() {
            _ if exceeded.is_some() => 0,
            Some(counts) => counts.table_length(),
            None => {
                let rules = puzzle.rules();
                let is_sparse = rules.island || rules.dangers.len() > 3;
                let most = if is_sparse { MOST_SPARSE_SLOTS } else { MOST_SLOTS };
                Some(puzzle.packing().slots(rules.island))
                    .filter(|&slots| slots <= most)
                    .unwrap_or(0)
            }
        };
        let moves_left = Cell::new(limits.moves_to_try());
        Self {
            puzzle,
            slots: slots as usize,
            pairs: puzzle.pairs(),
            has_island: puzzle.rules().island,
            memo: RefCell::default(),
            exceeded,
            moves_left,
        }
    }

    /// The same space with no end to its moves, for going over what a short try has already seen.
    pub fn unrationed(self) -> Self {
        Self { exceeded: None, moves_left: Cell::new(u64::MAX), ..self }
    }

    /// The limit that a job ran into, if its short try ran out of moves or it `is_stopped`.
    pub(super) fn refusal(&self, is_stopped: bool) -> Option<LimitError> {
        self.exceeded.filter(|_| is_stopped || self.moves_left.get() == 0)
    }

    /// Accepts an outcome that no limit cut short.
    pub(super) fn accept<T>(&self, outcome: &Outcome<T>) -> Result<(), LimitError> {
        match self.refusal(outcome.is_stopped()) {
            Some(error) => Err(error),
            None if outcome.is_stopped() => Err(LimitError::Expansions(outcome.expanded)),
            None => Ok(()),
        }
    }

    /// `state` must be safe.
    #[inline]
    fn moves(&self, state: State) -> Moves<'a> {
        if self.moves_left.get() == 0 {
            return Moves::none();
        }
        let moves = Moves::from_safe(self.puzzle, state, |table, here, there, row| {
            // The memo is in use only while another state's moves are being folded.
            let (mut memo, mut spare) = (self.memo.try_borrow_mut(), Memo::default());
            let memo = memo.as_deref_mut().unwrap_or(&mut spare);
            let safe = memo.safe_loads(self.puzzle, table, [here, there]);
            row.iter_mut().zip(safe).for_each(|(word, safe)| *word = safe);
        });
        if self.exceeded.is_some() { self.ration(moves) } else { moves }
    }

    /// Folds the same moves straight from the memo, with no copy of its rows.
    #[inline(always)]
    fn fold_remembered<B>(
        &self,
        (table, memo): (&LoadTable, &mut Memo),
        state: State,
        mut sum: B,
        mut add: impl FnMut(B, (State, Cost)) -> B,
    ) -> B {
        let puzzle = self.puzzle;
        for &to in &state.boat().others()[..1 + usize::from(self.has_island)] {
            let groups = [puzzle.group_at(state, state.boat()), puzzle.group_at(state, to)];
            let trip = puzzle.packing().trip(state, to);
            for (mut bits, loads) in
                memo.safe_loads(puzzle, table, groups).zip(table.loads.chunks(64))
            {
                while bits != 0 {
                    let (load, cost) = loads[bits.trailing_zeros() as usize];
                    bits &= bits - 1;
                    sum = add(sum, (trip.with(load), cost));
                }
            }
        }
        sum
    }

    /// Counts `moves` against the short try, and gives them if it can afford them.
    #[cold]
    fn ration(&self, moves: Moves<'a>) -> Moves<'a> {
        let spent = match self.puzzle.generator() {
            MoveGenerator::Pairs(counts) => counts.most_loads(),
            MoveGenerator::Table(_) if self.moves_left.get() == 0 => 0,
            MoveGenerator::Table(table) => {
                moves.clone().count() as u64 + table.work() / STEPS_A_MOVE
            }
        };
        self.moves_left.set(self.moves_left.get().saturating_sub(spent));
        if self.moves_left.get() == 0 { Moves::none() } else { moves }
    }
}

/// The moves from a state, which are not worked out until it is known how they will be read.
struct Successors<'a> {
    space: &'a PuzzleSpace<'a>,
    state: State,
    begun: Option<Moves<'a>>,
}

impl Iterator for Successors<'_> {
    type Item = (State, Cost);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.begun.get_or_insert_with(|| self.space.moves(self.state)).next()
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, sum: B, add: F) -> B {
        let Self { space, state, begun } = self;
        if let (None, None, MoveGenerator::Table(table)) =
            (&begun, &space.exceeded, space.puzzle.generator())
            && let Ok(mut memo) = space.memo.try_borrow_mut()
        {
            return space.fold_remembered((table, &mut memo), state, sum, add);
        }
        begun.unwrap_or_else(|| space.moves(state)).fold(sum, add)
    }
}

impl Space for PuzzleSpace<'_> {
    type State = State;

    fn goal(&self) -> State {
        self.puzzle.goal()
    }

    /// `state` must be safe.
    #[inline]
    fn successors(&self, state: State) -> impl Iterator<Item = (State, Cost)> {
        Successors { space: self, state, begun: None }
    }

    #[inline]
    fn predecessors(&self, state: State) -> impl Iterator<Item = (State, Cost)> {
        self.successors(state)
    }

    /// Of the fewest crossings, one carries the slowest who is not yet across, and none is quicker
    /// than the quickest load.
    fn estimate(&self, state: State) -> Cost {
        let puzzle = self.puzzle;
        let waiting = puzzle.waiting(state);
        let quickest = self.least_cost();
        match fewest_crossings(puzzle.size(waiting), puzzle.rules().seats, state.boat()) {
            0 => 0,
            crossings => (crossings - 1) * quickest + puzzle.cost(waiting).max(quickest),
        }
    }

    fn least_cost(&self) -> Cost {
        let minutes = self.puzzle.cast().iter().map(|member| member.minutes.unwrap_or(1));
        if self.puzzle.is_timed() { minutes.min().unwrap_or(1).into() } else { 1 }
    }

    fn is_uniform(&self) -> bool {
        !self.puzzle.is_timed()
    }

    fn slots(&self) -> usize {
        self.slots
    }

    #[inline(always)]
    fn slot(&self, state: State) -> usize {
        match self.pairs {
            None => Packing::slot(state, self.has_island),
            Some(_) if self.slots == 0 => usize::MAX,
            Some(counts) => counts.slot_of(self.puzzle.unpack_pair(state)) as usize,
        }
    }
}
