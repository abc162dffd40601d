//! Beside the picture: how to read it, and one of its states in words.

use bevy::prelude::*;

use super::canvas::pointed;
use super::node::{NumbersWanted, shows_numbers};
use super::placement::has_numbers;
use super::replay::replay;
use crate::game::river::cast::people_counted;
use crate::game::river::model::model;
use crate::game::river::sentences;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;

pub(super) fn contents() -> impl Bundle {
    let whole = |world: &World| {
        let graph = model(world).graph();
        say!("graph-whole", count = graph.states().len(), edges = graph.edge_count())
    };
    let key = |world: &World| {
        if shows_numbers(world) { say!("graph-numbers-key") } else { say!("graph-key") }
    };
    let numbers = (
        tick_box(say!("graph-numbers"), shows_numbers),
        change(|wanted: &mut NumbersWanted| wanted.0.toggle()),
    );
    let heading = |world: &World| {
        if pointed(world).is_some() { say!("node-pointed") } else { say!("node-yours") }
    };
    let how =
        |world: &World| if pointed(world).is_some() { say!("node-go") } else { say!("node-point") };
    (
        column(12.0),
        children![
            (
                Node { min_height: px(94), ..column_node(0.0) },
                children![text(Style::Strong, whole), text(Style::Note, key),]
            ),
            (row(0.0), shown_if(|world| has_numbers(model(world).puzzle())), children![numbers]),
            (
                Node { min_height: px(190), ..column_node(2.0) },
                children![
                    text(Style::Strong, heading),
                    text(Style::Note, describe),
                    (text(Style::Tag, how), Node { margin: UiRect::top(px(6)), ..default() })
                ]
            ),
        ],
    )
}

/// The state that is pointed at, or else the player's.
fn describe(world: &World) -> Phrase {
    let play = model(world);
    let (graph, puzzle) = (play.graph(), play.puzzle());
    let index = pointed(world)
        .or_else(|| graph.index_of(replay(world).centre(play, world.resource())))
        .unwrap_or(0);
    let state = graph.states()[index];
    let places = puzzle.places().iter().map(|&place| {
        let people = people_counted(puzzle, puzzle.group_at(state, place));
        say!("bank-count", bank = sentences::direction(place), people = people)
    });
    let boat = say!(
        "node-boat",
        vessel = sentences::vessel(puzzle),
        place = sentences::place_name(state.boat())
    );
    let outlook = match graph.cost_left(index) {
        Some(cost) => say!("node-distance", cost = sentences::cost(puzzle, cost)),
        None => say!("node-hopeless"),
    };
    let lines = places.chain([boat, say!("node-depth", count = graph.depth(index)), outlook]);
    lines.reduce(|first, next| say!("lines", first = first, next = next)).unwrap_or_default()
}
