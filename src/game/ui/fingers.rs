//! Makes buttons large enough for a finger, while one is in use.

use bevy::prelude::*;

use crate::bindings::Device;
use crate::game::Phase;
use crate::game::input::DeviceInUse;

/// In logical pixels, at any scale of the interface.
const LEAST_SIDE: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fit_fingers.in_set(Phase::Refresh));
}

/// A node that can be pressed, with the least width that it has under a mouse.
#[derive(Component)]
pub(super) struct FingerTarget(pub Val);

fn fit_fingers(
    mut targets: Query<(Ref<FingerTarget>, &mut Node)>,
    device: Res<DeviceInUse>,
    scale: Res<UiScale>,
) {
    let side = px((LEAST_SIDE / scale.0).ceil());
    for (target, mut node) in &mut targets {
        if target.is_added() || device.is_changed() || scale.is_changed() {
            let is_touch = device.0 == Device::Touch;
            node.min_width = if is_touch { side } else { target.0 };
            node.min_height = if is_touch { side } else { Val::Auto };
        }
    }
}
