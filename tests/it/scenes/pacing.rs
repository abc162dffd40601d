//! The frame rate, and waking from rest.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::Monitor;
use bevy::winit::{UpdateMode, WinitSettings};
use pathplay::game::settings::{Settings, Within};

use super::{FRAME, Rig};

fn paced() -> Rig {
    let mut rig = Rig::snake_scene(|_| {});
    rig.app.init_resource::<WinitSettings>();
    pathplay::game::pacing::plugin(&mut rig.app);
    rig
}

#[test]
fn the_gap_of_a_rest_makes_no_move_when_it_is_reported_late() {
    let mut rig = paced();
    for _ in 0..7 {
        rig.frame(Duration::from_secs(5));
    }
    rig.queue_key(KeyCode::KeyD, false);
    for reported in [FRAME, Duration::from_secs(3), Duration::from_secs(2), FRAME] {
        rig.frame(reported);
    }
    assert_eq!(rig.game().steps(), 1);
    rig.run(200);
    assert_eq!(rig.game().steps(), 2);
}

#[test]
fn a_frame_lasts_a_whole_number_of_refreshes() {
    let mut rig = paced();
    rig.app.world_mut().spawn(Monitor {
        name: None,
        physical_height: 1080,
        physical_width: 1920,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: Some(144_000),
        scale_factor: 1.0,
        video_modes: Vec::new(),
    });
    for (cap, refreshes) in [(None, 0.98), (Some(240), 0.98), (Some(72), 2.0), (Some(60), 3.0)] {
        rig.set(|settings: &mut Settings| settings.frame_cap = cap.map(Within::nearest));
        let UpdateMode::Reactive { wait, .. } = rig.get::<WinitSettings>().focused_mode else {
            panic!("the window never waits");
        };
        assert!((wait.as_secs_f64() * 144.0 - refreshes).abs() < 0.001, "{cap:?}: {wait:?}");
    }
}
