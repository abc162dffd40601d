//! A search of a map, kept so that any step of it can be shown and asked about.

use std::sync::Arc;

use super::cell::Cell;
use super::map::{Query, QueryError};
use super::method::PathSearch;
use super::pathfinder::{PathReport, Pathfinder, Prepared, every_cell};
use super::space::MapSpace;
use super::terrain::Node;
use crate::search::{Cost, Judgement, Limits, Mark, Mistake, Space, Trace, Visit};

/// A [`Trace`] of a map's cells, with its costs in plain numbers.
#[derive(Clone, Debug)]
pub struct SearchRecord {
    prepared: Arc<Prepared>,
    query: Query,
    trace: Trace<Node>,
    report: PathReport,
}

impl Pathfinder {
    /// Searches, and keeps every step.
    pub fn record(&self, query: Query, limits: Limits) -> Result<SearchRecord, QueryError> {
        let space = self.prepared.space(query)?;
        let trace = Trace::record(&space, Node::at(query.start), query.search.textbook(), limits);
        let report = report_of(&trace, &space);
        Ok(SearchRecord { prepared: Arc::clone(&self.prepared), query, trace, report })
    }
}

fn report_of(trace: &Trace<Node>, space: &MapSpace) -> PathReport {
    let scanned = trace.expansions().map(|visit| visit.state.cell).collect();
    PathReport::of(trace.outcome(), space.unit(), scanned)
}

impl SearchRecord {
    /// What was asked.
    pub fn query(&self) -> Query {
        self.query
    }

    /// Every step.
    pub fn trace(&self) -> &Trace<Node> {
        &self.trace
    }

    /// What was found.
    pub fn report(&self) -> &PathReport {
        &self.report
    }

    /// One of the trace's costs, where a straight move onto a plain cell is 1.
    pub fn cost(&self, cost: Cost) -> f64 {
        cost as f64 / self.space().unit() as f64
    }

    /// The estimate from a cell to the goal, whether or not this search reads it.
    pub fn estimate(&self, cell: Cell) -> Cost {
        self.space().estimate(Node::at(cell))
    }

    /// Every cell known at a step. A jump's end is no dead end, though no other jump leaves it.
    pub fn marks(&self, step: usize) -> impl DoubleEndedIterator<Item = (&Visit<Node>, Mark)> {
        self.trace.marks(step).map(|(visit, mark)| match (self.query.search, mark) {
            (PathSearch::Jps, Mark::DeadEnd) => (visit, Mark::Visited),
            _ => (visit, mark),
        })
    }

    /// What the search knows of a cell at a step.
    pub fn visit(&self, step: usize, cell: Cell) -> Option<&Visit<Node>> {
        self.trace.marks(step).map(|(visit, _)| visit).find(|visit| visit.state.cell == cell)
    }

    /// Every cell from a visit's to the end that it was reached from.
    pub fn way_back(&self, visit: &Visit<Node>) -> Vec<Cell> {
        every_cell(self.trace.way_back(visit).map(|visit| visit.state.cell))
    }

    /// Judges the guess that the search, standing at `step`, expands this cell next.
    pub fn judge(&self, step: usize, cell: Cell) -> Judgement {
        let judgement = self.trace.judge(&self.space(), step, Node::at(cell));
        let goal = self.query.goal;
        let is_nearer = |next: &Visit<Node>| cell.distance(goal) < next.state.cell.distance(goal);
        if judgement == Judgement::Tied
            && self.query.search == PathSearch::Longest
            && self.trace.expanded_at(step + 1).is_some_and(is_nearer)
        {
            return Judgement::Wrong(Mistake::NotFarthest);
        }
        judgement
    }

    /// The same search up to `step`, which then expands this cell if it is among the tied.
    pub fn breaking_tie(&self, limits: Limits, step: usize, cell: Cell) -> Self {
        let trace = self.trace.breaking_tie(&self.space(), limits, step, Node::at(cell));
        let report = report_of(&trace, &self.space());
        Self { prepared: Arc::clone(&self.prepared), query: self.query, trace, report }
    }

    fn space(&self) -> MapSpace<'_> {
        self.prepared.space(self.query).expect("the search was made")
    }
}
