//! The state-graph panel: the graph, the player's trail on it, and a search replayed or guessed.

mod canvas;
mod legend;
mod lines;
mod node;
mod panel;
mod placement;
mod raster;
mod replay;
mod searches_page;
mod standing;
mod states_page;
mod veil;
mod viewport;

use bevy::prelude::*;

pub use node::GraphNode;
pub(super) use panel::{buttons, contents};
pub(super) use replay::SearchAction;
pub use replay::SearchReplay;
pub use viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((replay::plugin, canvas::plugin, node::plugin, veil::plugin));
}
