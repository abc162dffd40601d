//! The game in a web page. `web/site/host.js` is the other half.

mod events;
mod files;
mod host;
mod storage;
mod workers;

use bevy::asset::AssetMetaCheck;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::pacing::PacedByDisplay;
use super::{engine, inspect};
use crate::bindings::Device;
use crate::game::file_requests::UserFiles;
use crate::game::input::DeviceInUse;
use crate::game::link;
use crate::game::store::Folders;
use crate::game::store::storage::Medium;

/// By this frame the scene has been laid out and drawn.
const FIRST_WHOLE_FRAME: u32 = 4;

/// Plays in the page's canvas. `query` is the part of the address that follows the path.
#[wasm_bindgen]
pub fn start(query: &str, is_touch: bool, is_inspected: bool) {
    let window = Window {
        title: "Pathplay".to_owned(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page keeps only the game's keys, so that reloading and the address bar still work.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        engine(window).set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() }),
    );
    app.insert_resource(Folders { config: "pathplay".into(), data: "pathplay".into() });
    app.insert_resource(Medium(&storage::LocalStorage));
    app.insert_resource(UserFiles(&files::Transfers));
    app.insert_resource(workers::BACKGROUND);
    app.insert_resource(PacedByDisplay);
    if is_touch {
        app.insert_resource(DeviceInUse(Device::Touch));
    }
    app.add_plugins((super::plugin, events::plugin));
    if is_inspected {
        inspect::install(&mut app, host::report_frame);
    }
    app.add_systems(Last, reveal);
    link::follow(app.world_mut(), query);
    app.run();
}

fn reveal(frame: Res<FrameCount>) {
    if frame.0 == FIRST_WHOLE_FRAME {
        host::reveal();
    }
}
