//! What each character means in each format.

use super::MapError;
use super::rows::Row;
use crate::maze::{Cell, Map};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Legend {
    Text,
    Pacman,
    MovingAi,
}

#[derive(Clone, Copy)]
enum Symbol {
    Weight(u8),
    Start,
    Goal,
}

impl Legend {
    fn meaning(self, symbol: char) -> Option<Symbol> {
        Some(match (self, symbol.to_ascii_uppercase()) {
            (Self::Text, '#' | '█')
            | (Self::Pacman, '%')
            | (Self::MovingAi, '@' | 'O' | 'T' | 'W') => Symbol::Weight(Map::WALL),
            (Self::Text, '.' | ' ')
            | (Self::Pacman, ' ' | 'G' | 'O')
            | (Self::MovingAi, '.' | 'G' | 'S') => Symbol::Weight(1),
            (Self::Text, digit @ '1'..='9') => Symbol::Weight(digit as u8 - b'0'),
            (Self::Text, 'S' | 'A') | (Self::Pacman, 'P') => Symbol::Start,
            (Self::Text, 'G' | 'B' | 'E') | (Self::Pacman, '.') => Symbol::Goal,
            _ => return None,
        })
    }

    fn summary(self) -> &'static str {
        match self {
            Self::Text => {
                "a wall (# █), free (. or a space), a weight (1-9), a start (S A) or a goal (G B E)"
            }
            Self::Pacman => "a wall (%), free (a space, G, o), the start (P) or the goal (.)",
            Self::MovingAi => "free (. G S) or blocked (@ O T W)",
        }
    }

    /// Short rows end in free cells.
    pub fn read(self, rows: &[Row]) -> Result<Map, MapError> {
        let width = rows.iter().map(|row| row.1.chars().count()).max().unwrap_or(0);
        let mut weights = vec![1; width * rows.len()];
        let ascii: [_; 128] = std::array::from_fn(|code| self.meaning(char::from(code as u8)));
        let (mut start, mut goal, mut goals) = (None, None, 0);
        for (y, &(line, row)) in (0..).zip(rows) {
            for (x, symbol) in (0..).zip(row.chars()) {
                let (cell, column) = (Cell { x, y }, x + 1);
                let second =
                    |marker| MapError::at(line, format!("a second {marker} in column {column}"));
                match ascii.get(symbol as usize).copied().unwrap_or_else(|| self.meaning(symbol)) {
                    Some(Symbol::Weight(weight)) => {
                        weights[usize::from(y) * width + usize::from(x)] = weight;
                    }
                    Some(Symbol::Start) if start.is_some() => return Err(second("start")),
                    Some(Symbol::Start) => start = Some(cell),
                    Some(Symbol::Goal) if goals > 0 && self == Self::Text => {
                        return Err(second("goal"));
                    }
                    Some(Symbol::Goal) => {
                        goal = Some(cell);
                        goals += 1;
                    }
                    None => {
                        let problem =
                            format!("{symbol:?} in column {column} is not {}", self.summary());
                        return Err(MapError::at(line, problem));
                    }
                }
            }
        }
        let mut map = Map::from_weights(width as u16, rows.len() as u16, weights);
        if let Some(cell) = start {
            map.move_start(cell);
        }
        // A Pacman layout that is strewn with food is a map with no goal.
        if let Some(cell) = goal.filter(|_| goals == 1) {
            map.move_goal(cell);
        }
        Ok(map)
    }
}
