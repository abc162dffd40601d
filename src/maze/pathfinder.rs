//! Runs searches on one map.

use std::sync::{Arc, OnceLock};

use super::cell::Cell;
use super::jumps::JumpTable;
use super::map::{Map, Query, QueryError};
use super::method::{Moves, PathSearch};
use super::space::MapSpace;
use super::straight_astar::StraightAstar;
use super::terrain::{Node, Terrain};
use crate::search::{Cost, Event, Limits, Outcome, Searcher};

/// What one search found, and the work that took.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PathReport {
    /// From start to goal inclusive, if it found a path.
    pub path: Option<Vec<Cell>>,
    /// That path's cost.
    pub cost: Option<f64>,
    /// How many times it expanded a cell.
    pub expanded: usize,
    /// The cells that it expanded, in order, if they were asked for.
    pub scanned: Vec<Cell>,
    /// The most cells that it had waiting at once.
    pub largest_frontier: usize,
    /// Whether it gave up at its limit, so that there may still be a path.
    pub is_stopped: bool,
}

impl PathReport {
    pub(super) fn of(outcome: &Outcome<Node>, unit: Cost, scanned: Vec<Cell>) -> Self {
        Self {
            path: outcome
                .route()
                .map(|route| every_cell(route.states.iter().map(|node| node.cell))),
            cost: outcome.route().map(|route| route.cost as f64 / unit as f64),
            expanded: outcome.expanded,
            scanned,
            largest_frontier: outcome.largest_frontier,
            is_stopped: outcome.is_stopped(),
        }
    }

    /// The moves of the path, if it found one.
    pub fn moves(&self) -> Option<usize> {
        self.path.as_ref().map(|path| path.len() - 1)
    }
}

/// Fills in the cells that jumps went over.
pub(super) fn every_cell(stops: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let toward = |from: u16, to: u16| from.wrapping_add_signed(to.cmp(&from) as i16);
    let mut path: Vec<Cell> = Vec::with_capacity(stops.size_hint().0);
    for stop in stops {
        let mut cell = path.last().copied().unwrap_or(stop);
        loop {
            cell = Cell { x: toward(cell.x, stop.x), y: toward(cell.y, stop.y) };
            path.push(cell);
            if cell == stop {
                break;
            }
        }
    }
    path
}

/// A map and its moves, with the tables that are made from them.
#[derive(Debug)]
pub(super) struct Prepared {
    terrain: Terrain,
    moves: Moves,
    jumps: OnceLock<JumpTable>,
}

impl Prepared {
    pub fn space(&self, query: Query) -> Result<MapSpace<'_>, QueryError> {
        let (terrain, [width, height]) = (&self.terrain, self.terrain.size);
        for cell in [query.start, query.goal] {
            if cell.x >= width || cell.y >= height {
                return Err(QueryError::Outside(cell, width, height));
            }
            if !terrain.is_free(terrain.index(cell)) {
                return Err(QueryError::Wall(cell));
            }
        }
        let jumps = match query.search {
            PathSearch::Jps if terrain.has_weights => return Err(QueryError::Weighted),
            PathSearch::Jps => Some(self.jumps.get_or_init(|| JumpTable::new(terrain))),
            _ => None,
        };
        Ok(MapSpace { terrain, moves: self.moves, search: query.search, goal: query.goal, jumps })
    }
}

/// A map made ready for any number of searches. A clone shares its tables, for another thread.
#[derive(Clone, Debug)]
pub struct Pathfinder {
    pub(super) prepared: Arc<Prepared>,
    searcher: Searcher<Node>,
    straight_astar: StraightAstar,
}

impl Pathfinder {
    /// Later changes to the map are not followed.
    pub fn new(map: &Map, moves: Moves) -> Self {
        let prepared = Prepared { terrain: Terrain::new(map), moves, jumps: OnceLock::new() };
        Self {
            prepared: Arc::new(prepared),
            searcher: Searcher::default(),
            straight_astar: StraightAstar::default(),
        }
    }

    /// Whether any cell costs more than 1 to enter.
    pub fn has_weights(&self) -> bool {
        self.prepared.terrain.has_weights
    }

    /// Searches, within [`Limits::DEFAULT`], and keeps no list of the cells scanned.
    pub fn find(&mut self, query: Query) -> Result<PathReport, QueryError> {
        self.run(query, |_| {})
    }

    /// As [`Self::find`], with that list.
    pub fn report(&mut self, query: Query) -> Result<PathReport, QueryError> {
        let mut scanned = Vec::new();
        let report = self.run(query, |cell| scanned.push(cell))?;
        Ok(PathReport { scanned, ..report })
    }

    fn run(
        &mut self,
        query: Query,
        mut on_expand: impl FnMut(Cell),
    ) -> Result<PathReport, QueryError> {
        let space = self.prepared.space(query)?;
        let outcome = if (query.search, space.moves) == (PathSearch::Astar, Moves::Straight) {
            self.straight_astar.run(space.terrain, (query.start, query.goal), on_expand)
        } else {
            let (start, search) = (Node::at(query.start), query.search.textbook());
            self.searcher.run(&space, start, search, Limits::DEFAULT, |event| {
                if let Event::Expand(node, _) = event {
                    on_expand(node.cell);
                }
            })
        };
        Ok(PathReport::of(&outcome, space.unit(), Vec::new()))
    }
}
