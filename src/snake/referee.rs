//! Plays a whole game between pilots.

use super::{Board, Game, Heading, Outcome, Pilot, PilotError, Player};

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
            announce(pilots, outcome);
            return Ok(outcome);
        }
        let headings = ask(pilots, game.board())?;
        game.step_piloted(&headings);
        observe(&headings[..pilots.len()], game)?;
    }
}

/// Each pilot's next move. A snake that plays alone fills both places.
#[inline(always)]
pub(super) fn ask(pilots: &mut [impl Pilot], board: &Board) -> Result<[Heading; 2], PilotError> {
    let first = pilots[0].steer(board, Player::One)?;
    match pilots.get_mut(1) {
        Some(rival) => Ok([first, rival.steer(board, Player::Two)?]),
        None => Ok([first, first]),
    }
}

/// Tells each pilot how the game ended for it.
pub(super) fn announce(pilots: &mut [impl Pilot], outcome: Outcome) {
    for (pilot, player) in pilots.iter_mut().zip(Player::ALL) {
        pilot.finish(outcome.result_for(player));
    }
}
