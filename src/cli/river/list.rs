//! `pathplay river list`.

use std::io::Write;

use serde::Serialize;

use crate::cli::Ending;
use crate::cli::output::{write_json, write_table};
use crate::river::text::suggestion;
use crate::river::{Graph, Level};
use crate::search::Cost;

const EXAMPLES: &str = "\
Examples:
  pathplay river list
  pathplay river list --json
  pathplay river list wolf-goat-cabbage > my-puzzle.toml

The odds are one in how many games of careful random play find a cheapest route.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Print this puzzle's file, to start your own from
    #[arg(conflicts_with = "json")]
    name: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    name: &'static str,
    title: &'static str,
    chapter: &'static str,
    cost: Cost,
    unit: &'static str,
    states: usize,
    odds: f64,
}

pub(super) fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Ending> {
    if let Some(name) = &args.name {
        let help = || suggestion(name, Level::all().iter().map(|level| level.name));
        let level = Level::named(name)
            .ok_or_else(|| anyhow::anyhow!("{name:?} is not a built-in puzzle{}", help()))?;
        write!(out, "{}", level.file)?;
        return Ok(Ending::Done);
    }
    let rows = Vec::from_iter(Level::all().iter().map(row));
    if args.json {
        write_json(out, &rows)?;
        return Ok(Ending::Done);
    }
    let heading = ["name", "title", "chapter", "least cost", "states", "odds"];
    let mut table = vec![heading.map(str::to_owned).to_vec()];
    for Row { name, title, chapter, cost, unit, states, odds } in rows {
        let numbers = [format!("{cost} {unit:9}"), states.to_string(), format!("{odds:.0}")];
        table.push([[name, title, chapter].map(str::to_owned), numbers].concat());
    }
    write_table(out, 3, &table)?;
    Ok(Ending::Done)
}

fn row(level: &'static Level) -> Row {
    let puzzle = &level.puzzle;
    let graph = Graph::new(puzzle, puzzle.start()).expect("a level is small");
    Row {
        name: level.name,
        title: &puzzle.description().title,
        chapter: level.chapter.name(),
        cost: graph.cost_left(0).expect("a level has a solution"),
        unit: if puzzle.is_timed() { "minutes" } else { "crossings" },
        states: graph.states().len(),
        odds: graph.odds_against_par(),
    }
}
