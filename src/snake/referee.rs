//! Plays a whole game between pilots.

use super::{Board, Game, GameResult, Heading, Outcome, Pilot, PilotError, Player};

/// Plays `game` to its end with a pilot for each snake, and tells the pilots the result.
///
/// # Panics
/// If there is not exactly one pilot for each snake.
pub fn play(game: &mut Game, pilots: &mut [impl Pilot]) -> Result<Outcome, PilotError> {
    play_observed(game, pilots, |_, _| Ok(()))
}

/// As [`play`], showing `observe` each move and the game after it. Its error stops the game.
pub fn play_observed<E: From<PilotError>>(
    game: &mut Game,
    pilots: &mut [impl Pilot],
    mut observe: impl FnMut(&[Heading], &Game) -> Result<(), E>,
) -> Result<Outcome, E> {
    assert_eq!(pilots.len(), game.board().snakes().len(), "each snake needs one pilot");
    loop {
        if let Some(outcome) = game.outcome() {
            announce_all(pilots, game);
            return Ok(outcome);
        }
        let headings = ask(pilots, game.board())?;
        game.step_piloted(&headings);
        observe(&headings[..pilots.len()], game)?;
    }
}

/// Each pilot's next move. A snake that is out is not asked, and keeps its heading.
#[inline(always)]
pub(super) fn ask(pilots: &mut [impl Pilot], board: &Board) -> Result<[Heading; 4], PilotError> {
    let mut headings = [Heading::Up; 4];
    if let [pilot] = pilots {
        headings[0] = pilot.steer(board, Player::One)?;
        return Ok(headings);
    }
    for (pilot, (player, snake)) in pilots.iter_mut().zip(board.players()) {
        headings[player.index()] = match snake.heading() {
            Some(heading) if snake.is_out() => heading,
            _ => pilot.steer(board, player)?,
        };
    }
    Ok(headings)
}

/// Tells each pilot how a finished game ended for it.
pub(super) fn announce_all(pilots: &mut [impl Pilot], game: &Game) {
    for (pilot, player) in pilots.iter_mut().zip(Player::ALL) {
        if let Some(result) = game.result_for(player) {
            announce(pilot, game, player, result);
        }
    }
}

pub(super) fn announce(pilot: &mut impl Pilot, game: &Game, player: Player, result: GameResult) {
    pilot.see_ending(game.board(), player);
    pilot.finish(result);
}
