//! JSON that streams, and tables.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

/// A JSON array written straight from an iterator, since a copy could be millions of items.
pub(super) struct Sequence<I>(pub(super) I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Sequence<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// Writes `value` as one line of JSON.
pub(super) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes rows in columns. The first `words` columns are set to the left, and the rest to the right.
pub(super) fn write_table(
    out: &mut impl Write,
    words: usize,
    rows: &[Vec<String>],
) -> io::Result<()> {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in rows {
        let cells = row.iter().enumerate().map(|(column, cell)| match width(column) {
            width if column < words => format!("{cell:<width$}"),
            width => format!("{cell:>width$}"),
        });
        writeln!(out, "{}", Vec::from_iter(cells).join("  ").trim_end())?;
    }
    Ok(())
}
