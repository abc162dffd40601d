//! What the mouse and a finger have in common.

use bevy::ecs::system::SystemParam;
use bevy::picking::hover::HoverMap;
use bevy::prelude::*;

/// How far the pointer may slip, in logical pixels, and still click, tap or hold.
pub const CLICK_SLACK: f32 = 10.0;

/// What lies under the pointer.
#[derive(SystemParam)]
pub struct PointerTarget<'w, 's> {
    hovered: Res<'w, HoverMap>,
    nodes: Query<'w, 's, (), With<Node>>,
}

impl PointerTarget<'_, '_> {
    /// Whether it is the interface, and not the scene.
    pub fn is_interface(&self) -> bool {
        let mut hits = self.hovered.values().flat_map(|hits| hits.keys());
        hits.any(|&entity| self.nodes.contains(entity))
    }
}
