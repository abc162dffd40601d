//! Changes the stretch of a ring that lies between the head and the tail.
//!
//! A trial cuts the stretch and lets one loose end wander. Stepping on to an unused cell takes it
//! in. Stepping on to the stretch itself makes a new link and breaks an old one, which moves the
//! loose end elsewhere (a Pósa rotation). The trial is kept as soon as joining up is no worse.
//!
//! A food's neighbours may lie so far apart on the ring that no stretch holds both. Then each
//! stretch in turn withdraws from a clearing round the food, until one has the room to go in and out.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rand::RngExt;

use super::Rng;
use crate::snake::{Board, Cell, Heading, Player};

/// Only this much of a long stretch is worked on. The rest has its turn as the head comes near.
const WINDOW: usize = 400;
const TRIALS: usize = 8;
const STEPS: usize = 40;
/// How many cells of the ring it is worth to leave one cell of the clearing.
const CLEARING_WORTH: usize = 4;
/// The place of a cell that the stretch may take in, and of one that it may not.
const UNUSED: u32 = u32::MAX;
const BARRED: u32 = u32::MAX - 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Reshaper {
    /// By cell, its place in `trial`.
    places: Vec<u32>,
    /// The stretch, from the head to the cell that it must lead to, and the copy being changed.
    best: Vec<Cell>,
    trial: Vec<Cell>,
    /// The cells round a food that the ring has missed for a lap.
    clearing: Vec<Cell>,
}

/// Whether a stretch leaves room to eat; its length, with premiums for holding a fruit and for
/// leaving the clearing; and how soon it meets a fruit.
type Merit = (usize, usize, Reverse<usize>);

impl Reshaper {
    /// The ring ends with the snake, head last. For each lap that it has gone hungry, it gives up
    /// three times as many cells to take in a fruit.
    pub fn improve(
        &mut self,
        ring: &mut VecDeque<Cell>,
        board: &Board,
        me: Player,
        laps: usize,
        rng: &mut Rng,
    ) {
        let (size, snake) = (board.size(), board.snake(me));
        let gap = (ring.len() - snake.length()).min(WINDOW);
        self.places.clear();
        self.places.resize(size.area(), UNUSED);
        ring.iter().for_each(|&cell| self.places[size.index(cell)] = BARRED);
        self.best.clear();
        self.best.push(snake.head());
        self.best.extend(ring.range(..=gap));
        self.trial.clear();
        self.clearing.clear();
        if laps > 0 && !ring.iter().any(|&cell| board.has_fruit(cell)) {
            self.mark_clearing(board, 1 + laps % 3);
        }
        for _ in 0..TRIALS * (1 + laps.min(3)) {
            self.try_once(board, 3_usize.pow(laps.min(7) as u32), rng);
        }
        ring.drain(..gap);
        self.best[1..self.best.len() - 1].iter().rev().for_each(|&cell| ring.push_front(cell));
    }

    fn mark_clearing(&mut self, board: &Board, radius: usize) {
        self.clearing.extend(board.food());
        for _ in 0..radius {
            for index in 0..self.clearing.len() {
                for (_, cell) in board.arena().neighbours(self.clearing[index]) {
                    if !self.clearing.contains(&cell) {
                        self.clearing.push(cell);
                    }
                }
            }
        }
    }

    fn try_once(&mut self, board: &Board, premium: usize, rng: &mut Rng) {
        let (size, arena) = (board.size(), board.arena());
        self.trial.iter().for_each(|&cell| self.places[size.index(cell)] = UNUSED);
        self.trial.clone_from(&self.best);
        self.renumber(board, 0);
        let to_beat = self.merit(board, premium, self.trial.len() - 2, self.trial.len() - 1);
        // The loose end is `trial[end]`, and the far strand begins after it.
        let mut end = self.cut(board, rng);
        for step in 0..STEPS {
            let near = Heading::ALL.map(|way| arena.neighbour(self.trial[end], way));
            let place =
                |cell: Option<Cell>| cell.map_or(BARRED, |cell| self.places[size.index(cell)]);
            let joins = near.into_iter().map(place).filter(|&at| at < BARRED && at as usize > end);
            if let Some(join) = joins.min().filter(|_| step > 0)
                && self.merit(board, premium, end, join as usize) >= to_beat
            {
                self.best.clear();
                self.best.extend(self.trial[..=end].iter().chain(&self.trial[join as usize..]));
                return;
            }
            let turn = rng.random_range(0..4);
            let is_useful = |&cell: &Option<Cell>| match place(cell) {
                BARRED => false,
                at => (at as usize).abs_diff(end) > 1 && at as usize != self.trial.len() - 1,
            };
            let choices = (0..4).map(|way| near[(way + turn) % 4]).filter(is_useful).flatten();
            let unused = choices.clone().find(|&cell| place(Some(cell)) == UNUSED);
            match unused.or(choices.clone().next()) {
                Some(cell) => end = self.step(board, end, cell),
                None if end > 0 => {
                    self.places[size.index(self.trial.remove(end))] = UNUSED;
                    self.renumber(board, end);
                    end -= 1;
                }
                None => return,
            }
        }
    }

    /// A place to cut: beside an unused cell if a few draws find one, and best of all beside a fruit.
    fn cut(&self, board: &Board, rng: &mut Rng) -> usize {
        let (arena, last) = (board.arena(), self.trial.len() - 1);
        let place = |cell: Cell| self.places[board.size().index(cell)];
        if rng.random()
            && let Some(fruit) = board.fruits().find(|&fruit| place(fruit) == UNUSED)
            && let Some(cell) = arena.neighbour(fruit, Heading::ALL[rng.random_range(0..4)])
            && (place(cell) as usize) < last
        {
            return place(cell) as usize;
        }
        let is_beside_unused =
            |at: usize| arena.neighbours(self.trial[at]).any(|(_, cell)| place(cell) == UNUSED);
        let draws = [(); 4].map(|()| rng.random_range(0..last));
        draws.into_iter().find(|&at| is_beside_unused(at)).unwrap_or(draws[0])
    }

    /// Links the loose end to a cell, and gives the new loose end's place.
    fn step(&mut self, board: &Board, end: usize, cell: Cell) -> usize {
        match self.places[board.size().index(cell)] {
            UNUSED => {
                self.trial.insert(end + 1, cell);
                self.renumber(board, end + 1);
                end + 1
            }
            at => {
                let (from, to) = (end.min(at as usize) + 1, end.max(at as usize));
                self.trial[from..=to].reverse();
                for place in from..=to {
                    self.places[board.size().index(self.trial[place])] = place as u32;
                }
                to
            }
        }
    }

    fn renumber(&mut self, board: &Board, from: usize) {
        for (place, &cell) in self.trial.iter().enumerate().skip(from) {
            self.places[board.size().index(cell)] = place as u32;
        }
    }

    /// Of the stretch that goes from the loose end straight to the place `join`.
    fn merit(&self, board: &Board, premium: usize, end: usize, join: usize) -> Merit {
        let skipped = join - end - 1;
        let place = |cell: Cell| match self.places[board.size().index(cell)] {
            UNUSED | BARRED => None,
            at if at as usize <= end => Some(at as usize),
            at => (at as usize >= join).then(|| at as usize - skipped),
        };
        let (length, fruit) = (self.trial.len() - skipped, board.fruits().filter_map(place).min());
        let gap = (length - 2).saturating_sub(fruit.iter().len());
        let cleared =
            self.clearing.iter().filter(|&&cell| fruit.is_some() || place(cell).is_none());
        let premiums = CLEARING_WORTH * cleared.count() + fruit.map_or(0, |_| premium);
        (gap.min(2), length + premiums, Reverse(fruit.unwrap_or(0)))
    }
}
