//! Next step: loads the boat for the best crossing, and leaves the sailing to the player.

use super::controller::Reply;
use super::hud::people;
use crate::game::sound::Sound;
use crate::river::{Move, Play};

pub(super) fn give(play: &mut Play) -> Reply {
    if let Some(refusal) = beyond_help(play) {
        return refusal;
    }
    // At the goal there is no crossing to make, and an empty boat is what wins.
    let load = play.graph().hint(play.position().state()).unwrap_or_default();
    play.apply(Move::Seat(load)).expect("the graph's edges are legal loads");
    let left = play.crossings_left().unwrap_or(0);
    let remark = (say!("hint", people = people(load)), say!("hint-more", count = left));
    Reply { remark: (left > 0).then_some(remark), sound: Some(Sound::Hop) }
}

/// Why neither a hint nor Auto Move has anything to do, if that is so.
pub(super) fn beyond_help(play: &Play) -> Option<Reply> {
    let (headline, more) = if play.position().is_won() {
        (say!("already-won"), say!("already-won-more"))
    } else if play.position().is_over() {
        (say!("already-lost"), say!("already-lost-more"))
    } else if play.crossings_left().is_none() {
        (say!("nothing-to-find"), say!("unsolvable-more", count = play.graph().states().len()))
    } else {
        return None;
    };
    Some(Reply::refused(headline, more))
}
