//! Groups of the cast, in words. Names that the game knows are translated, and others kept.

use super::look::{COLOURS, NOUNS};
use crate::game::words::Phrase;
use crate::river::{Group, Member, Puzzle};

/// The word before the noun, which may be empty, and the noun.
fn known_name(member: &Member) -> Option<(&'static str, &'static str)> {
    let name = member.name.to_lowercase();
    let (first, last) = name.rsplit_once(' ').unwrap_or(("", &name));
    let noun = NOUNS.iter().find(|noun| noun.one == last || noun.several == last)?;
    let adjective = ["", "rowing"].into_iter().chain(COLOURS).find(|&word| word == first)?;
    Some((adjective, noun.one))
}

pub fn has_known_name(member: &Member) -> bool {
    known_name(member).is_some()
}

fn name(member: &Member, is_several: bool) -> Phrase {
    let Some((adjective, who)) = known_name(member) else {
        return Phrase::verbatim(if is_several { &member.name } else { member.name_of_one() });
    };
    let who = Phrase::verbatim(who);
    let noun =
        if is_several { say!("cast-several", who = who) } else { say!("cast-one", who = who) };
    if adjective.is_empty() {
        return noun;
    }
    say!("cast-described", adjective = Phrase::verbatim(adjective), noun = noun)
}

fn counted(member: &Member, count: u32) -> Phrase {
    let who = Phrase::verbatim(known_name(member).map_or("", |(_, who)| who));
    say!("cast-counted", count = count, name = name(member, count != 1), who = who)
}

fn listed(
    phrases: impl IntoIterator<Item = Phrase>,
    last_join: fn(Phrase, Phrase) -> Phrase,
) -> Phrase {
    let mut phrases = Vec::from_iter(phrases);
    let Some(last) = phrases.pop() else { return say!("nobody") };
    match phrases.into_iter().reduce(|first, next| say!("list-comma", first = first, next = next)) {
        Some(first) => last_join(first, last),
        None => last,
    }
}

fn and(first: Phrase, last: Phrase) -> Phrase {
    say!("list-and", first = first, last = last)
}

/// As a person would say it: "a priest and 2 devils", "the farmer and the goat".
pub fn people(puzzle: &Puzzle, group: Group) -> Phrase {
    let phrase = |(index, count): (usize, u32)| {
        let member = &puzzle.cast()[index];
        let who = known_name(member).map(|(_, who)| who);
        match (count, who) {
            (1, None) if member.count == 1 => name(member, false),
            (1, Some(_)) if member.count == 1 => say!("cast-the", name = name(member, false)),
            (1, Some(who)) => {
                say!("cast-a", name = name(member, false), who = Phrase::verbatim(who))
            }
            _ => counted(member, count),
        }
    };
    listed(puzzle.members_as_told(group).into_iter().map(phrase), and)
}

/// With every number: "1 priest and 2 devils".
pub fn people_counted(puzzle: &Puzzle, group: Group) -> Phrase {
    let phrase = |(index, count): (usize, u32)| counted(&puzzle.cast()[index], count);
    let and = |first, last| say!("list-and-counted", first = first, last = last);
    listed(puzzle.members_as_told(group).into_iter().map(phrase), and)
}

/// Members by name, as a rule speaks of them: "the wolves or the dog".
pub fn kinds(puzzle: &Puzzle, members: &[usize], is_any: bool) -> Phrase {
    let phrase = |&index: &usize| {
        let member = &puzzle.cast()[index];
        let name = name(member, member.count != 1);
        if has_known_name(member) { say!("cast-the", name = name) } else { name }
    };
    let or = |first, last| say!("list-or", first = first, last = last);
    listed(members.iter().map(phrase), if is_any { or } else { and })
}
