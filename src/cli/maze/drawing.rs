//! A search drawn on its map, as text.

use std::io::{self, IsTerminal, Write};

use crossterm::style::{Color, Stylize};

use super::shown::{Number, why_stopped};
use crate::maze::{Cell, Picture};

const SCANNED: u8 = b'o';
const PATH: u8 = b'*';

pub(super) fn print(
    Picture { map, query, report }: &Picture,
    out: &mut impl Write,
) -> io::Result<()> {
    // The map's own markers give way to --from and --to.
    let mut symbols = map.ground_symbols();
    let mut mark = |cells: &[Cell], symbol| {
        for index in cells.iter().filter_map(|&cell| map.index(cell)) {
            symbols[index] = symbol;
        }
    };
    mark(&report.scanned, SCANNED);
    mark(report.path.as_deref().unwrap_or_default(), PATH);
    mark(&[query.start], b'S');
    mark(&[query.goal], b'G');

    let has_colour = io::stdout().is_terminal();
    for row in symbols.chunks(map.width().into()) {
        if has_colour { print_in_colour(row, out) } else { out.write_all(row) }?;
        writeln!(out)?;
    }

    let [scanned, path] = [SCANNED, PATH].map(char::from);
    let result = match report.moves().zip(report.cost) {
        Some((moves, cost)) if cost == moves as f64 => format!("path length {moves} ({path})"),
        Some((moves, cost)) => format!("path length {moves} ({path}), cost {}", Number(cost)),
        None if report.is_stopped => why_stopped(),
        None => "no path, the goal is walled off".into(),
    };
    writeln!(out, "{}: {result}; cells scanned {} ({scanned})", query.search, report.expanded)
}

fn print_in_colour(row: &[u8], out: &mut impl Write) -> io::Result<()> {
    row.chunk_by(u8::eq).try_for_each(|run| {
        let text = String::from_utf8_lossy(run);
        match run[0] {
            SCANNED => write!(out, "{}", text.with(Color::DarkGreen)),
            PATH | b'S' | b'G' => write!(out, "{}", text.with(Color::Red).bold()),
            _ => out.write_all(run),
        }
    })
}
