//! What the snake scene's banner says.

use bevy::prelude::*;

use super::judgement::is_best_possible;
use super::{Lab, Mode, options, round, shown_game};
use crate::game::words::Phrase;
use crate::snake::{Driver, Game, Outcome, PilotSpec, Player, Reason, Thinking};

/// The headline, and the rest.
pub(super) fn message(world: &World) -> (Phrase, Phrase) {
    let game = shown_game(world);
    match (world.resource::<Mode>(), game.outcome()) {
        (Mode::Lab, _) => lab(world.resource()),
        (_, Some(outcome)) => ending(game, outcome),
        (Mode::Replay(playback), None) => (
            say!("replay-position", step = game.steps(), steps = playback.replay.steps()),
            say!("replay-more"),
        ),
        (Mode::Play, None) => play(world),
    }
}

pub(super) fn pilot_name(spec: &PilotSpec) -> Phrase {
    match spec {
        PilotSpec::Exec(_) => say!("your-bot"),
        built_in => Phrase::verbatim(built_in),
    }
}

pub(super) fn snake_name(player: Player) -> Phrase {
    match player {
        Player::One => say!("snake-one"),
        Player::Two => say!("snake-two"),
    }
}

fn play(world: &World) -> (Phrase, Phrase) {
    let (round, options) = (round(world), options(world));
    if let Some(fault) = &round.fault {
        return (say!("pilot-failed"), Phrase::verbatim(fault));
    }
    let keys = match (round.controls.is_human(Player::One), round.controls.is_human(Player::Two)) {
        (true, true) => say!("keys-both"),
        (true, false) => say!("keys-one"),
        (false, true) => say!("keys-two"),
        (false, false) if options.auto_move => say!("keys-none"),
        (false, false) => say!("keys-step"),
    };
    let thought = round
        .thinking
        .first()
        .filter(|_| options.show_thinking)
        .and_then(|(_, thinking)| explain(thinking));
    let headline = match &options.drivers()[..] {
        _ if round.is_waiting() && round.game().steps() > 0 => {
            return (say!("snake-ready-again"), keys);
        }
        _ if round.is_waiting() => return (say!("snake-ready"), keys),
        _ if round.paused => return (say!("paused"), thought.unwrap_or(say!("paused-more"))),
        [Driver::Pilot(spec)] => {
            match round.thinking.first().and_then(|(_, thinking)| thinking.guaranteed) {
                Some(true) => say!("pilot-certain", pilot = pilot_name(spec)),
                Some(false) => say!("pilot-uncertain", pilot = pilot_name(spec)),
                None => say!("pilot-playing", pilot = pilot_name(spec)),
            }
        }
        [_] => say!("snake-goal"),
        _ => say!("duel-goal"),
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
    })
}

fn ending(game: &Game, outcome: Outcome) -> (Phrase, Phrase) {
    let [one, two] = Player::ALL
        .map(|player| game.board().snakes().get(player.index()).map_or(0, |snake| snake.length()));
    let alone =
        say!("ending-alone", length = one, area = game.setup().size.area(), steps = game.steps());
    let crashed = Player::ALL.map(|player| game.has_crashed(player));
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

fn lab(lab: &Lab) -> (Phrase, Phrase) {
    let (search, scanned) = (Phrase::verbatim(lab.search), lab.scanned().len());
    let headline = match &lab.report.path {
        _ if lab.is_scanning() => say!("lab-scanning", search = search, scanned = scanned),
        Some(path) => say!("lab-found", search = search, scanned = scanned, steps = path.len() - 1),
        None => say!("lab-walled-off", search = search, scanned = scanned),
    };
    (headline, say!("lab-more"))
}
