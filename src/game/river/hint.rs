//! Next step: loads the boat for the best crossing, and leaves the sailing to the player.

use super::action::Reply;
use super::cast::people;
use super::sentences::{crossings, minutes, place_name, vessel};
use crate::game::sound::Sound;
use crate::river::{Hint, Move, Place, Play};

pub(super) fn give(play: &mut Play) -> Reply {
    let had_help = play.attempt().helped || play.has_jumped();
    let Some(Hint { crossing: Some(crossing), cost_left, crossings_left }) = play.hint() else {
        return why_no_help(play);
    };
    play.apply(Move::Seat(crossing.load)).expect("the graph's edges are legal loads");
    let puzzle = play.puzzle();
    let people = people(puzzle, crossing.load);
    let left = if puzzle.is_timed() { minutes(cost_left) } else { crossings(crossings_left) };
    let (headline, mut more) = if puzzle.rules().island {
        let to = place_name(crossing.to);
        (say!("hint-to", people = people, to = to), say!("hint-left", left = left))
    } else {
        (
            if crossing.to == Place::Left {
                say!("hint", people = people)
            } else {
                say!("hint-back", people = people)
            },
            say!("hint-more", vessel = vessel(puzzle), left = left),
        )
    };
    if !had_help {
        more = say!("sentences", first = more, next = say!("hint-cost"));
    }
    Reply { remark: Some((headline, more)), sound: Some(Sound::Hop) }
}

/// For a game in which neither a hint nor Auto Move has anything to do.
pub(super) fn why_no_help(play: &Play) -> Reply {
    if play.position().is_won() {
        Reply::refused(say!("already-won"), say!("already-won-more"))
    } else if play.position().is_over() {
        Reply::refused(say!("already-lost"), say!("already-lost-more"))
    } else {
        let more = say!("unsolvable-more", count = play.graph().states().len());
        Reply::refused(say!("nothing-to-find"), more)
    }
}
