//! A state as numbers: the left bank's count of each member, the island's if there is one, and
//! the boat's side.

use super::puzzle::Puzzle;
use super::state::{Group, State};
use super::text::listed;

/// Why some text, or some numbers, are not a state of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum StateError {
    /// There are too many parts, or too few.
    #[error("a state is {0}")]
    Shape(String),
    /// A part is not a count.
    #[error("{0:?} is not a whole number from 0 to {max}", max = u32::MAX)]
    Number(String),
    /// The side is no place's.
    #[error("the side is 0 (boat on the left), 1 (on the right) or with an island 2, not {0}")]
    Side(u32),
    /// The state counts people whom the puzzle does not have.
    #[error("it places more than there are: the puzzle has only {0}")]
    OutOfRange(String),
}

impl Puzzle {
    /// The state with these numbers, safe or not.
    pub fn state(&self, numbers: &[u32]) -> Result<State, StateError> {
        let members = self.cast().len();
        if numbers.len() != members * (self.places().len() - 1) + 1 {
            return Err(StateError::Shape(self.shape()));
        }
        let side = numbers[numbers.len() - 1];
        let boat = *self.places().get(side as usize).ok_or(StateError::Side(side))?;
        let (left, island) = numbers[..numbers.len() - 1].split_at(members);
        let both =
            (0..members).map(|m| left[m].saturating_add(island.get(m).copied().unwrap_or(0)));
        if self.group(&Vec::from_iter(both)).is_none() {
            return Err(StateError::OutOfRange(self.show(self.everyone()).to_string()));
        }
        let [left, island] =
            [left, island].map(|counts| self.group(counts).unwrap_or(Group::NOBODY));
        Ok(self.packing().state(left, island, boat))
    }

    /// Reads `1,0,1`, `(1, 0, 1)` or `[1,0,1]`, also with a Chinese keyboard's punctuation.
    pub fn parse_state(&self, text: &str) -> Result<State, StateError> {
        let text = text.trim();
        let inside = [('(', ')'), ('[', ']'), ('（', '）')]
            .into_iter()
            .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
            .unwrap_or(text);
        let number = |part: &str| part.parse().map_err(|_| StateError::Number(part.into()));
        let numbers = inside.split([',', '，']).map(str::trim).map(number);
        self.state(&numbers.collect::<Result<Vec<_>, _>>()?)
    }

    fn shape(&self) -> String {
        let names = self.cast().iter().map(|member| &member.name);
        let example = self.show(self.start());
        match self.rules().island {
            true => format!(
                "the left bank's counts of {}, then the island's, then the side, such as {example}",
                listed(names)
            ),
            false => {
                let names = String::from_iter(names.map(|name| name.to_uppercase() + ","));
                format!("{names}SIDE with the left bank's counts, such as {example}")
            }
        }
    }
}
