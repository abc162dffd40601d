//! What the mouse is over, and its clicks.

use bevy::prelude::*;
use bevy::window::{CursorIcon, SystemCursorIcon};

use super::action::{Action, Target, Voyage};
use super::auto_move::AutoMove;
use super::model::Model;
use crate::game::camera::Dragged;
use crate::game::{Phase, Scene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>();
    app.add_observer(click_target);
    app.add_observer(point_at_target);
    app.add_observer(point_away);
    app.add_systems(Update, offer_click.in_set(Phase::Animate));
    app.add_systems(OnExit(Scene::River), |mut pointed: ResMut<Pointed>| *pointed = default());
}

/// What the mouse is over, or the arrow keys have picked.
#[derive(Resource, Default)]
pub(super) struct Pointed {
    pub target: Option<Target>,
    pub by_keys: bool,
    /// Whether a click on it would be taken.
    pub is_live: bool,
}

fn click_target(
    click: On<Pointer<Click>>,
    targets: Query<&Target>,
    dragged: Res<Dragged>,
    mut actions: MessageWriter<Action>,
) {
    if let Ok(&target) = targets.get(click.entity)
        && click.button == PointerButton::Primary
        && !dragged.0
    {
        actions.write(Action::Click(target));
    }
}

fn point_at_target(over: On<Pointer<Over>>, targets: Query<&Target>, mut pointed: ResMut<Pointed>) {
    if let Ok(&target) = targets.get(over.entity) {
        pointed.target = Some(target);
        pointed.by_keys = false;
    }
}

fn point_away(out: On<Pointer<Out>>, targets: Query<&Target>, mut pointed: ResMut<Pointed>) {
    pointed.target.take_if(|target| targets.get(out.entity) == Ok(target));
}

fn offer_click(
    mut commands: Commands,
    mut pointed: ResMut<Pointed>,
    window: Single<Entity, With<Window>>,
    model: Res<Model>,
    voyage: Res<Voyage>,
    auto: Res<AutoMove>,
) {
    let allowed =
        pointed.target.is_some_and(|target| model.preview(target.meaning(&model)).is_ok());
    let is_live = allowed && voyage.0.is_none() && !auto.is_running();
    if pointed.is_changed() || pointed.is_live != is_live {
        pointed.is_live = is_live;
        let shape = if is_live && !pointed.by_keys {
            SystemCursorIcon::Pointer
        } else {
            SystemCursorIcon::Default
        };
        commands.entity(*window).try_insert(CursorIcon::from(shape));
    }
}
