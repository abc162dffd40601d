//! After a human's crash, looks for the way that `ace` would have got out.

use bevy::prelude::*;

use super::action::RoundBegan;
use super::model::Model;
use crate::game::background::{Background, Job};
use crate::game::{Busy, Phase, Scene};
use crate::snake::{Escape, Outcome, Player};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EscapeSearch>();
    app.add_systems(Update, search.in_set(Phase::Judge).run_if(in_state(Scene::Snake)));
}

#[derive(Resource, Default)]
pub(super) enum EscapeSearch {
    #[default]
    NotNeeded,
    Running(Job<Option<Escape>>),
    Done(Option<Escape>),
}

impl EscapeSearch {
    pub fn found(&self) -> Option<&Escape> {
        match self {
            Self::Done(escape) => escape.as_ref(),
            _ => None,
        }
    }
}

fn search(
    mut beginnings: MessageReader<RoundBegan>,
    mut search: ResMut<EscapeSearch>,
    mut busy: MessageWriter<Busy>,
    live: Res<Model>,
    background: Res<Background>,
) {
    if beginnings.read().count() > 0 {
        *search = EscapeSearch::NotNeeded;
    }
    let has_crashed = live.outcome() == Some(Outcome::Crashed) && live.is_human(Player::One);
    match &mut *search {
        EscapeSearch::NotNeeded if has_crashed => {
            *search = EscapeSearch::Running((background.escape)(live.round().recording()));
        }
        EscapeSearch::Running(job) => {
            busy.write(Busy);
            if let Some(escape) = job() {
                *search = EscapeSearch::Done(escape);
            }
        }
        _ => {}
    }
}
