//! `pathplay snake path MAP --scenario FILE`.

use std::io::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;

use super::shown::{Number, Point, why_stopped};
use crate::cli::Ending;
use crate::cli::output::write_json;
use crate::maze::{Map, Moves, PathSearch, Pathfinder, Problem, Query, Scenario};

/// The text lists this many wrong answers; the JSON lists them all.
const WRONG_SHOWN: usize = 10;

#[derive(serde::Serialize)]
struct Results {
    search: String,
    problems: usize,
    right: usize,
    wrong: Vec<Wrong>,
    seconds: f64,
}

#[derive(serde::Serialize)]
struct Wrong {
    line: usize,
    from: Point,
    to: Point,
    expected: Number,
    cost: Option<Number>,
}

pub(super) fn run(
    map: &Map,
    path: &Path,
    search: PathSearch,
    as_json: bool,
    out: &mut impl Write,
) -> Result<Ending> {
    let cannot_use = || format!("cannot use {}", path.display());
    let Scenario(problems) = Scenario::load(path).with_context(cannot_use)?;
    ensure!(!problems.is_empty(), "{}: it holds no problems", cannot_use());
    let (finder, began) = (Pathfinder::new(map, Moves::Diagonal), Instant::now());
    let bar = ProgressBar::new(problems.len() as u64).with_finish(ProgressFinish::AndClear);
    let checked = problems.par_iter().map_with(finder, |finder, problem| {
        bar.inc(1);
        check(map, finder, problem, search).with_context(|| format!("line {}", problem.line))
    });
    // Gathered in order first, so that the error shown is the file's first on every run.
    let checked: Vec<Result<_>> = checked.collect();
    let checked: Vec<_> = checked.into_iter().collect::<Result<_>>().with_context(cannot_use)?;
    drop(bar);

    let wrong = Vec::from_iter(checked.into_iter().flatten());
    let results = Results {
        search: search.to_string(),
        problems: problems.len(),
        right: problems.len() - wrong.len(),
        wrong,
        seconds: began.elapsed().as_secs_f64(),
    };
    if as_json { write_json(out, &results) } else { print(&results, out) }?;
    Ok(if results.wrong.is_empty() { Ending::Done } else { Ending::NothingFound })
}

fn check(
    map: &Map,
    finder: &mut Pathfinder,
    problem: &Problem,
    search: PathSearch,
) -> Result<Option<Wrong>> {
    let Problem { line, map_size: [width, height], start, goal, cost: expected } = *problem;
    ensure!(
        [width, height] == [map.width(), map.height()],
        "it is for a {width}x{height} map, and this one is {}x{}",
        map.width(),
        map.height()
    );
    let report = finder.find(Query { start, goal, search })?;
    ensure!(!report.is_stopped, "{search} has no answer: {}", why_stopped());
    let is_right = report.cost.is_some_and(|cost| problem.accepts(cost));
    let (from, to, cost) = (Point(start), Point(goal), report.cost.map(Number));
    Ok((!is_right).then_some(Wrong { line, from, to, expected: Number(expected), cost }))
}

fn print(results: &Results, out: &mut impl Write) -> std::io::Result<()> {
    for Wrong { line, from, to, expected, cost } in results.wrong.iter().take(WRONG_SHOWN) {
        let found = cost.map_or("no path".to_owned(), |cost| cost.to_string());
        writeln!(out, "line {line}: from {from} to {to} the file says {expected}, found {found}")?;
    }
    if results.wrong.len() > WRONG_SHOWN {
        writeln!(out, "and {} more (--json lists all)", results.wrong.len() - WRONG_SHOWN)?;
    }
    let Results { search, problems, right, seconds, .. } = results;
    writeln!(out, "{search}: {right} of {problems} costs are right, in {seconds:.3} s")
}
