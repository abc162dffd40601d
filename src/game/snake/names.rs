//! What the snakes and the pilots are called on screen.

use bevy::prelude::*;

use super::model::options;
use crate::game::words::Phrase;
use crate::snake::{PilotSpec, Player};

pub(super) fn pilot_name(spec: &PilotSpec) -> Phrase {
    match spec {
        bot if bot.is_bot() => say!("your-bot"),
        built_in => Phrase::verbatim(built_in),
    }
}

pub(super) fn snake_name(player: Player) -> Phrase {
    match player {
        Player::One => say!("snake-one"),
        Player::Two => say!("snake-two"),
        Player::Three => say!("snake-three"),
        Player::Four => say!("snake-four"),
    }
}

/// Every pilot on offer, each with whether it is there now. A bot comes from the command line.
pub(super) fn pilots()
-> impl Iterator<Item = (Phrase, impl Fn(&World) -> Option<PilotSpec> + Copy + Send + Sync)> {
    PilotSpec::BUILT_IN.iter().map(Some).chain([None]).map(|built_in| {
        let name = built_in.map_or(say!("your-bot"), pilot_name);
        (name, move |world: &World| built_in.or(options(world).run.bot.as_ref()).cloned())
    })
}
