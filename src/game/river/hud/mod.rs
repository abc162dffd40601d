//! The river's screen: its figures, banner, rules, buttons and panels.

mod banner;
mod cast_buttons;
mod choosing;
mod endless;
mod help;
mod level_map;
mod levels;
mod options;
mod own_puzzles;
mod rebuilt;
mod rule_pictures;
mod screen;
mod stack;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        banner::plugin,
        rule_pictures::plugin,
        cast_buttons::plugin,
        stack::plugin,
        levels::plugin,
        level_map::plugin,
        endless::plugin,
        own_puzzles::plugin,
    ));
}
