//! The lines of a recording that come before its first food: the arena, the rules and the snakes.

use std::error::Error;

use crate::snake::{Arena, Board, Cell, Game, Layout, Player, Rules, Setup, Start};
use crate::text::ParseError;

pub(super) const MAGIC: &str = "pathplay-snake";
pub(super) const VERSION: u8 = 2;

pub(super) type Problem = Box<dyn Error>;

/// The header of a game that has made no move. What is as in classic Snake has no line.
pub(super) fn lines(game: &Game) -> Vec<String> {
    let Setup { size, start, seed, .. } = game.setup();
    let (board, usual) = (game.board(), Rules::default());
    let (rules, layout) = (board.rules(), board.arena().layout());
    let mut lines = vec![format!("game {size} {start} {seed}")];
    lines.extend((rules.set != usual.set).then(|| format!("rules {}", rules.set)));
    lines.extend((rules.foods != usual.foods).then(|| format!("foods {}", rules.foods)));
    lines.extend(rules.bonus.then(|| "bonus".into()));
    lines.extend(rules.speed_up.then(|| "speed-up".into()));
    lines.extend(rules.quota.map(|quota| format!("quota {quota}")));
    lines.extend(layout.wrap.then(|| "wrap".into()));
    let rows = layout.walls.chunk_by(|one, other| one.y == other.y);
    lines.extend(rows.map(|row| cells_line("walls", row.iter().copied())));
    lines.extend(layout.portals.iter().map(|&pair| cells_line("portal", pair)));
    for snake in board.snakes() {
        lines.push(cells_line("snake", snake.segments()));
        let is_hungry = snake.health() < Rules::FULL_HEALTH;
        lines.extend(is_hungry.then(|| format!("health {}", snake.health())));
    }
    lines
}

fn cells_line(word: &str, cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().fold(word.to_owned(), |line, cell| line + " " + &cell_word(cell))
}

pub(super) fn cell_word(cell: Cell) -> String {
    format!("{},{}", cell.x, cell.y)
}

pub(super) fn parse_cell(word: &str) -> Result<Cell, ParseError> {
    let cell = word.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
    cell.map(|(x, y)| Cell { x, y }).ok_or_else(|| ParseError::new("a cell such as 3,4", word))
}

fn parse_cells(words: &[&str]) -> Result<Vec<Cell>, ParseError> {
    words.iter().map(|word| parse_cell(word)).collect()
}

/// A header being read.
pub(super) struct Header {
    layout: Layout,
    rules: Rules,
    start: Start,
    seed: u64,
    snakes: Vec<Vec<Cell>>,
    healths: [u8; 4],
}

impl Header {
    /// From the words that follow `game`.
    pub fn new(size: &str, start: &str, seed: &str) -> Result<Header, Problem> {
        Ok(Header {
            layout: Layout { size: size.parse()?, ..Layout::default() },
            rules: Rules::default(),
            start: start.parse()?,
            seed: seed.parse()?,
            snakes: Vec::new(),
            healths: [Rules::FULL_HEALTH; 4],
        })
    }

    /// Takes in a line, and says whether it was one of the header's.
    pub fn read(&mut self, words: &[&str]) -> Result<bool, Problem> {
        match *words {
            ["rules", set] => self.rules.set = set.parse()?,
            ["foods", count] => self.rules.foods = count.parse()?,
            ["bonus"] => self.rules.bonus = true,
            ["speed-up"] => self.rules.speed_up = true,
            ["quota", count] => self.rules.quota = Some(count.parse()?),
            ["wrap"] => self.layout.wrap = true,
            ["walls", ref cells @ ..] => self.layout.walls.extend(parse_cells(cells)?),
            ["portal", one, other] => {
                self.layout.portals.push([parse_cell(one)?, parse_cell(other)?])
            }
            ["snake", ref cells @ ..] if self.snakes.len() < Player::ALL.len() => {
                self.snakes.push(parse_cells(cells)?);
            }
            ["health", health] if !self.snakes.is_empty() => {
                let range = 1..=Rules::FULL_HEALTH;
                let number = health.parse().ok().filter(|health| range.contains(health));
                self.healths[self.snakes.len() - 1] =
                    number.ok_or_else(|| ParseError::new("health from 1 to 100", health))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The game that it describes, with no fruit yet.
    pub fn into_game(self) -> Result<Game, Problem> {
        let mut board = Board::on(Arena::new(self.layout)?, self.rules, &self.snakes)?;
        for (player, health) in Player::ALL.into_iter().zip(self.healths).take(self.snakes.len()) {
            board.set_health(player, health);
        }
        Ok(Game::unserved(board, self.start, self.seed))
    }
}
