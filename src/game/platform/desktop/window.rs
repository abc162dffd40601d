//! The window's size, which is remembered, and fullscreen.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, WindowMode, WindowResized};
use serde::{Deserialize, Serialize};

use crate::game::settings::{Settings, Within};
use crate::game::store::{self, StoreKind, Stored};

const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const LEAST_SIDE: u32 = 360;
/// The most of the screen to take unasked, which leaves room for a title bar and a task bar.
const MOST_OF_SCREEN: f32 = 0.85;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::plugin::<WindowSize>);
    app.add_systems(Startup, fit_screen);
    app.add_systems(Update, (remember_size, follow_fullscreen).chain());
}

/// The size that the player last gave the window, in logical pixels.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WindowSize {
    width: Option<Within<LEAST_SIDE, 16_384>>,
    height: Option<Within<LEAST_SIDE, 16_384>>,
}

impl Stored for WindowSize {
    const NAME: &str = "window";
    const KIND: StoreKind = StoreKind::Settings;
}

/// The size that the window was opened at, which is nobody's choice and so is not remembered.
#[derive(Resource)]
struct OpeningSize(Vec2);

pub(super) fn first_window() -> Window {
    Window {
        title: "Pathplay".to_owned(),
        name: Some("pathplay".to_owned()),
        resolution: USUAL_SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIDE as f32,
            min_height: LEAST_SIDE as f32,
            ..default()
        },
        ..default()
    }
}

fn fit_screen(
    mut commands: Commands,
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    remembered: Res<WindowSize>,
) {
    let monitor = monitors.iter().max_by_key(|&(_, is_primary)| is_primary);
    let screen = monitor.map_or(Vec2::INFINITY, |(monitor, _)| {
        monitor.physical_size().as_vec2() / monitor.scale_factor as f32
    });
    let size = match remembered.width.zip(remembered.height) {
        Some((width, height)) => uvec2(width.get(), height.get()).as_vec2().min(screen),
        None => USUAL_SIZE * (screen * MOST_OF_SCREEN / USUAL_SIZE).min_element().min(1.0),
    };
    commands.insert_resource(OpeningSize(size.floor()));
    if size != USUAL_SIZE {
        window.resolution.set(size.x.floor(), size.y.floor());
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

fn remember_size(
    mut resizes: MessageReader<WindowResized>,
    mut remembered: ResMut<WindowSize>,
    mut is_chosen: Local<bool>,
    opening: Res<OpeningSize>,
    window: Single<&Window>,
) {
    let is_resized = resizes.read().count() > 0;
    if !is_resized || window.mode != WindowMode::Windowed {
        return;
    }
    let is_near = |size: Vec2| window.size().distance(size) < 2.0;
    *is_chosen |= !is_near(opening.0) && !is_near(USUAL_SIZE);
    if *is_chosen {
        let [width, height] = window.size().round().to_array().map(|side| side as u32);
        let [width, height] = [width, height].map(|side| Some(Within::nearest(side)));
        remembered.set_if_neq(WindowSize { width, height });
    }
}

fn follow_fullscreen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let wanted = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != wanted {
        window.mode = wanted;
    }
}
