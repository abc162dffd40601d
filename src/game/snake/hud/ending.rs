//! What is said about a game that is over.

use bevy::prelude::*;

use crate::game::snake::model::{has_human, is_alone, is_play, live, options, shown_game};
use crate::game::snake::names::snake_name;
use crate::game::snake::results::NewBest;
use crate::game::ui::stars;
use crate::game::words::Phrase;
use crate::snake::{Cause, Level, Outcome, Pace, Player};

/// The headline, and the rest.
pub(super) fn ending(world: &World, outcome: Outcome) -> (Phrase, Phrase) {
    let game = shown_game(world);
    let snake = game.board().snake(Player::One);
    let record = world.resource::<NewBest>().0.filter(|_| is_play(world));
    let alone = say!(
        "ending-alone",
        length = snake.length(),
        area = game.board().arena().floor_count(),
        steps = game.steps()
    );
    let level = options(world).run.course.level().filter(|_| is_play(world));
    match (outcome, level, record) {
        (Outcome::Won, Some(level), _) => cleared(world, level),
        (Outcome::Won, ..) if game.board().rules().quota.is_some() => (say!("quota-met"), alone),
        (Outcome::Won, ..) => (say!("snake-won"), alone),
        _ if game.is_all_but_one() => {
            (say!("snake-all-but-one"), say!("ending-odd", steps = game.steps()))
        }
        (Outcome::Stalled, ..) => (say!("snake-stalled"), alone),
        (Outcome::Crashed, _, Some(record)) if record.before > 0 => (
            say!("new-best-score", score = snake.score()),
            say!("ending-record", cause = cause(world, Player::One), before = record.before),
        ),
        (Outcome::Crashed, ..) => (say!("snake-crashed"), crash(world)),
        (Outcome::Winner(player), ..) => (winner(world, player), causes(world, outcome)),
        (Outcome::Draw, ..) if is_play(world) && live(world).tally().is_some() => {
            (say!("round-drawn"), causes(world, outcome))
        }
        (Outcome::Draw, ..) => (say!("snake-draw"), causes(world, outcome)),
    }
}

/// Whether a person is playing for a best score.
fn is_scored(world: &World) -> bool {
    has_human(world) && options(world).run.course.level().is_none()
}

/// Whether Step has moved this game's score to the best that is kept for it.
pub(super) fn has_stepped(world: &World) -> bool {
    is_scored(world)
        && options(world).auto_move
        && live(world).round().solo_pace() == Some(Pace::Steps)
}

/// Whether a person is playing alone, in a game that the AI has had a hand in.
pub(super) fn is_assisted(world: &World) -> bool {
    has_human(world) && live(world).round().is_assisted()
}

/// Why the first snake crashed, and why its score does not count as usual, if it does not.
fn crash(world: &World) -> Phrase {
    let cause = cause(world, Player::One);
    if has_stepped(world) {
        say!("sentences", first = cause, next = say!("has-stepped"))
    } else if is_scored(world) && is_assisted(world) {
        say!("sentences", first = cause, next = say!("ending-assisted"))
    } else {
        cause
    }
}

fn cleared(world: &World, level: &Level) -> (Phrase, Phrase) {
    let moves = live(world).game().steps();
    if live(world).round().is_assisted() {
        return (say!("level-cleared-by-ai"), say!("ending-no-stars", moves = moves));
    }
    let is_record = world.resource::<NewBest>().0.is_some_and(|record| record.before > 0);
    let record = if is_record { say!("new-best") } else { Phrase::Nothing };
    let more = match level.stars(moves) {
        1 => say!("ending-next-star", moves = moves, needed = level.two_star_moves()),
        2 => say!("ending-next-star", moves = moves, needed = level.par),
        _ => say!("ending-all-stars", moves = moves),
    };
    (
        say!(
            "level-cleared",
            stars = stars(level.stars(moves), Level::MOST_STARS),
            record = record
        ),
        more,
    )
}

/// Whether that is the one person among pilots.
fn is_you(world: &World, player: Player) -> bool {
    has_human(world) && live(world).has_pilot() && live(world).is_human(player)
}

fn winner(world: &World, player: Player) -> Phrase {
    let live = live(world);
    let name = snake_name(world, player);
    let tally = live.tally().filter(|_| is_play(world));
    match (tally.map(|tally| tally.champion().is_some()), is_you(world, player)) {
        (None, _) => say!("snake-winner", snake = name),
        (Some(false), false) => say!("round-winner", snake = name),
        (Some(true), false) => say!("match-winner", snake = name),
        (Some(false), true) => say!("round-won"),
        (Some(true), true) => say!("match-won"),
    }
}

/// Why the last snakes to go out did, and what else decided it.
fn causes(world: &World, outcome: Outcome) -> Phrase {
    let (game, board) = (shown_game(world), shown_game(world).board());
    let is_last = |&player: &Player| {
        game.has_crashed(player) && game.loss(player).is_some_and(|loss| loss.step == game.steps())
    };
    let by_quota = board.rules().quota.map(u32::from);
    let decider = match (outcome, by_quota) {
        _ if board.survivors().count() < 2 => None,
        (Outcome::Draw, _) if game.outcome().is_none() => Some(say!("ending-apples-tied")),
        (Outcome::Winner(player), _) if game.outcome().is_none() => {
            Some(say!("ending-most-apples", snake = snake_name(world, player)))
        }
        (Outcome::Winner(player), Some(quota)) if board.snake(player).eaten() >= quota => {
            Some(say!("ending-quota", snake = snake_name(world, player), apples = quota))
        }
        (Outcome::Winner(_), _) => Some(say!("ending-longest")),
        _ => Some(say!("ending-level")),
    };
    let is_told_already = |player: &Player| match game.loss(*player).map(|loss| loss.cause) {
        Some(Cause::HeadOn(other)) => other.index() < player.index() && is_last(&other),
        _ => false,
    };
    let crashed =
        Player::ALL.into_iter().filter(|player| is_last(player) && !is_told_already(player));
    let crashes = crashed.map(|player| cause(world, player));
    let sentences = crashes.chain(decider);
    sentences
        .reduce(|first, next| say!("sentences", first = first, next = next))
        .unwrap_or_default()
}

fn cause(world: &World, player: Player) -> Phrase {
    let game = shown_game(world);
    let snake = if is_alone(world) {
        say!("the-snake")
    } else if is_you(world, player) {
        say!("your-snake")
    } else {
        snake_name(world, player)
    };
    match game.loss(player).map(|loss| loss.cause) {
        Some(Cause::Wall) => say!("cause-wall", snake = snake),
        Some(Cause::OwnBody) => say!("cause-own-body", snake = snake),
        Some(Cause::OwnTail) => say!("cause-own-tail", snake = snake),
        Some(Cause::Rival(other)) => {
            say!("cause-rival", snake = snake, other = snake_name(world, other))
        }
        Some(Cause::HeadOn(other)) => {
            say!("cause-head-on", snake = snake, other = snake_name(world, other))
        }
        Some(Cause::Starved) => say!("cause-starved", snake = snake),
        Some(Cause::Stalled | Cause::Shorter) | None => Phrase::Nothing,
    }
}
