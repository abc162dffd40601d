//! The options that choose a puzzle and a search.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::files;
use crate::river::text::suggestion;
use crate::river::{Level, MOST_FILE_BYTES, Puzzle, State, generate};
use crate::search::Search;

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub(in crate::cli) struct PuzzleArgs {
    /// A name from `river list`, a generated puzzle's id, a puzzle file, or - for standard input
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["priests", "devils"])]
    puzzle: Option<PathBuf>,
    /// How many priests there are [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    priests: Option<u32>,
    /// How many devils there are [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    devils: Option<u32>,
    /// How many people the boat holds [default: 2, or the puzzle's]
    #[arg(long, value_name = "SEATS", allow_negative_numbers = true)]
    boat: Option<u32>,
    /// Begin with D devils and P priests on the left bank, and the boat on the left (SIDE 0) or
    /// the right (1); with --puzzle, a count for each of its cast [default: 0,0,1]
    #[arg(long, value_name = "D,P,SIDE", allow_hyphen_values = true)]
    from: Option<String>,
}

impl PuzzleArgs {
    /// The puzzle, and the safe state to begin from.
    pub(in crate::cli) fn resolve(&self) -> Result<(Puzzle, State)> {
        let puzzle = match (&self.puzzle, self.boat) {
            (None, seats) => Puzzle::new(
                self.priests.unwrap_or(3),
                self.devils.unwrap_or(3),
                seats.unwrap_or(2),
            )?,
            (Some(name), None) => open(name)?,
            (Some(name), Some(seats)) => with_seats(&open(name)?, seats)?,
        };
        let Some(text) = &self.from else {
            let start = puzzle.start();
            return Ok((puzzle, start));
        };
        let from = puzzle.parse_state(text).with_context(|| format!("cannot begin from {text}"))?;
        if let Some(danger) = puzzle.danger_in(from) {
            bail!("cannot begin from {}: {}", puzzle.show(from), puzzle.show(danger));
        }
        Ok((puzzle, from))
    }

    /// Whether the puzzle comes from standard input.
    pub(super) fn reads_input(&self) -> bool {
        self.puzzle.as_deref() == Some(Path::new("-"))
    }

    /// Whether any of the options was used.
    #[cfg(feature = "game")]
    pub(in crate::cli) fn is_given(&self) -> bool {
        let has_counts = self.priests.or(self.devils).or(self.boat).is_some();
        has_counts || self.from.is_some() || self.puzzle.is_some()
    }
}

/// A built-in name or an id comes before a file of that name, which `./` reaches.
fn open(path: &Path) -> Result<Puzzle> {
    let name = path.to_string_lossy();
    if let Some(level) = Level::named(&name) {
        return Ok(level.puzzle.clone());
    }
    if let Ok(id) = name.parse() {
        return Ok(generate(id));
    }
    if name != "-" && !name.contains(['.', '/', '\\']) && !path.exists() {
        let help = suggestion(&name, Level::all().iter().map(|level| level.name));
        bail!("{name:?} is neither a built-in puzzle nor a file{help}");
    }
    let text =
        files::read_input(path, MOST_FILE_BYTES).with_context(|| format!("cannot read {name}"))?;
    text.parse().with_context(|| source(path))
}

fn with_seats(puzzle: &Puzzle, seats: u32) -> Result<Puzzle> {
    let mut description = puzzle.description().clone();
    if description.rules.seats != seats {
        description.rules.seats = seats;
        description.id.clear();
        description.story.clear();
        if !description.title.is_empty() {
            description.title += &format!(", with seats for {seats}");
        }
    }
    Ok(description.try_into()?)
}

/// What a message calls a file.
pub(super) fn source(path: &Path) -> String {
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
}

pub(super) fn search_parser() -> impl TypedValueParser<Value = Search> {
    let values = Search::ALL.map(|search| PossibleValue::new(search.name()).help(search.summary()));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}
