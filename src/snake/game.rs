//! A game: a board, the generator that feeds it, and the judgement of how it ends.

use std::cmp::Ordering;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Board, Cell, Heading, Player, Players, PositionError, Setup};

/// How a game ended. The first three are for one snake, the last two for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The snake covers the board.
    Won,
    /// The snake hit the wall or itself.
    Crashed,
    /// The pilot went too long without food.
    Stalled,
    /// The other snake crashed, or was the shorter when the board filled or the game stalled.
    Winner(Player),
    /// Both crashed at once, or were as long as each other when the board filled or the game stalled.
    Draw,
}

/// How a game ended for one of its snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    /// It filled the board, or beat its rival.
    Won,
    /// It crashed, stalled or was beaten.
    Lost,
    /// Neither snake won.
    Draw,
}

impl Outcome {
    /// What this means for that player.
    pub fn result_for(self, player: Player) -> GameResult {
        match self {
            Self::Draw => GameResult::Draw,
            _ if self.is_win_for(player) => GameResult::Won,
            _ => GameResult::Lost,
        }
    }

    /// Whether that player won.
    pub fn is_win_for(self, player: Player) -> bool {
        self == Self::Won || self == Self::Winner(player)
    }

    /// The word for an outcome, or for none yet, in recordings and JSON. With two snakes it speaks
    /// of the first.
    pub(crate) fn name(outcome: Option<Outcome>) -> &'static str {
        match outcome {
            Some(Self::Won | Self::Winner(Player::One)) => "won",
            Some(Self::Winner(Player::Two)) => "lost",
            Some(Self::Crashed) => "crashed",
            Some(Self::Stalled) => "stalled",
            Some(Self::Draw) => "draw",
            None => "unfinished",
        }
    }
}

/// A game of Snake. The same [`Setup`] and the same moves always give the same game.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    board: Board,
    /// A named algorithm, so that a seed means the same on every platform.
    rng: Xoshiro256PlusPlus,
    steps: u64,
    last_meal: u64,
    /// The move at which the game stalls, unless there is a meal first.
    stalls_at: u64,
    crashed: [bool; 2],
    outcome: Option<Outcome>,
}

impl Game {
    /// A game before its first move.
    pub fn new(setup: Setup) -> Game {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed);
        let board = Board::new(setup.size, &setup.bodies(&mut rng)).expect("every start is legal");
        Game::begin(setup, board, rng)
    }

    /// A game from any position. The seed places its food, the first too if the board has none.
    pub fn from_board(board: Board, seed: u64) -> Game {
        Game::resume(Setup { seed, ..Setup::default() }, board)
    }

    /// As [`Self::from_board`], keeping the start that `setup` names.
    pub(super) fn resume(setup: Setup, board: Board) -> Game {
        let players = if board.snakes().len() == 1 { Players::One } else { Players::Two };
        let setup = Setup { size: board.size(), players, ..setup };
        Game::begin(setup, board, Xoshiro256PlusPlus::seed_from_u64(setup.seed))
    }

    fn begin(setup: Setup, board: Board, rng: Xoshiro256PlusPlus) -> Game {
        let mut game = Game {
            setup,
            board,
            rng,
            steps: 0,
            last_meal: 0,
            stalls_at: 0,
            crashed: [false; 2],
            outcome: None,
        };
        game.restart_stall_count();
        if game.board.food().is_none() {
            game.serve();
        }
        game
    }

    /// The choices it began with.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The position.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves made, a fatal one included.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How it ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether that player's snake crashed.
    pub fn has_crashed(&self, player: Player) -> bool {
        self.crashed[player.index()]
    }

    /// Whether the last move ate the food.
    #[inline]
    pub fn just_ate(&self) -> bool {
        self.steps > 0 && self.last_meal == self.steps
    }

    /// Makes one move, with a heading for each snake. Does nothing once the game is over.
    ///
    /// # Panics
    /// If there are fewer headings than snakes.
    #[inline(always)]
    pub fn step(&mut self, headings: &[Heading]) {
        if self.outcome.is_some() {
            return;
        }
        let moved = self.board.advance(headings);
        self.steps += 1;
        if moved.ate {
            self.last_meal = self.steps;
            self.restart_stall_count();
            self.serve();
        }
        if moved.crashed != [false; 2] {
            self.crashed = moved.crashed;
            self.outcome = Some(match (self.setup.players, moved.crashed) {
                (Players::One, _) => Outcome::Crashed,
                (Players::Two, [true, true]) => Outcome::Draw,
                (Players::Two, [true, false]) => Outcome::Winner(Player::Two),
                (Players::Two, [false, _]) => Outcome::Winner(Player::One),
            });
        }
    }

    /// As [`Self::step`] where no human plays, so that a game that gets nowhere is ended.
    #[inline(always)]
    pub fn step_piloted(&mut self, headings: &[Heading]) {
        self.step(headings);
        self.declare_stalled();
    }

    /// Moves the food to a free cell of your choice.
    pub fn place_food(&mut self, cell: Cell) -> Result<(), PositionError> {
        self.board.place_food(cell)
    }

    /// Whether nothing has been eaten for ten times as many moves as the board has cells.
    #[inline]
    pub fn is_stalled(&self) -> bool {
        self.steps >= self.stalls_at
    }

    /// Ends the game if it [has stalled](Self::is_stalled). Of two snakes, the longer wins.
    #[inline]
    pub fn declare_stalled(&mut self) {
        if self.is_stalled() && self.outcome.is_none() {
            self.outcome = Some(self.by_length(Outcome::Stalled));
        }
    }

    /// Counts the moves without food from now.
    pub(super) fn restart_stall_count(&mut self) {
        self.stalls_at = self.steps + 10 * self.setup.size.area() as u64;
    }

    /// Places new food, or ends the game for want of room.
    fn serve(&mut self) {
        match self.board.free_cells().choose(&mut self.rng) {
            Some(&cell) => self.board.place_food(cell).expect("the cell is free"),
            None => self.outcome = Some(self.by_length(Outcome::Won)),
        }
    }

    fn by_length(&self, alone: Outcome) -> Outcome {
        let [one, two] = self.board.snakes() else { return alone };
        match one.length().cmp(&two.length()) {
            Ordering::Greater => Outcome::Winner(Player::One),
            Ordering::Less => Outcome::Winner(Player::Two),
            Ordering::Equal => Outcome::Draw,
        }
    }
}
