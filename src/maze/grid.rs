//! The searches that pilots make on every move, on buffers kept from one call to the next.
//!
//! With no weights and no diagonals, three searches have a form that allocates nothing and needs no
//! new tables when a wall moves. The rest go to a [`Pathfinder`].

use super::cell::{Cell, Heading};
use super::map::{self, Map};
use super::method::{Moves, PathSearch};
use super::pathfinder::Pathfinder;

const WALL: u32 = u32::MAX;

/// Walls, and the room to search among them. Once its buffers have grown, `bfs`, `astar` and
/// `longest` allocate nothing.
///
/// Every cell given to it must lie inside it.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// The width, with the border of walls that spares the searches any test for the edge.
    stride: usize,
    /// [`WALL`], or the number of the last search to reach the cell. A cell is open to this search
    /// if its mark is below `epoch`, so nothing is cleared between searches.
    marks: Vec<u32>,
    epoch: u32,
    /// The move by which this search entered each cell.
    entered: Vec<Heading>,
    /// A*'s open list: the cells at the present estimate, and those at the next.
    now: Vec<(Cell, Heading)>,
    later: Vec<(Cell, Heading)>,
    scanned: Vec<Cell>,
    path: Vec<Cell>,
}

/// What one search is asked.
#[derive(Clone, Copy)]
struct Query {
    start: Cell,
    goal: Cell,
    /// A move that may not be the first.
    barred: Option<Heading>,
}

impl Grid {
    /// Makes this an open grid of that size.
    pub fn clear(&mut self, width: u16, height: u16) {
        self.stride = usize::from(width) + 2;
        self.marks.clear();
        self.marks.resize(self.stride * (usize::from(height) + 2), WALL);
        for row in self.marks.chunks_exact_mut(self.stride).skip(1).take(height.into()) {
            row[1..=width.into()].fill(0);
        }
        self.entered.resize(self.marks.len(), Heading::Up);
        self.epoch = 0;
    }

    /// The walls of a map, ready for many searches.
    pub fn of(map: &Map) -> Self {
        let mut grid = Self::default();
        grid.clear(map.width(), map.height());
        map.cells().for_each(|cell| grid.set_wall(cell, map.is_wall(cell)));
        grid
    }

    /// Builds or removes a wall.
    #[inline]
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        let index = self.index(cell);
        self.marks[index] = if wall { WALL } else { 0 };
    }

    /// A path from `start` to `goal` inclusive. Either may be a wall, as a head and a tail are.
    pub fn search(&mut self, search: PathSearch, start: Cell, goal: Cell) -> Option<&[Cell]> {
        self.run(search, Query { start, goal, barred: None })
    }

    /// As [`Self::search`], for a path of two moves or more: a snake may not step onto its tail.
    pub fn detour(&mut self, search: PathSearch, start: Cell, goal: Cell) -> Option<&[Cell]> {
        let query = Query { start, goal, barred: Heading::between(start, goal) };
        self.run(search, query).filter(|path| path.len() > 2)
    }

    /// The cells that the last search expanded, in order.
    pub fn scanned(&self) -> &[Cell] {
        &self.scanned
    }

    fn run(&mut self, search: PathSearch, query: Query) -> Option<&[Cell]> {
        if self.epoch == WALL - 1 {
            self.marks.iter_mut().filter(|mark| **mark != WALL).for_each(|mark| *mark = 0);
            self.epoch = 0;
        }
        self.epoch += 1;
        self.scanned.clear();
        self.path.clear();

        let ends = [query.start, query.goal].map(|cell| self.index(cell));
        let marks = ends.map(|index| self.marks[index]);
        ends.iter().for_each(|&index| self.marks[index] = 0);
        let found = match search {
            PathSearch::Bfs => self.bfs(query),
            PathSearch::Astar => self.astar(query),
            PathSearch::Longest => self.longest(query),
            _ => self.textbook(search, query),
        };
        ends.iter().zip(marks).for_each(|(&index, mark)| self.marks[index] = mark);

        found.then(|| self.retrace(query))
    }

    /// `scanned` is the queue itself, cut at the end to the cells that were expanded.
    fn bfs(&mut self, query: Query) -> bool {
        self.visit(query.start, Heading::Up);
        let mut expanded = 0;
        while let Some(&cell) = self.scanned.get(expanded) {
            expanded += 1;
            if cell == query.goal {
                self.scanned.truncate(expanded);
                return true;
            }
            self.each_exit(cell, query, |grid, next, heading| {
                grid.visit(next, heading);
            });
        }
        false
    }

    /// A move changes "moves so far + Manhattan distance" by 0 or by 2, so two stacks do the work
    /// of a heap. Taking the newest first breaks ties toward the goal.
    fn astar(&mut self, query: Query) -> bool {
        self.now.clear();
        self.later.clear();
        self.now.push((query.start, Heading::Up));
        while !self.now.is_empty() {
            while let Some((cell, heading)) = self.now.pop() {
                if !self.visit(cell, heading) {
                    continue;
                }
                if cell == query.goal {
                    return true;
                }
                self.each_exit(cell, query, |grid, next, heading| {
                    let nearer = approaches(cell, heading, query.goal);
                    if nearer { &mut grid.now } else { &mut grid.later }.push((next, heading));
                });
            }
            std::mem::swap(&mut self.now, &mut self.later);
        }
        false
    }

    /// Leaves the way in `entered`, as the quick searches do.
    fn textbook(&mut self, search: PathSearch, query: Query) -> bool {
        let [width, height] =
            [self.stride, self.marks.len() / self.stride].map(|side| side as u16 - 2);
        let mut map =
            Map::from_fn(width, height, |cell| u8::from(self.marks[self.index(cell)] != WALL));
        // A way that may not be one step long begins at one of the start's other neighbours.
        let mut starts = vec![(query.start, Heading::Up)];
        if query.barred.is_some() {
            starts.clear();
            self.each_exit(query.start, query, |_, next, heading| starts.push((next, heading)));
            map.set_weight(query.start, Map::WALL);
        }
        let mut finder = Pathfinder::new(&map, Moves::Straight);
        let reports = starts.into_iter().map(|(start, heading)| {
            let report = finder.report(map::Query { start, goal: query.goal, search });
            (report.expect("both ends are free"), heading)
        });
        let best = reports.min_by_key(|(report, _)| report.moves().unwrap_or(usize::MAX));
        let Some((report, first)) = best else { return false };
        self.scanned = report.scanned;
        let Some(path) = report.path else { return false };
        let onward = path.windows(2).filter_map(|pair| Heading::between(pair[0], pair[1]));
        for (&cell, heading) in path.iter().zip([first].into_iter().chain(onward)) {
            let index = self.index(cell);
            self.entered[index] = heading;
        }
        true
    }

    /// `entered` leads back to the start, so it serves as the stack.
    fn longest(&mut self, query: Query) -> bool {
        let mut cell = query.start;
        self.visit(cell, Heading::Up);
        while cell != query.goal {
            let (mut away, mut nearer) = (None, None);
            self.each_exit(cell, query, |_, _, heading| {
                let kind =
                    if approaches(cell, heading, query.goal) { &mut nearer } else { &mut away };
                *kind = Some(heading);
            });
            match away.or(nearer) {
                Some(heading) => {
                    cell = cell.toward(heading);
                    self.visit(cell, heading);
                }
                None if cell == query.start => return false,
                None => cell = self.came_from(cell),
            }
        }
        true
    }

    /// Calls `act` with each neighbour that this search has not reached.
    #[inline(always)]
    fn each_exit(
        &mut self,
        cell: Cell,
        query: Query,
        mut act: impl FnMut(&mut Self, Cell, Heading),
    ) {
        let index = self.index(cell);
        let barred = if cell == query.start { query.barred } else { None };
        let mut try_exit = |grid: &mut Self, next: usize, heading| {
            if grid.marks[next] < grid.epoch && barred != Some(heading) {
                act(grid, cell.toward(heading), heading);
            }
        };
        // A* takes the last of equals, so a snake that starts beside its rival turns away at once.
        try_exit(self, index - 1, Heading::Left);
        try_exit(self, index + 1, Heading::Right);
        try_exit(self, index - self.stride, Heading::Up);
        try_exit(self, index + self.stride, Heading::Down);
    }

    /// Marks the cell as reached, unless it already was.
    #[inline(always)]
    fn visit(&mut self, cell: Cell, heading: Heading) -> bool {
        let index = self.index(cell);
        let is_new = self.marks[index] < self.epoch;
        if is_new {
            self.marks[index] = self.epoch;
            self.entered[index] = heading;
            self.scanned.push(cell);
        }
        is_new
    }

    fn retrace(&mut self, query: Query) -> &[Cell] {
        let mut cell = query.goal;
        self.path.push(cell);
        while cell != query.start {
            cell = self.came_from(cell);
            self.path.push(cell);
        }
        self.path.reverse();
        &self.path
    }

    #[inline]
    fn came_from(&self, cell: Cell) -> Cell {
        cell.toward(self.entered[self.index(cell)].opposite())
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x) + 1
    }
}

/// Whether the move shortens the Manhattan distance to the goal. If not, it lengthens it.
#[inline(always)]
fn approaches(cell: Cell, heading: Heading, goal: Cell) -> bool {
    match heading {
        Heading::Up => goal.y < cell.y,
        Heading::Down => goal.y > cell.y,
        Heading::Left => goal.x < cell.x,
        Heading::Right => goal.x > cell.x,
    }
}
