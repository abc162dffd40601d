//! The window, renderer and speakers that the game runs in.

mod dialogs;
mod graphics;
mod inspect;
pub mod pacing;
mod pointer;
mod window;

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
use crate::signals::on_stop_request;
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
        window::plugin,
        dialogs::plugin,
        graphics::plugin,
        pacing::plugin,
        pointer::plugin,
        inspect::plugin,
    ));
    prepare(app.world_mut());

    // A resting window must be woken to notice the signal, save and leave.
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    on_stop_request(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    })?;
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);

    app.insert_resource(BotReaper);
    if let AppExit::Error(status) = app.run() {
        std::process::exit(status.get().into());
    }
    Ok(())
}

/// Ends every bot when the world is dropped, since on macOS `App::run` may never return.
#[derive(Resource)]
struct BotReaper;

impl Drop for BotReaper {
    fn drop(&mut self) {
        wait_for_bots();
    }
}

/// Bevy's only way to say that there is no display or driver is to panic while it starts.
fn start_engine(app: &mut App) -> Result<()> {
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window::first_window()), ..default() })
        .set(LogPlugin { filter: "error,pathplay=info".to_owned(), ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>();

    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(hook);
    started.map_err(|_| {
        let cause = if app.world().contains_resource::<EventLoopProxyWrapper>() {
            "no usable graphics driver was found. The window needs Vulkan, Metal or DirectX 12; \
             on Debian or Ubuntu, install mesa-vulkan-drivers"
        } else {
            "no display could be opened. On Linux the window needs an X11 or Wayland session, \
             and libxkbcommon-x11, libXcursor and libXi"
        };
        anyhow!("{cause}. The `river` and `snake` commands work without a window.")
    })
}
