//! The game as far as the boat has visibly got. The model is ahead of it during a crossing.

use bevy::prelude::*;

use super::action::Voyage;
use super::controller::controller;
use super::model::Model;
use crate::game::{Phase, Scene};
use crate::river::{self, Play};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DockedTrail>();
    app.add_systems(
        Update,
        follow_boat.in_set(Phase::Control).after(controller).run_if(in_state(Scene::River)),
    );
}

/// The states in which the boat has docked since the last restart or jump, oldest first.
#[derive(Resource, Default, PartialEq)]
pub(super) struct DockedTrail(pub Vec<river::State>);

impl DockedTrail {
    pub fn state(&self, play: &Play) -> river::State {
        self.0.last().copied().unwrap_or(play.origin())
    }

    /// The last state that is in the graph: a losing crossing leaves it.
    pub fn last_safe_state(&self, play: &Play) -> river::State {
        let mut trail = self.0.iter().rev().copied();
        trail.find(|&state| play.graph().index_of(state).is_some()).unwrap_or(play.origin())
    }
}

fn follow_boat(mut docked: ResMut<DockedTrail>, model: Res<Model>, voyage: Res<Voyage>) {
    let mut trail = model.trail();
    if voyage.0.is_some() {
        trail.pop();
    }
    docked.set_if_neq(DockedTrail(trail));
}
