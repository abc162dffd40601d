//! Caps the frame rate, and lets the window rest when nobody and nothing is playing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::game::Busy;
use crate::game::art::motion::Ambient;
use crate::game::settings::Settings;

const REST_AFTER: Duration = Duration::from_secs(25);
/// At rest a frame is drawn this often, for the river's clock.
const RESTING_FRAME: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, set_pace);
}

fn set_pace(
    mut events: MessageReader<WindowEvent>,
    mut busy: MessageReader<Busy>,
    mut ambient: ResMut<Ambient>,
    mut winit: ResMut<WinitSettings>,
    mut last_stir: Local<Duration>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    // Raw mouse motion is reported wherever the pointer is, even over another program.
    let inputs = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    if inputs.count() + busy.read().count() > 0 {
        *last_stir = time.elapsed();
    }
    ambient.resting = time.elapsed() > *last_stir + REST_AFTER;
    let mode = UpdateMode::Reactive {
        wait: if ambient.resting {
            RESTING_FRAME
        } else {
            Duration::from_secs(1) / settings.frame_cap.get()
        },
        react_to_device_events: false,
        react_to_user_events: true,
        react_to_window_events: ambient.resting,
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
