//! A checked puzzle: what a crossing does, and whether it loses.

use std::sync::Arc;

use super::danger::{self, Danger, DangerTest};
use super::description::{Description, Member, Rules};
use super::loads::LoadTable;
use super::pairs::{HeadCounts, PairState};
use super::state::{Crossing, Group, Packing, Place, State};
use super::validation::{self, PuzzleError};
use crate::search::Cost;

/// A puzzle that can be started, though perhaps not solved. It is cheap to clone.
///
/// Two puzzles are equal when their [`Rules`] are, whatever their titles.
#[derive(Clone, Debug)]
pub struct Puzzle(Arc<Compiled>);

#[derive(Debug)]
struct Compiled {
    description: Description,
    packing: Packing,
    tests: Vec<DangerTest>,
    generator: MoveGenerator,
    is_timed: bool,
    head_counts: Option<HeadCounts>,
}

#[derive(Debug)]
pub(super) enum MoveGenerator {
    Pairs(HeadCounts),
    Table(LoadTable),
}

/// Why the boat cannot sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum CrossError {
    /// Nobody is aboard.
    #[error("there is nobody to row")]
    Empty,
    /// Nobody aboard can row.
    #[error("nobody aboard can row")]
    NoRower,
    /// There are more passengers than seats.
    #[error("the boat does not seat so many")]
    Overloaded,
    /// They weigh more than the boat carries.
    #[error("they are too heavy for the boat")]
    TooHeavy,
    /// The load has someone who is not where the boat is.
    #[error("they are not all where the boat is")]
    NotThere,
    /// The boat is there already, or the puzzle has no island.
    #[error("the boat cannot go there")]
    NoSuchPlace,
}

impl TryFrom<Description> for Puzzle {
    type Error = PuzzleError;

    fn try_from(mut description: Description) -> Result<Self, PuzzleError> {
        validation::check(&description.rules)?;
        let pairs = put_devils_first(&mut description.rules);
        let rules = &description.rules;
        let counts = Vec::from_iter(rules.cast.iter().map(|member| member.count));
        let packing = Packing::new(&counts, rules.island).ok_or(PuzzleError::CastTooLarge)?;
        let test = |rule| DangerTest::new(rule, &rules.cast, &packing.fields);
        let tests = Vec::from_iter(rules.dangers.iter().map(test));
        if let Some(danger) = danger::find(&tests, packing.everyone, None) {
            return Err(validation::start_in_danger(rules, danger.rule));
        }
        let generator = match pairs {
            Some(counts) => MoveGenerator::Pairs(counts),
            None => MoveGenerator::Table(
                LoadTable::new(rules, &packing.fields, &tests).ok_or(PuzzleError::TooManyLoads)?,
            ),
        };
        let is_timed = rules.is_timed();
        let head_counts =
            pairs.filter(|_| rules.cast[0].name == "devils" && rules.cast[1].name == "priests");
        Ok(Self(Arc::new(Compiled {
            description,
            packing,
            tests,
            generator,
            is_timed,
            head_counts,
        })))
    }
}

/// However Priests and Devils is written, it has the same states in the same order.
fn put_devils_first(rules: &mut Rules) -> Option<HeadCounts> {
    let first = rules.outnumbering_member()?;
    rules.cast.swap(0, first);
    rules.dangers[0].who = vec![0];
    rules.dangers[0].victims = vec![1];
    let (devils, priests) = (rules.cast[0].count, rules.cast[1].count);
    let usual = Rules::priests_and_devils(priests, devils, rules.seats);
    for (member, usual) in rules.cast.iter_mut().zip(usual.cast) {
        if member.name == usual.name {
            member.singular = usual.singular;
        }
    }
    Some(HeadCounts { priests, devils, seats: rules.seats })
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.rules() == other.rules()
    }
}

impl Eq for Puzzle {}

impl Puzzle {
    /// Priests and Devils, in any numbers.
    pub fn new(priests: u32, devils: u32, seats: u32) -> Result<Self, PuzzleError> {
        let rules = Rules::priests_and_devils(priests, devils, seats);
        Self::try_from(Description { rules, ..Description::default() })
    }

    /// Three priests, three devils and two seats.
    pub fn classic() -> Self {
        Self::new(3, 3, 2).expect("its start is safe")
    }

    /// What its file holds.
    pub fn description(&self) -> &Description {
        &self.0.description
    }

    /// Its boat, cast and dangers.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.0.description.rules
    }

    /// Who crosses.
    pub fn cast(&self) -> &[Member] {
        &self.rules().cast
    }

    /// Its numbers, if it is Priests and Devils under those names.
    pub fn head_counts(&self) -> Option<HeadCounts> {
        self.0.head_counts
    }

    /// Whether a crossing costs minutes. Otherwise each costs 1.
    #[inline]
    pub fn is_timed(&self) -> bool {
        self.0.is_timed
    }

    /// The two banks, and the island if there is one.
    pub fn places(&self) -> &'static [Place] {
        &Place::ALL[..2 + usize::from(self.rules().island)]
    }

    /// The whole cast.
    pub fn everyone(&self) -> Group {
        self.0.packing.everyone
    }

    /// The group with these counts, in the cast's order; `None` if the cast has not so many.
    pub fn group(&self, counts: &[u32]) -> Option<Group> {
        let fits = counts.len() == self.cast().len()
            && counts.iter().zip(self.cast()).all(|(&count, member)| count <= member.count);
        let fields = self.0.packing.fields.iter().zip(counts);
        fits.then(|| Group(fields.map(|(field, &count)| field.group_of(count).0).sum()))
    }

    /// How many of each member a group has, in the cast's order.
    #[inline]
    pub fn counts(
        &self,
        group: Group,
    ) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator + Clone {
        self.0.packing.fields.iter().map(move |field| field.count(group))
    }

    /// The members that a group has, each with its index in the cast and how many.
    pub fn members(&self, group: Group) -> impl DoubleEndedIterator<Item = (usize, u32)> + Clone {
        self.counts(group).enumerate().filter(|&(_, count)| count > 0)
    }

    /// Adds up `value` over everyone in a group.
    pub fn total(&self, group: Group, value: impl Fn(&Member) -> u32) -> u64 {
        let each = self.cast().iter().zip(self.counts(group));
        each.map(|(member, count)| u64::from(value(member)) * u64::from(count)).sum()
    }

    /// How many are in a group.
    pub fn size(&self, group: Group) -> u64 {
        self.total(group, |_| 1)
    }

    /// Everyone and the boat on the right bank.
    pub fn start(&self) -> State {
        self.0.packing.state(Group::NOBODY, Group::NOBODY, Place::Right)
    }

    /// Everyone and the boat on the left bank.
    pub fn goal(&self) -> State {
        self.0.packing.state(self.everyone(), Group::NOBODY, Place::Left)
    }

    /// Whether `state` is the goal.
    pub fn is_goal(&self, state: State) -> bool {
        state == self.goal()
    }

    /// Who is at `place`, with the passengers if the boat is docked there.
    #[inline]
    pub fn group_at(&self, state: State, place: Place) -> Group {
        self.0.packing.group_at(state, place)
    }

    /// Who is not yet on the left bank.
    pub fn waiting(&self, state: State) -> Group {
        Group(self.everyone().0 - self.group_at(state, Place::Left).0)
    }

    /// A state as numbers: the left bank's counts, the island's if there is one, and the side.
    pub fn numbers(&self, state: State) -> impl Iterator<Item = u32> + Clone {
        let island = self.rules().island.then(|| self.counts(self.group_at(state, Place::Island)));
        let left = self.counts(self.group_at(state, Place::Left));
        left.chain(island.into_iter().flatten()).chain([state.boat() as u32])
    }

    /// What a crossing with this load costs.
    pub fn cost(&self, load: Group) -> Cost {
        let minutes = self.members(load).filter_map(|(member, _)| self.cast()[member].minutes);
        if self.is_timed() { minutes.max().unwrap_or(1).into() } else { 1 }
    }

    /// Sails to `to` with `load`. A losing crossing is allowed: ask [`Self::danger`] afterwards.
    pub fn cross(&self, state: State, load: Group, to: Place) -> Result<State, CrossError> {
        let here = self.counts(self.group_at(state, state.boat()));
        let weight = self.total(load, |member| member.weight);
        if to == state.boat() || !self.places().contains(&to) {
            Err(CrossError::NoSuchPlace)
        } else if load == Group::NOBODY {
            Err(CrossError::Empty)
        } else if self.size(load) > u64::from(self.rules().seats) {
            Err(CrossError::Overloaded)
        } else if self.counts(load).zip(here).any(|(aboard, here)| aboard > here) {
            Err(CrossError::NotThere)
        } else if self.rules().weight.is_some_and(|most| weight > u64::from(most)) {
            Err(CrossError::TooHeavy)
        } else if self.total(load, |member| member.rows.into()) == 0 {
            Err(CrossError::NoRower)
        } else {
            Ok(self.0.packing.trip(state, to).with(load))
        }
    }

    /// The crossing that leads from one state to another, which must be one crossing away.
    #[inline]
    pub fn crossing_between(&self, before: State, after: State) -> Crossing {
        let (from, to) = (before.boat(), after.boat());
        Crossing {
            load: Group(self.group_at(before, from).0 - self.group_at(after, from).0),
            from,
            to,
        }
    }

    /// Why the crossing that ended in `state` loses, if it does.
    ///
    /// The first danger along the way is given: the place left behind, the boat, the place reached.
    pub fn danger(&self, state: State, crossing: Crossing) -> Option<Danger> {
        self.danger_at(state, crossing.from)
            .or_else(|| danger::find(&self.0.tests, crossing.load, None))
            .or_else(|| self.danger_at(state, crossing.to))
    }

    /// Why `state` is lost, if it is.
    pub fn danger_in(&self, state: State) -> Option<Danger> {
        self.places().iter().find_map(|&place| self.danger_at(state, place))
    }

    fn danger_at(&self, state: State, place: Place) -> Option<Danger> {
        danger::find(&self.0.tests, self.group_at(state, place), Some(place))
    }

    #[inline]
    pub(super) fn packing(&self) -> &Packing {
        &self.0.packing
    }

    #[inline]
    pub(super) fn generator(&self) -> &MoveGenerator {
        &self.0.generator
    }

    /// Its numbers, if it is Priests and Devils under any names.
    #[inline]
    pub(super) fn pairs(&self) -> Option<HeadCounts> {
        match self.0.generator {
            MoveGenerator::Pairs(counts) => Some(counts),
            MoveGenerator::Table(_) => None,
        }
    }

    #[inline]
    pub(super) fn unpack_pair(&self, state: State) -> PairState {
        let (left, fields) = (self.group_at(state, Place::Left), &self.0.packing.fields);
        PairState {
            devils: fields[0].count(left),
            priests: fields[1].count(left),
            boat: state.boat(),
        }
    }

    #[inline]
    pub(super) fn pack_pair(&self, state: PairState) -> State {
        let fields = &self.0.packing.fields;
        let left = fields[0].group_of(state.devils).0 | fields[1].group_of(state.priests).0;
        self.0.packing.state(Group(left), Group::NOBODY, state.boat)
    }
}
