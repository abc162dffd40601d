//! The banner, which is there only while it has something to say.

use bevy::prelude::*;

use super::ending::{ending, has_stepped};
use crate::bindings::{Command, SnakeCommand};
use crate::game::snake::action::{Action, ReplayAction, is_choosing};
use crate::game::snake::escape::EscapeSearch;
use crate::game::snake::model::{Mode, is_alone, is_play, live, next_level, options, shown_game};
use crate::game::snake::names::{pilot_name, snake_name};
use crate::game::snake::option_change::OptionChange;
use crate::game::snake::options::{MATCH_QUOTA, Role};
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::snake::{Driver, LiveAction, Player, Reason, Status, Tally, Thinking};

/// The moves for which a pilot's prospects are on show, when its thinking is not.
const INTRODUCTION: u64 = 30;

pub(super) fn contents() -> impl Bundle {
    let is_over = |world: &World| {
        is_play(world) && matches!(live(world).status(), Status::Over(_) | Status::Failed(_))
    };
    let has_next = |world: &World| next_level(live(world), options(world)).is_some();
    let is_lent = |world: &World| options(world).run.role == Role::Lending;
    let go_on = move |world: &World| match live(world).tally() {
        _ if has_next(world) => say!("snake-next-level"),
        Some(tally) if tally.champion().is_none() => say!("next-round"),
        Some(_) => say!("rematch"),
        None if is_lent(world) => say!("play-again"),
        None => again(world),
    };
    let has_escaped = |world: &World| {
        matches!(world.resource(), Mode::Replay { player, rescued_at: Some(_), .. }
            if player.is_at_end())
    };
    let buttons = children![
        (command_button(Tone::Main, go_on, Command::Snake(SnakeCommand::GoOn)), shown_if(is_over)),
        (
            command_button(
                Tone::Plain,
                again,
                Command::Snake(SnakeCommand::Live(LiveAction::Restart))
            ),
            shown_if(move |world| is_over(world) && has_next(world) && !is_lent(world))
        ),
        (
            command_button(
                Tone::Plain,
                say!("play-yourself"),
                Command::Snake(SnakeCommand::ToggleAi)
            ),
            shown_if(move |world| is_over(world) && has_next(world) && is_lent(world))
        ),
        (
            large_button(say!("see-escape")),
            send(Action::Replay(ReplayAction::OpenEscape)),
            shown_if(move |world| {
                is_over(world) && world.resource::<EscapeSearch>().found().is_some()
            })
        ),
        (
            large_button(say!("let-it-run")),
            send(Action::Change(OptionChange::AutoMove(true))),
            shown_if(|world| is_play(world)
                && !live(world).has_human()
                && live(world).status() == Status::Stepping)
        ),
        (large_button(say!("new-game")), send(Action::GoOn), shown_if(has_escaped)),
    ];
    let part = |pick: fn((Phrase, Phrase)) -> Phrase| {
        move |world: &World| message(world).map(pick).unwrap_or_default()
    };
    (
        banner(part(|parts| parts.0), part(|parts| parts.1), buttons),
        shown_if(|world| !is_choosing(world.resource()) && message(world).is_some()),
    )
}

fn again(world: &World) -> Phrase {
    if live(world).has_human() { say!("play-again") } else { say!("watch-another") }
}

/// The headline, and the rest.
fn message(world: &World) -> Option<(Phrase, Phrase)> {
    let (mode, steps) = (world.resource::<Mode>(), shown_game(world).steps());
    if let Some(outcome) = mode.outcome(live(world)) {
        let (headline, more) = ending(world, outcome);
        return Some((
            if is_play(world) { headline } else { say!("replay-ending", ending = headline) },
            more,
        ));
    }
    let Mode::Replay { player, rescued_at, is_saved } = mode else { return play(world) };
    let last = player.recording().steps();
    Some(match *rescued_at {
        None => (
            say!("replay-position", step = steps, steps = last),
            if *is_saved { say!("replay-saved") } else { say!("replay-more") },
        ),
        Some(rescue) if steps < rescue => {
            (say!("escape-before"), say!("escape-in", moves = rescue - steps))
        }
        Some(rescue) => (
            if steps < last { say!("escape-during") } else { say!("escape-done") },
            say!("escape-from", moves = live(world).game().steps().saturating_sub(rescue)),
        ),
    })
}

fn play(world: &World) -> Option<(Phrase, Phrase)> {
    let (live, options) = (live(world), options(world));
    let thinking = live.thinking().first().map(|(_, thinking)| thinking);
    let thought =
        live.thinking().first().filter(|_| options.show_thinking).and_then(|(player, thinking)| {
            let thought = explain(thinking)?;
            Some(if is_alone(world) {
                thought
            } else {
                say!("thought-of", snake = snake_name(world, *player), thought = thought)
            })
        });
    match live.status() {
        Status::Failed(fault) => return Some((say!("pilot-failed"), Phrase::verbatim(fault))),
        Status::Paused if has_stepped(world) => {
            return Some((
                say!("stepping"),
                say!("sentences", first = say!("stepping-keys"), next = say!("has-stepped")),
            ));
        }
        _ => {}
    }
    let Driver::Pilot(spec) = &live.options().drivers[Player::One.index()] else { return None };
    let is_new = live.moves_since_handover() < INTRODUCTION;
    let reason = thinking.and_then(|thinking| thinking.reason);
    // A pilot that has no plan would look broken.
    let is_lost = is_alone(world) && reason == Some(Reason::Dodging);
    if live.has_human() || !(options.show_thinking || is_new || is_lost || !options.auto_move) {
        return None;
    }
    let pilot = pilot_name(spec);
    let headline = match thinking.map(|thinking| (thinking.guaranteed, thinking.reason)) {
        _ if !is_alone(world) => say!("pilots-playing"),
        Some((_, Some(Reason::Unproven))) => say!("pilot-playing", pilot = pilot),
        Some((Some(true), _)) => say!("pilot-certain", pilot = pilot),
        Some((Some(false), _)) => say!("pilot-uncertain", pilot = pilot),
        _ => say!("pilot-playing", pilot = pilot),
    };
    let usual = match reason {
        _ if !options.auto_move => say!("keys-step"),
        Some(Reason::Unproven) => say!("no-promise"),
        Some(Reason::Dodging) => say!("reason-dodging"),
        _ if live.tally().is_some() => {
            say!("match-watched", apples = MATCH_QUOTA, rounds = Tally::WINS_NEEDED)
        }
        _ => say!("keys-none"),
    };
    Some((headline, thought.unwrap_or(usual)))
}

fn explain(thinking: &Thinking) -> Option<Phrase> {
    Some(match thinking.reason? {
        Reason::SafeFood => say!("reason-safe-food"),
        Reason::FollowTail => say!("reason-follow-tail"),
        Reason::Flee => say!("reason-flee"),
        Reason::OnCycle => say!("reason-on-cycle"),
        Reason::Planned if thinking.guaranteed == Some(true) && !thinking.reserve.is_empty() => {
            say!("reason-planned-safely")
        }
        Reason::Planned => say!("reason-planned"),
        Reason::Recovering => say!("reason-recovering"),
        Reason::BestLine => say!("reason-best-line"),
        Reason::ForcedWin => say!("reason-forced-win"),
        Reason::Cornered => say!("reason-cornered"),
        Reason::Unproven => say!("reason-unproven"),
        Reason::Dodging => say!("reason-dodging"),
    })
}
