//! Divides the board among the snakes by who can get to each cell first, as their tails leave.

use super::bits::Bits;
use super::position::{Position, World};

/// Cells within this many moves are counted apart, since they are the surest.
const NEAR_MOVES: u32 = 4;
/// On a large board, what lies farther than this belongs to nobody.
const MOST_MOVES: u32 = 100;

/// One snake's part of the board.
#[derive(Clone, Copy)]
pub(super) struct Territory<B> {
    pub cells: B,
    pub near: B,
    /// The moves to the nearest fruit that it gets to first.
    pub to_fruit: Option<u32>,
    /// Whether it would use up its room before any way out opens.
    pub is_shut_in: bool,
}

#[inline(always)]
pub(super) fn divide<B: Bits, const S: usize>(
    world: &World<B, S>,
    position: &Position<B, S>,
) -> [Territory<B>; S] {
    let snakes = &position.snakes;
    let mut parts = snakes.map(|snake| Territory {
        cells: B::of(snake.is_alive().then_some(snake.head)),
        near: B::EMPTY,
        to_fruit: None,
        is_shut_in: false,
    });
    let yields_to = |seat: usize, other: usize| {
        other != seat && (!world.is_battlesnake || snakes[other].length() >= snakes[seat].length())
    };
    let mut open = position.free;
    for moves in 1..=MOST_MOVES {
        let mut reached = [B::EMPTY; S];
        for seat in 0..S {
            if !parts[seat].is_shut_in {
                reached[seat] = world.ground.spread(parts[seat].cells) & open;
            }
        }
        let mut is_settled = true;
        for (seat, part) in parts.iter_mut().enumerate() {
            let rivals = (0..S).filter(|&other| yields_to(seat, other));
            let won = rivals.fold(reached[seat], |won, other| won & !reached[other]);
            part.cells = part.cells | won;
            open = open & !reached[seat];
            if moves <= NEAR_MOVES {
                part.near = part.cells;
            }
            if !won.is_empty() {
                is_settled = false;
                if part.to_fruit.is_none() && !(won & position.fruit).is_empty() {
                    part.to_fruit = Some(moves);
                }
            } else if !part.is_shut_in && snakes[seat].is_alive() {
                // It can wait for a tail as long as it has cells to move through.
                let room = part.cells.count();
                part.is_shut_in = room <= moves && room <= snakes[seat].length();
                is_settled &= part.is_shut_in || room > snakes[seat].length();
            }
        }
        if is_settled {
            break;
        }
        for (snake, trail) in snakes.iter().zip(&world.trails) {
            let leaving = (snake.back + moves - 1) as usize;
            if snake.is_alive() && moves < snake.length() && trail[leaving] != trail[leaving + 1] {
                open.insert(trail[leaving]);
            }
        }
    }
    parts
}
