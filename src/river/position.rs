//! Where each person stands or sits. A [`State`] only counts them; a player moves them one by one.

use serde::{Deserialize, Serialize};

use super::{Bank, Danger, Load, Play, Puzzle, State};

/// Priest or devil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Must not be outnumbered.
    Priest,
    /// Must not outnumber.
    Devil,
}

/// One of a puzzle's people. Devils are numbered first, from 0, then priests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Person(pub u32);

/// Where one person is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Standing on a bank.
    Ashore(Bank),
    /// In the boat, on this seat.
    Seated(usize),
}

/// Something a player, a hint or Auto Move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// A person steps into the boat.
    Board(Person),
    /// A passenger steps out.
    Land(Person),
    /// The boat crosses with whoever is in it.
    Cross,
    /// Help: the fewest people move to make this the boat's load.
    Seat(Load),
    /// Help: the boat is given this load and crosses.
    Carry(Load),
    /// Help: the scene is set to a state, as if reached by the shortest way.
    Jump(State),
    /// Everyone goes back to the beginning.
    Restart,
}

impl Move {
    pub(super) fn is_help(self) -> bool {
        matches!(self, Self::Seat(_) | Self::Carry(_) | Self::Jump(_))
    }
}

/// Why a move is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Every seat is taken.
    BoatFull,
    /// The person is across the river from the boat.
    WrongBank,
    /// The boat is empty.
    NobodyToRow,
    /// The game is won or lost.
    GameOver,
    /// The move names people or a state that are not there.
    NoSuchMove,
}

/// One moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    boat: Bank,
    /// One bit a person. A passenger counts for the bank where the boat is docked.
    on_left: u64,
    seats: [Option<Person>; Play::MAX_SEATS as usize],
    crossings: u32,
    loss: Option<Danger>,
}

impl Position {
    pub(super) fn at(puzzle: Puzzle, state: State, crossings: u32) -> Self {
        let first = |count: u32| (1u64 << count) - 1;
        Self {
            puzzle,
            boat: state.boat,
            on_left: first(state.devils) | first(state.priests) << puzzle.devils(),
            seats: Default::default(),
            crossings,
            loss: None,
        }
    }

    /// Everyone, devils first.
    pub fn people(&self) -> impl DoubleEndedIterator<Item = Person> + use<> {
        (0..self.puzzle.devils() + self.puzzle.priests()).map(Person)
    }

    /// What a person is.
    pub fn kind(&self, person: Person) -> Kind {
        if person.0 < self.puzzle.devils() { Kind::Devil } else { Kind::Priest }
    }

    /// The bank a person counts for.
    pub fn bank(&self, person: Person) -> Bank {
        let bit = self.on_left.checked_shr(person.0).unwrap_or(0) & 1;
        if bit == 1 { Bank::Left } else { Bank::Right }
    }

    /// Where a person is.
    pub fn spot(&self, person: Person) -> Spot {
        let seat = self.seats.iter().position(|&seated| seated == Some(person));
        seat.map_or(Spot::Ashore(self.bank(person)), Spot::Seated)
    }

    /// The bank where the boat is docked.
    pub fn boat(&self) -> Bank {
        self.boat
    }

    /// Who is in the boat.
    pub fn passengers(&self) -> impl Iterator<Item = Person> + use<> {
        self.seats.into_iter().flatten()
    }

    /// The passengers, counted.
    pub fn load(&self) -> Load {
        self.count(self.passengers())
    }

    /// The node of the state graph that this position belongs to.
    pub fn state(&self) -> State {
        let left = self.count(self.people().filter(|&person| self.bank(person) == Bank::Left));
        State { devils: left.devils, priests: left.priests, boat: self.boat }
    }

    /// Crossings made to get here.
    pub fn crossings(&self) -> u32 {
        self.crossings
    }

    /// Why the game is lost, if it is.
    pub fn loss(&self) -> Option<Danger> {
        self.loss
    }

    /// Whether everyone stands on the left bank.
    pub fn is_won(&self) -> bool {
        self.loss.is_none() && self.puzzle.is_goal(self.state()) && self.load().total() == 0
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.loss.is_some() || self.is_won()
    }

    /// Someone of this kind who is standing beside the boat.
    pub fn waiting(&self, kind: Kind) -> Option<Person> {
        self.people().find(|&person| {
            self.kind(person) == kind && self.spot(person) == Spot::Ashore(self.boat)
        })
    }

    /// Someone of this kind who is in the boat.
    pub fn passenger(&self, kind: Kind) -> Option<Person> {
        self.passengers().filter(|&person| self.kind(person) == kind).last()
    }

    fn count(&self, people: impl Iterator<Item = Person>) -> Load {
        let mut load = Load::default();
        for person in people {
            match self.kind(person) {
                Kind::Priest => load.priests += 1,
                Kind::Devil => load.devils += 1,
            }
        }
        load
    }

    pub(super) fn with_aboard(mut self, person: Person) -> Result<Self, Refusal> {
        match self.spot(person) {
            _ if !self.people().any(|known| known == person) => return Err(Refusal::NoSuchMove),
            Spot::Seated(_) => return Err(Refusal::NoSuchMove),
            Spot::Ashore(bank) if bank != self.boat => return Err(Refusal::WrongBank),
            Spot::Ashore(_) => {}
        }
        let seats = &mut self.seats[..self.puzzle.seats() as usize];
        *seats.iter_mut().find(|seat| seat.is_none()).ok_or(Refusal::BoatFull)? = Some(person);
        Ok(self)
    }

    pub(super) fn with_ashore(mut self, person: Person) -> Result<Self, Refusal> {
        let Spot::Seated(seat) = self.spot(person) else {
            return Err(Refusal::NoSuchMove);
        };
        self.seats[seat] = None;
        Ok(self)
    }

    pub(super) fn with_load(mut self, wanted: Load) -> Result<Self, Refusal> {
        let aboard = self.load();
        let kinds = [
            (Kind::Devil, aboard.devils, wanted.devils),
            (Kind::Priest, aboard.priests, wanted.priests),
        ];
        for (kind, aboard, wanted) in kinds {
            for _ in wanted..aboard {
                self = self.with_ashore(self.passenger(kind).ok_or(Refusal::NoSuchMove)?)?;
            }
        }
        for (kind, aboard, wanted) in kinds {
            for _ in aboard..wanted {
                self = self.with_aboard(self.waiting(kind).ok_or(Refusal::NoSuchMove)?)?;
            }
        }
        Ok(self)
    }

    pub(super) fn crossed(mut self) -> Result<Self, Refusal> {
        let load = self.load();
        // The passengers came from this bank and fit the seats, so only an empty boat is refused.
        let state = self.puzzle.cross(self.state(), load).map_err(|_| Refusal::NobodyToRow)?;
        for person in self.passengers() {
            self.on_left ^= 1 << person.0;
        }
        self.boat = state.boat;
        self.crossings += 1;
        self.loss = self.puzzle.danger(state, load);
        Ok(self)
    }
}
