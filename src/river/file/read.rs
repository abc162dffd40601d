//! Reads a puzzle file.

use std::str::FromStr;

use toml::de::DeTable;

use super::VERSION;
use super::entries::{Entries, Fault, FileError};
use crate::river::description::{DangerRule, Description, Member, Rules, Threat};
use crate::river::puzzle::Puzzle;
use crate::river::text::suggestion;
use crate::river::validation::{self, MOST_COUNT, MOST_MEASURE, PuzzleError, folded, is_printable};

const FILE_KEYS: &[&str] = &["version", "title", "story", "id", "island", "boat", "cast", "danger"];
const BOAT_KEYS: &[&str] = &["seats", "weight"];
const CAST_KEYS: &[&str] =
    &["name", "singular", "count", "rows", "weight", "strength", "minutes", "look"];
const DANGER_KEYS: &[&str] = &["who", "harms", "outnumber", "unless"];

/// Reads the text of a puzzle file.
impl FromStr for Puzzle {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        read(text).map_err(|fault| fault.in_text(text))
    }
}

fn read(text: &str) -> Result<Puzzle, Fault> {
    if let Some(at) = text.find('\u{fffd}').filter(|&at| !is_in_comment(text, at)) {
        return Err(Fault(at, "this is not UTF-8 text; save the file as UTF-8".to_owned()));
    }
    let table = DeTable::parse(text).map_err(|error| {
        Fault(
            error.span().map_or(0, |span| span.start),
            format!("this is not TOML: {}", error.message()),
        )
    })?;
    check_version(table.get_ref())?;
    let file = Entries::new(table.get_ref(), 0, FILE_KEYS)?;
    let boats = file.tables("boat", BOAT_KEYS)?;
    let boat = match &boats[..] {
        [boat] => boat,
        [] => return Err(file.missing("[boat], with its seats,")),
        [_, second, ..] => return Err(Fault(second.at, "a puzzle has only one boat".to_owned())),
    };
    let (cast, dangers) = (file.tables("cast", CAST_KEYS)?, file.tables("danger", DANGER_KEYS)?);
    let locate = |error: PuzzleError| {
        let at = match error {
            PuzzleError::StartInDanger { rule, .. } | PuzzleError::Danger { rule } => {
                dangers[rule].at
            }
            PuzzleError::TooManyDangers => dangers[dangers.len() - 1].at,
            PuzzleError::Member { member, .. } => cast[member].place_of("name"),
            PuzzleError::NoSeats | PuzzleError::TooManyLoads => boat.place_of("seats"),
            PuzzleError::NoRower => cast[0].place_of("rows"),
            _ => cast.last().map_or(0, |last| last.at),
        };
        Fault(at, error.to_string())
    };
    let mut rules = Rules {
        island: file.flag("island")?.unwrap_or(false),
        seats: boat.number("seats", MOST_COUNT)?.ok_or_else(|| boat.missing("the boat's seats"))?,
        weight: boat.number("weight", MOST_COUNT)?,
        cast: cast.iter().map(member).collect::<Result<_, _>>()?,
        dangers: Vec::new(),
    };
    // A fault of the cast is the cause of any that the dangers then have.
    validation::check(&rules).map_err(locate)?;
    let names = Vec::from_iter(rules.cast.iter().map(|member| folded(&member.name)));
    let danger = |entries| danger(entries, &rules.cast, &names);
    rules.dangers = dangers.iter().map(danger).collect::<Result<_, _>>()?;
    let [title, story, id] = ["title", "story", "id"].map(|key| prose(&file, key));
    Puzzle::try_from(Description { title: title?, story: story?, id: id?, rules }).map_err(locate)
}

fn is_in_comment(text: &str, at: usize) -> bool {
    let line = text[..at].rsplit('\n').next().unwrap_or_default();
    line.split_once('#').is_some_and(|(before, _)| before.matches('"').count() % 2 == 0)
}

/// A newer file may have keys that this version would call unknown, so this comes first.
fn check_version(table: &DeTable) -> Result<(), Fault> {
    let only: DeTable = table
        .clone()
        .into_iter()
        .filter(|(key, _)| key.get_ref().eq_ignore_ascii_case("version"))
        .collect();
    let entries = Entries::new(&only, 0, &["version"])?;
    match entries.number("version", u32::MAX)? {
        None | Some(VERSION) => Ok(()),
        Some(other) => Err(Fault(
            entries.place_of("version"),
            format!("this file is version {other}, and this Pathplay reads version {VERSION}"),
        )),
    }
}

/// Text for people to read, on one line.
fn prose(file: &Entries, key: &str) -> Result<String, Fault> {
    let text = Vec::from_iter(file.text(key)?.unwrap_or_default().split_whitespace()).join(" ");
    let fault =
        || Fault(file.place_of(key), format!("{key} has a character that cannot be printed"));
    Some(text).filter(|text| is_printable(text)).ok_or_else(fault)
}

fn member(entries: &Entries) -> Result<Member, Fault> {
    Ok(Member {
        name: entries
            .text("name")?
            .ok_or_else(|| entries.missing("this member's name"))?
            .to_owned(),
        singular: entries.text("singular")?.map(str::to_owned),
        count: entries.number("count", MOST_COUNT)?.unwrap_or(1),
        rows: entries.flag("rows")?.unwrap_or(true),
        weight: entries.number("weight", MOST_MEASURE)?.unwrap_or(1),
        strength: entries.number("strength", MOST_MEASURE)?.unwrap_or(1),
        minutes: entries.number("minutes", MOST_MEASURE)?,
        look: entries.text("look")?.map(str::to_owned),
    })
}

fn danger(
    entries: &Entries,
    cast: &[Member],
    folded_names: &[String],
) -> Result<DangerRule, Fault> {
    let find = |(at, name): (usize, &str)| {
        let wanted = folded(name);
        folded_names.iter().position(|known| *known == wanted).ok_or_else(|| {
            let help = suggestion(name, cast.iter().map(|member| member.name.as_str()));
            Fault(at, format!("unknown name {name:?}, which is not in the cast{help}"))
        })
    };
    let members = |key: &str| -> Result<Option<Vec<usize>>, Fault> {
        let Some(names) = entries.names(key)? else { return Ok(None) };
        let mut members = names.into_iter().map(find).collect::<Result<Vec<_>, _>>()?;
        members.sort_unstable();
        members.dedup();
        Ok(Some(members))
    };
    let who = members("who")?.ok_or_else(|| entries.missing("this danger's who"))?;
    let (threat, victims) = match (members("harms")?, members("outnumber")?) {
        (Some(victims), None) => (Threat::Harms, victims),
        (None, Some(victims)) => (Threat::Outnumbers, victims),
        (None, None) => return Err(entries.missing("this danger's harms or outnumber")),
        (Some(_), Some(_)) => {
            let cause = "a danger has harms or outnumber, not both; write two dangers";
            return Err(Fault(entries.place_of("outnumber"), cause.to_owned()));
        }
    };
    Ok(DangerRule { who, threat, victims, unless: members("unless")?.unwrap_or_default() })
}
