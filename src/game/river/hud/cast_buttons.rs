//! A button for each of the cast and one for the boat, where the figures are smaller than a finger.

use bevy::prelude::*;

use super::rebuilt::{self, rebuilt};
use crate::bindings::Device;
use crate::game::input::DeviceInUse;
use crate::game::river::action::{Action, Target};
use crate::game::river::auto_move::AutoMove;
use crate::game::river::cast::{Picture, picture};
use crate::game::river::model::model;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::{Person, Puzzle, Spot};

/// A larger cast is a crowd of a few kinds, and a crowd is large enough to tap.
const MOST_PEOPLE: usize = 13;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(rebuilt::plugin::<Cast>);
}

#[derive(PartialEq)]
struct Cast(Puzzle);

/// Whether this is a phone, as far as the window can tell.
pub(super) fn are_wanted(world: &World) -> bool {
    world.resource::<DeviceInUse>().0 == Device::Touch
        && is_small_window(world.resource())
        && model(world).puzzle().people().count() <= MOST_PEOPLE
        && world.resource::<OpenPanel>().0.is_none()
}

pub(super) fn strip() -> impl Bundle {
    let layout = Node {
        // With no slack to grow into, rounding could wrap a row that fits.
        flex_grow: 0.01,
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        padding: UiRect::all(px(3)),
        ..row_node(3.0)
    };
    (
        card(layout),
        shown_if(|world| are_wanted(world) && !world.resource::<AutoMove>().is_running()),
        rebuilt(|world| Cast(model(world).puzzle().clone()), build),
    )
}

fn build(Cast(puzzle): &Cast, strip: &mut EntityCommands) {
    for person in puzzle.people().take(MOST_PEOPLE) {
        strip.with_child(person_button(puzzle, person));
    }
    let can_cross = |world: &World| {
        let position = model(world).position();
        !position.is_over() && position.passengers().next().is_some()
    };
    strip.with_child((
        button_face(Tone::Plain, Node::default()),
        enabled_if(can_cross),
        send(Action::Click(Target::Boat)),
        children![word(Style::Strong, say!("cross"))],
    ));
}

/// It is dark while that person is aboard, and dim while the boat is elsewhere.
fn person_button(puzzle: &Puzzle, person: Person) -> impl Bundle + use<> {
    // The puzzle may have changed a frame before the buttons do.
    let spot = move |world: &World| {
        let play = model(world);
        play.puzzle().member_of(person).map(|_| play.position().spot(person))
    };
    let is_at_boat = move |world: &World| match spot(world) {
        Some(Spot::Ashore(place)) => place == model(world).position().boat(),
        spot => spot.is_some(),
    };
    let member = puzzle.member_of(person).map(|member| &puzzle.cast()[member]);
    let weight = member.filter(|_| puzzle.rules().weight.is_some()).map(|member| member.weight);
    let figure = member.and_then(|member| member.minutes).or(weight);
    (
        button_face(Tone::Plain, Node { flex_direction: FlexDirection::Column, ..default() }),
        enabled_if(is_at_boat),
        lit_if(move |world| matches!(spot(world), Some(Spot::Seated(_)))),
        send(Action::Click(Target::Person(person))),
        children![
            word(Style::Tag, figure.map(Phrase::from).unwrap_or_default()),
            (picture(Picture::of_person(puzzle, person), 36.0), shown_if(is_at_boat)),
        ],
    )
}
