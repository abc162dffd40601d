//! What the colours and signs on the states mean.

use bevy::prelude::*;

use super::replay::{Page, replay};
use super::standing::Standing;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::search::Mark;

pub(super) fn legend() -> impl Bundle {
    // Whether a search is on show, and whether it is depth first.
    let line = |standing: Standing, meaning: Phrase, is_shown: fn(bool, bool) -> bool| {
        let swatch = Node {
            width: px(24),
            height: px(16),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            border_radius: BorderRadius::all(px(5)),
            ..default()
        };
        (
            row(6.0),
            shown_if(move |world| {
                let replay = replay(world);
                let is_on = replay.progress.is_some();
                (is_on || replay.page == Page::States)
                    && is_shown(is_on, replay.search.is_depth_first())
            }),
            children![
                (
                    swatch,
                    BackgroundColor(standing.fill()),
                    children![word(Style::Tag, Phrase::verbatim(standing.sign()))]
                ),
                word(Style::Note, meaning)
            ],
        )
    };
    let lines = [
        line(Standing::Here, say!("legend-here"), |is_on, _| !is_on),
        line(Standing::Trail, say!("legend-trail"), |is_on, _| !is_on),
        line(Standing::Searched(Mark::Frontier), say!("legend-stack"), |is_on, is_deep| {
            is_on && is_deep
        }),
        line(Standing::Searched(Mark::BackedOut), say!("legend-backed-out"), |is_on, is_deep| {
            is_on && is_deep
        }),
        line(Standing::Searched(Mark::Frontier), say!("legend-frontier"), |is_on, is_deep| {
            is_on && !is_deep
        }),
        line(Standing::Searched(Mark::Visited), say!("legend-visited"), |is_on, is_deep| {
            is_on && !is_deep
        }),
        line(Standing::Searched(Mark::DeadEnd), say!("legend-dead-end"), |is_on, is_deep| {
            is_on && !is_deep
        }),
        line(Standing::Searched(Mark::Route), say!("legend-route"), |is_on, _| is_on),
    ];
    (
        Node { flex_wrap: FlexWrap::Wrap, column_gap: px(8), row_gap: px(1), ..default() },
        Children::spawn(each(lines)),
    )
}
