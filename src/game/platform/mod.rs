//! The window, renderer and speakers that the game runs in, on a desktop or in a browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
pub(super) mod desktop;
mod graphics;
mod inspect;
pub mod pacing;
mod pointer;

use bevy::input_focus::tab_navigation::TabNavigationPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy_panorbit_camera::PanOrbitCameraPlugin;

use super::art::{self, Paint};

/// Bevy, as both platforms start it.
fn engine(window: Window) -> bevy::app::PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { filter: "error,pathplay=info".to_owned(), ..default() })
}

/// The game, and all that both platforms put round it.
fn plugin(app: &mut App) {
    app.insert_resource(MeshPickingSettings { require_markers: true, ..default() });
    app.add_plugins((
        MaterialPlugin::<Paint>::default(),
        MeshPickingPlugin,
        TabNavigationPlugin,
        PanOrbitCameraPlugin,
        art::load_shader,
        super::plugin,
        graphics::plugin,
        pacing::plugin,
        pointer::plugin,
    ));
}
