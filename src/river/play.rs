//! A game in the hands of a player: who stands where, and every move that led there.
//!
//! A move makes a new [`Position`] and keeps the old one, so undo, redo and saving are one
//! mechanism. A restart is a move like any other.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::graph::Graph;
use super::hint::Hint;
use super::limits::{LimitError, Limits};
use super::position::{MOST_OF_A_KIND, MOST_PEOPLE, MOST_SEATS, Person, Position, Refusal};
use super::puzzle::Puzzle;
use super::state::{Group, Place, State};
use crate::search::Cost;

/// Something a player, a hint or Auto Move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A person steps into the boat.
    Board(Person),
    /// A passenger steps out.
    Land(Person),
    /// The boat crosses to a place with whoever is in it.
    Cross(Place),
    /// Help: the fewest people move to make this the boat's load.
    Seat(Group),
    /// Help: the boat is given this load and crosses.
    Carry(Group, Place),
    /// Help: the scene is set to a state, as if reached by the best way.
    Jump(State),
    /// Everyone goes back to the beginning.
    Restart,
}

/// Why a puzzle cannot be played by hand.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    /// More people or seats than the scene has room for.
    #[error(
        "the game holds at most {MOST_OF_A_KIND} priests or of any other kind, {MOST_PEOPLE} in \
         all, and {MOST_SEATS} seats; \
         the `river` commands take larger puzzles"
    )]
    TooLarge,
    /// The first state is lost.
    #[error("the game is lost before it begins: {0}")]
    Lost(String),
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
    /// Whether a hint, Auto Move or the graph was used.
    pub helped: bool,
    /// Time spent playing.
    pub elapsed: Duration,
}

/// What was done in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Every move, those that were undone and can be redone included.
    pub moves: Vec<Move>,
    /// How many of the last of them are undone.
    pub undone: usize,
    /// One for the beginning, and one for each restart.
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Debug)]
struct Step {
    made_by: Move,
    position: Position,
    attempt: usize,
}

/// One puzzle with its graph and its whole history.
#[derive(Clone, Debug)]
pub struct Play {
    graph: Arc<Graph>,
    /// Never empty: the first step is the restart that set the scene.
    steps: Vec<Step>,
    now: usize,
    attempts: Vec<Attempt>,
}

impl Play {
    /// A game that begins, and restarts, in `origin`.
    pub fn new(puzzle: &Puzzle, origin: State) -> Result<Self, PlayError> {
        if puzzle.size(puzzle.everyone()) > MOST_PEOPLE as u64
            || puzzle.cast().iter().any(|member| member.count > MOST_OF_A_KIND)
            || puzzle.rules().seats as usize > MOST_SEATS
        {
            return Err(PlayError::TooLarge);
        }
        if let Some(danger) = puzzle.danger_in(origin) {
            return Err(PlayError::Lost(puzzle.show(danger).to_string()));
        }
        let position = Position::at(puzzle, origin, 0, 0);
        Ok(Self {
            graph: Arc::new(Graph::within(puzzle, origin, Limits::GAME)?),
            steps: vec![Step { made_by: Move::Restart, position, attempt: 0 }],
            now: 0,
            attempts: vec![Attempt::default()],
        })
    }

    /// Plays a history again, which checks it.
    pub fn resume(puzzle: &Puzzle, origin: State, history: History) -> Result<Self, PlayError> {
        let mut play = Self::new(puzzle, origin)?;
        for (index, &chosen) in history.moves.iter().enumerate() {
            // A game of version 1 went on after the winning crossing, until everyone had landed.
            let is_lost = play.position().loss().is_some();
            let position = if is_lost { play.preview(chosen) } else { play.outcome_of(chosen) };
            play.push(chosen, position.map_err(|_| PlayError::IllegalMove(index + 1))?);
        }
        if history.undone > play.now || history.attempts.len() != play.attempts.len() {
            return Err(PlayError::Inconsistent);
        }
        play.now -= history.undone;
        play.attempts = history.attempts;
        Ok(play)
    }

    /// All that [`Self::resume`] needs.
    pub fn history(&self) -> History {
        History {
            moves: self.steps[1..].iter().map(|step| step.made_by).collect(),
            undone: self.steps.len() - 1 - self.now,
            attempts: self.attempts.clone(),
        }
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        self.graph.puzzle()
    }

    /// The state the game begins in.
    pub fn origin(&self) -> State {
        self.graph.states()[0]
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

    /// The least cost that solves the puzzle, if any does.
    pub fn par(&self) -> Option<Cost> {
        self.graph.cost_left(0)
    }

    /// The best way on from here, if there is one.
    pub fn hint(&self) -> Option<Hint> {
        let position = self.position();
        self.graph.hint(position.state()).filter(|_| position.loss().is_none())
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
        let works_at_any_moment = matches!(chosen, Move::Restart | Move::Jump(_));
        if self.position().is_over() && !works_at_any_moment {
            return Err(Refusal::GameOver);
        }
        self.outcome_of(chosen)
    }

    fn outcome_of(&self, chosen: Move) -> Result<Position, Refusal> {
        let position = self.position().clone();
        match chosen {
            Move::Restart => Ok(self.steps[0].position.clone()),
            Move::Jump(state) => {
                let index = self.graph.index_of(state).ok_or(Refusal::NoSuchMove)?;
                let (crossings, cost) = self.graph.best_way_to(index);
                Ok(Position::at(self.puzzle(), state, crossings, cost))
            }
            Move::Board(person) => position.with_aboard(person),
            Move::Land(person) => position.with_ashore(person),
            Move::Cross(to) => position.crossed(to),
            Move::Seat(load) => position.with_load(load),
            Move::Carry(load, to) => position.with_load(load)?.crossed(to),
        }
    }

    /// Counts the present try as helped.
    pub fn note_help(&mut self) {
        self.attempts[self.steps[self.now].attempt].helped = true;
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
        let is_help = matches!(chosen, Move::Seat(_) | Move::Carry(..) | Move::Jump(_));
        self.attempts[last.attempt].helped |= is_help;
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
        let puzzle = Puzzle::classic();
        Self::new(&puzzle, puzzle.start()).expect("the classic puzzle fits")
    }
}
