//! Reads the text of a recording, and checks it by playing it.

use std::str::FromStr;

use super::check::Check;
use super::header::{Header, MAGIC, Problem, VERSION, parse_cell};
use super::{Fruit, Recording, RecordingError};
use crate::snake::{Game, Heading, Outcome};
use crate::text::{ParseError, lines};

impl FromStr for Recording {
    type Err = RecordingError;

    fn from_str(text: &str) -> Result<Self, RecordingError> {
        let refuse = |line, problem: &str| RecordingError::Line { line, problem: problem.into() };
        let mut lines = lines(text).peekable();
        let (mut number, first) = lines.next().unwrap_or((1, ""));
        check_version(first).map_err(|problem| refuse(number, &problem.to_string()))?;

        let (mut check, mut reader) = (Check::default(), Reader::Empty);
        while let Some(next) = lines.next() {
            number = next.0;
            let (line, found) = next.1.rsplit_once(char::is_whitespace).unwrap_or_default();
            if !check.add(line).eq_ignore_ascii_case(found) {
                let cause = if lines.peek().is_some() { "changed" } else { "cut short or changed" };
                return Err(refuse(number, &format!("the check fails: the file was {cause} here")));
            }
            let line = line.to_ascii_lowercase();
            let words: Vec<&str> = line.split_whitespace().take(MAX_WORDS).collect();
            reader = reader.read(&words).map_err(|problem| refuse(number, &problem.to_string()))?;
        }
        match reader {
            Reader::Ended(recording) => Ok(*recording),
            _ => Err(refuse(number, "the file was cut short after this line: there is no `end`")),
        }
    }
}

/// More than a snake that fills the largest board, so a line cut to this is still refused.
const MAX_WORDS: usize = 1 << 17;

/// Version 1 is version 2 with fewer kinds of line.
fn check_version(line: &str) -> Result<(), Problem> {
    match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [magic, "1" | "2"] if magic.eq_ignore_ascii_case(MAGIC) => Ok(()),
        [magic, version] if magic.eq_ignore_ascii_case(MAGIC) => Err(ParseError::new(
            format!("version 1 or {VERSION}, which this release reads"),
            version,
        ))?,
        _ => Err(ParseError::new(format!("a recording, which starts `{MAGIC} {VERSION}`"), line))?,
    }
}

/// How far reading has come.
enum Reader {
    Empty,
    Header(Box<Header>),
    Playing(Box<MoveChecker>),
    Ended(Box<Recording>),
}

impl Reader {
    fn read(self, words: &[&str]) -> Result<Reader, Problem> {
        Ok(match (self, words) {
            (Self::Empty, ["game", size, start, seed]) => {
                Self::Header(Box::new(Header::new(size, start, seed)?))
            }
            (Self::Header(mut header), _) => {
                if header.read(words)? {
                    return Ok(Self::Header(header));
                }
                return Self::Playing(Box::new(MoveChecker::new(header.into_game()?))).read(words);
            }
            (Self::Playing(checker), ["end", outcome, steps]) => {
                Self::Ended(Box::new(checker.end(outcome, steps.parse()?)?))
            }
            (Self::Playing(mut checker), [fruits @ .., last]) => {
                fruits.iter().try_for_each(|fruit| checker.serve(fruit))?;
                if last.contains(',') {
                    checker.serve(last)?
                } else {
                    checker.play(last)?
                }
                Self::Playing(checker)
            }
            _ => Err("this line does not belong here")?,
        })
    }
}

/// Plays the file's moves under the real rules, and records them afresh.
struct MoveChecker {
    game: Game,
    recording: Recording,
    /// Whether the last move could have brought fruit.
    is_fruit_due: bool,
}

impl MoveChecker {
    fn new(game: Game) -> MoveChecker {
        MoveChecker { recording: Recording::new(&game), game, is_fruit_due: true }
    }

    fn serve(&mut self, word: &str) -> Result<(), Problem> {
        let (board, is_opening) = (self.game.board(), self.game.steps() == 0);
        let fruit = match word.strip_prefix('*') {
            Some(cell) => Fruit::Bonus(parse_cell(cell)?),
            None => Fruit::Food(parse_cell(word)?),
        };
        let (is_allowed, problem) = match fruit {
            Fruit::Food(_) => (
                self.game.food_owed() > 0 || board.rules().is_battlesnake(),
                "new food appears, but the last was not eaten",
            ),
            Fruit::Bonus(_) => {
                (board.rules().bonus && board.bonus().is_none(), "a bonus appears, but none is due")
            }
        };
        if !(is_opening || is_allowed && self.is_fruit_due) {
            Err(problem)?;
        }
        fruit.place(self.game.board_mut())?;
        self.recording.note(fruit);
        Ok(())
    }

    /// Under `battlesnake` no food falls next to a head, so even food that is owed may not come.
    fn awaits_food(&self) -> bool {
        self.is_fruit_due
            && self.game.food_owed() > 0
            && !self.game.board().rules().is_battlesnake()
    }

    fn play(&mut self, mut moves: &str) -> Result<(), Problem> {
        let snakes = self.game.board().snakes().len();
        while !moves.is_empty() {
            let (headings, count, rest) = split_run(moves, snakes)
                .ok_or_else(|| ParseError::new("moves such as R3DL2", moves))?;
            for _ in 0..count {
                if self.awaits_food() || self.game.outcome().is_some() {
                    let event =
                        if self.awaits_food() { "the food is eaten" } else { "the game ends" };
                    Err(format!("{event} at move {}, but the line goes on", self.game.steps()))?;
                }
                self.is_fruit_due = self.game.step_unserved(&headings);
                self.recording.record(&headings, &self.game);
            }
            moves = rest;
        }
        Ok(())
    }

    fn end(mut self, outcome: &str, steps: u64) -> Result<Recording, Problem> {
        if self.awaits_food() {
            Err("the last food is missing")?;
        }
        let mut declared = self.game.clone();
        declared.declare_stalled();
        if outcome == Outcome::name(declared.outcome()) {
            self.game = declared;
        }
        let played = (Outcome::name(self.game.outcome()), self.game.steps());
        if played != (outcome, steps) {
            Err(format!("played out, the game ends `{} {}` instead", played.0, played.1))?;
        }
        self.recording.finish(&self.game);
        Ok(self.recording)
    }
}

/// Takes a letter for each snake, and a count if there is one, from the front of `moves`.
fn split_run(moves: &str, snakes: usize) -> Option<([Heading; 4], u8, &str)> {
    let (letters, rest) = moves.split_at_checked(snakes)?;
    let mut headings = [Heading::Up; 4];
    for (heading, letter) in headings.iter_mut().zip(letters.bytes()) {
        *heading = Heading::from_letter(letter.into())?;
    }
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let count = if digits.is_empty() { 1 } else { digits.parse().ok()? };
    Some((headings, count, rest))
}
