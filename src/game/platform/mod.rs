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
use bevy::render::RenderPlugin;
use bevy_panorbit_camera::PanOrbitCameraPlugin;

use super::art::{self, Paint};

/// Bevy, as both platforms start it.
fn engine(window: Window) -> bevy::app::PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { filter: "error,pathplay=info".to_owned(), ..default() })
        // Nothing waits for a shader that is compiled in the background. Its thread would still
        // be in the graphics driver, or unloading it, while the process exits, which can crash.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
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
