//! Finds how a lone snake that is cut off from its tail can last until its body opens.

use crate::snake::{Board, Cell, Heading, Player};

/// The cells that one search may scan.
const PATIENCE: usize = 400_000;
/// The stamp of a wall, or of a cell of the route.
const NEVER: usize = usize::MAX;

/// The first move of a way into a cell that the tail has left, from where the head can follow it.
/// A way with moves to spare comes first, since new food may hold the tail back.
pub(super) fn first_move(board: &Board, me: Player) -> Option<Heading> {
    let next = [2, 1, 0].into_iter().find_map(|spare| Search::new(board, me, spare).run())?;
    board.arena().heading_between(board.snake(me).head(), next)
}

/// A depth-first search that packs the room it has.
struct Search<'a> {
    board: &'a Board,
    head: Cell,
    spare: usize,
    /// For each cell, how far the tail must move to leave it, plus `spare`: 0 if it is free.
    stamps: Vec<usize>,
    /// The last flood to reach each cell.
    floods: Vec<usize>,
    queue: Vec<Cell>,
    scanned: usize,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, me: Player, spare: usize) -> Search<'a> {
        let (size, snake) = (board.size(), board.snake(me));
        let stamp = |cell| if board.is_free(cell) { 0 } else { NEVER };
        let mut stamps = Vec::from_iter(size.cells().map(stamp));
        for (stamp, cell) in (1 + snake.growth() + spare..).zip(snake.cells().rev()) {
            stamps[size.index(cell)] = stamp;
        }
        let floods = vec![0; size.area()];
        Search { board, head: snake.head(), spare, stamps, floods, queue: Vec::new(), scanned: 0 }
    }

    fn run(mut self) -> Option<Cell> {
        let mut route: Vec<Cell> = Vec::new();
        // Each cell to try, with the route's length before it and the tail's moves by then.
        let mut untried = Vec::from_iter(self.exits(self.head).map(|cell| (cell, 0, 0)));
        while let Some((cell, length, tail_moves)) = untried.pop() {
            route.drain(length..).for_each(|cell| self.set_stamp(cell, 0));
            route.push(cell);
            self.set_stamp(cell, NEVER);
            let tail_moves = tail_moves + usize::from(!self.board.has_fruit(cell));
            if self.neighbours(cell).any(|next| (1..=tail_moves).contains(&self.stamp(next))) {
                return Some(route[0]);
            }
            if self.scanned > PATIENCE {
                // With nothing left to try, packing the room is the best hope.
                return (self.spare == 0).then_some(route[0]);
            }
            if self.may_last(cell, tail_moves) {
                untried.extend(self.exits(cell).map(|next| (next, length + 1, tail_moves)));
            }
        }
        None
    }

    /// The free neighbours, best last: with no food, and then with the fewest ways on.
    fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let free = |cell| self.neighbours(cell).filter(|&next| self.stamp(next) == 0);
        let mut exits = Vec::from_iter(free(cell));
        exits.sort_by_key(|&next| (self.board.has_fruit(next), free(next).count()));
        exits.into_iter().rev()
    }

    /// Whether the free cells within reach are enough to last until a cell beside them is left.
    /// A dead end counts only as a route's last cell, and a route takes the two colours of a
    /// chessboard in turn.
    fn may_last(&mut self, head: Cell, tail_moves: usize) -> bool {
        let (flood, size) = (self.scanned + 1, self.board.size());
        let (mut room, mut opening, mut done) = ([0, 0], NEVER, 0);
        self.queue.clear();
        self.queue.push(head);
        while let Some(&cell) = self.queue.get(done) {
            done += 1;
            self.scanned += 1;
            let mut ways = 0;
            for next in self.neighbours(cell) {
                ways += usize::from(self.stamp(next) == 0 || next == head);
                if self.stamp(next) == 0 {
                    if std::mem::replace(&mut self.floods[size.index(next)], flood) != flood {
                        self.queue.push(next);
                    }
                } else if cell != head {
                    opening = opening.min(self.stamp(next));
                }
            }
            room[cell.distance(head) as usize % 2] += usize::from(cell != head && ways > 1);
            if tail_moves + (2 * room[0] + 1).min(2 * room[1]) + 1 >= opening {
                return true;
            }
        }
        false
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        self.board.arena().neighbours(cell).map(|(_, next)| next)
    }

    fn stamp(&self, cell: Cell) -> usize {
        self.stamps[self.board.size().index(cell)]
    }

    fn set_stamp(&mut self, cell: Cell, stamp: usize) {
        self.stamps[self.board.size().index(cell)] = stamp;
    }
}
