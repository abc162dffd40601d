//! The Levels panel, and its three pages.

use bevy::prelude::*;

use super::{endless, level_map, own_puzzles};
use crate::game::sharing::share_field;
use crate::game::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>();
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Map,
    Endless,
    Own,
}

pub(super) fn page_buttons() -> impl Bundle {
    choices(
        [
            (say!("page-map"), Page::Map),
            (say!("endless"), Page::Endless),
            (say!("page-own"), Page::Own),
        ],
        |world| *world.resource::<Page>(),
        |world, page| world.insert_resource(page),
    )
}

pub(super) fn contents() -> impl Bundle {
    let on = |page: Page| shown_if(move |world| *world.resource::<Page>() == page);
    (
        column(10.0),
        children![
            (level_map::contents(), on(Page::Map)),
            (endless::contents(), on(Page::Endless)),
            (own_puzzles::contents(), on(Page::Own)),
            share_field(),
        ],
    )
}
