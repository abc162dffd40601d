//! What the snakes, the pilots, the speeds and the levels are called on screen.

use std::time::Duration;

use bevy::prelude::*;

use super::model::{Mode, live, options};
use super::options::{SnakeOptions, USUAL_INTERVAL_MS};
use crate::game::words::Phrase;
use crate::snake::{Driver, Effort, Identity, Level, PilotSpec, Player, Size};

/// The efforts of `ace` that Versus calls easy, medium and hard.
const DIFFICULTIES: [u8; 3] = [1, 2, 4];

pub(super) fn difficulties() -> impl Iterator<Item = (Phrase, PilotSpec)> {
    let specs = DIFFICULTIES.into_iter().filter_map(Effort::new).map(PilotSpec::AceAt);
    [say!("easy"), say!("medium"), say!("hard")].into_iter().zip(specs)
}

/// The speeds that have a name, with the milliseconds between their moves.
pub(super) fn speeds() -> [(Phrase, u32); 3] {
    [
        (say!("speed-gentle"), USUAL_INTERVAL_MS),
        (say!("speed-brisk"), 140),
        (say!("speed-fast"), 100),
    ]
}

pub(super) fn size_name(size: Size) -> Phrase {
    format!("{}×{}", size.width(), size.height()).into()
}

pub(super) fn rate(interval: Duration) -> Phrase {
    let rate = 1.0 / interval.as_secs_f64();
    say!("per-second", count = format!("{rate:.*}", usize::from(rate < 4.0)))
}

pub(super) fn pilot_name(spec: &PilotSpec) -> Phrase {
    if let Some((difficulty, _)) = difficulties().find(|(_, known)| known == spec) {
        return say!("pilot-of-difficulty", difficulty = difficulty);
    }
    match spec {
        PilotSpec::Ace | PilotSpec::AceAt(_) => say!("pilot-ace"),
        PilotSpec::FiveStep => say!("pilot-five-step"),
        PilotSpec::Cycle => say!("pilot-cycle"),
        _ => say!("your-bot"),
    }
}

pub(super) fn pilot_summary(spec: &PilotSpec) -> Phrase {
    match spec {
        PilotSpec::Ace | PilotSpec::AceAt(_) => say!("pilot-ace-summary"),
        PilotSpec::FiveStep => say!("pilot-five-step-summary"),
        PilotSpec::Cycle => say!("pilot-cycle-summary"),
        _ => say!("your-bot-summary"),
    }
}

/// Every pilot on offer, each with whether it is there now. A bot comes from the command line.
pub(super) fn pilots() -> impl Iterator<Item = impl Fn(&World) -> Option<PilotSpec> + Copy> {
    let built_in = PilotSpec::BUILT_IN.iter().map(Some).chain([None]);
    built_in.map(|spec| move |world: &World| spec.or(options(world).run.bot.as_ref()).cloned())
}

/// How a server has asked for its snake to be shown.
pub(super) fn identity(world: &World, player: Player) -> Option<&Identity> {
    live(world).identity(player).filter(|_| matches!(world.resource(), Mode::Play))
}

pub(super) fn snake_name(world: &World, player: Player) -> Phrase {
    match (identity(world, player), player) {
        (Some(identity), _) => Phrase::verbatim(&identity.name),
        (None, Player::One) => say!("snake-one"),
        (None, Player::Two) => say!("snake-two"),
        (None, Player::Three) => say!("snake-three"),
        (None, Player::Four) => say!("snake-four"),
    }
}

/// Who steers a snake: for two people, by their keys.
pub(super) fn driver_name(world: &World, player: Player) -> Phrase {
    let drivers = &live(world).options().drivers;
    let humans = drivers.iter().filter(|driver| **driver == Driver::Human).count();
    match (drivers.get(player.index()), player) {
        _ if identity(world, player).is_some() => snake_name(world, player),
        (None, _) => Phrase::Nothing,
        (Some(Driver::Pilot(spec)), _) => pilot_name(spec),
        (Some(Driver::Human), _) if humans == 1 => say!("you"),
        (Some(Driver::Human), Player::One) => say!("letter-keys"),
        (Some(Driver::Human), _) => say!("arrow-keys"),
    }
}

/// From 1.
pub(super) fn level_number(level: &Level) -> usize {
    Level::all().iter().take_while(|other| other.id != level.id).count() + 1
}

pub(super) fn level_title(level: &Level) -> Phrase {
    let name = say!("snake-level", id = level.id.clone());
    say!("snake-level-title", number = level_number(level), name = name)
}

/// The speed at which a person steers: its name, or else its rate.
pub(super) fn speed_name(options: &SnakeOptions) -> Phrase {
    let named = speeds().into_iter().find(|speed| speed.1 == options.interval_ms.get());
    named.map_or_else(|| rate(options.interval(true)), |speed| speed.0)
}
