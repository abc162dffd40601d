//! One table of every search on the same problem.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use super::Ending;
use super::output::{write_json, write_table};

#[derive(Serialize)]
pub(super) struct Row<N> {
    pub search: String,
    pub cost: Option<N>,
    pub moves: Option<usize>,
    pub expanded: Option<usize>,
    pub largest_frontier: Option<usize>,
    pub seconds: f64,
    /// What kept the search from an answer.
    pub stopped: Option<String>,
}

pub(super) fn print<N: Display + Serialize>(
    rows: &[Row<N>],
    as_json: bool,
    out: &mut impl Write,
) -> io::Result<Ending> {
    if as_json { write_json(out, &rows) } else { print_table(rows, out) }?;
    Ok(if rows.iter().any(|row| row.cost.is_some()) { Ending::Done } else { Ending::NothingFound })
}

fn print_table<N: Display>(rows: &[Row<N>], out: &mut impl Write) -> io::Result<()> {
    let heading = ["search", "cost", "moves", "expanded", "largest frontier", "time"];
    let mut table = vec![heading.map(str::to_owned).to_vec()];
    for row in rows {
        let failure = if row.stopped.is_some() { "stopped" } else { "none" };
        let mut cells =
            vec![row.search.clone(), row.cost.as_ref().map_or(failure.into(), N::to_string)];
        let counts = [row.moves, row.expanded, row.largest_frontier];
        cells.extend(counts.map(|count| count.map_or("-".into(), |count| count.to_string())));
        cells.push(format!("{:.3} ms", row.seconds * 1000.0));
        table.push(cells);
    }
    write_table(out, 1, &table)?;
    for row in rows {
        if let Some(why) = &row.stopped {
            writeln!(out, "{}: {why}", row.search)?;
        }
    }
    Ok(())
}
