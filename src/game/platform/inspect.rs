//! With `PATHPLAY_INSPECT` set, prints what each frame shows as a line of JSON, so that a script
//! can find things on screen, wait for them, and time the game. Positions are physical pixels.

use std::io::{self, Write};
use std::time::Instant;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::CalculatedClip;
use bevy::ui_widgets::Button;
use serde_json::{Value, json};

use crate::game::Phase;
use crate::game::art::motion::Ambient;
use crate::game::ui;

pub(super) fn plugin(app: &mut App) {
    if std::env::var_os("PATHPLAY_INSPECT").is_some() {
        app.insert_resource(Stopwatch { began: Instant::now(), milliseconds: 0.0 })
            .add_systems(
                Update,
                (start_stopwatch.before(Phase::Prepare), stop_stopwatch.after(Phase::Refresh)),
            )
            .add_systems(Last, describe_frame);
    }
}

/// Times the game's own systems, which all run in its phases.
#[derive(Resource)]
struct Stopwatch {
    began: Instant,
    milliseconds: f64,
}

fn start_stopwatch(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.began = Instant::now();
}

fn stop_stopwatch(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.milliseconds = stopwatch.began.elapsed().as_secs_f64() * 1000.0;
}

fn describe_frame(
    nodes: Query<(
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
        AnyOf<(&Name, &Text)>,
        Option<&ChildOf>,
    )>,
    things: Query<(&Name, &GlobalTransform, &InheritedVisibility), Without<Node>>,
    buttons: Query<(), With<Button>>,
    camera: Single<(&Camera, &GlobalTransform)>,
    window: Single<&Window>,
    focus: Res<InputFocus>,
    ambient: Res<Ambient>,
    stopwatch: Res<Stopwatch>,
) {
    let widgets = nodes.iter().filter(|(node, ..)| !node.is_empty()).map(
        |(node, transform, clip, (name, text), parent)| {
            let (rect, parent) = (ui::rect_of(node, transform), parent.map(ChildOf::parent));
            json!({
                "name": name.map(Name::as_str),
                "text": text.map(|text| text.as_str()),
                "rect": [rect.min.x, rect.min.y, rect.max.x, rect.max.y],
                "clipped": clip.is_some_and(|clip| clip.clip.inflate(1.0).intersect(rect) != rect),
                "button": parent.is_some_and(|parent| buttons.contains(parent)),
                "focused": parent.is_some() && parent == focus.get(),
            })
        },
    );
    let things = things.iter().filter(|(.., visible)| visible.get());
    let things = things.filter_map(|(name, transform, _)| {
        // A little above its feet, which is inside any figure.
        let at = camera.0.world_to_viewport(camera.1, transform.translation() + Vec3::Y * 0.4).ok()? * window.scale_factor();
        Some(json!({ "name": name.as_str(), "at": at.to_array(), "world": transform.translation().to_array() }))
    });
    let frame = json!({
        "game_ms": stopwatch.milliseconds,
        "size": window.physical_size().to_array(),
        "resting": ambient.resting,
        "widgets": widgets.collect::<Vec<Value>>(),
        "things": things.collect::<Vec<Value>>(),
    });
    // The reader may have gone; the game plays on.
    let _ = io::stdout().write_all(format!("{frame}\n").as_bytes());
}
