//! Hands the lab's map to Snake.

use bevy::prelude::*;

use super::model::Lab;
use crate::bindings::{Command, LabCommand};
use crate::game::board::MapToPlay;
use crate::game::input::CommandGiven;
use crate::game::notices::Notices;
use crate::game::{Phase, Scene};
use crate::maze::Map;
use crate::snake::{Arena, Layout};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_map.in_set(Phase::Input).run_if(in_state(Scene::Lab)));
}

fn play_map(
    mut commands: MessageReader<CommandGiven>,
    mut map: ResMut<MapToPlay>,
    mut scene: ResMut<NextState<Scene>>,
    mut notices: ResMut<Notices>,
    lab: Res<Lab>,
) {
    for _ in commands.read().filter(|given| given.0 == Command::Lab(LabCommand::PlayMap)) {
        match arena(lab.map()) {
            Ok(arena) => {
                map.0 = Some(arena);
                scene.set(Scene::Snake);
            }
            Err(cause) => notices.post(say!("notice-unplayable-map", cause = cause.to_string())),
        }
    }
}

fn arena(map: &Map) -> anyhow::Result<Arena> {
    Ok(Arena::new(Layout::from_map(map)?)?)
}
