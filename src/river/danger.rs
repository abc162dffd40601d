//! The dangers, as sums over a group.
//!
//! Every rule is three sums, each linear in the group's counts: the group is in danger when the
//! threat and the victims are both above zero, and the guards are not.

use super::description::{DangerRule, Member, Threat};
use super::state::{BitField, Group, Place};

/// Why a crossing loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Danger {
    /// Where it happens; `None` in the boat, on the way over.
    pub place: Option<Place>,
    /// Which of the puzzle's dangers it is.
    pub rule: usize,
    /// Everyone who is there.
    pub group: Group,
    /// Those of them who cause it. One kind is enough to do harm, so for that it is only the first.
    pub culprits: Group,
    /// Those of them who suffer it.
    pub victims: Group,
}

/// A group's counts, each times a factor, added up.
#[derive(Clone, Debug, Default)]
pub(super) struct Sum {
    /// The members that add one and take one bit, which are counted all at once.
    singles: u64,
    terms: Vec<(BitField, i64)>,
}

impl Sum {
    pub(super) fn new(terms: impl IntoIterator<Item = (BitField, i64)>) -> Self {
        let mut sum = Self::default();
        for (field, factor) in terms {
            if factor == 1 && field.mask().is_power_of_two() && sum.singles & field.mask() == 0 {
                sum.singles |= field.mask();
            } else {
                sum.terms.push((field, factor));
            }
        }
        sum
    }

    #[inline]
    pub(super) fn of(&self, group: Group) -> i64 {
        let term = |&(field, factor): &(BitField, i64)| i64::from(field.count(group)) * factor;
        i64::from((group.0 & self.singles).count_ones()) + self.terms.iter().map(term).sum::<i64>()
    }
}

#[derive(Clone, Debug)]
pub(super) struct DangerTest {
    pub(super) threat: Sum,
    pub(super) victims: Sum,
    pub(super) guards: Sum,
    /// The bits of all who threaten together, or else of each who can alone.
    culprit_bits: Vec<u64>,
    victim_bits: u64,
    guard_bits: u64,
}

impl DangerTest {
    pub(super) fn new(rule: &DangerRule, cast: &[Member], fields: &[BitField]) -> Self {
        let heads = |members: &[usize]| Sum::new(members.iter().map(|&member| (fields[member], 1)));
        let bits = |members: &[usize]| members.iter().fold(0, |bits, &m| bits | fields[m].mask());
        let strength =
            |member: usize, sign| (fields[member], sign * i64::from(cast[member].strength));
        let threat = match rule.threat {
            Threat::Harms => heads(&rule.who),
            Threat::Outnumbers => {
                let against = rule.victims.iter().map(|&member| strength(member, -1));
                Sum::new(rule.who.iter().map(|&member| strength(member, 1)).chain(against))
            }
        };
        Self {
            threat,
            victims: heads(&rule.victims),
            guards: heads(&rule.unless),
            culprit_bits: match rule.threat {
                Threat::Harms => rule.who.iter().map(|&member| bits(&[member])).collect(),
                Threat::Outnumbers => vec![bits(&rule.who)],
            },
            victim_bits: bits(&rule.victims),
            guard_bits: bits(&rule.unless),
        }
    }

    #[inline]
    fn applies_to(&self, group: Group) -> bool {
        group.0 & self.victim_bits != 0
            && group.0 & self.guard_bits == 0
            && self.threat.of(group) > 0
    }
}

/// The first of the dangers that `group` is in.
#[inline]
pub(super) fn find(tests: &[DangerTest], group: Group, place: Option<Place>) -> Option<Danger> {
    let rule = tests.iter().position(|test| test.applies_to(group))?;
    let mut present = tests[rule].culprit_bits.iter().map(|bits| group.0 & bits);
    let culprits = Group(present.find(|&bits| bits != 0).unwrap_or(0));
    Some(Danger { place, rule, group, culprits, victims: Group(group.0 & tests[rule].victim_bits) })
}
