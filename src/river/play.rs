//! A game in the hands of a player: who stands where, and every move that led there.
//!
//! A move makes a new [`Position`] and keeps the old one, so undo, redo and saving are one
//! mechanism. A restart is a move like any other.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::position::{Move, Position, Refusal};
use super::{Graph, LimitError, Puzzle, State, StateError};

/// Why a puzzle cannot be played by hand.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    /// More people or seats than the scene has room for.
    #[error(
        "the game holds at most {0} priests, {0} devils and {1} seats; \
         the `river` commands take larger puzzles",
        Play::MAX_OF_A_KIND,
        Play::MAX_SEATS
    )]
    TooLarge,
    /// The first state is not one of this puzzle's.
    #[error(transparent)]
    Origin(#[from] StateError),
    /// The graph is too large to build.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// A saved game holds a move that cannot be played.
    #[error("move {0} cannot be played")]
    IllegalMove(usize),
    /// A saved game's counts do not fit its moves.
    #[error("the counts do not fit the moves")]
    Inconsistent,
}

/// What stays true of one try at the puzzle, from a restart to the next, whatever is undone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// Whether a hint, Auto Move or a jump in the graph was used.
    pub helped: bool,
    /// Time spent playing.
    pub elapsed: Duration,
}

#[derive(Clone, Debug)]
struct Step {
    made_by: Move,
    position: Position,
    attempt: usize,
}

/// One puzzle with its graph and its whole history.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Play {
    puzzle: Puzzle,
    origin: State,
    graph: Graph,
    /// Never empty: the first step is the restart that set the scene.
    steps: Vec<Step>,
    now: usize,
    attempts: Vec<Attempt>,
}

impl Play {
    /// The most priests, and the most devils, in a game.
    pub const MAX_OF_A_KIND: u32 = 20;
    /// The most seats in a game.
    pub const MAX_SEATS: u32 = 6;

    /// A game that begins, and restarts, in `origin`.
    pub fn new(puzzle: Puzzle, origin: State) -> Result<Self, PlayError> {
        if puzzle.priests().max(puzzle.devils()) > Self::MAX_OF_A_KIND
            || puzzle.seats() > Self::MAX_SEATS
        {
            return Err(PlayError::TooLarge);
        }
        puzzle.check(origin)?;
        let position = Position::at(puzzle, origin, 0);
        Ok(Self {
            puzzle,
            origin,
            graph: Graph::new(puzzle, origin)?,
            steps: vec![Step { made_by: Move::Restart, position, attempt: 0 }],
            now: 0,
            attempts: vec![Attempt::default()],
        })
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The state the game begins in.
    pub fn origin(&self) -> State {
        self.origin
    }

    /// Every state that can be reached.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Where everyone is now.
    pub fn position(&self) -> &Position {
        &self.steps[self.now].position
    }

    /// The present try.
    pub fn attempt(&self) -> Attempt {
        self.attempts[self.steps[self.now].attempt]
    }

    /// The fewest crossings that solve the puzzle, if any do.
    pub fn par(&self) -> Option<u32> {
        self.graph.crossings_left(self.origin)
    }

    /// The fewest crossings that still win from here.
    pub fn crossings_left(&self) -> Option<u32> {
        let position = self.position();
        self.graph.crossings_left(position.state()).filter(|_| position.loss().is_none())
    }

    /// The steps from the last restart or jump until now.
    fn unbroken(&self) -> &[Step] {
        let steps = &self.steps[..=self.now];
        let is_break = |step: &Step| matches!(step.made_by, Move::Restart | Move::Jump(_));
        &steps[steps.iter().rposition(is_break).unwrap_or(0)..]
    }

    /// Whether some of the way here was skipped by a jump.
    pub fn has_jumped(&self) -> bool {
        self.unbroken()[0].made_by != Move::Restart
    }

    /// The states passed through since the last restart or jump, oldest first.
    pub fn trail(&self) -> Vec<State> {
        let mut trail: Vec<_> = self.unbroken().iter().map(|step| step.position.state()).collect();
        trail.dedup();
        trail
    }

    /// The position that `chosen` would lead to.
    pub fn preview(&self, chosen: Move) -> Result<Position, Refusal> {
        let position = self.position();
        match chosen {
            Move::Restart => Ok(self.steps[0].position),
            Move::Jump(state) => {
                let index = self.graph.index_of(state).ok_or(Refusal::NoSuchMove)?;
                Ok(Position::at(self.puzzle, state, self.graph.depth(index)))
            }
            _ if position.is_over() => Err(Refusal::GameOver),
            Move::Board(person) => position.with_aboard(person),
            Move::Land(person) => position.with_ashore(person),
            Move::Cross => position.crossed(),
            Move::Seat(load) => position.with_load(load),
            Move::Carry(load) => position.with_load(load)?.crossed(),
        }
    }

    /// Makes a move. Whatever could have been redone is dropped.
    pub fn apply(&mut self, chosen: Move) -> Result<(), Refusal> {
        let position = self.preview(chosen)?;
        let last = &self.steps[self.now];
        if chosen == Move::Restart && last.made_by == Move::Restart {
            // Nothing moves, but the moves that were undone belong to the try being given up.
            self.attempts.truncate(last.attempt);
            self.attempts.push(Attempt::default());
            self.steps.truncate(self.now + 1);
            return Ok(());
        }
        self.attempts[last.attempt].helped |= chosen.is_help();
        if position != last.position || chosen == Move::Restart {
            self.push(chosen, position);
        }
        Ok(())
    }

    fn push(&mut self, made_by: Move, position: Position) {
        let attempt = self.steps[self.now].attempt + usize::from(made_by == Move::Restart);
        self.attempts.truncate(self.steps[self.now].attempt + 1);
        self.attempts.resize(attempt + 1, Attempt::default());
        self.now += 1;
        self.steps.truncate(self.now);
        self.steps.push(Step { made_by, position, attempt });
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    /// Whether there is an undone move to make again.
    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.steps.len()
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        self.now -= usize::from(self.can_undo());
    }

    /// Makes the last undone move again, if there is one.
    pub fn redo(&mut self) {
        self.now += usize::from(self.can_redo());
    }

    /// Adds to the clock, which runs from a try's first move to its end.
    pub fn spend(&mut self, time: Duration) {
        let step = &self.steps[self.now];
        if step.made_by != Move::Restart && !step.position.is_over() {
            let elapsed = &mut self.attempts[step.attempt].elapsed;
            *elapsed = elapsed.saturating_add(time);
        }
    }
}

impl Default for Play {
    fn default() -> Self {
        Self::new(Puzzle::CLASSIC, Puzzle::CLASSIC.start()).expect("the classic puzzle fits")
    }
}

/// A game as stored: its moves, which are checked by playing them.
#[derive(Serialize, Deserialize)]
struct Saved {
    puzzle: Puzzle,
    origin: State,
    moves: Vec<Move>,
    undone: usize,
    attempts: Vec<Attempt>,
}

impl From<Play> for Saved {
    fn from(play: Play) -> Self {
        Self {
            puzzle: play.puzzle,
            origin: play.origin,
            moves: play.steps[1..].iter().map(|step| step.made_by).collect(),
            undone: play.steps.len() - 1 - play.now,
            attempts: play.attempts,
        }
    }
}

impl TryFrom<Saved> for Play {
    type Error = PlayError;

    fn try_from(saved: Saved) -> Result<Self, PlayError> {
        let mut play = Self::new(saved.puzzle, saved.origin)?;
        for (index, &chosen) in saved.moves.iter().enumerate() {
            let position = play.preview(chosen).map_err(|_| PlayError::IllegalMove(index + 1))?;
            play.push(chosen, position);
        }
        if saved.undone > play.now || saved.attempts.len() != play.attempts.len() {
            return Err(PlayError::Inconsistent);
        }
        play.now -= saved.undone;
        play.attempts = saved.attempts;
        Ok(play)
    }
}
