//! The rules again, on positions that are small enough to copy for each move of a search.
//!
//! Both rule sets are one here. A `battlesnake` tail's cell is safe, so leaving each snake's last
//! segment out gives a body that blocks, and grows, exactly as a classic one does.

use super::bits::Bits;
use super::ground::{Ground, NO_CELL};
use crate::snake::{Board, Player, Rules};

/// No line of play is longer than this many turns.
pub(super) const MAX_TURNS: usize = 96;

/// A position with `S` seats, of which the searching snake has the first.
#[derive(Clone, Copy)]
pub(super) struct Position<B, const S: usize> {
    /// The floor that a head can enter on the next move.
    pub free: B,
    pub fruit: B,
    pub snakes: [Body; S],
}

/// A snake, whose cells are a stretch of its seat's trail.
#[derive(Clone, Copy, Default)]
pub(super) struct Body {
    pub head: u32,
    /// Where its last and its first blocking segments are in the trail.
    pub back: u32,
    pub front: u32,
    /// Zero once it is out.
    pub health: u32,
}

impl Body {
    #[inline(always)]
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    #[inline(always)]
    pub fn length(&self) -> u32 {
        self.front - self.back + 1
    }
}

/// What all the positions of one search share.
pub(super) struct World<B, const S: usize> {
    pub ground: Ground<B>,
    pub is_battlesnake: bool,
    /// By seat, the cells of the body and then of the line being searched, oldest first.
    pub trails: [Vec<u32>; S],
}

impl<B: Bits, const S: usize> World<B, S> {
    /// The board, with these players in the seats.
    pub fn new(board: &Board, seats: &[Player]) -> (Self, Position<B, S>) {
        let (ground, is_battlesnake) = (Ground::new(board.arena()), board.rules().is_battlesnake());
        let number = |cell| board.size().index(cell) as u32;
        let fruit = B::of(board.fruits().map(number));
        let mut position = Position { free: ground.floor, fruit, snakes: [Body::default(); S] };
        let mut trails = [const { Vec::new() }; S];
        for ((body, trail), &player) in position.snakes.iter_mut().zip(&mut trails).zip(seats) {
            let snake = board.snake(player);
            let blocking = (snake.length() - usize::from(is_battlesnake)).max(1);
            trail.extend(snake.segments().take(blocking).map(number));
            trail.reverse();
            trail.iter().for_each(|&cell| position.free.remove(cell));
            trail.resize(blocking + MAX_TURNS + 1, NO_CELL);
            let (head, front) = (number(snake.head()), blocking as u32 - 1);
            *body = Body { head, back: 0, front, health: snake.health().into() };
        }
        (World { ground, is_battlesnake, trails }, position)
    }

    /// The cells that a seat's head can enter, and how many there are.
    #[inline(always)]
    pub fn exits(&self, position: &Position<B, S>, seat: usize) -> ([u32; 4], usize) {
        let (mut exits, mut count) = ([NO_CELL; 4], 0);
        if position.snakes[seat].is_alive() {
            for cell in self.ground.spot(position.snakes[seat].head).next {
                if cell != NO_CELL && position.free.has(cell) {
                    exits[count % 4] = cell;
                    count += 1;
                }
            }
        }
        (exits, count)
    }

    /// The position after each head has gone to one of its exits, or to [`NO_CELL`] for want of one.
    #[inline(always)]
    pub fn after(&mut self, position: &Position<B, S>, mut targets: [u32; S]) -> Position<B, S> {
        let mut next = *position;
        for (snake, target) in position.snakes.iter().zip(&mut targets) {
            if self.is_battlesnake
                && snake.health == 1
                && *target != NO_CELL
                && !position.fruit.has(*target)
            {
                *target = NO_CELL;
            }
        }
        for (seat, target) in targets.into_iter().enumerate() {
            let snake = &position.snakes[seat];
            let loses_to = |other: usize| {
                let is_fatal =
                    !self.is_battlesnake || position.snakes[other].length() >= snake.length();
                other != seat && targets[other] == target && is_fatal
            };
            if target != NO_CELL && !(0..S).any(loses_to) {
                self.enter(&mut next, seat, target, position.fruit.has(target));
            } else if snake.is_alive() {
                next.snakes[seat].health = 0;
                if S > 2 {
                    self.lift(&mut next, seat, target);
                }
            }
        }
        next
    }

    #[inline(always)]
    fn enter(&mut self, position: &mut Position<B, S>, seat: usize, cell: u32, eats: bool) {
        let (snake, trail) = (&mut position.snakes[seat], &mut self.trails[seat]);
        snake.head = cell;
        snake.front += 1;
        trail[snake.front as usize] = cell;
        position.free.remove(cell);
        if eats {
            position.fruit.remove(cell);
            snake.health = Rules::FULL_HEALTH.into();
            return;
        }
        let left = trail[snake.back as usize];
        snake.back += 1;
        snake.health -= u32::from(self.is_battlesnake);
        if left != trail[snake.back as usize] {
            position.free.insert(left);
        }
    }

    #[cold]
    fn lift(&self, position: &mut Position<B, S>, seat: usize, target: u32) {
        let Body { back, front, .. } = position.snakes[seat];
        self.trails[seat][back as usize..=front as usize]
            .iter()
            .for_each(|&cell| position.free.insert(cell));
        if self.is_battlesnake && target != NO_CELL {
            position.fruit.remove(target);
        }
    }

    /// The positions that `turns` turns of exits lead to. A game that ends sooner counts once.
    pub fn count(&mut self, position: &Position<B, S>, turns: u32) -> u64 {
        if turns == 0 || position.snakes.iter().filter(|snake| snake.is_alive()).count() < 2 {
            return 1;
        }
        let exits: [_; S] = std::array::from_fn(|seat| self.exits(position, seat));
        let (mut choices, mut total) = ([0; S], 0);
        loop {
            let next =
                self.after(position, std::array::from_fn(|seat| exits[seat].0[choices[seat]]));
            total += self.count(std::hint::black_box(&next), turns - 1);
            let Some(seat) = (0..S).find(|&seat| choices[seat] + 1 < exits[seat].1) else {
                return total;
            };
            choices[seat] += 1;
            choices[..seat].fill(0);
        }
    }
}
