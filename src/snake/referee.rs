//! Plays a whole game between pilots.

use super::{Game, Heading, Outcome, Pilot, PilotError, Player};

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
    let mut headings = [Heading::Up; 2];
    let outcome = loop {
        if let Some(outcome) = game.outcome() {
            break outcome;
        }
        headings[0] = pilots[0].steer(game.board(), Player::One)?;
        if let Some(rival) = pilots.get_mut(1) {
            headings[1] = rival.steer(game.board(), Player::Two)?;
        }
        game.step_piloted(&headings);
        observe(&headings[..pilots.len()], game)?;
    };
    for (pilot, player) in pilots.iter_mut().zip(Player::ALL) {
        pilot.finish(outcome.is_win_for(player));
    }
    Ok(outcome)
}
