//! The marks of one search at one step. Each kind has its own size as well as its own colour.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::model::{Lab, Lane};
use crate::game::art::{MeshBuilder, palette};
use crate::game::board::{Marks, WALL_HEIGHT};
use crate::maze::{Cell, SearchRecord};
use crate::search::{Direction, Mark, Search};

/// Above the ground.
const FIRST_LAYER: usize = 2;

/// The cells reached, and the path once it is found.
pub(super) fn search(lab: &Lab, lane: &Lane) -> MeshBuilder {
    let mut marks = Marks::on(lab.size()).above(FIRST_LAYER);
    let Ok(record) = &lane.record else { return marks.builder };
    let (step, steps) = (lab.step(), record.trace().steps());
    // Over the ground, a small square leaves its colour on show.
    let half_width =
        |cell: Cell, usual: f32| if lab.map().weight(cell) > 1 { usual - 0.12 } else { usual };
    for (visit, mark) in record.marks(step) {
        let [early, late] = if visit.direction == Direction::Forward {
            palette::FROM_START
        } else {
            palette::FROM_GOAL
        };
        let lateness = visit.expanded_at().unwrap_or(0) as f32 / steps as f32;
        let (usual, colour) = match mark {
            Mark::Frontier => (0.46, palette::WAITING),
            Mark::Visited | Mark::Route => (0.36, early.mix(&late, lateness)),
            Mark::BackedOut | Mark::DeadEnd => (0.26, palette::GIVEN_UP),
        };
        let cell = visit.state.cell;
        // In the quiz a waiting cell has a figure to hold.
        let is_whole = mark == Mark::Frontier && lab.quiz.is_some();
        marks.stripe(cell, cell, if is_whole { usual } else { half_width(cell, usual) }, colour);
    }
    if let Some(path) = record.report().path.as_ref().filter(|_| step >= steps) {
        marks.line(path.iter().copied(), line_width(lab, 0.16), palette::ROUTE);
        // The snake leaves its start to follow the path.
        marks.ring(record.query().start, 0.0, palette::ROUTE);
    }
    if lab.has_room_for_figures() {
        write_figures(&mut marks, lab, record);
    }
    marks.builder
}

/// The weights of ground that the search has not reached; in the quiz, what it ranks each
/// waiting cell by.
fn write_figures(marks: &mut Marks, lab: &Lab, record: &SearchRecord) {
    marks.next_layer();
    if lab.quiz.is_none() {
        let map = lab.map();
        let reached = record.marks(lab.step()).map(|(visit, _)| visit.state.cell);
        let covered: HashSet<Cell> = reached.chain(map.start()).chain(map.goal()).collect();
        for cell in map.cells().filter(|&cell| map.weight(cell) > 1 && !covered.contains(&cell)) {
            marks.figure(cell, map.weight(cell).into(), 0.5, palette::INK);
        }
        return;
    }
    let search = record.trace().search();
    for visit in record.trace().frontier(lab.step()) {
        let priority = if search == Search::Bfs || search.is_depth_first() {
            visit.depth() as f64
        } else {
            record.cost(record.trace().priority(visit))
        };
        // A rounded figure would hide who is ahead; pointing gives it in full.
        if priority.fract() == 0.0 {
            marks.figure(visit.state.cell, priority as u32, 0.54, palette::INK);
        }
    }
}

/// A ring on the pointed cell, and the way back from it.
pub(super) fn pointer(lab: &Lab, lane: &Lane) -> MeshBuilder {
    let mut marks = Marks::on(lab.size()).above(FIRST_LAYER + 3);
    let Some((_, cell)) = lab.pointed else { return marks.builder };
    // In the quiz the line would hide the figures.
    if lab.quiz.is_none()
        && let Ok(record) = &lane.record
        && let Some(visit) = record.visit(lab.step(), cell)
    {
        marks.line(record.way_back(visit), line_width(lab, 0.08), palette::WAY_OUT);
    }
    let height = if lab.map().is_wall(cell) { WALL_HEIGHT } else { 0.0 };
    marks.ring(cell, height, palette::FOCUS);
    marks.builder
}

/// On a large map a line outgrows its cell, or nobody could follow it.
fn line_width(lab: &Lab, usual: f32) -> f32 {
    usual * ((lab.size().area() * lab.lanes.len()) as f32 / 6000.0).sqrt().max(1.0)
}
