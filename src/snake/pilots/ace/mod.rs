//! The `ace` pilot, which plans a short route to each food and takes it only with a proof of safety.
//!
//! **The invariant.** After every meal `ace` holds a *proof*: a way to bring its body on to a cycle
//! through the whole board, wherever this food and later ones fall.
//!
//! 1. *A body on such a cycle is safe.* The cell ahead on the cycle is free until the snake fills
//!    it, a move along it keeps the body on it, and the food is at most one lap away.
//! 2. *Which bodies are on one.* Rows and columns are one-way streets, which circle 2×2 blocks and
//!    the corners between them (`streets`). A cycle along the streets is a spanning tree of the
//!    blocks. Each crossing that the body makes puts an edge into the tree, and each turn rules one
//!    out, which joins two corners. A tree exists exactly when the crossings make no ring of blocks
//!    and the turns no ring of corners (`reserve` builds it). A move that closes a ring, or leaves
//!    the streets, is a *hazard* until the tail has left the ring or that move (`trail`). So a body
//!    with no hazard is on a cycle, and needs no further proof.
//! 3. *A body with a hazard* needs a *lead* and some *escapes* (`proof`). The lead is a run of free
//!    cells, so it is safe even if each holds food and the tail never moves. Each escape goes on from
//!    there, safely if it meets no food, until no hazard is left. No cell that food could be on is
//!    common to all of them. There is only one food, so one escape always misses it. Less food on
//!    the lead only leaves the tail farther on, which frees cells and clears hazards sooner.
//! 4. *A proof gives the next one.* Following it reaches the food, either on the lead, whose rest is
//!    again a proof, or on the cycle. That route is always a candidate. Another is taken only if it
//!    runs into nothing, meets the food on its last move, and comes with a proof of its own. No route
//!    is longer than six moves a cell, so the game never stalls.
//!
//! Both starts lie along a street with no hazard, so the snake grows to the length of the cycle:
//! every cell, or all but one when both sides are odd. The search (`planner`) and its fitted
//! judgement (`value`) decide only how soon.
//!
//! Handed some other position, `ace` looks for a proof, and until it has one moves as [`Cycle`] does.
//! Against a rival nothing can be proved, and it moves as a [`Duellist`] does. Nor can anything among
//! walls or several fruits, where `forager` steers.

mod flood;
mod food_distances;
mod planner;
mod practice;
mod proof;
mod reserve;
mod streets;
#[cfg(test)]
mod tests;
mod trail;
mod tuning;
mod value;
mod walker;

use std::time::Instant;

use planner::{Plan, Planner};
pub use practice::Sample;
use streets::Node;
pub use tuning::Tuning;

use super::forager::Forager;
use super::{Cycle, Duellist, Effort, Pilot, PilotError, Reason, Thinking};
use crate::snake::{Board, Cell, GameResult, Heading, Player, Snake, Track};

/// The search's own random numbers. They have nothing to do with the food's.
type Rng = rand::rngs::Xoshiro256PlusPlus;

/// Fills the board in few moves, and cannot lose.
///
/// ```
/// use pathplay::snake::{Ace, Game, Outcome, Setup, play};
///
/// let mut game = Game::new(Setup { size: "10x10".parse()?, ..Setup::default() });
/// assert_eq!(play(&mut game, &mut [Ace::default()])?, Outcome::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Ace {
    effort: Effort,
    planner: Option<Planner>,
    active: Option<ActivePlan>,
    /// Set while it has no proof: the moves to make before it searches for one again.
    next_search: Option<usize>,
    recovery: Cycle,
    duellist: Duellist,
    forager: Forager,
}

/// A plan under way.
#[derive(Clone, Debug)]
struct ActivePlan {
    plan: Plan,
    food: Cell,
    /// The moves of the plan made so far.
    made: usize,
    /// The snake's track and length at the next call, if those moves were played.
    expected: (Track, usize),
}

impl Ace {
    /// A pilot that thinks that hard about each food, or with a rival about each move.
    pub fn new(effort: Effort) -> Ace {
        Ace { effort, duellist: Duellist::new(effort), ..Ace::default() }
    }

    /// Whether the proof of safety covers this kind of game: one snake and one food on a board with
    /// no walls or portals, under the classic rules.
    pub fn can_prove(board: &Board) -> bool {
        let rules = board.rules();
        let has_one_fruit = rules.foods.get() == 1 && !rules.bonus && board.fruits().count() <= 1;
        board.snakes().len() == 1
            && board.arena().is_all_floor()
            && has_one_fruit
            && !rules.is_battlesnake()
    }

    /// The proof knows no joined edges, so it waits until the body lies across none.
    fn follows_proof(&self, board: &Board, me: Player) -> bool {
        let snake = board.snake(me);
        let is_expected = |active: &ActivePlan| active.expected.0 == snake.track();
        let mut links = snake.cells().zip(snake.cells().skip(1));
        Self::can_prove(board)
            && (!board.arena().layout().wrap
                || self.active.as_ref().is_some_and(is_expected)
                || links.all(|(one, other)| one.distance(other) == 1))
    }

    /// The next move of a proved plan, if there is one.
    fn next_move(&mut self, board: &Board, me: Player) -> Option<Heading> {
        let (snake, size) = (board.snake(me), board.size());
        let food = board.food().filter(|_| self.follows_proof(board, me));
        if self.planner.take_if(|planner| planner.trail.streets.size != size).is_some() {
            self.active = None;
        }
        self.active
            .take_if(|active| food.is_none() || active.expected != (snake.track(), snake.length()));
        let food = food?;
        if !self.active.as_ref().is_some_and(|active| active.food == food && !active.is_over()) {
            self.replan(board, snake, food);
        }
        let (active, planner) = (self.active.as_mut()?, self.planner.as_ref()?);
        active.made += 1;
        let next = planner.trail.streets.cell(active.plan.route[active.made - 1]);
        let heading = Heading::between(snake.head(), if active.is_over() { food } else { next })?;
        active.expected =
            (snake.track().then(heading), snake.length() + usize::from(active.is_over()));
        Some(heading)
    }

    fn replan(&mut self, board: &Board, snake: &Snake, food: Cell) {
        let size = board.size();
        let proof = self.active.take().filter(ActivePlan::is_over).map(|active| active.plan.proof);
        let planner = self.planner.get_or_insert_with(|| Planner::new(size, Tuning::nearest(size)));
        if snake.length() >= planner.trail.streets.count() {
            return;
        }
        let effort = match &mut self.next_search {
            None => self.effort,
            Some(0) => Effort::MIN,
            Some(moves) => return *moves -= 1,
        };
        let plan = planner.plan(snake, planner.trail.streets.node(food), proof, effort);
        // A search costs in proportion to the board, so on a large one it waits a few moves.
        self.next_search = plan.is_none().then_some(size.area() / 512);
        let expected = (snake.track(), snake.length());
        self.active = plan.map(|plan| ActivePlan { plan, food, made: 0, expected });
    }
}

impl ActivePlan {
    fn is_over(&self) -> bool {
        self.made == self.plan.route.len()
    }
}

impl Pilot for Ace {
    fn steer(&mut self, board: &Board, me: Player) -> Result<Heading, PilotError> {
        match self.next_move(board, me) {
            Some(heading) => Ok(heading),
            None if board.snakes().len() > 1 => self.duellist.steer(board, me),
            None if self.follows_proof(board, me) => self.recovery.steer(board, me),
            None => self.forager.steer(board, me),
        }
    }

    /// The reserve is the cycle that the body will lie on after eating and after any escape.
    fn thinking(&self, board: &Board, me: Player) -> Thinking {
        let (Some(active), Some(planner)) = (&self.active, &self.planner) else {
            return if board.snakes().len() > 1 {
                self.duellist.thinking(board, me)
            } else if self.follows_proof(board, me) {
                self.recovery.thinking(board, me)
            } else {
                self.forager.thinking(board, me)
            };
        };
        let streets = &planner.trail.streets;
        let food = streets.node(active.food);
        let cell = |node: Node| if node == food { active.food } else { streets.cell(node) };
        let mut trail = planner.trail.clone();
        active.plan.proof.way_back().for_each(|node| trail.push(node));
        Thinking {
            plan: active.plan.route[active.made - 1..].iter().copied().map(cell).collect(),
            reserve: reserve::lap(&trail, trail.tail()).map(cell).collect(),
            reason: Some(Reason::Planned),
            guaranteed: streets.shared.is_none().then_some(true),
            ..Thinking::default()
        }
    }

    fn set_deadline(&mut self, deadline: Option<Instant>) {
        self.duellist.set_deadline(deadline);
    }

    fn finish(&mut self, result: GameResult) {
        (self.active, self.next_search) = (None, None);
        self.recovery.finish(result);
        self.forager.finish(result);
        self.duellist.finish(result);
    }
}
