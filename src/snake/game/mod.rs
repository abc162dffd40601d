//! A game: a board, the generator that feeds it, and the judgement of how it ends.

mod food;
mod outcome;
mod starts;

pub use outcome::{GameResult, Outcome};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{
    Board, Cause, Cell, Heading, Loss, Player, Players, PositionError, Rules, Setup, Snake, Start,
    Variant,
};

/// A game of Snake. The same [`Variant`], seed and moves always give the same game.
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
    /// The last move after which the generator had its turn, and the foods that it placed.
    served: (u64, usize),
    /// The bonuses that have fallen due.
    bonuses: u32,
    /// Whether fruit can come or go on a move that eats nothing.
    has_timed_fruit: bool,
    /// Whether it is one snake and one food under the classic rules, with no wall and no quota.
    is_plain: bool,
    outcome: Option<Outcome>,
    has_stalled: bool,
}

impl Game {
    /// A classic game on an open board, before its first move.
    pub fn new(setup: Setup) -> Game {
        Game::of(&setup.into(), setup.seed)
    }

    /// A game of any kind, before its first move.
    pub fn of(variant: &Variant, seed: u64) -> Game {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let bodies = starts::bodies(variant, &mut rng);
        let board = Board::on(variant.arena.clone(), variant.rules, &bodies);
        let mut game = Game::unserved(board.expect("every start is legal"), variant.start, seed);
        game.rng = rng;
        if variant.rules.is_battlesnake() {
            game.serve_opening();
        }
        game.serve();
        game
    }

    /// A game from any position. The seed places its food, the first too if the board has none.
    pub fn from_board(board: Board, seed: u64) -> Game {
        let mut game = Game::unserved(board, Start::default(), seed);
        game.serve();
        game
    }

    /// A game from a position, with only the fruit that it already has.
    pub(super) fn unserved(board: Board, start: Start, seed: u64) -> Game {
        let players = Players::new(board.snakes().len()).expect("a board has one to four snakes");
        let mut game = Game {
            setup: Setup { size: board.size(), start, seed, players },
            has_timed_fruit: board.rules().is_battlesnake() || board.rules().bonus,
            is_plain: players == Players::One
                && board.rules() == Rules::default()
                && board.arena().is_all_floor(),
            board,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            steps: 0,
            last_meal: 0,
            stalls_at: 0,
            served: (0, 0),
            bonuses: 0,
            outcome: None,
            has_stalled: false,
        };
        game.restart_stall_count();
        game.skip_due_bonuses();
        game.outcome = game.judge();
        game
    }

    /// Its size, start, seed and number of snakes. The arena and the rules are the board's.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The kind of game that it is.
    pub fn variant(&self) -> Variant {
        let Setup { start, players, .. } = self.setup;
        Variant { arena: self.board.arena().clone(), rules: self.board.rules(), start, players }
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

    /// How it ended for that player, if the game is over. A draw is only for those in it to the end.
    pub fn result_for(&self, player: Player) -> Option<GameResult> {
        let went_early = !self.board.snake(player).is_on_board();
        Some(if went_early { GameResult::Lost } else { self.outcome?.result_for(player) })
    }

    /// Why that player is out, or has not won a game that is over.
    pub fn loss(&self, player: Player) -> Option<Loss> {
        self.board.snakes().get(player.index())?.loss.or_else(|| {
            let cause = if self.has_stalled { Cause::Stalled } else { Cause::Shorter };
            let had_safe_move = self.board.exits(player).next().is_some();
            let loss = Loss { cause, step: self.steps, had_safe_move };
            (!self.outcome?.is_win_for(player)).then_some(loss)
        })
    }

    /// Whether that player's snake has crashed or starved.
    pub fn has_crashed(&self, player: Player) -> bool {
        self.board.snakes().get(player.index()).is_some_and(Snake::is_out)
    }

    /// Whether one snake is a cell short on an open board with both sides odd, where the rest is luck.
    pub fn is_all_but_one(&self) -> bool {
        let (board, area) = (&self.board, self.setup.size.area());
        let is_odd = area % 2 == 1 && board.arena().is_open();
        is_odd && board.snakes().len() == 1 && board.free_cells().len() == 1
    }

    /// The foods that all the snakes have eaten.
    pub fn eaten(&self) -> u32 {
        self.board.snakes().iter().map(Snake::eaten).sum()
    }

    /// Whether the last move ate a food or the bonus.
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
        if self.step_unserved(headings) {
            self.serve();
        }
    }

    /// As [`Self::step`] with no new fruit. Says whether any may be due.
    #[inline(always)]
    pub(super) fn step_unserved(&mut self, headings: &[Heading]) -> bool {
        if self.outcome.is_some() {
            return false;
        }
        let moved = self.board.advance(headings);
        self.steps += 1;
        if moved.ate {
            self.last_meal = self.steps;
            self.restart_stall_count();
        }
        let is_eventful = moved.ate || moved.crashed != [false; 4] || self.has_timed_fruit;
        let is_mere_meal = self.is_plain && moved.ate && !self.board.free_cells().is_empty();
        if is_eventful && !is_mere_meal {
            self.outcome = self.judge();
        }
        is_eventful
    }

    /// As [`Self::step`] where no human plays, so that a game that gets nowhere is ended.
    #[inline(always)]
    pub fn step_piloted(&mut self, headings: &[Heading]) {
        self.step(headings);
        self.declare_stalled();
    }

    /// Moves the food to a free cell of your choice.
    #[inline]
    pub fn place_food(&mut self, cell: Cell) -> Result<(), PositionError> {
        self.board.place_food(cell)
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    /// The foods that the generator placed after the last move, if it had a turn.
    #[inline]
    pub(super) fn just_served(&self) -> Option<&[Cell]> {
        let foods = self.board.foods();
        (self.served.0 == self.steps).then(|| &foods[foods.len().saturating_sub(self.served.1)..])
    }

    /// Whether nothing has been eaten for ten times as many moves as the board has cells.
    #[inline]
    pub fn is_stalled(&self) -> bool {
        self.steps >= self.stalls_at
    }

    /// Ends the game if it [has stalled](Self::is_stalled). Of several snakes, the longest wins.
    #[inline]
    pub fn declare_stalled(&mut self) {
        if self.is_stalled() && self.outcome.is_none() {
            self.outcome = Some(self.leader(Snake::length, Outcome::Stalled));
            self.has_stalled = true;
        }
    }

    /// Counts the moves without food from now. Where there is health, hunger ends the game instead.
    #[inline]
    pub(super) fn restart_stall_count(&mut self) {
        let patience = 10 * self.setup.size.area() as u64;
        let has_health = self.board.rules().is_battlesnake();
        self.stalls_at = if has_health { u64::MAX } else { self.steps + patience };
    }

    #[inline]
    fn is_quota_met(&self) -> bool {
        self.board.rules().quota.is_some_and(|quota| {
            self.board.survivors().any(|(_, snake)| snake.eaten() >= quota.get())
        })
    }

    #[inline]
    fn judge(&self) -> Option<Outcome> {
        let snakes = self.board.snakes();
        let (is_alone, left) = (snakes.len() == 1, snakes.iter().filter(|snake| !snake.is_out()));
        let is_full = self.board.free_cells().is_empty();
        match left.count() {
            0 if is_alone => Some(Outcome::Crashed),
            0 | 1 if !is_alone => Some(self.leader(Snake::length, Outcome::Won)),
            _ if self.is_quota_met() => {
                Some(self.leader(|snake| snake.eaten() as usize, Outcome::Won))
            }
            // Under `battlesnake`, rivals on a full board can still follow tails.
            _ if is_full && (is_alone || !self.board.rules().is_battlesnake()) => {
                Some(self.leader(Snake::length, Outcome::Won))
            }
            _ => None,
        }
    }

    /// The survivor that is ahead by that measure, or `alone` for a game of one snake.
    #[cold]
    pub(super) fn leader(&self, measure: fn(&Snake) -> usize, alone: Outcome) -> Outcome {
        let most = self.board.survivors().map(|(_, snake)| measure(snake)).max();
        let mut leaders = self.board.survivors().filter(|(_, snake)| Some(measure(snake)) == most);
        match (leaders.next(), leaders.next()) {
            _ if self.setup.players == Players::One => alone,
            (Some((player, _)), None) => Outcome::Winner(player),
            _ => Outcome::Draw,
        }
    }
}
