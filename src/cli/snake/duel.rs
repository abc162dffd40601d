//! `pathplay snake duel`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;

use super::interrupt::{STOP, is_interrupted};
use super::repeat::{Repeat, drivers};
use super::series::{SeriesArgs, list_endings, list_seeds, title};
use super::warnings::{Warnings, warn};
use super::{BoardArgs, PilotArgs, report};
use crate::cli::output::{write_json, write_table};
use crate::snake::{
    Cause, Ending, GameResult, MatchGame, PilotSpec, Player, Score, Series, Start, ratings,
};

const EXAMPLES: &str = "\
Examples:
  pathplay snake duel --pilot ace --pilot 'exec:python3 bot.py' --size 11 --games 20
  pathplay snake duel --rules battlesnake --pilot ace --pilot http://127.0.0.1:8000
  pathplay snake duel --rules battlesnake --pilot ace:1 --pilot ace:2 --pilot five-step";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// ace, ace:EFFORT, five-step, cycle, exec:COMMAND or http://HOST:PORT; two for a match, more for a round robin
    #[arg(long, value_name = "NAME", required = true)]
    pilot: Vec<PilotSpec>,
    #[command(flatten)]
    series: SeriesArgs,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    pilots: PilotArgs,
}

/// One pair's games, from the side of the pilot that was named first.
struct Match {
    /// Their places among the `--pilot` arguments.
    pair: [usize; 2],
    games: Vec<MatchGame>,
    default_moves: [u64; 2],
}

#[derive(serde::Serialize)]
struct Row {
    pilot: String,
    rival: String,
    #[serde(flatten)]
    score: Score,
    lost_seeds: Vec<u64>,
    share: f64,
    interval: [f64; 2],
    mean_steps: f64,
    pilot_details: Side,
    rival_details: Side,
}

/// How one pilot of a pair fared.
#[derive(serde::Serialize)]
struct Side {
    rating: f64,
    endings: BTreeMap<&'static str, u64>,
    avoidable: u64,
    default_moves: u64,
    seconds_a_move: f64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    anyhow::ensure!(args.pilot.len() >= 2, "a match needs two pilots: give --pilot twice");
    let variant = args.board.variant(2, Start::Random)?;
    let series = Series { variant, seed: args.board.seed.unwrap_or(0), games: args.series.games };
    let mut matches = Vec::new();
    let played = play(args, &series, &mut matches);
    if matches.is_empty() {
        return played;
    }
    let scores = Vec::from_iter(matches.iter().map(|played| (played.pair, played.score())));
    let ratings = ratings(args.pilot.len(), &scores);
    let rows = Vec::from_iter(matches.iter().map(|played| played.row(&args.pilot, &ratings)));
    let out = &mut io::stdout().lock();
    let printed = match args.series.json {
        true => write_json(out, &rows),
        false => print(out, args, &series, &matches, &rows, &ratings),
    };
    report::both(played, printed.map_err(Into::into))
}

/// Adds each pair's match. One that is cut short keeps the games that it finished.
fn play(args: &Args, series: &Series, matches: &mut Vec<Match>) -> Result<()> {
    let (count, options) = (args.pilot.len(), args.pilots.options());
    for pair in (0..count).flat_map(|first| (first + 1..count).map(move |second| [first, second])) {
        let specs = pair.map(|index| &args.pilot[index]);
        let (name, warnings) =
            (format!("{} against {}", specs[0], specs[1]), specs.map(Warnings::new));
        let (games, failure) = args.series.play(name.clone(), |bar| {
            series.duel(|side| warnings[side].build(&options), &STOP, |_| bar.inc(1))
        })?;
        for side in 0..2 {
            let forfeit = games.iter().find_map(|game| match &game.endings[side] {
                Some(Ending::Forfeit(cause)) => Some((game.seed, cause)),
                _ => None,
            });
            if let Some((seed, cause)) = forfeit {
                warn(format!("first forfeit: with seed {seed}, {cause}"));
            }
        }
        if !games.is_empty() {
            matches.push(Match {
                pair,
                games,
                default_moves: warnings.each_ref().map(Warnings::count),
            });
        }
        anyhow::ensure!(!is_interrupted(), "interrupted in the match of {name}");
        failure.map_or(Ok(()), Err)?;
    }
    Ok(())
}

impl Match {
    fn score(&self) -> Score {
        self.games.iter().map(|game| game.result).collect()
    }

    fn losses(&self, side: usize) -> impl Iterator<Item = &MatchGame> {
        let loss = [GameResult::Lost, GameResult::Won][side];
        self.games.iter().filter(move |game| game.result == loss)
    }

    fn lost_seeds(&self, side: usize) -> Vec<u64> {
        let mut seeds = Vec::from_iter(self.losses(side).map(|game| game.seed));
        seeds.dedup();
        seeds
    }

    fn row(&self, specs: &[PilotSpec], ratings: &[f64]) -> Row {
        let (score, steps) = (self.score(), self.games.iter().map(|game| game.steps).sum::<u64>());
        let [pilot, rival] = self.pair.map(|index| specs[index].to_string());
        let [pilot_details, rival_details] = [0, 1].map(|side| {
            let (mut endings, mut avoidable) = (BTreeMap::new(), 0);
            for ending in self.games.iter().filter_map(|game| game.endings[side].as_ref()) {
                *endings.entry(ending.name()).or_default() += 1;
                if let Ending::Played(loss) = ending {
                    avoidable += u64::from(
                        loss.had_safe_move
                            && !matches!(loss.cause, Cause::Stalled | Cause::Shorter),
                    );
                }
            }
            let seconds: f64 =
                self.games.iter().map(|game| game.thinking[side].as_secs_f64()).sum();
            Side {
                rating: ratings[self.pair[side]].round(),
                endings,
                avoidable,
                default_moves: self.default_moves[side],
                seconds_a_move: seconds / steps.max(1) as f64,
            }
        });
        Row {
            pilot,
            rival,
            score,
            lost_seeds: self.lost_seeds(0),
            share: score.share(),
            interval: score.interval(),
            mean_steps: steps as f64 / score.games() as f64,
            pilot_details,
            rival_details,
        }
    }
}

fn print(
    out: &mut impl Write,
    args: &Args,
    series: &Series,
    matches: &[Match],
    rows: &[Row],
    ratings: &[f64],
) -> io::Result<()> {
    writeln!(
        out,
        "{}, both seats\n",
        title(&series.variant, series.seed, series.games.div_ceil(2))
    )?;
    let header = ["pilot", "rival", "won", "lost", "drawn", "points", "95% interval", "ms a move"];
    let mut table = vec![Vec::from(header.map(String::from))];
    table.extend(rows.iter().map(table_row));
    write_table(out, 2, &table)?;

    if args.pilot.len() > 2 {
        let mut ranking = Vec::from_iter(args.pilot.iter().zip(ratings));
        ranking.sort_by(|one, other| other.1.total_cmp(one.1));
        let mut table = vec![vec!["pilot".into(), "rating".into()]];
        table.extend(
            ranking.iter().map(|(spec, rating)| vec![spec.to_string(), format!("{rating:.0}")]),
        );
        writeln!(out)?;
        write_table(out, 1, &table)?;
    }
    matches
        .iter()
        .zip(rows)
        .try_for_each(|(played, row)| print_losses(out, args, series, played, row))
}

fn table_row(row: &Row) -> Vec<String> {
    let [low, high] = row.interval.map(|bound| 100.0 * bound);
    let [mine, theirs] =
        [&row.pilot_details, &row.rival_details].map(|side| 1e3 * side.seconds_a_move);
    vec![
        row.pilot.clone(),
        row.rival.clone(),
        row.score.won.to_string(),
        row.score.lost.to_string(),
        row.score.drawn.to_string(),
        format!("{:.1}%", 100.0 * row.share),
        format!("{low:.0}% to {high:.0}%"),
        format!("{mine:.1} / {theirs:.1}"),
    ]
}

fn print_losses(
    out: &mut impl Write,
    args: &Args,
    series: &Series,
    played: &Match,
    row: &Row,
) -> io::Result<()> {
    let repeat = Repeat { variant: &series.variant, board: &args.board, pilots: &args.pilots };
    if row.score.games() < series.games {
        writeln!(
            out,
            "\n{} and {} finished only {} of the {} games",
            row.pilot,
            row.rival,
            row.score.games(),
            series.games
        )?;
    }
    let sides = [
        (&row.pilot, &row.rival, &row.pilot_details),
        (&row.rival, &row.pilot, &row.rival_details),
    ];
    for (side, (name, rival, details)) in sides.into_iter().enumerate() {
        if !details.endings.is_empty() {
            writeln!(
                out,
                "\n{name} against {rival}: {}",
                list_endings(&details.endings, details.avoidable)
            )?;
        }
        let Some(game) = played.losses(side).next() else { continue };
        let mut specs = played.pair.map(|index| &args.pilot[index]);
        if game.seat == Player::Two {
            specs.reverse();
        }
        writeln!(out, "  lost with seeds {}", list_seeds(&played.lost_seeds(side)))?;
        writeln!(
            out,
            "  see one: pathplay snake watch {}",
            repeat.arguments(&drivers(specs), game.seed)
        )?;
    }
    Ok(())
}
