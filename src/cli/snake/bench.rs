//! `pathplay snake bench`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::interrupt::{STOP, is_interrupted};
use super::outputs::{cannot_write, require_writable};
use super::repeat::{Repeat, drivers};
use super::series::{SeriesArgs, list_endings, list_seeds, title};
use super::warnings::{Warnings, warn_if_unproven};
use super::{BoardArgs, PilotArgs, report};
use crate::cli::output::{write_json, write_table};
use crate::files::write_whole;
use crate::snake::{PilotSpec, Series, Start, Summary, TrialError, plot};

const EXAMPLES: &str = "\
Examples:
  pathplay snake bench --size 10 --games 1000
  pathplay snake bench --size 10 --pilot ace --pilot five-step --pilot cycle --plot growth.svg
  pathplay snake bench --size 8 --pilot 'exec:python3 bot.py' --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// ace, five-step, cycle, exec:COMMAND or http://HOST:PORT; repeat it to compare on the same games
    #[arg(long, value_name = "NAME", default_values_t = [PilotSpec::default()])]
    pilot: Vec<PilotSpec>,
    /// Draw length against moves in this SVG file
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    series: SeriesArgs,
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
    let variant = args.board.variant(1, Start::Random)?;
    warn_if_unproven(&args.pilot, &variant);
    let series = Series { variant, seed: args.board.seed.unwrap_or(0), games: args.series.games };
    let mut results = Vec::new();
    let measured = measure(args, &series, &mut results);
    if results.is_empty() {
        return measured;
    }
    // Whatever was measured goes to every output that will take it.
    let plotted = args.plot.as_ref().map_or(Ok(()), |path| {
        write_whole(path, plot(&series.variant, &results).as_bytes())
            .with_context(|| cannot_write(path))
    });
    let printed = print(args, &series, &results).map_err(Into::into);
    report::both(report::both(measured, plotted), printed)
}

fn print(args: &Args, series: &Series, results: &[(String, Summary)]) -> io::Result<()> {
    let out = &mut io::stdout().lock();
    if args.series.json {
        let rows: Vec<_> = results.iter().map(|(pilot, summary)| Row { pilot, summary }).collect();
        return write_json(out, &rows);
    }
    print_table(out, series, results)?;
    print_losses(out, args, series, results)
}

/// Adds a row for each pilot. One that is cut short has a row for the games that it finished.
fn measure(args: &Args, series: &Series, rows: &mut Vec<(String, Summary)>) -> anyhow::Result<()> {
    for spec in &args.pilot {
        let (warnings, options) = (Warnings::new(spec), args.pilots.options());
        let measured = args.series.play(spec.to_string(), |bar| {
            series.measure(|| warnings.build(&options), &STOP, || bar.inc(1))
        })?;
        match measured {
            Ok(summary) => rows.push((spec.to_string(), summary)),
            Err(TrialError { cause, seed, finished }) => {
                rows.extend(finished.map(|summary| (spec.to_string(), *summary)));
                anyhow::ensure!(!is_interrupted(), "interrupted while measuring {spec}");
                let seed = seed.unwrap_or(series.seed);
                return Err(repeat(args, series).explain_failure(cause, &drivers([spec]), seed));
            }
        }
    }
    Ok(())
}

fn repeat<'a>(args: &'a Args, series: &'a Series) -> Repeat<'a> {
    Repeat { variant: &series.variant, board: &args.board, pilots: &args.pilots }
}

fn print_table(
    out: &mut impl Write,
    series: &Series,
    results: &[(String, Summary)],
) -> io::Result<()> {
    writeln!(out, "{}\n", title(&series.variant, series.seed, series.games))?;
    let header = ["pilot", "won", "mean steps", "sd", "mean length", "seconds", "other endings"];
    let steps = |steps: Option<f64>| steps.map_or("-".into(), |steps| format!("{steps:.1}"));
    let mut rows = vec![Vec::from(header.map(String::from))];
    rows.extend(results.iter().map(|(name, summary)| {
        vec![
            name.clone(),
            format!("{}/{}", summary.won, summary.games),
            steps(summary.mean_steps),
            steps(summary.sd_steps),
            format!("{:.1}", summary.mean_length),
            format!("{:.2}", summary.seconds),
            list_endings(&summary.endings, summary.avoidable),
        ]
    }));
    write_table(out, 1, &rows)
}

fn print_losses(
    out: &mut impl Write,
    args: &Args,
    series: &Series,
    results: &[(String, Summary)],
) -> io::Result<()> {
    for (spec, (name, Summary { games, lost_seeds, endings, .. })) in args.pilot.iter().zip(results)
    {
        if *games < series.games {
            writeln!(out, "\n{name} finished only {games} of the {} games", series.games)?;
        }
        let Some(&first) = lost_seeds.first() else { continue };
        if endings.keys().eq(&["all-but-one"]) {
            writeln!(
                out,
                "\n{name} always reached all cells but one, the most that is sure on this board"
            )?;
            continue;
        }
        writeln!(out, "\n{name} lost with seeds {}", list_seeds(lost_seeds))?;
        let arguments = repeat(args, series).arguments(&drivers([spec]), first);
        writeln!(out, "  see one: pathplay snake watch {arguments}")?;
    }
    Ok(())
}
