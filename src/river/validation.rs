//! What makes rules no puzzle.

use super::description::{Rules, Threat};
use super::loads::{MOST_CANDIDATES, MOST_LOADS};
use super::state::Packing;
use super::text::listed;

/// The most of one member, and the most seats. It keeps the sum of two counts inside an `i32`.
pub(super) const MOST_COUNT: u32 = 1_000_000_000;
/// The most weight, strength or minutes of one member.
pub(super) const MOST_MEASURE: u32 = 1_000_000;
const MOST_DANGERS: usize = 128;
const LONGEST_NAME: usize = 60;

/// Why some rules make no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum PuzzleError {
    /// The game is lost before it begins.
    #[error("{cause}")]
    StartInDanger {
        /// Which danger.
        rule: usize,
        /// It, in words.
        cause: String,
    },
    /// The cast is empty.
    #[error("there is nobody to cross: a puzzle needs someone in its cast")]
    Nobody,
    /// Everyone has `rows = false`.
    #[error("there is nobody to row: at least one of the cast must have rows = true")]
    NoRower,
    /// The boat has no seats.
    #[error("the boat needs at least one seat")]
    NoSeats,
    /// A count is too large.
    #[error("a count of people or seats has a limit of {MOST_COUNT}")]
    TooLarge,
    /// One member of the cast is not right.
    #[error("{cause}")]
    Member {
        /// Which.
        member: usize,
        /// Why.
        cause: String,
    },
    /// A danger names nobody, or a member that is not there.
    #[error("a danger must name who is dangerous and to whom, from the cast")]
    Danger {
        /// Which.
        rule: usize,
    },
    /// There are too many dangers.
    #[error("the dangers are over the limit of {MOST_DANGERS}")]
    TooManyDangers,
    /// A state would not fit its 64 bits.
    #[error(
        "the cast is over the limit of {} single members, or half that with an island; \
         a member with a count takes the room of one for each binary digit of the count",
        Packing::MOST_BITS
    )]
    CastTooLarge,
    /// The boat can be filled in too many ways.
    #[error(
        "the boat can be loaded in too many ways: the limit is {MOST_LOADS} safe loads \
         and {MOST_CANDIDATES} in all, and fewer where they differ much in size or strength"
    )]
    TooManyLoads,
}

/// What names are compared by: two that differ only in case or spacing are one.
pub(super) fn folded(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase()
}

/// Whether a line of text can stand in a terminal, an XML file and a DOT file.
pub(super) fn is_printable(text: &str) -> bool {
    !text.chars().any(|c| c.is_control() || matches!(c, '\u{fffd}'..='\u{ffff}'))
}

pub(super) fn check(rules: &Rules) -> Result<(), PuzzleError> {
    let present = || rules.cast.iter().filter(|member| member.count > 0);
    if rules.cast.len() > Packing::MOST_BITS as usize {
        return Err(PuzzleError::CastTooLarge);
    }
    if rules.dangers.len() > MOST_DANGERS {
        return Err(PuzzleError::TooManyDangers);
    }
    if rules.seats > MOST_COUNT || rules.cast.iter().any(|member| member.count > MOST_COUNT) {
        return Err(PuzzleError::TooLarge);
    }
    for member in 0..rules.cast.len() {
        if let Some(cause) = objection(rules, member) {
            return Err(PuzzleError::Member { member, cause });
        }
    }
    for (rule, danger) in rules.dangers.iter().enumerate() {
        let mut named = danger.who.iter().chain(&danger.victims).chain(&danger.unless);
        let is_empty = danger.who.is_empty() || danger.victims.is_empty();
        if is_empty || named.any(|&member| member >= rules.cast.len()) {
            return Err(PuzzleError::Danger { rule });
        }
    }
    if present().next().is_none() {
        Err(PuzzleError::Nobody)
    } else if !present().any(|member| member.rows) {
        Err(PuzzleError::NoRower)
    } else if rules.seats == 0 {
        Err(PuzzleError::NoSeats)
    } else {
        Ok(())
    }
}

fn objection(rules: &Rules, index: usize) -> Option<String> {
    let member = &rules.cast[index];
    let is_bad = |name: &str| {
        name.trim().is_empty() || name.chars().count() > LONGEST_NAME || !is_printable(name)
    };
    let name = folded(&member.name);
    if is_bad(&member.name) || member.singular.as_deref().is_some_and(is_bad) {
        Some(format!("a name is 1 to {LONGEST_NAME} printable characters"))
    } else if rules.cast[..index].iter().any(|other| folded(&other.name) == name) {
        Some(format!("the cast has {:?} twice; use count for several alike", member.name))
    } else if member.minutes == Some(0) {
        Some("minutes are at least 1".to_owned())
    } else if member.weight.max(member.strength).max(member.minutes.unwrap_or(1)) > MOST_MEASURE {
        Some(format!("weight, strength and minutes each have a limit of {MOST_MEASURE}"))
    } else {
        None
    }
}

pub(super) fn start_in_danger(rules: &Rules, rule: usize) -> PuzzleError {
    let danger = &rules.dangers[rule];
    let present = |members: &[usize]| {
        Vec::from_iter(members.iter().map(|&member| &rules.cast[member]).filter(|m| m.count > 0))
    };
    let [who, victims] = [&danger.who, &danger.victims].map(|members| {
        let members = present(members);
        let strength: u64 =
            members.iter().map(|m| u64::from(m.count) * u64::from(m.strength)).sum();
        (listed(members.iter().map(|member| &member.name)), strength)
    });
    let is_head_count = present(&danger.who).iter().all(|member| member.strength == 1);
    let cause = match danger.threat {
        Threat::Harms => format!(
            "the start is already in danger: {} would harm {}, and nobody stops it (see unless)",
            who.0, victims.0
        ),
        Threat::Outnumbers => format!(
            "the start is already in danger: the {} are outnumbered from the start, by {} {} to {}",
            victims.0,
            who.1,
            if is_head_count { &who.0 } else { "in strength" },
            victims.1
        ),
    };
    PuzzleError::StartInDanger { rule, cause }
}
