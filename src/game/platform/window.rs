//! The window as it first opens.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor};

const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// The most of the screen to take, which leaves room for a title bar and a task bar.
const MOST_OF_SCREEN: f32 = 0.85;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, fit_screen);
}

pub(super) fn first_window() -> Window {
    Window {
        title: "Pathplay".to_owned(),
        name: Some("pathplay".to_owned()),
        resolution: USUAL_SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 500.0,
            min_height: 360.0,
            ..default()
        },
        ..default()
    }
}

fn fit_screen(mut window: Single<&mut Window>, monitors: Query<(&Monitor, Has<PrimaryMonitor>)>) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let scale = (screen * MOST_OF_SCREEN / USUAL_SIZE).min_element();
    if scale < 1.0 {
        let size = (USUAL_SIZE * scale).floor();
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}
