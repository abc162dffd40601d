//! How a puzzle's groups, states, crossings and dangers are written, in English and in JSON.

use std::fmt::{self, Display, Formatter};

use serde::{Serialize, Serializer};

use super::danger::Danger;
use super::description::Threat;
use super::puzzle::Puzzle;
use super::solve::Solution;
use super::state::{Crossing, Group, Place, State};
use super::text::{counted, listed};
use crate::search::Cost;

/// Something with the puzzle that gives it meaning, from [`Puzzle::show`].
#[derive(Clone, Copy, Debug)]
pub struct Shown<'a, T>(&'a Puzzle, T);

impl Puzzle {
    /// Makes a [`Group`], [`State`], [`Crossing`], [`Danger`] or [`Solution`] printable, and the
    /// first two serializable.
    pub fn show<T>(&self, value: T) -> Shown<'_, T> {
        Shown(self, value)
    }

    /// A group's members in the order that they are spoken of: priests come before devils.
    pub fn members_as_told(&self, group: Group) -> Vec<(usize, u32)> {
        let mut members = Vec::from_iter(self.members(group));
        if self.pairs().is_some() {
            members.reverse();
        }
        members
    }

    /// `11 crossings`, or in a timed puzzle `15 minutes`.
    pub fn cost_in_words(&self, cost: Cost) -> String {
        counted(cost, if self.is_timed() { "minute" } else { "crossing" })
    }
}

/// `the left bank`, `the island`.
pub(crate) fn place_in_words(place: Place) -> String {
    match place {
        Place::Island => "the island".to_owned(),
        bank => format!("the {bank} bank"),
    }
}

/// Its title, or else `3 priests and 3 devils, 2 seats`.
impl Display for Puzzle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.description().title.as_str() {
            "" => {
                write!(f, "{}, {}", self.show(self.everyone()), counted(self.rules().seats, "seat"))
            }
            title => f.write_str(title),
        }
    }
}

/// `1 priest and 2 devils`, `farmer and goat`, `nobody`.
impl Display for Shown<'_, Group> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(puzzle, group) = *self;
        if group == Group::NOBODY {
            return f.write_str("nobody");
        }
        let words = puzzle.members_as_told(group).into_iter().map(|(member, count)| {
            let member = &puzzle.cast()[member];
            match count {
                1 if member.count == 1 && member.singular.is_none() => member.name.clone(),
                1 => format!("1 {}", member.name_of_one()),
                _ => format!("{count} {}", member.name),
            }
        });
        f.write_str(&listed(words))
    }
}

/// Counts by name. Priests and Devils always gives both; other puzzles only those present.
impl Serialize for Shown<'_, Group> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(puzzle, group) = *self;
        if puzzle.head_counts().is_some() {
            let [devils, priests] =
                [0, 1].map(|member| puzzle.packing().fields[member].count(group));
            return PairLoad { priests, devils }.serialize(serializer);
        }
        serializer.collect_map(
            puzzle.members(group).map(|(member, count)| (&puzzle.cast()[member].name, count)),
        )
    }
}

#[derive(Serialize)]
struct PairLoad {
    priests: u32,
    devils: u32,
}

impl Shown<'_, State> {
    /// Priests and Devils can have millions of states to write, so it goes without the loop.
    fn pair_numbers(&self) -> Option<[u32; 3]> {
        let state = self.0.pairs().map(|_| self.0.unpack_pair(self.1))?;
        Some([state.devils, state.priests, state.boat as u32])
    }
}

/// `(1, 0, 1)`.
impl Display for Shown<'_, State> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some([devils, priests, side]) = self.pair_numbers() {
            return write!(f, "({devils}, {priests}, {side})");
        }
        for (index, number) in self.0.numbers(self.1).enumerate() {
            f.write_str(if index == 0 { "(" } else { ", " })?;
            number.fmt(f)?;
        }
        f.write_str(")")
    }
}

impl Serialize for Shown<'_, State> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.pair_numbers() {
            Some(numbers) => numbers.serialize(serializer),
            None => serializer.collect_seq(self.0.numbers(self.1)),
        }
    }
}

/// `move 1 Devils and 1 Priests from right to left`, `move farmer and goat from right to left`.
impl Display for Shown<'_, Crossing> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(puzzle, Crossing { load, from, to }) = *self;
        if puzzle.head_counts().is_some() {
            let [devils, priests] =
                [0, 1].map(|member| puzzle.packing().fields[member].count(load));
            write!(f, "move {devils} Devils and {priests} Priests from {from} to {to}")
        } else {
            write!(f, "move {} from {from} to {to}", puzzle.show(load))
        }
    }
}

/// `wolf would harm goat on the right bank, without farmer`.
impl Display for Shown<'_, Danger> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(puzzle, danger) = *self;
        let rule = &puzzle.rules().dangers[danger.rule];
        let name = |member: usize| puzzle.cast()[member].name.as_str();
        let place = danger
            .place
            .map_or("in the boat".to_owned(), |place| format!("on {}", place_in_words(place)));
        match rule.threat {
            Threat::Harms => {
                let [who, victims] =
                    [danger.culprits, danger.victims].map(|group| puzzle.show(group));
                write!(f, "{who} would harm {victims} {place}")?;
            }
            Threat::Outnumbers => {
                let victims =
                    listed(puzzle.members(danger.victims).map(|(member, _)| name(member)));
                let verb =
                    if victims.ends_with('s') || victims.contains(" and ") { "are" } else { "is" };
                let group = puzzle.show(danger.group);
                write!(f, "the {victims} {verb} outnumbered {place}, which has {group}")?;
            }
        }
        if !rule.unless.is_empty() {
            let guards = Vec::from_iter(rule.unless.iter().map(|&member| name(member)));
            write!(f, ", without {}", guards.join(" or "))?;
        }
        Ok(())
    }
}

/// The counts alone: `11 crossings, 15 states expanded, 4 shortest routes`.
impl Display for Shown<'_, &Solution> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(puzzle, solution) = *self;
        let expanded = counted(solution.expanded, "state");
        let Some(route) = &solution.route else {
            return write!(f, "no solution, {expanded} expanded");
        };
        if puzzle.is_timed() {
            write!(f, "{} in ", puzzle.cost_in_words(route.cost()))?;
        }
        write!(f, "{}, {expanded} expanded", counted(route.len(), "crossing"))?;
        match solution.shortest_routes {
            Some(routes) => write!(f, ", {}", counted(routes, "shortest route")),
            None => Ok(()),
        }
    }
}
