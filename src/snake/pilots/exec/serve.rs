//! The bot's side of the protocol: any pilot, answering a referee.

use std::error::Error;
use std::io::{self, BufRead, Write};

use super::message::{Message, read_line};
use crate::snake::{Board, Cell, Pilot, Player, PositionError};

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
    let mut board = None;
    for line in 1.. {
        let refuse = |problem: &dyn Error| ServeError::Input { line, problem: problem.to_string() };
        let Some(text) = read_line(&mut input).map_err(|error| refuse(&error))? else { break };
        if text.trim().is_empty() {
            continue;
        }
        let reply = text.parse().and_then(|message| obey(message, pilot, &mut board));
        if let Some(moves) = reply.map_err(|error| refuse(&*error))? {
            writeln!(output, "{moves}")?;
            output.flush()?;
        }
    }
    Ok(())
}

fn obey(
    message: Message,
    pilot: &mut dyn Pilot,
    game: &mut Option<Board>,
) -> Result<Option<String>, Box<dyn Error>> {
    match (message, game.as_mut()) {
        (Message::Start(size, body), _) => *game = Some(Board::new(size, &[body])?),
        (Message::End(result), _) => {
            pilot.finish(result);
            *game = None;
        }
        (_, None) => Err("there is no game: `start` comes first")?,
        (Message::Food(cell), Some(board)) => board.place_food(cell)?,
        (Message::Rival(rival), Some(board)) => *board = with_rival(board, Some(rival))?,
        (Message::Go, Some(board)) if board.food().is_none() => Err("`food` comes before `go`")?,
        (Message::Go, Some(board)) => return Ok(Some(answer(pilot, board)?)),
    }
    Ok(None)
}

/// Plays up to the food and gives the moves. With a rival, whose moves are unknown, it plays one.
fn answer(pilot: &mut dyn Pilot, board: &mut Board) -> Result<String, Box<dyn Error>> {
    let mut moves = String::new();
    loop {
        let heading = pilot.steer(board, Player::One)?;
        moves.push(heading.letter());
        let had_rival = board.rival(Player::One).is_some();
        if had_rival {
            *board = with_rival(board, None)?;
        }
        let moved = board.advance(&[heading]);
        if had_rival || moved.ate || moved.crashed[0] || moves.len() == MAX_MOVES {
            return Ok(moves);
        }
    }
}

/// The same snake and food, with this rival or none.
fn with_rival(board: &Board, rival: Option<Vec<Cell>>) -> Result<Board, PositionError> {
    let mut snakes = vec![board.snake(Player::One).cells().collect()];
    snakes.extend(rival);
    let mut changed = Board::new(board.size(), &snakes)?;
    board.food().map(|food| changed.place_food(food)).transpose()?;
    Ok(changed)
}
