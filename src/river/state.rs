//! Places, groups, states and crossings. A group's counts are packed into one integer, so that a
//! crossing is a subtraction and an addition.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Somewhere the boat docks. Its number is the side in a written state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// The goal.
    Left = 0,
    /// The start.
    Right = 1,
    /// Only in some puzzles.
    Island = 2,
}

impl Place {
    /// Every place, by number.
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Island];

    /// Where a boat goes that is not told where: to the other bank, or on to the goal.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right | Self::Island => Self::Left,
        }
    }

    /// The other two places, by number.
    pub(super) const fn others(self) -> [Self; 2] {
        match self {
            Self::Left => [Self::Right, Self::Island],
            Self::Right => [Self::Left, Self::Island],
            Self::Island => [Self::Left, Self::Right],
        }
    }

    /// `left`, `right` or `island`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Island => "island",
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Some of one puzzle's cast, in the boat or ashore. The puzzle makes, counts and shows it.
///
/// Groups compare by their count of the first member, then of the second, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Group(pub(super) u64);

impl Group {
    /// The empty group.
    pub const NOBODY: Self = Self(0);
}

/// Where one puzzle's cast and boat are between crossings. The puzzle makes, reads and shows it.
///
/// Passengers count for the place where the boat is docked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct State(u64);

impl State {
    /// Where the boat is docked.
    #[inline]
    pub const fn boat(self) -> Place {
        match self.0 & 3 {
            0 => Place::Left,
            1 => Place::Right,
            _ => Place::Island,
        }
    }
}

/// One trip of the boat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crossing {
    /// Who is aboard.
    pub load: Group,
    /// Where it leaves.
    pub from: Place,
    /// Where it lands.
    pub to: Place,
}

/// The bits of a group that hold one member's count.
#[derive(Clone, Copy, Debug)]
pub(super) struct BitField {
    shift: u32,
    most: u64,
}

impl BitField {
    #[inline]
    pub(super) fn count(self, group: Group) -> u32 {
        (group.0 >> self.shift & self.most) as u32
    }

    #[inline]
    pub(super) fn group_of(self, count: u32) -> Group {
        Group(u64::from(count) << self.shift)
    }

    pub(super) fn mask(self) -> u64 {
        self.most << self.shift
    }
}

/// How one puzzle's groups and states are packed. From its lowest bit a state holds the boat's
/// place, the left bank's group and the island's.
#[derive(Clone, Debug)]
pub(super) struct Packing {
    pub(super) fields: Vec<BitField>,
    pub(super) everyone: Group,
    group_bits: u32,
}

impl Packing {
    /// The most bits that the groups of one state may take.
    pub(super) const MOST_BITS: u32 = 62;

    /// Returns `None` if the counts take too many bits.
    pub(super) fn new(counts: &[u32], island: bool) -> Option<Self> {
        let mut packing = Self { fields: Vec::new(), everyone: Group::NOBODY, group_bits: 0 };
        for &count in counts.iter().rev() {
            let bits = count.max(1).ilog2() + 1;
            let field = BitField { shift: packing.group_bits, most: (1 << bits) - 1 };
            packing.group_bits += bits;
            if packing.group_bits * (1 + u32::from(island)) > Self::MOST_BITS {
                return None;
            }
            packing.everyone.0 |= field.group_of(count).0;
            packing.fields.push(field);
        }
        packing.fields.reverse();
        Some(packing)
    }

    #[inline]
    pub(super) fn state(&self, left: Group, island: Group, boat: Place) -> State {
        State((island.0 << self.group_bits | left.0) << 2 | boat as u64)
    }

    #[inline]
    pub(super) fn group_at(&self, state: State, place: Place) -> Group {
        let left = state.0 >> 2 & ((1 << self.group_bits) - 1);
        let island = state.0 >> 2 >> self.group_bits;
        Group(match place {
            Place::Left => left,
            Place::Island => island,
            Place::Right => self.everyone.0.wrapping_sub(left + island),
        })
    }

    /// The trips from `state` to one place.
    #[inline]
    pub(super) fn trip(&self, state: State, to: Place) -> Trip {
        let unit = |place| match place {
            Place::Left => 4u64,
            Place::Right => 0,
            Place::Island => 4 << self.group_bits,
        };
        Trip { empty: state.0 & !3 | to as u64, factor: unit(to).wrapping_sub(unit(state.boat())) }
    }

    /// How long a table must be for [`Self::slot`].
    pub(super) fn slots(&self, island: bool) -> u64 {
        if island { 4u64.saturating_mul(1 << (2 * self.group_bits)) } else { 2 << self.group_bits }
    }

    #[inline]
    pub(super) fn slot(state: State, island: bool) -> usize {
        (state.0 >> u32::from(!island) | state.0 & 1) as usize
    }
}

/// A trip whose load is still to be chosen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trip {
    empty: u64,
    factor: u64,
}

impl Trip {
    /// The state reached with `load`, which must be on the boat's bank.
    #[inline]
    pub(super) fn with(self, load: Group) -> State {
        State(self.empty.wrapping_add(load.0.wrapping_mul(self.factor)))
    }
}
