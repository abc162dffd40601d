//! How a lost game could have gone on.

use super::{Ace, Effort, Game, Heading, Pilot, Player, Recording, Replay};

/// The farthest back that a way out is looked for.
const MOST_MOVES_BACK: u64 = 2048;
/// A snake has escaped once it has lived this long past its loss. Alone, it must also have moved
/// its own length, which no pocket has room for.
const MOVES_BEYOND: u64 = 20;

/// A lost game, with another ending.
#[derive(Clone, Debug)]
pub struct Escape {
    /// The moves that are kept from the lost game.
    pub step: u64,
    /// Those moves, and then `ace`'s. The snake is alive at the end.
    pub recording: Recording,
}

/// Finds the last position from which `ace` saves a snake that crashed or starved, and plays on.
///
/// Rivals are played by `ace` too, and any new food comes from the generator. There is nothing if
/// the snake was never put out, or no position that was tried could be saved.
pub fn find_escape(recording: &Recording, player: Player) -> Option<Escape> {
    let mut replay = Replay::new(recording.clone());
    replay.seek(replay.steps());
    let end = replay.game().loss(player).filter(|_| replay.game().has_crashed(player))?.step;
    let attempt = |back: u64| {
        let (mut recording, mut game) = recording.rewound(end - back);
        survives(&mut game, &mut recording, player, end)
            .then_some(Escape { step: end - back, recording })
    };
    // Near the end each move is tried. Farther back the stride grows, and the last is then searched.
    let farthest = end.min(MOST_MOVES_BACK);
    let (mut lost, mut saved) = (0, 1);
    let mut escape = loop {
        match attempt(saved) {
            Some(escape) => break escape,
            None if saved == farthest => return None,
            None => (lost, saved) = (saved, (saved + 1 + saved / 16).min(farthest)),
        }
    };
    for back in (lost + 1..saved).rev() {
        let Some(later) = attempt(back) else { break };
        escape = later;
    }
    Some(escape)
}

fn survives(game: &mut Game, recording: &mut Recording, player: Player, end: u64) -> bool {
    let is_alone = game.board().snakes().len() == 1;
    let length = game.board().snake(player).length() as u64;
    let goal = (end + MOVES_BEYOND).max(if is_alone { game.steps() + length } else { 0 });
    let mut pilots =
        Player::ALL.map(|_| Ace::new(if is_alone { Effort::MIN } else { Effort::default() }));
    while game.steps() < goal && game.outcome().is_none() && !game.has_crashed(player) {
        let mut headings = [Heading::Up; 4];
        for (player, _) in game.board().survivors() {
            let heading = pilots[player.index()].steer(game.board(), player);
            headings[player.index()] = heading.expect("ace always gives a move");
        }
        game.step(&headings);
        recording.record(&headings, game);
    }
    !game.has_crashed(player)
}
