//! The game in a window of its own.

#[cfg(windows)]
mod console;
mod dialogs;
mod window;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, anyhow};
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::{engine, inspect};
use crate::game::store::Folders;
use crate::signals::on_stop_request;
use crate::snake::wait_for_bots;

/// Opens the window and plays until it is closed. `prepare` sets the opening scene.
pub fn run(prepare: impl FnOnce(&mut World)) -> Result<()> {
    let mut app = App::new();
    start_engine(&mut app)?;
    #[cfg(windows)]
    console::close_if_unshared();
    if let Some(project) = directories::ProjectDirs::from("", "", "Pathplay") {
        app.insert_resource(Folders {
            config: project.config_dir().into(),
            data: project.data_dir().into(),
        });
    }
    app.add_plugins((super::plugin, window::plugin, dialogs::plugin));
    if std::env::var_os("PATHPLAY_INSPECT").is_some() {
        inspect::install(&mut app, print_line);
    }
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

fn print_line(line: &str) {
    // The reader may have gone; the game plays on.
    let _ = io::stdout().write_all(format!("{line}\n").as_bytes());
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
    let plugins = engine(window::first_window()).disable::<TerminalCtrlCHandlerPlugin>();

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
