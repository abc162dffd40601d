//! The lines of the bot protocol.

use std::error::Error;
use std::fmt;
use std::io::{self, BufRead, Read};
use std::str::FromStr;

use crate::snake::{Cell, GameResult, ParseError, Size};

pub(super) enum Message {
    Start(Size, Vec<Cell>),
    Rival(Vec<Cell>),
    Food(Cell),
    Go,
    End(GameResult),
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (words, cells) = match self {
            Self::Start(size, cells) => {
                (write!(f, "start {} {}", size.width(), size.height()), &cells[..])
            }
            Self::Rival(cells) => (f.write_str("rival"), &cells[..]),
            Self::Food(cell) => (f.write_str("food"), std::slice::from_ref(cell)),
            Self::Go => return f.write_str("go"),
            Self::End(GameResult::Won) => return f.write_str("end won"),
            Self::End(GameResult::Lost) => return f.write_str("end lost"),
            Self::End(GameResult::Draw) => return f.write_str("end draw"),
        };
        words?;
        cells.iter().try_for_each(|cell| write!(f, " {} {}", cell.x, cell.y))
    }
}

impl FromStr for Message {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let expected = |form: &str| ParseError::new(form, line.trim());
        let lower = line.to_ascii_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        let pairs = |words: &[&str]| -> Option<Vec<Cell>> {
            let pair = |pair: &[&str]| {
                Some(Cell { x: pair[0].parse().ok()?, y: pair.get(1)?.parse().ok()? })
            };
            words.chunks(2).map(pair).collect()
        };
        Ok(match words[..] {
            ["start", ref numbers @ ..] => match pairs(numbers).as_deref() {
                Some([size, body @ ..]) => Self::Start(Size::new(size.x, size.y)?, body.to_vec()),
                _ => Err(expected("`start W H X Y [X Y ...]`"))?,
            },
            ["rival", ref numbers @ ..] => {
                Self::Rival(pairs(numbers).ok_or_else(|| expected("`rival X Y [X Y ...]`"))?)
            }
            ["food", ref numbers @ ..] => match pairs(numbers).as_deref() {
                Some(&[cell]) => Self::Food(cell),
                _ => Err(expected("`food X Y`"))?,
            },
            ["go"] => Self::Go,
            ["end", "won"] => Self::End(GameResult::Won),
            ["end", "lost"] => Self::End(GameResult::Lost),
            ["end", "draw"] => Self::End(GameResult::Draw),
            _ => Err(expected("`start`, `food`, `rival`, `go` or `end won|lost|draw`"))?,
        })
    }
}

/// The longest line in either direction: twice what a snake that fills the largest board needs.
const MAX_LINE: u64 = 1 << 20;

/// Reads one line, or `None` at the end of the input.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE + 1).read_until(b'\n', &mut bytes)? as u64 > MAX_LINE {
        return Err(io::Error::other(format!("a line is over the limit of {MAX_LINE} bytes")));
    }
    Ok((!bytes.is_empty()).then(|| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}
