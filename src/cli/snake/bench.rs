//! `pathplay snake bench`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::interrupt::{STOP, is_interrupted};
use super::outputs::{cannot_write, require_writable};
use super::{BoardArgs, PilotArgs, repeat, report};
use crate::files::write_whole;
use crate::snake::{Driver, PilotSpec, Start, Summary, Trial, TrialError, plot};

const EXAMPLES: &str = "\
Examples:
  pathplay snake bench --size 10 --games 1000
  pathplay snake bench --size 10 --pilot ace --pilot five-step --pilot cycle --plot growth.svg
  pathplay snake bench --size 8 --pilot 'exec:python3 bot.py' --json";

/// The table lists this many lost seeds for a pilot; the JSON lists them all.
const SEEDS_SHOWN: usize = 20;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// ace, five-step, cycle or exec:COMMAND; repeat it to compare on the same games
    #[arg(long, value_name = "NAME", default_values_t = [PilotSpec::default()])]
    pilot: Vec<PilotSpec>,
    /// Games for each pilot, with seeds that count up from --seed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=10_000_000))]
    games: u64,
    /// Games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=256))]
    threads: Option<u64>,
    /// Draw length against moves in this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    pilots: PilotArgs,
}

#[derive(serde::Serialize)]
struct Row<'a> {
    pilot: &'a str,
    #[serde(flatten)]
    summary: &'a Summary,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    args.plot.as_deref().map(require_writable).transpose()?;
    let trial = Trial {
        size: args.board.size.unwrap_or_default(),
        start: args.board.start.unwrap_or(Start::Random),
        seed: args.board.seed.unwrap_or(0),
        games: args.games,
    };
    let mut results = Vec::new();
    let measured = measure(args, &trial, &mut results);
    if results.is_empty() {
        return measured;
    }
    // Whatever was measured goes to every output that will take it.
    let plotted = args.plot.as_ref().map_or(Ok(()), |path| {
        write_whole(path, plot(&trial, &results).as_bytes()).with_context(|| cannot_write(path))
    });
    let printed = print(args, &trial, &results);
    report::both(report::both(measured, plotted), printed)
}

fn print(args: &Args, trial: &Trial, results: &[(String, Summary)]) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    if args.json {
        let rows: Vec<_> = results.iter().map(|(pilot, summary)| Row { pilot, summary }).collect();
        writeln!(out, "{}", serde_json::to_string(&rows)?)?;
    } else {
        print_table(&mut out, trial, results)?;
        print_losses(&mut out, args, trial, results)?;
    }
    Ok(())
}

/// Adds a row for each pilot. One that is cut short has a row for the games that it finished.
fn measure(args: &Args, trial: &Trial, rows: &mut Vec<(String, Summary)>) -> anyhow::Result<()> {
    let threads = args.threads.unwrap_or(rayon::current_num_threads() as u64).min(trial.games);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build();
    let pool = pool.with_context(|| format!("cannot start {threads} threads"))?;
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left")?;
    for spec in &args.pilot {
        let bar = ProgressBar::new(trial.games)
            .with_style(style.clone())
            .with_message(spec.to_string())
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(200));
        let build = || spec.build(&args.pilots.options());
        match pool.install(|| trial.run(build, &STOP, || bar.inc(1))) {
            Ok(summary) => rows.push((spec.to_string(), summary)),
            Err(TrialError { cause, seed, finished }) => {
                rows.extend(finished.map(|summary| (spec.to_string(), *summary)));
                anyhow::ensure!(!is_interrupted(), "interrupted while measuring {spec}");
                let driver = Driver::Pilot(spec.clone());
                let setup = trial.setup(seed.unwrap_or(trial.seed));
                return Err(repeat::explain_failure(cause, setup, [&driver], &args.pilots));
            }
        }
    }
    Ok(())
}

fn print_table(
    out: &mut impl Write,
    trial: &Trial,
    results: &[(String, Summary)],
) -> io::Result<()> {
    let Trial { size, start, seed, games } = trial;
    writeln!(out, "{size}, {start} start, seeds {seed} to {}\n", seed.wrapping_add(games - 1))?;
    let header = ["pilot", "won", "mean steps", "sd", "mean length", "seconds"].map(String::from);
    let steps = |steps: Option<f64>| steps.map_or("-".into(), |steps| format!("{steps:.1}"));
    let mut rows = vec![header];
    rows.extend(results.iter().map(|(name, summary)| {
        [
            name.clone(),
            format!("{}/{}", summary.won, summary.games),
            steps(summary.mean_steps),
            steps(summary.sd_steps),
            format!("{:.1}", summary.mean_length),
            format!("{:.2}", summary.seconds),
        ]
    }));
    let width =
        |column: usize| rows.iter().fold(0, |max, row| row[column].chars().count().max(max));
    for row in &rows {
        write!(out, "{:1$}", row[0], width(0))?;
        for (column, value) in row.iter().enumerate().skip(1) {
            write!(out, "   {value:>0$}", width(column))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn print_losses(
    out: &mut impl Write,
    args: &Args,
    trial: &Trial,
    results: &[(String, Summary)],
) -> anyhow::Result<()> {
    for (spec, (name, Summary { games, lost_seeds, .. })) in args.pilot.iter().zip(results) {
        if *games < trial.games {
            writeln!(out, "\n{name} finished only {games} of the {} games", trial.games)?;
        }
        let Some(&first) = lost_seeds.first() else { continue };
        let shown: Vec<_> = lost_seeds.iter().take(SEEDS_SHOWN).map(u64::to_string).collect();
        write!(out, "\n{name} lost with seeds {}", shown.join(" "))?;
        if lost_seeds.len() > SEEDS_SHOWN {
            write!(out, " and {} more (--json lists all)", lost_seeds.len() - SEEDS_SHOWN)?;
        }
        let driver = Driver::Pilot(spec.clone());
        let arguments = repeat::arguments(trial.setup(first), [&driver], &args.pilots);
        writeln!(out, "\n  see one: pathplay snake watch {arguments}")?;
    }
    Ok(())
}
