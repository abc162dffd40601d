//! `pathplay snake path`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::shown::{Number, Point, why_stopped};
use super::{compare, drawing, scenario};
use crate::cli::Ending;
use crate::cli::output::{Sequence, write_json};
use crate::cli::steps::{Entry, Steps};
use crate::files::{destination, write_whole};
use crate::maze::{Cell, Map, Moves, Node, PathSearch, Pathfinder, Picture, Query, QueryError};
use crate::search::{Limits, Visit};

const EXAMPLES: &str = "\
A text map has one line a row: # wall, . or a space free, 1 to 9 a weight, S start, G goal.
Moving AI's .map and Pacman's .lay are read too.

Examples:
  pathplay snake path --compare
  pathplay snake path maze.txt --search greedy --svg greedy.svg
  pathplay snake path arena.map --from 1,11 --to 40,40 --diagonal --search jps --json
  pathplay snake path arena.map --scenario arena.map.scen";

/// A trace takes about 60 bytes a visit.
const MOST_TRACED_STEPS: usize = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// A map file, or - for standard input [default: the built-in map]
    map: Option<PathBuf>,
    /// dfs, bfs, iddfs, ucs, greedy, astar, bidirectional, jps, astar-sum or longest [default:
    /// astar; jps for a scenario]
    #[arg(long, value_name = "NAME", conflicts_with = "compare")]
    search: Option<PathSearch>,
    /// The start, in place of the map's own; x runs right and y down, from 0
    #[arg(long, value_name = "X,Y")]
    from: Option<Cell>,
    /// The goal, in place of the map's own
    #[arg(long, value_name = "X,Y")]
    to: Option<Cell>,
    /// Allow diagonal moves, which cost √2 times as much and cut no wall's corner
    #[arg(long)]
    diagonal: bool,
    /// Print a table of every search
    #[arg(long, conflicts_with_all = ["svg", "gif", "trace"])]
    compare: bool,
    /// Check every cost in a Moving AI scenario
    #[arg(long, value_name = "FILE", requires = "map")]
    #[arg(conflicts_with_all = ["from", "to", "compare", "svg", "gif", "trace"])]
    scenario: Option<PathBuf>,
    /// First print each step: the cell expanded and the frontier, with g, h and f
    #[arg(long, visible_alias = "frontier")]
    trace: bool,
    /// Draw the search in this file, shaded by the order of expansion
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Animate the search in this file
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<Cells, Steps> {
    path: Option<Cells>,
    scanned: usize,
    cost: Option<f64>,
    largest_frontier: usize,
    order: Cells,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps>,
}

pub(in crate::cli) fn run(args: &Args) -> Result<Ending> {
    check_outputs(args)?;
    let map = match &args.map {
        Some(path) => Map::load(path).with_context(|| format!("cannot use {}", path.display()))?,
        None => Map::default(),
    };
    let out = &mut BufWriter::new(io::stdout().lock());
    let ending = match &args.scenario {
        Some(path) => {
            let has_weights = map.cells().any(|cell| map.weight(cell) > 1);
            let quickest = if has_weights { PathSearch::Astar } else { PathSearch::Jps };
            scenario::run(&map, path, args.search.unwrap_or(quickest), args.json, out)?
        }
        None => search(args, &map, out)?,
    };
    out.flush()?;
    Ok(ending)
}

fn check_outputs(args: &Args) -> Result<()> {
    let [map, svg, gif] =
        [&args.map, &args.svg, &args.gif].map(|path| path.as_deref().map(destination));
    ensure!(svg.is_none() || svg != gif, "--svg and --gif name the same file");
    ensure!(map.is_none() || map != svg && map != gif, "the picture would replace the map itself");
    Ok(())
}

fn search(args: &Args, map: &Map, out: &mut impl Write) -> Result<Ending> {
    let end = |given: Option<Cell>, marked: Option<Cell>, missing: QueryError, flag: &str| {
        given.or(marked).with_context(|| format!("{missing}; give {flag} X,Y"))
    };
    let query = Query {
        start: end(args.from, map.start(), QueryError::NoStart, "--from")?,
        goal: end(args.to, map.goal(), QueryError::NoGoal, "--to")?,
        search: args.search.unwrap_or_default(),
    };
    let mut finder =
        Pathfinder::new(map, if args.diagonal { Moves::Diagonal } else { Moves::Straight });
    if args.compare {
        return compare::run(&finder, query, args.json, out);
    }
    let report = &finder.report(query)?;
    let is_traceable = !args.trace || report.expanded <= MOST_TRACED_STEPS;
    ensure!(
        is_traceable,
        "{} steps are over the limit of {} for --trace",
        report.expanded,
        MOST_TRACED_STEPS
    );
    let record = args.trace.then(|| finder.record(query, Limits::DEFAULT)).transpose()?;
    let steps = record.as_ref().map(|record| {
        Steps::new(record.trace(), |visit: &Visit<Node>| {
            Entry::new(visit, Point(visit.state.cell), |cost| Number(record.cost(cost)))
        })
    });
    let steps = steps.transpose()?;

    let picture = Picture { map, query, report };
    write_pictures(args, &picture)?;
    ensure!(!report.is_stopped, "{} has no answer: {}", query.search, why_stopped());
    if args.json {
        let json = Json {
            path: report.path.as_deref().map(points),
            scanned: report.expanded,
            cost: report.cost,
            largest_frontier: report.largest_frontier,
            order: points(&report.scanned),
            steps: steps.as_ref().map(Steps::as_json),
        };
        write_json(out, &json)?;
    } else {
        steps.map(|steps| steps.print(out)).transpose()?;
        drawing::print(&picture, out)?;
    }
    Ok(if report.path.is_some() { Ending::Done } else { Ending::NothingFound })
}

fn points(cells: &[Cell]) -> impl Serialize {
    Sequence(cells.iter().copied().map(Point))
}

fn write_pictures(args: &Args, picture: &Picture) -> Result<()> {
    let write = |path: &Path, bytes: &[u8]| {
        write_whole(path, bytes).with_context(|| format!("cannot write {}", path.display()))
    };
    if let Some(path) = &args.svg {
        write(path, picture.svg().as_bytes())?;
    }
    if let Some(path) = &args.gif {
        let mut gif = Vec::new();
        picture.write_gif(&mut gif)?;
        write(path, &gif)?;
    }
    Ok(())
}
