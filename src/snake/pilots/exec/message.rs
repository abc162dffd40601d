//! The lines of the bot protocol.

use std::error::Error;
use std::fmt;
use std::io::{self, BufRead, Read};
use std::str::FromStr;

use crate::snake::{Cell, GameResult, ParseError, RuleSet, Size};

pub(super) enum Message {
    Rules(RuleSet),
    Wrap,
    Walls(Vec<Cell>),
    Portal([Cell; 2]),
    Start(Size, Vec<Cell>),
    Rival(Vec<Cell>),
    Food(Cell),
    Foods(Vec<Cell>),
    Health(Vec<u8>),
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
            Self::Foods(cells) => (f.write_str("foods"), &cells[..]),
            Self::Walls(cells) => (f.write_str("walls"), &cells[..]),
            Self::Portal(cells) => (f.write_str("portal"), &cells[..]),
            Self::Health(healths) => {
                f.write_str("health")?;
                return healths.iter().try_for_each(|health| write!(f, " {health}"));
            }
            Self::Rules(rules) => return write!(f, "rules {rules}"),
            Self::Wrap => return f.write_str("wrap"),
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
            ["foods", ref numbers @ ..] => {
                Self::Foods(pairs(numbers).ok_or_else(|| expected("`foods X Y [X Y ...]`"))?)
            }
            ["walls", ref numbers @ ..] => {
                Self::Walls(pairs(numbers).ok_or_else(|| expected("`walls X Y [X Y ...]`"))?)
            }
            ["portal", ref numbers @ ..] => match pairs(numbers).as_deref() {
                Some(&[one, other]) => Self::Portal([one, other]),
                _ => Err(expected("`portal X Y X Y`"))?,
            },
            ["health", ref numbers @ ..] => {
                let healths =
                    numbers.iter().map(|number| number.parse::<u8>().ok()).collect::<Option<_>>();
                Self::Health(healths.ok_or_else(|| expected("`health N [N ...]`"))?)
            }
            ["rules", name] => Self::Rules(name.parse()?),
            ["wrap"] => Self::Wrap,
            ["go"] => Self::Go,
            ["end", "won"] => Self::End(GameResult::Won),
            ["end", "lost"] => Self::End(GameResult::Lost),
            ["end", "draw"] => Self::End(GameResult::Draw),
            _ => Err(expected("a message such as `start`, `food`, `rival`, `go` or `end won`"))?,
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
