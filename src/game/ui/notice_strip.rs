//! Shows the newest notice until it is dismissed, has had its time, or the scene changes.

use std::time::Duration;

use bevy::prelude::*;

use super::refresh::{change, shown_if};
use super::theme::Style;
use super::widgets::*;
use crate::game::notices::Notices;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};

/// Long enough to read a path and a cause twice.
const LIFETIME: Duration = Duration::from_secs(12);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, expire.in_set(Phase::Prepare));
}

/// Time at rest hardly counts, so news that comes while nobody is there waits for them.
fn expire(
    mut notices: ResMut<Notices>,
    mut shown: Local<(Option<Phrase>, Duration)>,
    mut last_scene: Local<Option<Scene>>,
    scene: Res<State<Scene>>,
    time: Res<Time>,
) {
    if last_scene.replace(*scene.get()).is_some_and(|last| last != *scene.get()) {
        notices.0.clear();
    }
    let (newest, age) = &mut *shown;
    if newest.as_ref() == notices.0.last() {
        *age += time.delta();
    } else {
        *newest = notices.0.last().cloned();
        *age = Duration::ZERO;
    }
    if *age > LIFETIME {
        notices.0.pop();
    }
}

pub(super) fn strip() -> impl Bundle {
    let newest = |world: &World| world.resource::<Notices>().0.last().cloned().unwrap_or_default();
    // A path may have no space to break at.
    let wrap = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
    let words = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() };
    (
        Name::new("Notice"),
        card(Node { padding: UiRect::axes(px(14), px(6)), flex_shrink: 0.0, ..row_node(10.0) }),
        shown_if(|world| !world.resource::<Notices>().0.is_empty()),
        children![
            (text(Style::Body, newest), wrap, words),
            (
                button(say!("dismiss")),
                change(|notices: &mut Notices| {
                    notices.0.pop();
                })
            ),
        ],
    )
}
