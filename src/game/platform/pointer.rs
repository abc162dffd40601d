//! Gives each press and release of the pointer a frame of its own.
//!
//! Picking looks at one position a frame, and takes a release for a click only on what was hovered
//! the frame before. A quick move and click inside one slow frame would be lost.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, space_out_clicks.in_set(PickingSystems::PostInput));
}

fn space_out_clicks(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut seen: Local<MessageCursor<PointerInput>>,
    mut waiting: Local<VecDeque<PointerInput>>,
) {
    waiting.extend(seen.read(&inputs).cloned());
    inputs.clear();
    let is_button = |input: &PointerInput| {
        matches!(input.action, PointerAction::Press(_) | PointerAction::Release(_))
    };
    let count = waiting.iter().position(is_button).map_or(waiting.len(), |first| first + 1);
    inputs.write_batch(waiting.drain(..count));
    seen.clear(&inputs);
}
