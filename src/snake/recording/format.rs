//! The text of a recording.
//!
//! ```text
//! pathplay-snake 1
//! game 3x2 corner 4 ff17
//! snake 2,0 1,0 0,0 a74f
//! 2,1 D 3fb2
//! 1,1 L a6ef
//! 0,1 L aa2c
//! end won 3 ba98
//! ```
//!
//! Each check covers its own line and all before it, so the first that fails names the place of an
//! edit even if the game is still legal.

use std::error::Error;
use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Recording, RecordingError};
use crate::snake::{Board, Cell, Game, Heading, Outcome, Setup};
use crate::text::{ParseError, lines};

const MAGIC: &str = "pathplay-snake";
const VERSION: &str = "1";

/// A running CRC-32 of the words, blind to letter case and spacing.
#[derive(Default)]
struct Check(crc32fast::Hasher);

impl Check {
    fn add(&mut self, line: &str) -> String {
        for word in line.split_whitespace() {
            self.0.update(word.to_ascii_lowercase().as_bytes());
            self.0.update(b" ");
        }
        format!("{:04x}", self.0.clone().finalize() & 0xffff)
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{MAGIC} {VERSION}")?;
        let mut check = Check::default();
        let mut put = |line: String| writeln!(f, "{} {}", line.trim_end(), check.add(&line));
        let first = &self.keyframes.before(0).game;
        let (Setup { size, start, seed, .. }, snakes) = (first.setup(), first.board().snakes());
        put(format!("game {size} {start} {seed}"))?;
        for snake in snakes {
            let cells: Vec<_> =
                snake.cells().map(|cell| format!("{},{}", cell.x, cell.y)).collect();
            put(format!("snake {}", cells.join(" ")))?;
        }
        for (index, leg) in self.legs.iter().enumerate() {
            let end = self.legs.get(index + 1).map_or(self.runs.len(), |next| next.first_run);
            let mut line = format!("{},{} ", leg.food.x, leg.food.y);
            for run in &self.runs[leg.first_run..end] {
                line.extend(run.headings[..snakes.len()].iter().map(|heading| heading.letter()));
                if run.count > 1 {
                    write!(line, "{}", run.count)?;
                }
            }
            put(line)?;
        }
        put(format!("end {} {}", Outcome::name(self.outcome), self.steps))
    }
}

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

type Problem = Box<dyn Error>;

/// More than a snake that fills the largest board, so a line cut to this is still refused.
const MAX_WORDS: usize = 1 << 17;

fn check_version(line: &str) -> Result<(), Problem> {
    match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [magic, VERSION] if magic.eq_ignore_ascii_case(MAGIC) => Ok(()),
        [magic, version] if magic.eq_ignore_ascii_case(MAGIC) => Err(ParseError::new(
            format!("version {VERSION}, the newest this release reads"),
            version,
        ))?,
        _ => Err(ParseError::new(format!("a recording, which starts `{MAGIC} {VERSION}`"), line))?,
    }
}

/// How far reading has come.
enum Reader {
    Empty,
    Header(Setup, Vec<Vec<Cell>>),
    Playing(Box<MoveChecker>),
    Ended(Box<Recording>),
}

impl Reader {
    fn read(self, words: &[&str]) -> Result<Reader, Problem> {
        Ok(match (self, words) {
            (Self::Empty, ["game", size, start, seed]) => {
                let (size, start, seed) = (size.parse()?, start.parse()?, seed.parse()?);
                Self::Header(Setup { size, start, seed, ..Setup::default() }, Vec::new())
            }
            (Self::Header(setup, mut snakes), ["snake", cells @ ..]) if snakes.len() < 2 => {
                snakes.push(cells.iter().map(|word| cell(word)).collect::<Result<_, _>>()?);
                Self::Header(setup, snakes)
            }
            (Self::Header(setup, snakes), _) => {
                let checker =
                    MoveChecker::new(Game::resume(setup, Board::new(setup.size, &snakes)?));
                return Self::Playing(Box::new(checker)).read(words);
            }
            (Self::Playing(checker), ["end", outcome, steps]) => {
                Self::Ended(Box::new(checker.end(outcome, steps.parse()?)?))
            }
            (Self::Playing(mut checker), [food, moves @ ..]) if moves.len() <= 1 => {
                checker.serve(cell(food)?)?;
                moves.iter().try_for_each(|moves| checker.play(moves))?;
                Self::Playing(checker)
            }
            _ => Err("this line does not belong here")?,
        })
    }
}

fn cell(word: &str) -> Result<Cell, ParseError> {
    let cell = word.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
    cell.map(|(x, y)| Cell { x, y }).ok_or_else(|| ParseError::new("a cell such as 3,4", word))
}

/// Plays the file's moves under the real rules, and records them afresh.
struct MoveChecker {
    game: Game,
    recording: Recording,
    /// The food on the board is the generator's, and the file has yet to say where it really lay.
    awaits_food: bool,
}

impl MoveChecker {
    fn new(game: Game) -> MoveChecker {
        MoveChecker {
            recording: Recording::new(&game),
            awaits_food: game.board().food().is_some(),
            game,
        }
    }

    fn serve(&mut self, food: Cell) -> Result<(), Problem> {
        let leg = self.recording.legs.last_mut().filter(|_| self.awaits_food);
        leg.ok_or("new food appears, but the last was not eaten")?.food = food;
        self.game.place_food(food)?;
        self.awaits_food = false;
        Ok(())
    }

    fn play(&mut self, mut moves: &str) -> Result<(), Problem> {
        let snakes = self.game.board().snakes().len();
        while !moves.is_empty() {
            let (headings, count, rest) = split_run(moves, snakes)
                .ok_or_else(|| ParseError::new("moves such as R3DL2", moves))?;
            for _ in 0..count {
                if self.awaits_food || self.game.outcome().is_some() {
                    let event =
                        if self.awaits_food { "the food is eaten" } else { "the game ends" };
                    Err(format!("{event} at move {}, but the line goes on", self.game.steps()))?;
                }
                self.game.step(&headings);
                self.recording.record(&headings, &self.game);
                self.awaits_food = self.game.just_ate() && self.game.board().food().is_some();
            }
            moves = rest;
        }
        Ok(())
    }

    fn end(mut self, outcome: &str, steps: u64) -> Result<Recording, Problem> {
        if self.awaits_food {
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
fn split_run(moves: &str, snakes: usize) -> Option<([Heading; 2], u8, &str)> {
    let (letters, rest) = moves.split_at_checked(snakes)?;
    let heading = |index: usize| Heading::from_letter(letters.as_bytes()[index].into());
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let count = if digits.is_empty() { 1 } else { digits.parse().ok()? };
    Some(([heading(0)?, heading(snakes - 1)?], count, rest))
}
