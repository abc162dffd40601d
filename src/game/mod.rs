//! Everything Bevy: the scenes, their interface, and the window around them.
//!
//! In every scene data flows one way. Input becomes an action message, the controller applies it
//! to the model, the judgement reads the model, and the view animates toward it.

// A system takes one parameter for each thing it touches, and says so in its types.
#![allow(clippy::type_complexity, clippy::too_many_arguments)]

#[macro_use]
pub mod words;

pub mod art;
mod background;
pub mod board;
mod calendar;
pub mod camera;
pub mod file_requests;
pub mod input;
pub mod lab;
pub mod link;
pub mod notices;
mod platform;
pub mod river;
pub mod search_words;
pub mod settings;
mod shared_commands;
mod sharing;
pub mod snake;
mod sound;
pub mod store;
pub mod ui;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};

#[cfg(not(target_family = "wasm"))]
pub use platform::desktop::run;
pub use platform::pacing;

/// The scene on screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scene {
    #[default]
    River,
    Snake,
    Lab,
}

/// The order of one frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// The scene says which keys it is using.
    Prepare,
    /// Keys, gamepads and gestures become commands.
    Listen,
    /// Commands, the pointer and timers become actions.
    Input,
    Control,
    Judge,
    /// The view picks up changes in the model and starts its tweens.
    Animate,
    /// The view is placed where its tweens have got to.
    Show,
    /// Widgets read whatever they are bound to.
    Refresh,
}

/// Written each frame by whatever moves without being touched, to keep the window from resting.
#[derive(Message)]
struct Busy;

/// The whole game short of window, renderer and speakers, so that it also runs headless.
///
/// It reads and writes the [`store::Folders`] resource's folders, if there is one.
pub fn plugin(app: &mut App) {
    use Phase::*;
    // These systems take microseconds each, less than it costs to hand one to another thread.
    app.edit_schedule(Update, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.init_state::<Scene>();
    app.init_resource::<notices::Notices>();
    app.init_resource::<background::Background>();
    app.init_resource::<board::MapToPlay>();
    app.add_message::<Busy>();
    app.configure_sets(
        Update,
        (Prepare, Listen, Input, Control, Judge, Animate, Show, Refresh).chain(),
    );
    app.configure_sets(Update, AnimationSystem::AnimationUpdate.after(Animate).before(Show));
    app.add_plugins((
        TweeningPlugin,
        ui::plugin,
        settings::plugin,
        input::plugin,
        shared_commands::plugin,
        file_requests::plugin,
        art::plugin,
        camera::plugin,
        sound::plugin,
        river::plugin,
        snake::plugin,
        lab::plugin,
    ));
}
