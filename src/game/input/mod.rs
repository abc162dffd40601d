//! Turns keys, gamepads and fingers into the commands of the binding table.

mod gamepad;
mod keyboard;
mod layout;
mod lookup;
mod pointer;
mod touch;

use bevy::prelude::*;

pub(super) use pointer::{CLICK_SLACK, PointerTarget};

use crate::bindings::{Command, Context, Device};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CommandGiven>();
    app.init_resource::<SceneContexts>();
    app.init_resource::<OnButtons>();
    app.init_resource::<DeviceInUse>();
    app.add_plugins((keyboard::plugin, gamepad::plugin, touch::plugin));
}

/// What a key or a button asks for.
#[derive(Message, Clone, Copy, Debug)]
pub struct CommandGiven(pub Command);

/// The parts of the binding table that the scene on screen is using.
#[derive(Resource, Default)]
pub(super) struct SceneContexts(pub Vec<Context>);

impl SceneContexts {
    /// These, and then the window's.
    fn with_window(&self) -> Vec<Context> {
        [&self.0[..], &[Context::Window]].concat()
    }
}

/// Whether a panel is open or a button has the focus, so that the scene is not what is steered.
#[derive(Resource, Default)]
pub(super) struct OnButtons(pub bool);

/// What the player last played with. Hints and the size of buttons follow it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DeviceInUse(pub Device);
