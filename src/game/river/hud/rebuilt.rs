//! A widget whose children are made again whenever what they show changes.

use bevy::prelude::*;

use crate::game::{Phase, Scene};

pub(super) trait Shown: PartialEq + Send + Sync + 'static {}

impl<T: PartialEq + Send + Sync + 'static> Shown for T {}

/// Needs [`plugin`] for its `T`.
#[derive(Component)]
pub(super) struct Rebuilt<T: Shown> {
    read: fn(&World) -> T,
    build: fn(&T, &mut EntityCommands),
    built: Option<T>,
}

pub(super) fn rebuilt<T: Shown>(
    read: fn(&World) -> T,
    build: fn(&T, &mut EntityCommands),
) -> Rebuilt<T> {
    Rebuilt { read, build, built: None }
}

pub(super) fn plugin<T: Shown>(app: &mut App) {
    app.add_systems(Update, rebuild::<T>.in_set(Phase::Show).run_if(in_state(Scene::River)));
}

fn rebuild<T: Shown>(world: &World, widgets: Query<(Entity, &Rebuilt<T>)>, mut commands: Commands) {
    for (entity, widget) in &widgets {
        let now = (widget.read)(world);
        if widget.built.as_ref() != Some(&now) {
            let mut entity = commands.entity(entity);
            (widget.build)(&now, entity.despawn_children());
            entity.insert(Rebuilt { read: widget.read, build: widget.build, built: Some(now) });
        }
    }
}
