//! What the river says about a puzzle: its title, its rules, and what went wrong.

use unicode_width::UnicodeWidthChar;

use super::cast::{Body, Look, is_on_foot, kinds, people, people_counted};
use crate::game::words::Phrase;
use crate::river::{Danger, Group, Level, Place, Puzzle, PuzzleId, Refusal, Threat};
use crate::search::Cost;

/// The most columns of a user's title and story that the screen has room for.
const LONGEST_TITLE: usize = 24;
const LONGEST_STORY: usize = 300;

pub(super) fn place_name(place: Place) -> Phrase {
    say!("place", place = Phrase::verbatim(place))
}

pub(super) fn direction(place: Place) -> Phrase {
    say!("direction", place = Phrase::verbatim(place))
}

/// Chooses between a message's words for a boat and for a bridge.
pub(super) fn vessel(puzzle: &Puzzle) -> Phrase {
    Phrase::verbatim(if is_on_foot(puzzle) { "bridge" } else { "boat" })
}

pub(super) fn crossings(count: u64) -> Phrase {
    say!("count-crossings", count = count)
}

pub(super) fn minutes(count: Cost) -> Phrase {
    say!("count-minutes", count = count)
}

pub(super) fn cost(puzzle: &Puzzle, cost: Cost) -> Phrase {
    if puzzle.is_timed() { minutes(cost) } else { crossings(cost) }
}

/// The level that a puzzle is, unless a user's file gives the same rules its own words.
pub(in crate::game) fn level(puzzle: &Puzzle) -> Option<&'static Level> {
    let title = &puzzle.description().title;
    Level::of(puzzle).filter(|level| title.is_empty() || *title == level.puzzle.description().title)
}

pub(in crate::game) fn generated_id(puzzle: &Puzzle) -> Option<PuzzleId> {
    let description = puzzle.description();
    description.id.parse().ok().filter(|_| description.title.ends_with(&description.id))
}

fn shortened(text: &str, mut columns: usize) -> Phrase {
    let fits = |letter: &char| {
        let room = columns.checked_sub(letter.width().unwrap_or(0));
        columns = room.unwrap_or(0);
        room.is_some()
    };
    let start = String::from_iter(text.chars().take_while(fits));
    if start.len() < text.len() { start + "…" } else { start }.into()
}

pub(super) fn title(puzzle: &Puzzle) -> Phrase {
    if let Some(level) = self::level(puzzle) {
        let text = Phrase::verbatim(&level.puzzle.description().title);
        return say!("level-title", level = Phrase::verbatim(level.name), text = text);
    }
    match (generated_id(puzzle), puzzle.description().title.as_str()) {
        (Some(id), _) => say!("generated-title", id = Phrase::verbatim(id)),
        (None, "") => say!("custom-puzzle"),
        (None, title) => shortened(title, LONGEST_TITLE),
    }
}

/// What the banner says while nothing else needs saying.
pub(super) fn story(puzzle: &Puzzle) -> Phrase {
    let level = self::level(puzzle);
    let own = &puzzle.description().story;
    match level {
        // A first launch opens on this one, so it says how to play.
        Some(level) if level.name == "priests-and-devils" => say!("river-rules"),
        Some(level) => {
            let text = Phrase::verbatim(&level.puzzle.description().story);
            say!("level-story", level = Phrase::verbatim(level.name), text = text)
        }
        None if own.is_empty() || generated_id(puzzle).is_some() => rules(puzzle),
        None => shortened(own, LONGEST_STORY),
    }
}

/// The first dangers in words; the pictures have them all.
fn rules(puzzle: &Puzzle) -> Phrase {
    let dangers = puzzle.rules().dangers.iter().take(2).map(|danger| {
        let is_any = danger.threat == Threat::Harms;
        let [who, victims] =
            [&danger.who, &danger.victims].map(|members| kinds(puzzle, members, is_any));
        let rule = match danger.threat {
            Threat::Harms => say!("rule-harms", who = who, victims = victims),
            Threat::Outnumbers => say!("rule-outnumbers", who = who, victims = victims),
        };
        match &danger.unless[..] {
            [] => say!("rule-always", rule = rule),
            guards => say!("rule-unless", rule = rule, guards = kinds(puzzle, guards, true)),
        }
    });
    let more = (puzzle.rules().dangers.len() > 2).then(|| say!("rule-more"));
    let timed = puzzle.is_timed().then(|| say!("rule-minutes"));
    let sentences = timed.into_iter().chain(dangers).chain(more);
    let joined = sentences.reduce(|first, next| say!("sentences", first = first, next = next));
    joined.unwrap_or_else(|| say!("how-to-play", vessel = vessel(puzzle)))
}

pub(super) fn refusal(puzzle: &Puzzle, refusal: Refusal) -> Option<(Phrase, Phrase)> {
    let (rules, vessel) = (puzzle.rules(), || vessel(puzzle));
    Some(match refusal {
        Refusal::BoatFull => (
            say!("boat-full", vessel = vessel()),
            say!("boat-full-more", vessel = vessel(), seats = rules.seats),
        ),
        Refusal::TooHeavy => (
            say!("too-heavy"),
            say!("too-heavy-more", vessel = vessel(), weight = rules.weight.unwrap_or(0)),
        ),
        Refusal::WrongPlace => {
            (say!("wrong-place", vessel = vessel()), say!("wrong-place-more", vessel = vessel()))
        }
        Refusal::NobodyAboard => {
            (say!("nobody-to-row", vessel = vessel()), say!("nobody-aboard-more"))
        }
        Refusal::NoRower => {
            let rowers =
                Vec::from_iter((0..rules.cast.len()).filter(|&member| rules.cast[member].rows));
            let more = say!("no-rower-more", rowers = kinds(puzzle, &rowers, true));
            (say!("nobody-to-row", vessel = vessel()), more)
        }
        Refusal::GameOver | Refusal::NoSuchMove => return None,
    })
}

/// Who caused a loss, and why.
pub(super) fn loss(puzzle: &Puzzle, danger: Danger) -> (Phrase, Phrase) {
    let rule = &puzzle.rules().dangers[danger.rule];
    let place = match danger.place {
        Some(place) => say!("on-place", place = Phrase::verbatim(place)),
        None => say!("under-way", vessel = vessel(puzzle)),
    };
    let [who, victims] = [danger.culprits, danger.victims].map(|group| people(puzzle, group));
    let count = puzzle.size(danger.culprits);
    let body = |group: Group| {
        puzzle.members(group).next().map(|(member, _)| Look::of_member(puzzle, member, 0).body)
    };
    let strength = |group| puzzle.total(group, |member| member.strength);
    let (threat, defence) = (strength(danger.culprits), strength(danger.victims));
    if rule.threat == Threat::Harms {
        let deed = match (body(danger.culprits), body(danger.victims)) {
            (_, Some(Body::Cabbage)) => "eats",
            (Some(Body::Wolf | Body::Dog), _) => "chases",
            (Some(Body::Thief | Body::Robber), _) => "robs",
            (Some(Body::Husband), Some(Body::Wife)) => "dances",
            (Some(Body::Father | Body::Mother), Some(Body::Son | Body::Daughter)) => "scolds",
            _ => "harms",
        };
        let headline = say!(
            "lost-harm",
            deed = Phrase::verbatim(deed),
            who = who,
            count = count,
            victims = victims
        );
        return match &rule.unless[..] {
            [] => (headline, say!("lost-together", place = place)),
            guards => (
                headline,
                say!("lost-unguarded", place = place, guards = kinds(puzzle, guards, true)),
            ),
        };
    }
    if body(danger.culprits) == Some(Body::Sack) {
        let count = puzzle.size(danger.victims);
        let more = say!("lost-gold-more", place = place, gold = threat, shares = defence);
        return (say!("lost-gold", who = victims, count = count), more);
    }
    let is_head_count = threat == count && defence == puzzle.size(danger.victims);
    let more = if is_head_count {
        let [who, victims] =
            [danger.culprits, danger.victims].map(|group| people_counted(puzzle, group));
        say!("lost-heads", who = who, victims = victims)
    } else {
        say!("lost-strength", who = who, threat = threat, victims = victims, defence = defence)
    };
    (say!("lost-outnumbered", place = place), more)
}
