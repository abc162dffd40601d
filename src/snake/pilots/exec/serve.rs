//! The bot's side of the protocol: any pilot, answering a referee.

use std::error::Error;
use std::io::{self, BufRead, Write};

use super::message::{Message, read_line};
use crate::snake::{Arena, Board, Cell, Layout, Pilot, Player, PositionError, RuleSet, Size};

/// The most moves in one answer, so that even a slow pilot answers within the referee's patience.
const MAX_MOVES: usize = 256;

/// Why [`serve`] stopped before its input did.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    /// An answer could not be written.
    #[error(transparent)]
    Output(#[from] io::Error),
    /// The referee sent something wrong, or the pilot failed.
    #[error("line {line}: {problem}")]
    Input {
        /// The line's number, from 1.
        line: usize,
        /// What is wrong.
        problem: String,
    },
}

/// Makes `pilot` a bot: reads a referee's messages until they end, and answers each `go`.
pub fn serve(
    pilot: &mut dyn Pilot,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<(), ServeError> {
    let mut told = Told::default();
    for line in 1.. {
        let refuse = |problem: &dyn Error| ServeError::Input { line, problem: problem.to_string() };
        let Some(text) = read_line(&mut input).map_err(|error| refuse(&error))? else { break };
        if text.trim().is_empty() {
            continue;
        }
        let reply = text.parse().and_then(|message| told.obey(message, pilot));
        if let Some(moves) = reply.map_err(|error| refuse(&*error))? {
            writeln!(output, "{moves}")?;
            output.flush()?;
        }
    }
    Ok(())
}

/// What the referee has said of the present game.
#[derive(Default)]
struct Told {
    rules: RuleSet,
    layout: Layout,
    board: Option<Board>,
    /// Whether the referee lists the fruit, in which case there may be none.
    lists_foods: bool,
}

impl Told {
    fn obey(
        &mut self,
        message: Message,
        pilot: &mut dyn Pilot,
    ) -> Result<Option<String>, Box<dyn Error>> {
        match (message, self.board.as_mut()) {
            (Message::Rules(rules), _) => *self = Told { rules, ..Told::default() },
            (Message::Wrap, None) => self.layout.wrap = true,
            (Message::Walls(walls), None) => self.layout.walls.extend(walls),
            (Message::Portal(pair), None) => self.layout.portals.push(pair),
            (Message::Wrap | Message::Walls(_) | Message::Portal(_), Some(_)) => {
                Err("the arena comes after `rules` and before `start`")?
            }
            (Message::Start(size, body), _) => self.start(size, body)?,
            (Message::End(result), _) => {
                pilot.finish(result);
                *self = Told::default();
            }
            (_, None) => Err("there is no game: `start` comes first")?,
            (Message::Food(cell), Some(board)) => board.place_food(cell)?,
            (Message::Foods(cells), Some(board)) => {
                self.lists_foods = true;
                board.clear_foods();
                cells.into_iter().try_for_each(|cell| board.add_food(cell))?;
            }
            (Message::Rival(rival), Some(board)) => {
                let bodies = board.snakes().iter().map(|snake| snake.segments().collect());
                *board = with_snakes(board, bodies.chain([rival]).collect())?;
            }
            (Message::Health(healths), Some(board)) => {
                let players = Player::ALL.into_iter().take(board.snakes().len());
                players.zip(healths).for_each(|(player, health)| board.set_health(player, health));
            }
            (Message::Go, Some(board)) if board.food().is_none() && !self.lists_foods => {
                Err("`food` comes before `go`")?
            }
            (Message::Go, Some(board)) => return Ok(Some(answer(pilot, board)?)),
        }
        Ok(None)
    }

    /// A snake that is where its moves led keeps its track, and so the pilot keeps its plan.
    fn start(&mut self, size: Size, body: Vec<Cell>) -> Result<(), Box<dyn Error>> {
        let arena = match self.board.as_mut().filter(|board| board.size() == size) {
            Some(board) => {
                if let [snake] = board.snakes()
                    && !snake.is_out()
                    && snake.segments().eq(body.iter().copied())
                {
                    board.clear_foods();
                    return Ok(());
                }
                board.arena().clone()
            }
            None => Arena::new(Layout { size, ..self.layout.clone() })?,
        };
        self.board = Some(Board::on(arena, self.rules.into(), &[body])?);
        Ok(())
    }
}

/// Plays up to the food and gives the moves. With a rival, whose moves are unknown, it plays one.
fn answer(pilot: &mut dyn Pilot, board: &mut Board) -> Result<String, Box<dyn Error>> {
    let mut moves = String::new();
    let is_predictable = board.snakes().len() == 1 && !board.rules().is_battlesnake();
    loop {
        let heading = pilot.steer(board, Player::One)?;
        moves.push(heading.letter());
        if board.snakes().len() > 1 {
            *board = with_snakes(board, vec![board.snake(Player::One).segments().collect()])?;
        }
        let moved = board.advance(&[heading]);
        if !is_predictable
            || moved.ate
            || board.snake(Player::One).is_out()
            || moves.len() == MAX_MOVES
        {
            return Ok(moves);
        }
    }
}

/// The same ground and food, with other snakes.
fn with_snakes(board: &Board, snakes: Vec<Vec<Cell>>) -> Result<Board, PositionError> {
    let mut changed = Board::on(board.arena().clone(), board.rules(), &snakes)?;
    board.foods().iter().try_for_each(|&food| changed.add_food(food))?;
    Ok(changed)
}
