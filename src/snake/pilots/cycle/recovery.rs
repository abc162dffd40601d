//! Steers a snake that is off the tour back onto it.

use std::cmp::Reverse;

use super::tour::Tour;
use super::way_out;
use crate::snake::{Board, Cell, FiveStep, Grid, Heading, PathSearch, Pilot, PilotError, Player};

/// Free cells on the way to the tail that count as safe. With fewer, a food or two can close it.
const ROOM: usize = 3;
/// Laps without food that show a loop which following the tour will not break.
const PATIENCE: usize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Recovery {
    grid: Grid,
    fallback: FiveStep,
    /// The moves made here since the snake's length last changed.
    hunger: usize,
    length: usize,
    last: Option<Heading>,
}

impl Recovery {
    pub(super) fn steer(
        &mut self,
        board: &Board,
        me: Player,
        tour: &Tour,
    ) -> Result<Heading, PilotError> {
        let length = board.snake(me).length();
        self.hunger = if length == self.length { self.hunger + 1 } else { 0 };
        self.length = length;
        let is_looping = self.hunger > PATIENCE * board.size().area();
        let heading = match self.choose(board, me, tour) {
            Some(_) if is_looping => None,
            Some(heading) => Some(heading),
            None if board.rival(me).is_none() => way_out::first_move(board, me),
            None => None,
        };
        let heading = heading.map_or_else(|| self.fallback.steer(board, me), Ok)?;
        self.last = Some(heading);
        Ok(heading)
    }

    /// The last move it chose.
    pub(super) fn last(&self) -> Option<Heading> {
        self.last
    }

    /// The first move that leaves room enough, or else the one that leaves most.
    ///
    /// The tour's own move comes first, then one that does not run alongside the rival, then the
    /// cell farthest round the tour. That one lies just behind the head, so the snake packs the gaps
    /// it has passed and keeps the way ahead clear.
    fn choose(&mut self, board: &Board, me: Player, tour: &Tour) -> Option<Heading> {
        let head = board.snake(me).head();
        let onward = tour.heading(head, board.food());
        let mut exits: Vec<_> =
            board.exits(me).filter(|exit| !board.is_contested(exit.1, me)).collect();
        let from_rival = |cell: Cell| {
            let rival = board.rival(me)?.head();
            Some(cell.x.abs_diff(rival.x).max(cell.y.abs_diff(rival.y)).min(2))
        };
        exits.sort_by_key(|&(heading, cell)| {
            Reverse((heading == onward, from_rival(cell), tour.distance(head, cell)))
        });
        let (mut best, mut most) = (None, 0);
        for (heading, cell) in exits {
            let room = self.room(board, me, cell);
            if room >= ROOM {
                return Some(heading);
            } else if room > most {
                (best, most) = (Some(heading), room);
            }
        }
        best
    }

    /// The free cells on a way to the tail once the head has moved there; 0 if there is no way.
    fn room(&mut self, board: &Board, me: Player, head: Cell) -> usize {
        let snake = board.snake(me);
        let mut tail = snake.tail();
        self.grid.load(board);
        if !board.has_fruit(head) {
            self.grid.set_wall(tail, false);
            let Some(next) = snake.cells().nth_back(1) else { return ROOM };
            tail = next;
        }
        let mut between =
            |search| self.grid.detour(search, head, tail).map_or(0, |path| path.len() - 2);
        // The shortest way is far quicker to find, and usually settles it.
        match between(PathSearch::Astar) {
            1..ROOM => between(PathSearch::Longest),
            room => room,
        }
    }
}
