//! Every load that can sail, and which of them a group can safely send or receive.
//!
//! A danger is a matter of linear sums, so whether a load leaves a group in danger depends only on
//! how the load's sums compare with the group's. For each sum the table keeps the loads that fall
//! below each value, as a row of bits, and judges 64 loads in a step.

use super::danger::{self, DangerTest, Sum};
use super::description::Rules;
use super::state::{BitField, Group};
use crate::search::Cost;

/// The most loads that can sail safely.
pub(super) const MOST_LOADS: usize = 20_000;
/// The most loads that fit the boat, safe or not.
pub(super) const MOST_CANDIDATES: usize = 1_000_000;
const MOST_WORDS: usize = 8_000_000;

/// Rows of bits, one for each load of a table. Most are short, and need no allocation.
#[derive(Clone, Debug)]
pub(super) enum LoadSet {
    Short([u64; 4], usize),
    Long(Vec<u64>),
}

impl LoadSet {
    #[inline]
    pub(super) fn full(words: usize) -> Self {
        if words <= 4 {
            Self::Short([u64::MAX; 4], words)
        } else {
            Self::Long(vec![u64::MAX; words])
        }
    }

    #[inline]
    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        match self {
            Self::Short(words, length) => &mut words[..*length],
            Self::Long(words) => words,
        }
    }
}

#[derive(Debug)]
pub(super) struct LoadTable {
    /// In ascending order, each with its cost.
    pub(super) loads: Vec<(Group, Cost)>,
    all: Vec<u64>,
    members: Vec<Thresholds>,
    /// For each member, the most of it in any load.
    most_aboard: Vec<(BitField, u32)>,
    /// For each danger: the threat, the victims and the guards.
    dangers: Vec<[Thresholds; 3]>,
}

/// The loads, sorted by one sum.
#[derive(Debug)]
struct Thresholds {
    sum: Sum,
    /// The values that it takes, ascending.
    values: Vec<i64>,
    /// Row n holds the loads with one of the first n values.
    rows: Vec<u64>,
    row_length: usize,
}

impl Thresholds {
    fn new(sum: &Sum, loads: &[(Group, Cost)], words_left: &mut usize) -> Option<Self> {
        let sums = Vec::from_iter(loads.iter().map(|&(load, _)| sum.of(load)));
        let mut values = sums.clone();
        values.sort_unstable();
        values.dedup();
        let row_length = loads.len().div_ceil(64);
        *words_left = words_left.checked_sub((values.len() + 1) * row_length)?;
        let mut rows = vec![0; (values.len() + 1) * row_length];
        for (index, sum) in sums.iter().enumerate() {
            let row = values.partition_point(|value| value <= sum);
            rows[row * row_length + index / 64] |= 1 << (index % 64);
        }
        for word in row_length..rows.len() {
            rows[word] |= rows[word - row_length];
        }
        Some(Self { sum: sum.clone(), values, rows, row_length })
    }

    /// The loads whose sum is below `bound`, unless there are none.
    #[inline]
    fn below(&self, bound: i64) -> Option<&[u64]> {
        (bound > *self.values.first()?).then(|| self.row(bound))
    }

    /// The same, unless that is all of them.
    #[inline]
    fn not_all_below(&self, bound: i64) -> Option<&[u64]> {
        (bound <= *self.values.last()?).then(|| self.row(bound))
    }

    #[inline]
    fn row(&self, bound: i64) -> &[u64] {
        let row = self.values.partition_point(|&value| value < bound);
        &self.rows[row * self.row_length..][..self.row_length]
    }
}

impl LoadTable {
    /// Returns `None` if there are too many loads.
    pub(super) fn new(rules: &Rules, fields: &[BitField], tests: &[DangerTest]) -> Option<Self> {
        let mut lister = Lister { rules, fields, tests, loads: Vec::new(), candidates: 0 };
        let weight = rules.weight.map_or(u64::MAX, u64::from);
        lister.extend(
            0,
            Partial { load: Group::NOBODY, seats: rules.seats, weight, rows: false, cost: 1 },
        )?;
        let mut loads = lister.loads;
        loads.sort_unstable();

        let mut words_left = MOST_WORDS;
        let mut sort_by = |sum: &Sum| Thresholds::new(sum, &loads, &mut words_left);
        let members = fields.iter().map(|&field| sort_by(&Sum::new([(field, 1)])));
        let members: Vec<_> = members.collect::<Option<_>>()?;
        let dangers = tests.iter().map(|test| {
            Some([sort_by(&test.threat)?, sort_by(&test.victims)?, sort_by(&test.guards)?])
        });
        let dangers = dangers.collect::<Option<_>>()?;
        let all = members[0].row(i64::MAX).to_vec();
        let most = |member: &Thresholds| member.values.last().map_or(0, |&most| most as u32);
        let most_aboard = fields.iter().copied().zip(members.iter().map(most)).collect();
        Some(Self { loads, all, members, most_aboard, dangers })
    }

    /// About how many steps it takes to judge every load for one group.
    pub(super) fn work(&self) -> u64 {
        ((self.members.len() + 3 * self.dangers.len()) * (self.all.len() + 8)) as u64
    }

    /// How many words a row of bits has.
    #[inline]
    pub(super) fn row_length(&self) -> usize {
        self.all.len()
    }

    /// Keeps in `row` only the loads that `group` has, and is safe without.
    pub(super) fn keep_leaving(&self, group: Group, row: &mut [u64]) {
        let mut keep =
            |kept: &[u64]| row.iter_mut().zip(kept).for_each(|(word, kept)| *word &= kept);
        keep(&self.all);
        // A bit for each member that the group is short of. A branch on each could not be predicted.
        let mut short =
            self.most_aboard.iter().rev().fold(0u64, |short, &(field, most)| {
                short << 1 | u64::from(field.count(group) < most)
            });
        while short != 0 {
            let member = short.trailing_zeros() as usize;
            short &= short - 1;
            keep(self.members[member].row(i64::from(self.most_aboard[member].0.count(group)) + 1));
        }
        for [threat, victims, guards] in &self.dangers {
            if let Some(victims_stay) = victims.below(victims.sum.of(group))
                && let Some(guards_stay) = guards.not_all_below(guards.sum.of(group))
                && let Some(threat_stays) = threat.below(threat.sum.of(group))
            {
                let rows = victims_stay.iter().zip(threat_stays).zip(guards_stay);
                for (word, ((victims, threat), guards)) in row.iter_mut().zip(rows) {
                    *word &= !(victims & threat & !guards);
                }
            }
        }
    }

    /// Keeps in `row` only the loads that `group` is safe with.
    pub(super) fn keep_joining(&self, group: Group, row: &mut [u64]) {
        for [threat, victims, guards] in &self.dangers {
            if let Some(no_guards) = guards.below(1 - guards.sum.of(group))
                && let Some(no_victims) = victims.not_all_below(1 - victims.sum.of(group))
                && let Some(no_threat) = threat.not_all_below(1 - threat.sum.of(group))
            {
                let rows = no_victims.iter().zip(no_threat).zip(no_guards);
                for (word, ((no_victims, no_threat), no_guards)) in row.iter_mut().zip(rows) {
                    *word &= no_victims | no_threat | !no_guards;
                }
            }
        }
    }
}

/// A load that may still grow, with the room left in the boat.
#[derive(Clone, Copy)]
struct Partial {
    load: Group,
    seats: u32,
    weight: u64,
    rows: bool,
    cost: Cost,
}

struct Lister<'a> {
    rules: &'a Rules,
    fields: &'a [BitField],
    tests: &'a [DangerTest],
    loads: Vec<(Group, Cost)>,
    candidates: usize,
}

impl Lister<'_> {
    /// Lists every way to add members from `first` on.
    fn extend(&mut self, first: usize, partial: Partial) -> Option<()> {
        for (index, member) in self.rules.cast.iter().enumerate().skip(first) {
            let light_enough = partial.weight.checked_div(member.weight.into()).unwrap_or(u64::MAX);
            for count in 1..=light_enough.min(member.count.min(partial.seats).into()) as u32 {
                let grown = Partial {
                    load: Group(partial.load.0 | self.fields[index].group_of(count).0),
                    seats: partial.seats - count,
                    weight: partial.weight - u64::from(count) * u64::from(member.weight),
                    rows: partial.rows || member.rows,
                    cost: partial.cost.max(member.minutes.unwrap_or(1).into()),
                };
                if grown.rows && danger::find(self.tests, grown.load, None).is_none() {
                    self.loads.push((grown.load, grown.cost));
                }
                self.candidates += 1;
                if self.candidates > MOST_CANDIDATES || self.loads.len() > MOST_LOADS {
                    return None;
                }
                if grown.seats > 0 {
                    self.extend(index + 1, grown)?;
                }
            }
        }
        Some(())
    }
}
