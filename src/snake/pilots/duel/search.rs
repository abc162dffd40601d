//! Alpha-beta over whole turns, deepened until its positions or its time are spent.
//!
//! The snakes really move at once. Here the searching snake moves first and its rivals reply
//! together, knowing its move, so a line that it trusts is safe against anything.

use std::time::Instant;

use super::bits::Bits;
use super::ground::NO_CELL;
use super::judgement::{DuelFeatures, judge};
use super::position::{MAX_TURNS, Position, World};

/// A win, less one for each turn that it takes.
const WIN: f32 = 10_000.0;
/// Values beyond this are wins or losses.
const CERTAIN: f32 = 9_000.0;
/// The cost of each turn by which a meal is put off. Without it, a meal could wait for ever.
const HASTE: f32 = 0.004;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prospect {
    Open,
    Won,
    Lost,
}

pub(super) struct Search<B, const S: usize> {
    pub world: World<B, S>,
    weights: DuelFeatures,
    draw: f32,
    /// By the hash of a line, one more than the heading that was best there. It only orders moves,
    /// so a collision does no harm.
    best: Vec<u8>,
    /// The same by seat and cell, for the move that was last best from there.
    habits: [Vec<u8>; S],
    /// A first move, and what is added to its value.
    favourite: (u32, f32),
    positions: u64,
    budget: u64,
    deadline: Option<Instant>,
    is_spent: bool,
}

/// Where in the tree a call is.
#[derive(Clone, Copy)]
struct Node {
    /// The turns still to search, and those already made.
    depth: u32,
    turns: u32,
    hash: u64,
    /// What early meals have added to the value.
    haste: f32,
}

impl Node {
    #[inline(always)]
    fn then(self, cell: u32) -> Node {
        let hash =
            (self.hash.rotate_left(23) ^ u64::from(cell)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Node { hash, ..self }
    }

    fn root(depth: u32) -> Node {
        Node { depth, turns: 0, hash: 1, haste: 0.0 }
    }
}

impl<B: Bits, const S: usize> Search<B, S> {
    pub fn new(
        world: World<B, S>,
        weights: DuelFeatures,
        draw: f32,
        budget: u64,
        deadline: Option<Instant>,
    ) -> Self {
        let best = vec![0; (4 * budget as usize).clamp(1 << 10, 1 << 22).next_power_of_two()];
        let habits = std::array::from_fn(|_| vec![0; world.ground.spots.len()]);
        Search {
            world,
            weights,
            draw,
            best,
            habits,
            favourite: (NO_CELL, 0.0),
            positions: 0,
            budget,
            deadline,
            is_spent: false,
        }
    }

    /// Adds to the value of one first move.
    pub fn favour(&mut self, cell: u32, worth: f32) {
        self.favourite = (cell, worth);
    }

    /// The cell to enter, the turns that were searched in full, and how things stand.
    pub fn run(&mut self, root: &Position<B, S>) -> (u32, u32, Prospect) {
        let (mut exits, count) = self.world.exits(root, 0);
        // Each turn keeps a position on the stack, and a large board's is large.
        let deepest = if size_of::<B>() > 128 { 8 } else { MAX_TURNS as u32 / 2 };
        let (mut searched, mut prospect) =
            (0, if count == 0 { Prospect::Lost } else { Prospect::Open });
        while prospect == Prospect::Open && !self.is_spent && searched < deepest {
            let mut alpha = -f32::INFINITY;
            for index in 0..count {
                let haste = if exits[index] == self.favourite.0 { self.favourite.1 } else { 0.0 };
                let node = Node { haste, ..Node::root(searched + 1) };
                let value = self.try_exit(root, exits[index], node, alpha, f32::INFINITY);
                if self.is_spent {
                    return (exits[0], searched, prospect);
                }
                if value > alpha {
                    alpha = value;
                    exits[..=index].rotate_right(1);
                }
            }
            searched += 1;
            if alpha.abs() > CERTAIN {
                prospect = if alpha > 0.0 { Prospect::Won } else { Prospect::Lost };
            } else if count == 1 && searched >= 3 {
                break;
            }
        }
        if prospect == Prospect::Lost && count > 1 {
            self.budget += self.budget / 2;
            return (self.best_gamble(root, &exits[..count], searched), searched, prospect);
        }
        (exits[0], searched, prospect)
    }

    /// When every exit loses to its best reply: the one that the nearest rival is likeliest to
    /// answer wrongly, and of those the one that lasts longest.
    fn best_gamble(&mut self, root: &Position<B, S>, exits: &[u32], depth: u32) -> u32 {
        let (replies, count) = self.world.exits(root, 1);
        let (mut best, mut most) = (exits[0], -f32::INFINITY);
        for &exit in exits {
            let mut total = 0.0;
            for &reply in &replies[..count.max(1)] {
                let mut targets = [NO_CELL; S];
                targets[..2].copy_from_slice(&[exit, reply]);
                let node = Node::root(depth + 2).then(exit).then(reply);
                total += self.reply::<2>(root, targets, node, -f32::INFINITY, 0.0).min(0.0);
            }
            if total > most && !self.is_spent {
                (best, most) = (exit, total);
            }
        }
        best
    }

    /// The searching snake's move.
    fn choose(&mut self, position: &Position<B, S>, node: Node, mut alpha: f32, beta: f32) -> f32 {
        let (exits, count) = self.ordered_exits(position, 0, node);
        let (mut most, mut best) = (-f32::INFINITY, exits[0]);
        for &exit in &exits[..count.max(1)] {
            let value = self.try_exit(position, exit, node, alpha, beta);
            if value > most {
                (most, best) = (value, exit);
                alpha = alpha.max(value);
            }
            if alpha >= beta || self.is_spent {
                break;
            }
        }
        self.remember(position, 0, node, best);
        most
    }

    #[inline(always)]
    fn try_exit(
        &mut self,
        position: &Position<B, S>,
        exit: u32,
        node: Node,
        alpha: f32,
        beta: f32,
    ) -> f32 {
        let mut targets = [NO_CELL; S];
        targets[0] = exit;
        self.reply::<1>(position, targets, node.then(exit), alpha, beta)
    }

    /// The move of the rival in that seat, and then of those after it.
    fn reply<const SEAT: usize>(
        &mut self,
        position: &Position<B, S>,
        mut targets: [u32; S],
        node: Node,
        alpha: f32,
        mut beta: f32,
    ) -> f32 {
        if SEAT >= S {
            return self.finish_turn(position, targets, node, alpha, beta);
        }
        let (exits, count) = self.ordered_exits(position, SEAT, node);
        let tried = if SEAT > 1 && self.is_far(position, SEAT, node) { 1 } else { count.max(1) };
        let (mut least, mut best) = (f32::INFINITY, exits[0]);
        for &exit in &exits[..tried] {
            targets[SEAT] = exit;
            let value = match SEAT {
                1 => self.reply::<2>(position, targets, node.then(exit), alpha, beta),
                2 => self.reply::<3>(position, targets, node.then(exit), alpha, beta),
                _ => self.reply::<4>(position, targets, node.then(exit), alpha, beta),
            };
            if value < least {
                (least, best) = (value, exit);
                beta = beta.min(value);
            }
            if alpha >= beta || self.is_spent {
                break;
            }
        }
        self.remember(position, SEAT, node, best);
        least
    }

    /// Whether a rival cannot meet the searching snake's head in the turns that are left.
    fn is_far(&self, position: &Position<B, S>, seat: usize, node: Node) -> bool {
        let [mine, theirs] =
            [0, seat].map(|seat| self.world.ground.spot(position.snakes[seat].head));
        let is_adjacent =
            mine.next.iter().any(|&cell| cell != NO_CELL && theirs.next.contains(&cell));
        !is_adjacent && mine.cell.distance(theirs.cell) > 2 * node.depth
    }

    #[inline(always)]
    fn finish_turn(
        &mut self,
        position: &Position<B, S>,
        targets: [u32; S],
        node: Node,
        alpha: f32,
        beta: f32,
    ) -> f32 {
        let next = self.world.after(position, targets);
        self.count_position(node);
        let turns = node.turns + 1;
        match (next.snakes[0].is_alive(), next.snakes[1..].iter().any(|snake| snake.is_alive())) {
            (true, true) => {}
            (true, false) => return WIN - turns as f32,
            (false, true) => return turns as f32 - WIN,
            (false, false) if self.world.is_battlesnake => return self.draw,
            // Any two classic heads can draw, so one is often threatened. The later, the less likely.
            (false, false) => return self.draw + turns.min(12) as f32,
        }
        let has_eaten = next.snakes[0].length() > position.snakes[0].length();
        let haste = node.haste + if has_eaten { HASTE * node.depth as f32 } else { 0.0 };
        if node.depth == 1 {
            return judge(&self.world, &next, &self.weights) + haste;
        }
        self.choose(
            &next,
            Node { depth: node.depth - 1, turns, hash: node.hash, haste },
            alpha,
            beta,
        )
    }

    /// The first turn is always searched in full, so that there is a move to give.
    #[inline(always)]
    fn count_position(&mut self, node: Node) {
        const POSITIONS_A_LOOK: u64 = 256;
        self.positions += 1;
        let period = (POSITIONS_A_LOOK * 16 / size_of::<B>() as u64).max(1).next_power_of_two();
        let is_late = self.positions.is_multiple_of(period)
            && self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.is_spent |= (self.positions >= self.budget || is_late) && node.depth + node.turns > 1;
    }

    #[inline(always)]
    fn slot(&self, node: Node) -> usize {
        (node.hash >> 40) as usize & (self.best.len() - 1)
    }

    /// A seat's exits: first what was best on this line, then what was last best from that cell.
    #[inline(always)]
    fn ordered_exits(
        &self,
        position: &Position<B, S>,
        seat: usize,
        node: Node,
    ) -> ([u32; 4], usize) {
        let (mut exits, count) = self.world.exits(position, seat);
        let head = position.snakes[seat].head;
        let ways = self.world.ground.spot(head).next;
        for hint in [self.habits[seat][head as usize], self.best[self.slot(node)]] {
            let Some(&cell) = ways.get(usize::from(hint).wrapping_sub(1)) else { continue };
            if let Some(index) = exits[..count].iter().position(|&exit| exit == cell) {
                exits.swap(0, index);
            }
        }
        (exits, count)
    }

    #[inline(always)]
    fn remember(&mut self, position: &Position<B, S>, seat: usize, node: Node, best: u32) {
        if !self.is_spent {
            let (head, slot) = (position.snakes[seat].head, self.slot(node));
            let way = self.world.ground.spot(head).next.iter().position(|&cell| cell == best);
            self.best[slot] = way.map_or(0, |way| way as u8 + 1);
            self.habits[seat][head as usize] = self.best[slot];
        }
    }

    /// By seat, the cells of the line that the search expects after entering `first`.
    pub fn expected_lines(
        &mut self,
        root: &Position<B, S>,
        first: u32,
        turns: u32,
    ) -> [Vec<u32>; S] {
        let mut lines = [const { Vec::new() }; S];
        let (mut position, mut node) = (*root, Node::root(turns));
        for turn in 0..turns {
            let mut targets = [first; S];
            for (seat, line) in lines.iter_mut().enumerate() {
                if (turn, seat) != (0, 0) {
                    targets[seat] = self.ordered_exits(&position, seat, node).0[0];
                }
                node = node.then(targets[seat]);
                line.extend(Some(targets[seat]).filter(|&cell| cell != NO_CELL));
            }
            position = self.world.after(&position, targets);
            let mut alive = position.snakes.iter().map(|snake| snake.is_alive());
            if alive.next() == Some(false) || !alive.any(|is_alive| is_alive) {
                break;
            }
        }
        lines
    }
}
