//! `pathplay snake path --compare`.

use std::io::Write;
use std::time::Instant;

use super::shown::{Number, why_stopped};
use crate::cli::Ending;
use crate::cli::comparison::{self, Row};
use crate::maze::{PathSearch, Pathfinder, Query, QueryError};

pub(super) fn run(
    finder: &Pathfinder,
    query: Query,
    as_json: bool,
    out: &mut impl Write,
) -> anyhow::Result<Ending> {
    let mut rows = Vec::new();
    for search in PathSearch::ALL {
        // Each search pays for its own memory.
        let (mut finder, began) = (finder.clone(), Instant::now());
        let found = finder.find(Query { search, ..query });
        let seconds = began.elapsed().as_secs_f64();
        let (report, stopped) = match found {
            Ok(report) => (Some(report.clone()), report.is_stopped.then(why_stopped)),
            Err(QueryError::Weighted) => (None, Some("it needs a map with no weights".into())),
            Err(error) => return Err(error.into()),
        };
        let report = report.as_ref();
        rows.push(Row {
            search: search.to_string(),
            cost: report.and_then(|report| report.cost).map(Number),
            moves: report.and_then(|report| report.moves()),
            expanded: report.map(|report| report.expanded),
            largest_frontier: report.map(|report| report.largest_frontier),
            seconds,
            stopped,
        });
    }
    Ok(comparison::print(&rows, as_json, out)?)
}
