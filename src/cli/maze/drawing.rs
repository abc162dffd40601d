//! A search drawn on its map, as text.

use std::io::{self, IsTerminal, Write};

use crossterm::style::{Color, Stylize};

use super::shown::{Number, why_stopped};
use crate::maze::{Cell, Picture};

const SCANNED: char = 'o';
const PATH: char = '*';

pub(super) fn print(
    Picture { map, query, report }: &Picture,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut symbols: Vec<char> = map.cells().map(|cell| map.symbol(cell)).collect();
    let mut mark = |cells: &[Cell], symbol| {
        for index in cells.iter().filter_map(|&cell| map.index(cell)) {
            symbols[index] = symbol;
        }
    };
    // The map's own markers give way to --from and --to.
    mark(&Vec::from_iter(map.start().into_iter().chain(map.goal())), '.');
    mark(&report.scanned, SCANNED);
    mark(report.path.as_deref().unwrap_or_default(), PATH);
    mark(&[query.start], 'S');
    mark(&[query.goal], 'G');

    let has_colour = io::stdout().is_terminal();
    for row in symbols.chunks(map.width().into()) {
        for run in row.chunk_by(char::eq) {
            let text = String::from_iter(run);
            match run[0] {
                SCANNED if has_colour => write!(out, "{}", text.with(Color::DarkGreen)),
                PATH | 'S' | 'G' if has_colour => write!(out, "{}", text.with(Color::Red).bold()),
                _ => out.write_all(text.as_bytes()),
            }?;
        }
        writeln!(out)?;
    }

    let result = match report.moves().zip(report.cost) {
        Some((moves, cost)) if cost == moves as f64 => format!("path length {moves} ({PATH})"),
        Some((moves, cost)) => format!("path length {moves} ({PATH}), cost {}", Number(cost)),
        None if report.is_stopped => why_stopped(),
        None => "no path, the goal is walled off".into(),
    };
    writeln!(out, "{}: {result}; cells scanned {} ({SCANNED})", query.search, report.expanded)
}
