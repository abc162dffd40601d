//! `pathplay snake path`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Context;
use crossterm::style::{Color, Stylize};

use crate::cli::Ending;
use crate::snake::{Cell, Map, PathReport, PathSearch};

const EXAMPLES: &str = "\
A map has one line a row: # wall, . free, S start, G goal.

Examples:
  pathplay snake path
  pathplay snake path --search longest
  pathplay snake path maze.txt --search astar-sum --json";

const SCANNED: char = 'o';
const PATH: char = '*';

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// A map file [default: the built-in map]
    map: Option<PathBuf>,
    /// bfs, astar, astar-sum or longest
    #[arg(long, value_name = "NAME", default_value_t)]
    search: PathSearch,
    /// Print the path and the number of scanned cells as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    path: Option<Vec<[u16; 2]>>,
    scanned: usize,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Ending> {
    let map = match &args.map {
        Some(path) => Map::load(path).with_context(|| format!("cannot use {}", path.display()))?,
        None => Map::default(),
    };
    let report = map.search(args.search);
    let scanned = report.scanned.len();
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        let path = report.path.as_ref().map(|path| path.iter().map(|at| [at.x, at.y]).collect());
        writeln!(out, "{}", serde_json::to_string(&Json { path, scanned })?)?;
    } else {
        draw(&mut out, &map, &report)?;
        let result = match &report.path {
            Some(path) => format!("path length {} ({PATH})", path.len() - 1),
            None => "no path, the goal is walled off".into(),
        };
        writeln!(out, "{}: {result}; cells scanned {scanned} ({SCANNED})", args.search)?;
    }
    out.flush()?;
    Ok(if report.path.is_some() { Ending::Done } else { Ending::NothingFound })
}

fn draw(out: &mut impl Write, map: &Map, report: &PathReport) -> io::Result<()> {
    let width = usize::from(map.width());
    let mut symbols: Vec<char> = map.cells().map(|cell| map.symbol(cell)).collect();
    let mut mark = |cells: &[Cell], symbol| {
        for cell in cells.iter().filter(|&&cell| cell != map.start() && cell != map.goal()) {
            symbols[usize::from(cell.y) * width + usize::from(cell.x)] = symbol;
        }
    };
    mark(&report.scanned, SCANNED);
    mark(report.path.as_deref().unwrap_or_default(), PATH);

    let has_colour = io::stdout().is_terminal();
    for row in symbols.chunks(width) {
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
    Ok(())
}
