//! What the snake scene's banner says.

use bevy::prelude::*;

use super::judgement::is_best_possible;
use super::model::{Mode, live, options, shown_game};
use super::names::{pilot_name, snake_name};
use crate::game::words::Phrase;
use crate::snake::{Driver, Game, Outcome, Player, Reason, Status, Thinking};

/// The headline, and the rest.
pub(super) fn message(world: &World) -> (Phrase, Phrase) {
    let game = shown_game(world);
    match (world.resource::<Mode>(), game.outcome()) {
        (_, Some(outcome)) => ending(game, outcome),
        (Mode::Replay { player, .. }, None) => (
            say!("replay-position", step = game.steps(), steps = player.recording().steps()),
            say!("replay-more"),
        ),
        (Mode::Play, None) => play(world),
    }
}

fn play(world: &World) -> (Phrase, Phrase) {
    let (live, options) = (live(world), options(world));
    let keys = match (live.is_human(Player::One), live.is_human(Player::Two)) {
        (true, true) => say!("keys-both"),
        (true, false) => say!("keys-one"),
        (false, true) => say!("keys-two"),
        (false, false) if options.auto_move => say!("keys-none"),
        (false, false) => say!("keys-step"),
    };
    let thinking = live.thinking().first().map(|(_, thinking)| thinking);
    let thought = thinking.filter(|_| options.show_thinking).and_then(explain);
    let drivers = &live.options().drivers;
    let headline = match (live.status(), &drivers[0], drivers.get(1)) {
        (Status::Failed(fault), ..) => return (say!("pilot-failed"), Phrase::verbatim(fault)),
        (Status::Waiting, ..) if live.game().steps() > 0 => {
            return (say!("snake-ready-again"), keys);
        }
        (Status::Waiting, ..) => return (say!("snake-ready"), keys),
        (Status::Paused, ..) => return (say!("paused"), thought.unwrap_or(say!("paused-more"))),
        (_, Driver::Pilot(spec), None) => match thinking.and_then(|thinking| thinking.guaranteed) {
            Some(true) => say!("pilot-certain", pilot = pilot_name(spec)),
            Some(false) => say!("pilot-uncertain", pilot = pilot_name(spec)),
            None => say!("pilot-playing", pilot = pilot_name(spec)),
        },
        (_, Driver::Human, None) => say!("snake-goal"),
        (_, _, Some(_)) => say!("duel-goal"),
    };
    (headline, thought.unwrap_or(keys))
}

fn explain(thinking: &Thinking) -> Option<Phrase> {
    Some(match thinking.reason? {
        Reason::SafeFood => say!("reason-safe-food"),
        Reason::FollowTail => say!("reason-follow-tail"),
        Reason::Flee => say!("reason-flee"),
        Reason::OnCycle => say!("reason-on-cycle"),
        Reason::Planned => say!("reason-planned"),
        Reason::Recovering => say!("reason-recovering"),
        Reason::BestLine => say!("reason-best-line"),
        Reason::ForcedWin => say!("reason-forced-win"),
        Reason::Cornered => say!("reason-cornered"),
        Reason::Unproven => say!("reason-unproven"),
    })
}

fn ending(game: &Game, outcome: Outcome) -> (Phrase, Phrase) {
    let [one, two] = [Player::One, Player::Two]
        .map(|player| game.board().snakes().get(player.index()).map_or(0, |snake| snake.length()));
    let alone =
        say!("ending-alone", length = one, area = game.setup().size.area(), steps = game.steps());
    let crashed = [Player::One, Player::Two].map(|player| game.has_crashed(player));
    let duel = match crashed {
        [true, true] => say!("ending-both-crashed"),
        [true, false] => say!("ending-one-crashed", snake = snake_name(Player::One)),
        [false, true] => say!("ending-one-crashed", snake = snake_name(Player::Two)),
        [false, false] => say!("ending-lengths", one = one, two = two),
    };
    match outcome {
        Outcome::Won => (say!("snake-won"), alone),
        _ if is_best_possible(game) => {
            (say!("snake-all-but-one"), say!("ending-odd", steps = game.steps()))
        }
        Outcome::Crashed => (say!("snake-crashed"), alone),
        Outcome::Stalled => (say!("snake-stalled"), alone),
        Outcome::Winner(player) => (say!("snake-winner", snake = snake_name(player)), duel),
        Outcome::Draw => (say!("snake-draw"), duel),
    }
}
