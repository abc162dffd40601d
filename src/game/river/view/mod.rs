//! The 3D scene, which follows the model.

mod acting;
mod boat;
mod bridge;
mod components;
mod landscape;
mod motion;
mod scene;
mod staging;
mod tags;

use bevy::prelude::*;

pub use components::{Boat, Character, Land};

use crate::game::art::Season;
use crate::game::{Phase, Scene};

pub(super) fn plugin(app: &mut App) {
    let animate = (scene::build_scene, tags::spawn_tags, staging::give_roles, motion::start_glides);
    let show = (
        motion::place_everyone,
        acting::pose,
        motion::mark_pointed,
        motion::drift_clouds,
        tags::place_tags,
    );
    app.add_systems(Update, animate.chain().in_set(Phase::Animate).run_if(in_state(Scene::River)));
    app.add_systems(Update, show.chain().in_set(Phase::Show).run_if(in_state(Scene::River)));
    app.add_systems(OnExit(Scene::River), |mut season: ResMut<Season>| {
        season.set_if_neq(default());
    });
}
