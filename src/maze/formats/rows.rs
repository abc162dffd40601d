//! Splits a drawn map into rows, where a space may be a cell or only a margin.

use super::MapError;
use crate::maze::Map;
use crate::text;

/// A line's number, and its cells.
pub(super) type Row<'a> = (usize, &'a str);

/// A map drawn without spaces has rows of one length, and any space around them is a margin. In
/// any other a space is a free cell, and a row may be short because an editor trimmed it.
pub(super) fn split(source: &str) -> Result<Vec<Row<'_>>, MapError> {
    let trimmed = within_limits(text::lines(source))?;
    let length = |row: &Row| row.1.chars().count();
    if !trimmed.iter().any(|row| row.1.contains(' ')) {
        let width = length(&trimmed[0]);
        match trimmed.iter().find(|row| length(row) != width) {
            None => return Ok(trimmed),
            Some(row) if source.contains('.') => {
                let problem =
                    format!("this row has {} cells, but the first has {width}", length(row));
                return Err(MapError::at(row.0, problem));
            }
            Some(_) => {}
        }
    }
    let drawn = trimmed[0].0..=trimmed[trimmed.len() - 1].0;
    let lines = text::raw_lines(source).filter(|(number, _)| drawn.contains(number));
    let width = lines.clone().map(|(_, line)| line.trim_end().chars().count()).max().unwrap_or(0);
    // A line of spaces right across the map is a row of free cells, and a shorter one is blank.
    let rows = lines.filter(|(_, line)| !line.trim().is_empty() || line.len() >= width);
    within_limits(rows.map(|(number, line)| (number, line.trim_end())))
}

pub(super) fn within_limits<'a>(
    rows: impl Iterator<Item = Row<'a>>,
) -> Result<Vec<Row<'a>>, MapError> {
    let most = usize::from(Map::MAX_SIDE);
    let check = |(index, row): (usize, Row<'a>)| {
        if index < most && row.1.chars().nth(most).is_none() {
            return Ok(row);
        }
        Err(MapError::at(row.0, format!("a map is at most {most} by {most} cells")))
    };
    rows.enumerate().map(check).collect()
}
