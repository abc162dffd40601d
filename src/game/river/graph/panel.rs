//! The picture, with a page about its states or its searches beside it.

use bevy::prelude::*;

use super::legend::legend;
use super::placement::CANVAS;
use super::replay::{Page, SearchAction, replay};
use super::viewport::Viewport;
use super::{canvas, searches_page, states_page, veil};
use crate::game::river::model::model;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;

/// The zoom, and the choice of page.
pub fn buttons() -> impl Bundle {
    let pages = [(say!("graph-states"), Page::States), (say!("lab-searches"), Page::Searches)];
    let pages = pages.map(|(label, page)| {
        (
            button(label),
            send(SearchAction::ShowPage(page)),
            lit_if(move |world| replay(world).page == page),
        )
    });
    let buttons = Node {
        flex_grow: 1.0,
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::SpaceBetween,
        ..row_node(4.0)
    };
    let is_unveiled = || shown_if(|world| !veil::is_veiled(world));
    let pages = (row(4.0), is_unveiled(), Children::spawn(each(pages)));
    (buttons, children![(zoom_buttons(), is_unveiled()), pages])
}

pub fn contents() -> impl Bundle {
    let on = |page: Page| shown_if(move |world| replay(world).page == page);
    let side = (
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(190), ..column_node(6.0) },
        children![
            (
                text(Style::Tag, say!("graph-drag")),
                shown_if(|world| !world.resource::<Viewport>().shows_all())
            ),
            (column(0.0), on(Page::States), children![veil::warning()]),
            (states_page::contents(), on(Page::States)),
            (searches_page::contents(), on(Page::Searches)),
            (
                text(Style::Note, say!("graph-island")),
                shown_if(|world| model(world).puzzle().rules().island)
            ),
            legend(),
        ],
    );
    let graph = (
        shown_if(|world| !veil::is_veiled(world)),
        Node { column_gap: px(8), flex_shrink: 0.0, flex_wrap: FlexWrap::Wrap, ..default() },
        children![canvas::canvas(), side],
    );
    (column(0.0), children![veil::question(), graph])
}

fn zoom_buttons() -> impl Bundle {
    let zoom = |label: Phrase, factor: f32| {
        (
            button(label),
            on_press(move |world| world.resource_mut::<Viewport>().zoom_at(CANVAS / 2.0, factor)),
        )
    };
    let buttons = [
        zoom(Phrase::verbatim("−"), 1.0 / 1.4),
        zoom(Phrase::verbatim("+"), 1.4),
        zoom(say!("graph-fit"), 0.0),
    ];
    (row(4.0), Children::spawn(each(buttons)))
}
