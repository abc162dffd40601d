//! Makes what it can of a request, whose rules and board may be ones that Pathplay does not have.
//!
//! The moves that are safe come from the request alone. The pilot chooses among them on the nearest
//! thing to the board: hazards, and any snake that cannot be one here, become walls.

use std::collections::HashSet;

use super::api::{Point, Request, SnakeState};
use crate::snake::{Arena, Board, Cell, Heading, Layout, Player, RuleSet, Size, Terrain};

pub(super) struct Situation<'a> {
    request: &'a Request,
    head: Point,
    wraps: bool,
    hazards: HashSet<Point>,
}

impl<'a> Situation<'a> {
    /// Nothing if the board has no cell or the snake has no head.
    pub fn new(request: &'a Request) -> Option<Self> {
        let board = &request.board;
        let head = *request.you.body.first().filter(|_| board.width > 0 && board.height > 0)?;
        let hazards = board.hazards.iter().flatten().copied().collect();
        Some(Situation {
            request,
            head,
            wraps: request.game.ruleset.name.contains("wrapped"),
            hazards,
        })
    }

    /// The moves that run into nothing, without those into a hazard if there are others. Those
    /// that no head as long as ours could meet come first.
    pub fn safe_moves(&self) -> Vec<Heading> {
        let is_blocked = |point: Point| {
            let mut snakes = self.rivals().chain([&self.request.you]);
            snakes.any(|snake| snake.body.iter().rev().skip(1).any(|&segment| segment == point))
        };
        let is_threatened = |point: Point| {
            let mut longer =
                self.rivals().filter(|rival| rival.body.len() >= self.request.you.body.len());
            longer.any(|rival| {
                Heading::ALL.iter().any(|&way| self.step(rival.body[0], way) == Some(point))
            })
        };
        let steps =
            Heading::ALL.into_iter().filter_map(|way| Some((way, self.step(self.head, way)?)));
        let mut moves = Vec::from_iter(steps.filter(|&(_, point)| !is_blocked(point)));
        if moves.iter().any(|(_, point)| !self.hazards.contains(point)) {
            moves.retain(|(_, point)| !self.hazards.contains(point));
        }
        moves.sort_by_key(|&(_, point)| is_threatened(point));
        moves.into_iter().map(|(heading, _)| heading).collect()
    }

    /// The board, with our snake as the first, if one can be made.
    pub fn board(&self) -> Option<Board> {
        let state = &self.request.board;
        let size = Size::new(state.width.try_into().ok()?, state.height.try_into().ok()?).ok()?;
        let cell = |point: &Point| {
            let y = (state.height - 1).checked_sub(point.y)?;
            Some(Cell { x: point.x.try_into().ok()?, y: y.try_into().ok()? })
                .filter(|&at| size.contains(at))
        };
        let body = |snake: &SnakeState| snake.body.iter().map(cell).collect::<Option<Vec<Cell>>>();
        let mut snakes =
            Vec::from_iter(self.rivals().filter_map(|rival| Some((body(rival)?, rival.health))));
        let mine = body(&self.request.you)?;
        snakes.sort_by_key(|(body, _)| body[0].distance(mine[0]));
        snakes.insert(0, (mine, self.request.you.health));

        let mut walls: HashSet<Cell> = HashSet::new();
        if !self.hazards.contains(&self.head) {
            walls.extend(self.hazards.iter().filter_map(cell));
        }
        walls
            .extend(snakes.drain(snakes.len().min(Player::ALL.len())..).flat_map(|(body, _)| body));
        for cell in snakes.iter().flat_map(|(body, _)| body) {
            walls.remove(cell);
        }
        let (walls, starts) = (walls.into_iter().collect(), vec![vec![snakes[0].0[0]]]);
        let arena =
            Arena::new(Layout { size, walls, wrap: self.wraps, starts, ..Layout::default() })
                .ok()?;
        snakes.retain(|(body, _)| arena.terrain(body[0]) == Terrain::Floor);

        let (bodies, healths): (Vec<_>, Vec<_>) = snakes.into_iter().unzip();
        let mut board = Board::on(arena, RuleSet::Battlesnake.into(), &bodies).ok()?;
        for (player, health) in Player::ALL.into_iter().zip(healths) {
            board.set_health(player, health.clamp(0, u8::MAX.into()) as u8);
        }
        for food in state.food.iter().flatten().filter_map(cell) {
            // Food in a hazard, or listed twice, is left out.
            let _ = board.add_food(food);
        }
        Some(board)
    }

    fn rivals(&self) -> impl Iterator<Item = &'a SnakeState> {
        let snakes = self.request.board.snakes.iter();
        snakes.filter(|snake| !snake.body.is_empty() && snake.body != self.request.you.body)
    }

    fn step(&self, from: Point, heading: Heading) -> Option<Point> {
        let (board, (dx, dy)) = (&self.request.board, heading.offset());
        let along = |line: i32, side: i32| match self.wraps {
            true => Some(line.rem_euclid(side)),
            false => (0..side).contains(&line).then_some(line),
        };
        Some(Point {
            x: along(from.x.checked_add(dx)?, board.width)?,
            y: along(from.y.checked_sub(dy)?, board.height)?,
        })
    }
}
