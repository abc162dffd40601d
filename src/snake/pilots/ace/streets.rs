//! The board as one-way streets.
//!
//! Even rows run right and odd rows left; even columns run up and odd columns down. Traffic then
//! circles each 2×2 *block* clockwise and each *corner*, where four blocks meet, anticlockwise. The
//! whole rim counts as one corner. Blocks and corners are the *faces*, and a cell lies on one of each.
//!
//! An odd side leaves a spare row or column, which the rim street takes in as bumps of two cells.
//! With both sides odd the last cell is left over. It has the same two neighbours on the street as
//! the cell diagonally inside it, so the two are one [`Node`].

use std::ops::{Index, IndexMut};

use crate::snake::{Cell, Heading, Size};

/// A cell's number, for tables with an entry a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Node(u32);

/// A block or a corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Face(u32);

impl Node {
    /// Where a move off the board or along a missing lane leads.
    pub(super) const WALL: Node = Node(0);

    /// Whether the three, each next to the one before, lie in a line.
    #[inline]
    pub(super) fn in_line(before: Node, middle: Node, after: Node) -> bool {
        before.0 + after.0 == 2 * middle.0
    }
}

impl Face {
    /// The corner that runs all round the board. Face 0 is nobody's, and so is never touched.
    pub(super) const RIM: Face = Face(1);
}

macro_rules! index_tables_by {
    ($($key:ty),*) => {$(
        impl<T> Index<$key> for Vec<T> {
            type Output = T;
            #[inline(always)]
            fn index(&self, key: $key) -> &T {
                &self[key.0 as usize]
            }
        }
        impl<T> IndexMut<$key> for Vec<T> {
            #[inline(always)]
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self[key.0 as usize]
            }
        }
    )*};
}
index_tables_by!(Node, Face);

/// The lane that stays in the block, and so moves on to another corner.
pub(super) const TURN: usize = 0;
/// The lane that stays on the corner, and so moves on to another block.
pub(super) const CROSS: usize = 1;

/// The ways on from one cell, by [`TURN`] and [`CROSS`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Junction {
    pub lanes: [Node; 2],
    /// The face that each lane moves on to.
    pub enters: [Face; 2],
    /// The other cell whose lanes lead to the same two cells. On a cycle both turn or both cross.
    pub twin: Node,
}

/// Which moves a search may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Traffic {
    OneWay,
    AnyWay,
}

/// The street map of one size of board.
#[derive(Debug)]
pub(super) struct Streets {
    pub size: Size,
    /// The side of a square of the same area.
    pub side: f32,
    pub junctions: Vec<Junction>,
    /// The corner and the block that each cell lies on.
    pub faces: Vec<[Face; 2]>,
    /// By [`Heading`].
    pub neighbours: Vec<[Node; 4]>,
    /// The cells whose lanes lead here.
    feeders: Vec<[Node; 2]>,
    /// With both sides odd, the node that stands for two cells.
    pub shared: Option<Node>,
    /// Whether it is a map [with a zigzag](Self::with_zigzag).
    pub has_zigzag: bool,
}

impl Streets {
    pub(super) fn new(size: Size) -> Streets {
        let entries = size.area() + 3;
        let mut streets = Streets {
            size,
            side: (size.area() as f32).sqrt(),
            junctions: vec![Junction::default(); entries],
            faces: vec![[Face::default(); 2]; entries],
            neighbours: vec![[Node::WALL; 4]; entries],
            feeders: vec![[Node::WALL; 2]; entries],
            shared: (size.area() % 2 == 1)
                .then(|| Node((size.area() - 1) as u32 - u32::from(size.width()))),
            has_zigzag: false,
        };
        streets.nodes().for_each(|node| streets.lay_out(node));
        streets.nodes().for_each(|node| streets.pair_up(node));
        streets
    }

    /// For a board with both sides odd: the same map, except that the rim street must cross from
    /// each block that has a bump to the next. So the bumps make one unbroken zigzag, and their
    /// blocks are one face.
    pub(super) fn with_zigzag(size: Size) -> Streets {
        let mut streets = Streets { has_zigzag: true, ..Streets::new(size) };
        let joined = streets.faces[streets.shared.expect("both sides are odd")][CROSS];
        for node in streets.nodes() {
            let (Cell { x, y }, junction) = (streets.cell(node), streets.junctions[node]);
            let to_edge = (size.width() - 1 - x).min(size.height() - 1 - y);
            if to_edge <= 2 {
                streets.faces[node][CROSS] = joined;
            }
            if to_edge == 1 && junction.lanes[CROSS] != Node::WALL {
                streets.forbid_turn(node);
                streets.forbid_turn(junction.twin);
            }
        }
        streets.nodes().for_each(|node| streets.pair_up(node));
        streets
    }

    /// A cell with one way on has it as its first lane.
    fn forbid_turn(&mut self, node: Node) {
        let next = self.junctions[node].lanes[CROSS];
        self.junctions[node] = Junction { lanes: [next, Node::WALL], ..Junction::default() };
        self.feeders[next] = [node, Node::WALL];
    }

    fn lay_out(&mut self, node: Node) {
        let cell @ Cell { x, y } = self.cell(node);
        let (right, bottom) = ((self.size.width() & !1) - 1, (self.size.height() & !1) - 1);
        for heading in Heading::ALL {
            let Some(next) = self.size.neighbour(cell, heading) else { continue };
            // The shared node keeps only the neighbours that its two cells have in common.
            let is_shared = self.shared.is_some_and(|it| it == node || it == self.node(next));
            if !is_shared || x.max(next.x) > right || y.max(next.y) > bottom {
                self.neighbours[node][heading as usize] = self.node(next);
            }
        }

        let along = if y % 2 == 0 { Heading::Right } else { Heading::Left };
        let down = if x % 2 == 0 { Heading::Up } else { Heading::Down };
        let (turn, cross) = if (x + y) % 2 == 0 { (along, down) } else { (down, along) };
        let stays_in_blocks = |heading: &Heading| {
            self.size.neighbour(cell, *heading).is_some_and(|to| to.x <= right && to.y <= bottom)
        };
        let (spare_column, spare_row) =
            (right + 1 < self.size.width(), bottom + 1 < self.size.height());
        let headings = match (x % 2, y % 2) {
            (_, 0) if x > right => [Some(Heading::Down), None],
            _ if x > right => [Some(Heading::Left), None],
            (1, _) if y > bottom => [Some(Heading::Left), None],
            _ if y > bottom => [Some(Heading::Up), None],
            (_, 0) if x == right && spare_column => [Some(Heading::Right), None],
            (1, _) if y == bottom && spare_row => [Some(Heading::Down), None],
            _ => [Some(turn), Some(cross).filter(stays_in_blocks)],
        };
        for (lane, heading) in headings.into_iter().enumerate() {
            let Some(heading) = heading else { continue };
            let next = self.neighbours[node][heading as usize];
            self.junctions[node].lanes[lane] = next;
            self.feeders[next][lane] = node;
        }

        // A face is numbered after its top left cell.
        let face = |x, y| Face(self.node(Cell { x, y }).0 + 1);
        let on_rim = x == 0 || y == 0 || x >= right || y >= bottom;
        let corner = if on_rim { Face::RIM } else { face((x - 1) | 1, (y - 1) | 1) };
        self.faces[node] = [corner, face(x.min(right) & !1, y.min(bottom) & !1)];
    }

    fn pair_up(&mut self, node: Node) {
        let junction = &mut self.junctions[node];
        if junction.lanes[CROSS] != Node::WALL {
            junction.twin = self.feeders[junction.lanes[CROSS]][TURN];
            junction.enters = [TURN, CROSS].map(|lane| self.faces[junction.lanes[lane]][lane]);
        }
    }

    /// The number of nodes, which is the length of a cycle through them all.
    #[inline]
    pub(super) fn count(&self) -> usize {
        self.size.area() & !1
    }

    /// Every node but the wall.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (1..=self.count() as u32).map(Node)
    }

    /// A table with an entry for every [`Node`], or for every [`Face`].
    pub(super) fn table<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.junctions.len()]
    }

    pub(super) fn node(&self, cell: Cell) -> Node {
        let index = self.size.index(cell);
        self.shared.filter(|_| index == self.count()).unwrap_or(Node(index as u32 + 1))
    }

    /// The node's cell; for the shared node, the inner one.
    pub(super) fn cell(&self, node: Node) -> Cell {
        let (index, width) = (node.0 - 1, u32::from(self.size.width()));
        Cell { x: (index % width) as u16, y: (index / width) as u16 }
    }

    /// The node's cell; for the shared node, the one with the food if either has.
    pub(super) fn cell_or(&self, node: Node, food: Cell) -> Cell {
        if node == self.node(food) { food } else { self.cell(node) }
    }

    /// Where one move can lead. Some may be the wall.
    #[inline]
    pub(super) fn exits(&self, node: Node, traffic: Traffic) -> &[Node] {
        match traffic {
            Traffic::OneWay => &self.junctions[node].lanes,
            Traffic::AnyWay => &self.neighbours[node],
        }
    }

    /// Where one move can come from. Some may be the wall.
    #[inline]
    pub(super) fn entries(&self, node: Node, traffic: Traffic) -> &[Node] {
        match traffic {
            Traffic::OneWay => &self.feeders[node],
            Traffic::AnyWay => &self.neighbours[node],
        }
    }

    /// The cell straight on after a move, or the wall.
    pub(super) fn beyond(&self, from: Node, to: Node) -> Node {
        self.alongside(from, to, to)
    }

    /// Where the move from `from` to `to` would lead if it were made from `start`.
    fn alongside(&self, from: Node, to: Node, start: Node) -> Node {
        let heading = self.neighbours[from].iter().position(|&next| next == to);
        heading.map_or(Node::WALL, |heading| self.neighbours[start][heading])
    }

    /// The shortest way to stretch the move from `from` to `to` by starting toward `side`.
    pub(super) fn bulge(&self, from: Node, to: Node, side: Node, traffic: Traffic) -> Bulge {
        match traffic {
            Traffic::AnyWay => ([side, self.alongside(from, to, side), Node::WALL, Node::WALL], 2),
            Traffic::OneWay => {
                let round = usize::from(self.junctions[from].lanes[CROSS] == to);
                let mut cells = [side; 4];
                (1..4).for_each(|i| cells[i] = self.junctions[cells[i - 1]].lanes[round]);
                (cells, 4)
            }
        }
    }
}

/// Up to four cells, and how many of them there are.
pub(super) type Bulge = ([Node; 4], usize);
