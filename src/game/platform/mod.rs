//! The window, renderer and speakers that the game runs in.

mod graphics;
mod inspect;
mod pacing;
mod pointer;

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow};
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::input_focus::tab_navigation::TabNavigationPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_panorbit_camera::PanOrbitCameraPlugin;

use super::art::{self, Paint};
use super::store::Folders;
use crate::snake::wait_for_bots;

/// Opens the window and plays until it is closed. `prepare` sets the opening scene.
pub fn run(prepare: impl FnOnce(&mut World)) -> Result<()> {
    let mut app = App::new();
    start_engine(&mut app)?;
    if let Some(project) = directories::ProjectDirs::from("", "", "Pathplay") {
        app.insert_resource(Folders {
            config: project.config_dir().into(),
            data: project.data_dir().into(),
        });
    }
    app.insert_resource(MeshPickingSettings { require_markers: true, ..default() }).add_plugins((
        MaterialPlugin::<Paint>::default(),
        MeshPickingPlugin,
        TabNavigationPlugin,
        PanOrbitCameraPlugin,
        art::load_shader,
        super::plugin,
        graphics::plugin,
        pacing::plugin,
        pointer::plugin,
        inspect::plugin,
    ));
    prepare(app.world_mut());

    // A resting window must be woken to notice the signal, save and leave.
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    ctrlc::set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    })?;
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);

    let exit = app.run();
    wait_for_bots();
    if let AppExit::Error(status) = exit {
        std::process::exit(status.get().into());
    }
    Ok(())
}

/// Bevy's only way to say that there is no display or driver is to panic while it starts.
fn start_engine(app: &mut App) -> Result<()> {
    let window = Window {
        title: "Pathplay".to_owned(),
        name: Some("pathplay".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 500.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { filter: "error,pathplay=info".to_owned(), ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>();

    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(hook);
    started.map_err(|_| {
        let trouble = if app.world().contains_resource::<EventLoopProxyWrapper>() {
            "no usable graphics driver was found. The window needs Vulkan, Metal or DirectX 12; \
             on Debian or Ubuntu, install mesa-vulkan-drivers"
        } else {
            "no display could be opened. On Linux the window needs an X11 or Wayland session, \
             and libxkbcommon-x11, libXcursor and libXi"
        };
        anyhow!("{trouble}. The `river` and `snake` commands work without a window.")
    })
}
