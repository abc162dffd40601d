//! The lab's model: the map, the searches that have been run on it, and how far they are shown.

use bevy::prelude::*;

use super::editor::{Brush, Editor};
use crate::maze::{Cell, Map, MazeKind, Moves, PathSearch, Pathfinder, QueryError, SearchRecord};
use crate::search::{Judgement, Limits, Mark};
use crate::snake::{Size, SizeError};

const MOST_CELLS_WITH_FIGURES: usize = 1500;

/// Iterative deepening stops here, so that an edit is answered within a frame or two.
pub(super) const LIMITS: Limits = Limits { expansions: 150_000, ..Limits::DEFAULT };

/// Why a map cannot be shown.
#[derive(Debug, thiserror::Error)]
pub enum LabError {
    #[error("{0}; `pathplay snake path` takes larger maps")]
    Size(#[from] SizeError),
    #[error("it has no room for a start and a goal")]
    NoRoom,
}

/// One search's copy of the board.
pub struct Lane {
    pub search: PathSearch,
    pub record: Result<SearchRecord, QueryError>,
    /// Whether the search gives up on any cell before it ends.
    pub(super) has_dead_ends: bool,
    /// Whether a quiz has sent it another way than it would have gone by itself.
    pub has_broken_tie: bool,
}

impl Lane {
    fn new(search: PathSearch, record: Result<SearchRecord, QueryError>) -> Self {
        let has_dead_ends = record.as_ref().is_ok_and(|record| {
            let mut marks = record.marks(record.trace().steps());
            marks.any(|(_, mark)| matches!(mark, Mark::BackedOut | Mark::DeadEnd))
        });
        Self { search, record, has_dead_ends, has_broken_tie: false }
    }
}

/// The student picks each cell that the search expands.
#[derive(Default)]
pub struct Quiz {
    pub last: Option<Judgement>,
    pub right: usize,
    pub guesses: usize,
}

/// What a new maze is to be like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MazeRecipe {
    pub kind: MazeKind,
    pub size: [u16; 2],
}

impl Default for MazeRecipe {
    fn default() -> Self {
        Self { kind: MazeKind::Backtracker, size: [41, 21] }
    }
}

#[derive(Resource)]
pub struct Lab {
    pub editor: Editor,
    pub(super) original: Map,
    pub moves: Moves,
    pub brush: Brush,
    /// The maze that was last asked for.
    pub(super) recipe: Option<MazeRecipe>,
    /// The search that is shown alone, and those that race.
    pub(super) chosen: PathSearch,
    pub(super) racers: Vec<PathSearch>,
    pub(super) is_racing: bool,
    pub lanes: Vec<Lane>,
    /// Whether the map that they searched has grass, mud or water.
    pub(super) has_weights: bool,
    /// Counts the times that the lanes have been searched afresh.
    pub(super) version: u64,
    /// How many expansions of each search are on show.
    pub(super) playhead: f64,
    pub(super) is_playing: bool,
    pub quiz: Option<Quiz>,
    /// The lane and cell under the pointer or the keys' cursor.
    pub pointed: Option<(usize, Cell)>,
    pub(super) is_pointed_by_keys: bool,
}

impl Default for Lab {
    fn default() -> Self {
        Self::new(Map::default()).expect("the default map fits")
    }
}

impl Lab {
    /// Whether numbers on the cells would be large enough to read.
    pub(super) fn has_room_for_figures(&self) -> bool {
        self.size().area() * self.lanes.len() <= MOST_CELLS_WITH_FIGURES
    }

    pub fn new(map: Map) -> Result<Self, LabError> {
        let map = Self::prepare(map)?;
        let mut lab = Self {
            editor: Editor::new(map.clone()),
            original: map,
            moves: Moves::Straight,
            brush: Brush::WALL,
            recipe: None,
            chosen: PathSearch::Astar,
            racers: vec![PathSearch::Bfs, PathSearch::Ucs, PathSearch::Greedy, PathSearch::Astar],
            is_racing: false,
            lanes: Vec::new(),
            has_weights: false,
            version: 0,
            playhead: 0.0,
            is_playing: true,
            quiz: None,
            pointed: None,
            is_pointed_by_keys: false,
        };
        lab.search();
        Ok(lab)
    }

    /// The map with both markers, if the lab can show it.
    pub(super) fn prepare(mut map: Map) -> Result<Map, LabError> {
        Size::new(map.width(), map.height())?;
        map.place_missing_markers();
        map.query(PathSearch::Astar).map_err(|_| LabError::NoRoom)?;
        Ok(map)
    }

    pub fn map(&self) -> &Map {
        self.editor.map()
    }

    pub fn size(&self) -> Size {
        Size::new(self.map().width(), self.map().height()).expect("the map was checked")
    }

    pub(super) fn searches(&self) -> &[PathSearch] {
        if self.is_racing { &self.racers } else { std::slice::from_ref(&self.chosen) }
    }

    /// Runs every search again.
    pub(super) fn search(&mut self) {
        let finder = Pathfinder::new(self.map(), self.moves);
        let run = |&search| {
            let record = self.map().query(search).and_then(|query| finder.record(query, LIMITS));
            Lane::new(search, record)
        };
        self.lanes = self.searches().iter().map(run).collect();
        self.has_weights = finder.has_weights();
        self.version += 1;
        let (lanes, size) = (self.lanes.len(), self.size());
        self.pointed.take_if(|(lane, cell)| *lane >= lanes || !size.contains(*cell));
    }

    /// Has the quiz's search go on from the student's pick among equals.
    pub(super) fn break_tie(&mut self, cell: Cell) {
        let (step, lane) = (self.step(), &self.lanes[0]);
        let Ok(record) = &lane.record else { return };
        let lane = Lane::new(lane.search, Ok(record.breaking_tie(LIMITS, step, cell)));
        self.lanes[0] = Lane { has_broken_tie: true, ..lane };
        self.version += 1;
    }

    /// The expansions on show.
    pub fn step(&self) -> usize {
        (self.playhead as usize).min(self.steps())
    }

    /// The expansions of the slowest search.
    pub fn steps(&self) -> usize {
        let records = self.lanes.iter().filter_map(|lane| lane.record.as_ref().ok());
        records.map(|record| record.trace().steps()).max().unwrap_or(0)
    }

    pub fn is_finished(&self) -> bool {
        self.step() == self.steps()
    }

    /// Once all have finished, the lanes with the cheapest path that were the first to find one.
    pub fn winners(&self) -> Vec<(usize, &SearchRecord)> {
        let lanes = self.lanes.iter().enumerate().filter(|_| self.is_finished());
        let records = lanes.filter_map(|(index, lane)| Some((index, lane.record.as_ref().ok()?)));
        // The bits of floats that are not negative sort as the floats do.
        let rank = |record: &SearchRecord| {
            Some((record.report().cost?.to_bits(), record.report().expanded))
        };
        let best = records.clone().filter_map(|(_, record)| rank(record)).min();
        records.filter(|(_, record)| best.is_some() && rank(record) == best).collect()
    }
}

pub(super) fn lab(world: &World) -> &Lab {
    world.resource()
}
