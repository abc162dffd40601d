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
//! judgement (`value`) decide only how soon. With both sides odd an `endgame` takes over a body that
//! is on a cycle, and keeps it on one.
//!
//! Handed some other position, `ace` looks for a proof, and until it has one moves as [`Cycle`] does.
//! Against a rival nothing can be proved, and it moves as a [`Duellist`] does. Nor can anything among
//! walls or several fruits, where `forager` steers.

mod endgame;
mod features;
mod flood;
mod food_distances;
mod moments;
mod planner;
mod practice;
mod proof;
mod reserve;
mod runs;
mod streets;
#[cfg(test)]
mod tests;
mod trail;
mod tuning;
mod value;
mod walker;

use std::time::Instant;

use endgame::Endgame;
pub use features::Weights;
use planner::{Plan, Planner};
pub use practice::Sample;
use proof::Proof;
use streets::Streets;
pub use tuning::Tuning;

use super::forager::Forager;
use super::{Cycle, Duellist, Effort, Pilot, PilotError, Reason, Thinking};
use crate::snake::{Board, Cell, GameResult, Heading, Player, Size, Snake, Track};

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
    /// It ends on the food.
    route: Vec<Cell>,
    safety: Safety,
    /// The moves of the plan made so far.
    made: usize,
    /// The snake's track and length at the next call, if those moves were played.
    expected: (Track, usize),
}

/// Why the snake is safe at the end of a route.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Safety {
    Proof(Proof),
    Endgame(Endgame),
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
        let is_stale = |planner: &mut Planner| {
            let streets = &planner.trail.streets;
            streets.size != size || streets.has_zigzag && !Endgame::is_near(streets, snake.length())
        };
        if self.planner.take_if(is_stale).is_some() {
            self.active = None;
        }
        self.active
            .take_if(|active| food.is_none() || active.expected != (snake.track(), snake.length()));
        let food = food?;
        if !self.active.as_ref().is_some_and(|active| active.food() == food && !active.is_over()) {
            let expected = (snake.track(), snake.length());
            let plan = self.replan(board.size(), snake, food);
            self.active =
                plan.map(|(route, safety)| ActivePlan { route, safety, made: 0, expected });
        }
        let active = self.active.as_mut()?;
        active.made += 1;
        let heading = Heading::between(snake.head(), active.route[active.made - 1])?;
        active.expected =
            (snake.track().then(heading), snake.length() + usize::from(active.is_over()));
        Some(heading)
    }

    fn replan(&mut self, size: Size, snake: &Snake, food: Cell) -> Option<(Vec<Cell>, Safety)> {
        let safety = self.active.take().filter(ActivePlan::is_over).map(|active| active.safety);
        let planner = self
            .planner
            .get_or_insert_with(|| Planner::new(Streets::new(size), Tuning::nearest(size)));
        let streets = planner.trail.streets.clone();
        if snake.length() >= streets.count() {
            return None;
        }
        let (proof, endgame) = match safety {
            Some(Safety::Endgame(endgame)) => (None, Some(endgame)),
            Some(Safety::Proof(proof)) if Endgame::is_due(&streets, snake.length()) => (
                Some(proof),
                Endgame::begin(&mut planner.trail, &Vec::from_iter(snake.cells().rev())),
            ),
            Some(Safety::Proof(proof)) => (Some(proof), None),
            None => (None, None),
        };
        if let Some(mut endgame) = endgame {
            return Some((endgame.eat(food), Safety::Endgame(endgame)));
        }
        let effort = match &mut self.next_search {
            None => self.effort,
            Some(0) => Effort::MIN,
            Some(moves) => {
                *moves -= 1;
                return None;
            }
        };
        let body = snake.cells().rev().map(|cell| streets.node(cell));
        let mut plan = None;
        // A proof belongs to its map, so the map changes only with a plan that has a new one.
        if !streets.has_zigzag && Endgame::is_near(&streets, snake.length()) {
            let mut next = Planner::new(Streets::with_zigzag(size), Tuning::nearest(size));
            plan = next.plan(body.clone(), streets.node(food), None, effort);
            if plan.is_some() {
                *planner = next;
            }
        }
        let plan = plan.or_else(|| planner.plan(body, streets.node(food), proof, effort));
        // A search costs in proportion to the board, so on a large one it waits a few moves.
        self.next_search = plan.is_none().then_some(size.area() / 512);
        let Plan { route, proof, .. } = plan?;
        let route = route.into_iter().map(|node| streets.cell_or(node, food));
        Some((route.collect(), Safety::Proof(proof)))
    }
}

impl ActivePlan {
    fn is_over(&self) -> bool {
        self.made == self.route.len()
    }

    fn food(&self) -> Cell {
        self.route[self.route.len() - 1]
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
        let reserve = match &active.safety {
            Safety::Endgame(endgame) => endgame.cycle().to_vec(),
            Safety::Proof(proof) => {
                let mut trail = planner.trail.clone();
                proof.way_back().for_each(|node| trail.push(node));
                let lap = reserve::lap(&trail, trail.tail());
                lap.map(|node| streets.cell_or(node, active.food())).collect()
            }
        };
        Thinking {
            plan: active.route[active.made - 1..].to_vec(),
            reserve,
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
