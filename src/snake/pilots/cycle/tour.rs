//! A fixed cycle through a board.

use crate::snake::{Cell, Heading, Size, Snake};

/// A cycle that runs right along the top row, winds down the board and returns up the left side.
///
/// With both sides odd no cycle covers every cell. This one then forks beside the bottom right
/// corner, takes either the corner or the cell diagonally inside it, and joins up on the next move.
#[derive(Clone, Debug)]
pub(super) struct Tour {
    size: Size,
    /// The way on from each cell. At the fork it passes the corner by.
    exits: Vec<Heading>,
    /// How far round each cell is. The two branches of the fork share a place.
    places: Vec<usize>,
    /// The fork and the corner below it.
    fork: Option<(Cell, Cell)>,
}

impl Tour {
    pub(super) fn new(size: Size) -> Tour {
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        let fork = (size.area() % 2 == 1)
            .then_some((Cell { x: right, y: bottom - 1 }, Cell { x: right, y: bottom }));
        let exits = size.cells().map(|cell| exit(size, cell)).collect();
        let mut tour = Tour { size, exits, places: Vec::new(), fork };
        let mut places = vec![0; size.area()];
        for food in [None, fork.map(|(_, corner)| corner)] {
            for (place, cell) in tour.lap(Cell { x: 0, y: 0 }, food).enumerate() {
                places[size.index(cell)] = place;
            }
        }
        tour.places = places;
        tour
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        self.size
    }

    /// Whether one lap passes every cell.
    pub(super) fn is_complete(&self) -> bool {
        self.fork.is_none()
    }

    /// The way on from `cell`, by the branch that has the food.
    #[inline]
    pub(super) fn heading(&self, cell: Cell, food: Option<Cell>) -> Heading {
        match self.fork {
            Some((fork, corner)) if cell == fork && food == Some(corner) => Heading::Down,
            _ => self.exits[self.size.index(cell)],
        }
    }

    /// One lap, from the cell after `from`.
    pub(super) fn lap(&self, from: Cell, food: Option<Cell>) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| Some(cell.toward(self.heading(cell, food)));
        std::iter::successors(Some(from), next).skip(1).take(self.length())
    }

    /// How far round the tour it is from one cell to the other.
    pub(super) fn distance(&self, from: Cell, to: Cell) -> usize {
        let [from, to] = [from, to].map(|cell| self.places[self.size.index(cell)]);
        (to + self.length() - from) % self.length()
    }

    fn length(&self) -> usize {
        self.size.area() - usize::from(self.fork.is_some())
    }

    /// Whether the snake lies along the tour with no gap, facing forward.
    pub(super) fn carries(&self, snake: &Snake) -> bool {
        let mut links = snake.cells().zip(snake.cells().skip(1));
        links.all(|(ahead, cell)| cell.toward(self.heading(cell, Some(ahead))) == ahead)
    }
}

/// Below the top row, pairs of rows are swept sideways. An odd number of rows would end the sweep
/// on the wrong side, so then the last rows, from `comb` down, are swept up and down instead.
fn exit(size: Size, Cell { x, y }: Cell) -> Heading {
    use Heading::{Down, Left, Right, Up};
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let comb = match (size.width() % 2, size.height() % 2) {
        (_, 0) => bottom,
        (0, _) => 1,
        _ => bottom - 1,
    };
    if x == 0 && y > 0 {
        Up
    } else if y < comb {
        match y % 2 {
            0 if x < right => Right,
            1 if x > 1 => Left,
            _ => Down,
        }
    } else {
        let end = if x % 2 == 1 { bottom } else { comb };
        let beside_fork = size.area() % 2 == 1 && x == right;
        match x % 2 {
            _ if y == end || beside_fork => Left,
            1 => Down,
            _ => Up,
        }
    }
}
