//! The ground that a game is played on: its walls, and which cell each move leads to.

use std::sync::{Arc, OnceLock};

use super::traps::Floor;
use super::{Cell, Heading, Player, Size, SizeError};
use crate::maze::Map;

/// What an [`Arena`] is built from.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Layout {
    /// The cells, walls and portals included.
    pub size: Size,
    /// The cells that are walls.
    pub walls: Vec<Cell>,
    /// Whether each edge is joined to the opposite one.
    pub wrap: bool,
    /// Pairs of portals. A move into either comes out beyond the other, going the same way, so
    /// nothing ever lies on a portal.
    pub portals: Vec<[Cell; 2]>,
    /// Where the first snakes begin, each head first. One cell is enough.
    pub starts: Vec<Vec<Cell>>,
}

impl Layout {
    /// A map's walls, with its `S` as the start. Its goal and its weights mean nothing here.
    pub fn from_map(map: &Map) -> Result<Layout, SizeError> {
        Ok(Layout {
            size: Size::new(map.width(), map.height())?,
            walls: map.cells().filter(|&cell| map.is_wall(cell)).collect(),
            starts: map.start().map(|cell| vec![cell]).into_iter().collect(),
            ..Layout::default()
        })
    }
}

/// What a cell of an arena is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Snakes and food can lie on it.
    Floor,
    /// A wall, or a cell that no snake can reach.
    Wall,
    /// One end of the pair with that index in [`Layout::portals`].
    Portal(usize),
}

/// Why a [`Layout`] makes no arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArenaError {
    /// A wall or a portal lies beyond the edge.
    #[error("{0} is outside the {1} board")]
    Outside(Cell, Size),
    /// A portal lies on a wall or on another portal.
    #[error("the portal at {0} is on a wall or another portal")]
    Portal(Cell),
    /// A start is not on the floor, has a gap, overlaps another, or is cut off from the first.
    #[error("no snake can start on {0}")]
    Start(Cell),
    /// There are more than four starts, or one has no cell.
    #[error("an arena has up to four starts, each of at least one cell")]
    StartCount,
    /// There is too little floor.
    #[error("fewer than {LEAST_FLOOR} cells can be reached from the start")]
    Cramped,
}

const LEAST_FLOOR: usize = 4;
/// Where a move leads that has no cell to go to.
const NOWHERE: Cell = Cell { x: u16::MAX, y: u16::MAX };

/// Walls, joined edges and portals. All of its floor is connected. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Arena(Arc<Tables>);

#[derive(Debug)]
struct Tables {
    layout: Layout,
    /// By cell; empty if all is floor.
    terrain: Vec<Terrain>,
    /// By cell and heading, where a move lands; empty if that is always the next cell that way.
    links: Vec<[Cell; 4]>,
    /// By cell; empty on an open board.
    turning_room: Vec<usize>,
    floor_count: usize,
    fingerprint: OnceLock<u32>,
}

impl Arena {
    /// A board with nothing but the wall round it.
    pub fn open(size: Size) -> Arena {
        let (layout, floor_count) = (Layout { size, ..Layout::default() }, size.area());
        Arena(Arc::new(Tables {
            layout,
            terrain: Vec::new(),
            links: Vec::new(),
            turning_room: Vec::new(),
            floor_count,
            fingerprint: OnceLock::new(),
        }))
    }

    /// Builds an arena. Cells that cannot be reached become walls, so that no food falls there:
    /// those cut off from the first start or, without one, from the largest part of the floor.
    pub fn new(layout: Layout) -> Result<Arena, ArenaError> {
        let terrain = terrain(&layout)?;
        let is_linked = layout.wrap || !layout.portals.is_empty();
        let cells = layout.size.cells().filter(|_| is_linked);
        let links = cells.map(|cell| Heading::ALL.map(|way| link(&layout, &terrain, cell, way)));
        let mut tables = Tables {
            links: links.collect(),
            layout,
            terrain,
            turning_room: Vec::new(),
            floor_count: 0,
            fingerprint: OnceLock::new(),
        };
        tables.check_starts()?;
        tables.keep_one_region();
        tables.check_starts()?;
        if tables.floor_count < LEAST_FLOOR {
            return Err(ArenaError::Cramped);
        }
        if tables.floor_count == tables.layout.size.area() {
            tables.terrain.clear();
        } else {
            tables.turning_room = tables.turning_room();
        }
        Ok(Arena(Arc::new(tables)))
    }

    /// What it was built from, with every [`Terrain::Wall`] among the walls, row by row.
    pub fn layout(&self) -> &Layout {
        &self.0.layout
    }

    /// A number that tells it from other arenas of its size, the same on every platform.
    pub fn fingerprint(&self) -> u32 {
        *self.0.fingerprint.get_or_init(|| {
            let Layout { walls, wrap, portals, starts, .. } = self.layout();
            let mut hasher = crc32fast::Hasher::new_with_initial((*wrap).into());
            for cells in [walls, portals.as_flattened(), &starts.concat()] {
                hasher.update(&(cells.len() as u32).to_le_bytes());
                for cell in cells {
                    hasher.update([cell.x, cell.y].map(u16::to_le_bytes).as_flattened());
                }
            }
            hasher.finalize()
        })
    }

    /// The cells, walls and portals included.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.layout.size
    }

    /// What the cell is. Beyond the edge is wall.
    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.0.terrain(cell)
    }

    /// Every cell of the floor, row by row.
    pub fn floor(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.terrain(cell) == Terrain::Floor)
    }

    /// The number of cells of the floor.
    #[inline]
    pub fn floor_count(&self) -> usize {
        self.0.floor_count
    }

    /// Whether a snake of that length could not come back from the cell: it is in a corridor that
    /// leads to no loop, or behind a gap one cell wide with too little room.
    #[inline]
    pub fn is_trap(&self, cell: Cell, length: usize) -> bool {
        self.0.turning_room.get(self.size().index(cell)).is_some_and(|&room| room < length)
    }

    /// Whether every cell is floor.
    #[inline]
    pub fn is_all_floor(&self) -> bool {
        self.0.terrain.is_empty()
    }

    /// Whether it has no wall inside it, no portal and no joined edge.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.is_all_floor() && self.0.links.is_empty()
    }

    /// The floor cell that a move leads to, or `None` for a wall.
    #[inline]
    pub fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        self.0.neighbour(cell, heading)
    }

    /// The moves that lead to floor, each with its cell.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Heading, Cell)> + Clone {
        Heading::ALL.into_iter().filter_map(move |way| Some((way, self.neighbour(cell, way)?)))
    }

    /// A move from one cell to the other, if there is one. It may cross an edge or a portal.
    #[inline]
    pub fn heading_between(&self, from: Cell, to: Cell) -> Option<Heading> {
        let leads_there = |&heading: &Heading| self.neighbour(from, heading) == Some(to);
        let direct = Heading::between(from, to).filter(leads_there);
        direct.or_else(|| Heading::ALL.into_iter().find(leads_there))
    }

    /// Where a move from a cell of the board lands, which may be a wall or beyond the edge.
    #[inline(always)]
    pub(super) fn ahead(&self, cell: Cell, heading: Heading) -> Cell {
        self.0.ahead(cell, heading)
    }
}

impl Default for Arena {
    fn default() -> Self {
        Self::open(Size::DEFAULT)
    }
}

impl PartialEq for Arena {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.layout() == other.layout()
    }
}

impl Eq for Arena {}

impl Tables {
    #[inline]
    fn terrain(&self, cell: Cell) -> Terrain {
        if !self.layout.size.contains(cell) {
            return Terrain::Wall;
        }
        self.terrain.get(self.layout.size.index(cell)).copied().unwrap_or(Terrain::Floor)
    }

    #[inline(always)]
    fn ahead(&self, cell: Cell, heading: Heading) -> Cell {
        if self.links.is_empty() {
            return cell.toward(heading);
        }
        self.links.get(self.layout.size.index(cell)).map_or(NOWHERE, |ways| ways[heading as usize])
    }

    #[inline]
    fn neighbour(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        Some(self.ahead(cell, heading)).filter(|&next| self.terrain(next) == Terrain::Floor)
    }

    fn check_starts(&self) -> Result<(), ArenaError> {
        let Layout { size, starts, .. } = &self.layout;
        if starts.len() > Player::ALL.len() || starts.iter().any(Vec::is_empty) {
            return Err(ArenaError::StartCount);
        }
        let mut is_taken = vec![false; size.area()];
        for body in starts {
            for (index, &cell) in body.iter().enumerate() {
                let leads_on = |way| self.neighbour(cell, way) == Some(body[index - 1]);
                if self.terrain(cell) != Terrain::Floor
                    || std::mem::replace(&mut is_taken[size.index(cell)], true)
                    || index > 0 && !Heading::ALL.into_iter().any(leads_on)
                {
                    return Err(ArenaError::Start(cell));
                }
            }
        }
        Ok(())
    }

    fn keep_one_region(&mut self) {
        let size = self.layout.size;
        let mut is_seen = vec![false; size.area()];
        let start = self.layout.starts.first().map(|body| body[0]);
        let seeds = start.map_or_else(|| size.cells().collect(), |cell| vec![cell]);
        let regions = seeds.into_iter().map(|seed| self.region(seed, &mut is_seen));
        let kept = regions.max_by_key(Vec::len).unwrap_or_default();
        for terrain in self.terrain.iter_mut().filter(|terrain| **terrain == Terrain::Floor) {
            *terrain = Terrain::Wall;
        }
        for &cell in &kept {
            self.terrain[size.index(cell)] = Terrain::Floor;
        }
        self.floor_count = kept.len();
        self.layout.walls = size.cells().filter(|&at| self.terrain(at) == Terrain::Wall).collect();
    }

    fn turning_room(&self) -> Vec<usize> {
        let size = self.layout.size;
        let cells = size.cells().filter(|&at| self.terrain(at) == Terrain::Floor).collect();
        Floor { size, cells, neighbour: |cell, way| self.neighbour(cell, way) }.turning_room()
    }

    /// The floor that is connected to `seed`, unless it has been seen before.
    fn region(&self, seed: Cell, is_seen: &mut [bool]) -> Vec<Cell> {
        let mut is_new = |cell: &Cell| {
            self.terrain(*cell) == Terrain::Floor
                && !std::mem::replace(&mut is_seen[self.layout.size.index(*cell)], true)
        };
        let mut region = Vec::from_iter(Some(seed).filter(&mut is_new));
        let mut expanded = 0;
        while let Some(&cell) = region.get(expanded) {
            region.extend(
                Heading::ALL.map(|way| self.ahead(cell, way)).into_iter().filter(&mut is_new),
            );
            expanded += 1;
        }
        region
    }
}

fn terrain(layout: &Layout) -> Result<Vec<Terrain>, ArenaError> {
    let size = layout.size;
    let mut cells = layout.walls.iter().chain(layout.portals.as_flattened());
    if let Some(&cell) = cells.find(|&&cell| !size.contains(cell)) {
        return Err(ArenaError::Outside(cell, size));
    }
    let mut terrain = vec![Terrain::Floor; size.area()];
    for &cell in &layout.walls {
        terrain[size.index(cell)] = Terrain::Wall;
    }
    for (end, &cell) in layout.portals.as_flattened().iter().enumerate() {
        if terrain[size.index(cell)] != Terrain::Floor {
            return Err(ArenaError::Portal(cell));
        }
        terrain[size.index(cell)] = Terrain::Portal(end / 2);
    }
    Ok(terrain)
}

/// Follows a move across edges and through portals. No two moves the same way lead to one cell, so
/// a chain of portals ends, at the latest where it began.
fn link(layout: &Layout, terrain: &[Terrain], from: Cell, heading: Heading) -> Cell {
    let size = layout.size;
    if terrain[size.index(from)] != Terrain::Floor {
        return NOWHERE;
    }
    let wrap = |line: u16, side: u16| line.wrapping_add(side) % side;
    let mut cell = from;
    loop {
        cell = cell.toward(heading);
        if layout.wrap {
            cell = Cell { x: wrap(cell.x, size.width()), y: wrap(cell.y, size.height()) };
        }
        if !size.contains(cell) || cell == from {
            return NOWHERE;
        }
        let Terrain::Portal(pair) = terrain[size.index(cell)] else { return cell };
        let [one, other] = layout.portals[pair];
        cell = if cell == one { other } else { one };
    }
}
