//! Paces frames to the display, and lets the window rest when nobody and nothing is playing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::game::Busy;
use crate::game::art::motion::Ambient;
use crate::game::settings::{FrameCap, Settings};

const REST_AFTER: Duration = Duration::from_secs(25);
/// At rest a frame is drawn this often, for the river's clock.
const RESTING_FRAME: Duration = Duration::from_secs(5);
/// A gamepad does not wake a resting window, so while there is one it is asked this often.
const RESTING_FRAME_WITH_PAD: Duration = Duration::from_millis(250);
/// A frame's length is reported up to two frames late, so the gap of a rest lands after the key
/// that ended it. This many frames count as ordinary ones, whatever is reported.
const WAKING_FRAMES: u32 = 3;
/// For a display that does not give its rate.
const USUAL_HERTZ: f64 = 60.0;
/// A timer that is a little early leaves the last word to the display, and so misses no refresh.
const EARLY: f64 = 0.98;

/// There if the platform itself asks for a frame at each refresh, as a browser does.
#[derive(Resource)]
pub struct PacedByDisplay;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, set_pace);
}

/// The time between frames: a whole number of refreshes, since any other judders.
fn frame_time(cap: Option<FrameCap>, hertz: Option<f64>) -> Duration {
    let cap = cap.map(|cap| f64::from(cap.get()));
    let Some(hertz) = hertz else {
        return Duration::from_secs_f64(1.0 / cap.unwrap_or(USUAL_HERTZ));
    };
    let refreshes = cap.map_or(1.0, |cap| (hertz * EARLY / cap).ceil());
    Duration::from_secs_f64(if refreshes > 1.0 { refreshes } else { EARLY } / hertz)
}

fn set_pace(
    mut events: MessageReader<WindowEvent>,
    mut busy: MessageReader<Busy>,
    mut ambient: ResMut<Ambient>,
    mut winit: ResMut<WinitSettings>,
    mut game_time: ResMut<Time<Virtual>>,
    mut last_stir: Local<Duration>,
    mut waking_frames: Local<u32>,
    on_monitor: Option<Single<&OnMonitor>>,
    monitors: Query<&Monitor>,
    pads: Query<(), With<Gamepad>>,
    paced_by_display: Option<Res<PacedByDisplay>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    // Raw mouse motion is reported wherever the pointer is, even over another program.
    let inputs = events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
    if inputs.count() + busy.read().count() > 0 {
        *last_stir = time.elapsed();
    }
    ambient.resting = time.elapsed() > *last_stir + REST_AFTER;

    let monitor = on_monitor.and_then(|on| monitors.get(on.0).ok()).or(monitors.iter().next());
    let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz);
    let hertz = millihertz.filter(|&rate| rate > 0).map(|rate| f64::from(rate) / 1000.0);
    let frame = frame_time(settings.frame_cap, hertz);
    *waking_frames = if ambient.resting { WAKING_FRAMES } else { waking_frames.saturating_sub(1) };
    let usual_limit = Time::<Virtual>::default().max_delta();
    game_time.set_max_delta(if *waking_frames > 0 { frame } else { usual_limit.max(frame) });

    let resting_frame = if pads.is_empty() { RESTING_FRAME } else { RESTING_FRAME_WITH_PAD };
    let mode = if paced_by_display.is_some() && settings.frame_cap.is_none() && !ambient.resting {
        UpdateMode::Continuous
    } else {
        UpdateMode::Reactive {
            wait: if ambient.resting { resting_frame } else { frame },
            react_to_device_events: false,
            react_to_user_events: true,
            react_to_window_events: ambient.resting,
        }
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
