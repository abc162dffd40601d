//! Where each person stands or sits. A [`State`] only counts them; a player moves them one by one.

use serde::{Deserialize, Serialize};

use super::danger::Danger;
use super::puzzle::{CrossError, Puzzle};
use super::state::{Crossing, Group, Place, State};
use crate::search::Cost;

/// The most in a game's cast.
pub const MOST_PEOPLE: usize = 40;
/// The most of any one member of it.
pub const MOST_OF_A_KIND: u32 = 20;
/// The most seats in a game.
pub const MOST_SEATS: usize = 6;

/// One of a puzzle's people, animals or things, numbered from 0 in the cast's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Person(pub u32);

/// Where one person is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Standing on land.
    Ashore(Place),
    /// In the boat, on this seat.
    Seated(usize),
}

/// Why a move is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Every seat is taken.
    BoatFull,
    /// The boat would carry too much.
    TooHeavy,
    /// The person is not where the boat is.
    WrongPlace,
    /// The boat is empty.
    NobodyAboard,
    /// Nobody in the boat can row.
    NoRower,
    /// The game is won or lost.
    GameOver,
    /// The move names people, a place or a state that are not there.
    NoSuchMove,
}

/// One moment of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    state: State,
    /// By person. A passenger counts for the place where the boat is docked.
    places: [Place; MOST_PEOPLE],
    seats: [Option<Person>; MOST_SEATS],
    crossings: u32,
    cost: Cost,
    loss: Option<Danger>,
}

impl Puzzle {
    /// Everyone, one by one. The cast must be within [`MOST_PEOPLE`].
    pub fn people(&self) -> impl DoubleEndedIterator<Item = Person> + use<> {
        (0..self.size(self.everyone()) as u32).map(Person)
    }

    /// Which member of the cast a person is one of.
    pub fn member_of(&self, person: Person) -> Option<usize> {
        let mut people = 0;
        self.cast().iter().position(|member| {
            people += member.count;
            person.0 < people
        })
    }
}

impl Position {
    pub(super) fn at(puzzle: &Puzzle, state: State, crossings: u32, cost: Cost) -> Self {
        let mut places = [Place::Right; MOST_PEOPLE];
        let counts =
            Place::ALL.map(|place| Vec::from_iter(puzzle.counts(puzzle.group_at(state, place))));
        let of_member = |member: usize| {
            Place::ALL
                .map(|place| std::iter::repeat_n(place, counts[place as usize][member] as usize))
        };
        let each = (0..puzzle.cast().len()).flat_map(of_member).flatten();
        places.iter_mut().zip(each).for_each(|(slot, place)| *slot = place);
        let seats = Default::default();
        Self { puzzle: puzzle.clone(), state, places, seats, crossings, cost, loss: None }
    }

    /// The place that a person counts for.
    pub fn place(&self, person: Person) -> Place {
        self.places.get(person.0 as usize).copied().unwrap_or(Place::Right)
    }

    /// Where a person is. After the winning crossing the passengers have landed by themselves.
    pub fn spot(&self, person: Person) -> Spot {
        let seat = self.seat(person).filter(|_| !self.is_won());
        seat.map_or(Spot::Ashore(self.place(person)), Spot::Seated)
    }

    /// The seat that a person has, or had on the winning crossing.
    pub fn seat(&self, person: Person) -> Option<usize> {
        self.seats.iter().position(|&seated| seated == Some(person))
    }

    /// Where the boat is docked.
    pub fn boat(&self) -> Place {
        self.state.boat()
    }

    /// Who is in the boat.
    pub fn passengers(&self) -> impl DoubleEndedIterator<Item = Person> + use<> {
        self.seats.into_iter().flatten()
    }

    /// The passengers, counted.
    pub fn load(&self) -> Group {
        let fields = &self.puzzle.packing().fields;
        let members = self.passengers().filter_map(|person| self.puzzle.member_of(person));
        Group(members.map(|member| fields[member].group_of(1).0).sum())
    }

    /// The node of the state graph that this position belongs to.
    pub fn state(&self) -> State {
        self.state
    }

    /// Crossings made to get here.
    pub fn crossings(&self) -> u32 {
        self.crossings
    }

    /// What they cost.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// Why the game is lost, if it is.
    pub fn loss(&self) -> Option<Danger> {
        self.loss
    }

    /// Whether everyone has reached the left bank.
    pub fn is_won(&self) -> bool {
        self.loss.is_none() && self.puzzle.is_goal(self.state)
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.loss.is_some() || self.is_won()
    }

    /// One of this member who is standing beside the boat.
    pub fn waiting(&self, member: usize) -> Option<Person> {
        self.puzzle.people().find(|&person| {
            self.puzzle.member_of(person) == Some(member)
                && self.place(person) == self.boat()
                && self.seat(person).is_none()
        })
    }

    /// One of this member who is in the boat.
    pub fn passenger(&self, member: usize) -> Option<Person> {
        self.passengers().rfind(|&person| self.puzzle.member_of(person) == Some(member))
    }

    pub(super) fn with_aboard(mut self, person: Person) -> Result<Self, Refusal> {
        if self.puzzle.member_of(person).is_none() || self.seat(person).is_some() {
            return Err(Refusal::NoSuchMove);
        }
        if self.place(person) != self.boat() {
            return Err(Refusal::WrongPlace);
        }
        let seats = &mut self.seats[..self.puzzle.rules().seats as usize];
        *seats.iter_mut().find(|seat| seat.is_none()).ok_or(Refusal::BoatFull)? = Some(person);
        let weight = self.puzzle.total(self.load(), |member| member.weight);
        match self.puzzle.rules().weight {
            Some(most) if weight > u64::from(most) => Err(Refusal::TooHeavy),
            _ => Ok(self),
        }
    }

    pub(super) fn with_ashore(mut self, person: Person) -> Result<Self, Refusal> {
        let seat = self.seat(person).ok_or(Refusal::NoSuchMove)?;
        self.seats[seat] = None;
        Ok(self)
    }

    pub(super) fn with_load(mut self, wanted: Group) -> Result<Self, Refusal> {
        let counts =
            Vec::from_iter(self.puzzle.counts(self.load()).zip(self.puzzle.counts(wanted)));
        for (member, &(aboard, wanted)) in counts.iter().enumerate() {
            for _ in wanted..aboard {
                let person = self.passenger(member).ok_or(Refusal::NoSuchMove)?;
                self = self.with_ashore(person)?;
            }
        }
        for (member, &(aboard, wanted)) in counts.iter().enumerate() {
            for _ in aboard..wanted {
                let person = self.waiting(member).ok_or(Refusal::NoSuchMove)?;
                self = self.with_aboard(person)?;
            }
        }
        Ok(self)
    }

    pub(super) fn crossed(mut self, to: Place) -> Result<Self, Refusal> {
        let crossing = Crossing { load: self.load(), from: self.boat(), to };
        self.state =
            self.puzzle.cross(self.state, crossing.load, to).map_err(|error| match error {
                CrossError::Empty => Refusal::NobodyAboard,
                CrossError::NoRower => Refusal::NoRower,
                _ => Refusal::NoSuchMove,
            })?;
        for person in self.passengers() {
            self.places[person.0 as usize] = to;
        }
        self.crossings += 1;
        self.cost += self.puzzle.cost(crossing.load);
        self.loss = self.puzzle.danger(self.state, crossing);
        Ok(self)
    }
}
