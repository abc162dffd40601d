//! The graph gives the way to the goal, so seeing it in the middle of a try is help. It asks first.

use bevy::prelude::*;

use crate::game::river::action::Action;
use crate::game::river::model::{Model, model};
use crate::game::river::panels::GRAPH;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::{Phase, Scene};
use crate::river::Play;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unveiled>();
    app.add_systems(Update, count_as_help.in_set(Phase::Prepare).run_if(in_state(Scene::River)));
}

/// Whether the graph has been on show since its panel opened.
#[derive(Resource, Default)]
struct Unveiled(bool);

/// Before the first crossing a look costs nothing, just as a look and then a restart would not.
fn costs_stars(play: &Play) -> bool {
    let has_begun = play.position().cost() > 0 && !play.position().is_won();
    has_begun && !play.attempt().helped && play.par().is_some()
}

pub(super) fn is_veiled(world: &World) -> bool {
    costs_stars(model(world)) && !world.resource::<Unveiled>().0
}

pub(super) fn question() -> impl Bundle {
    let show = (button(say!("graph-show")), change(|unveiled: &mut Unveiled| unveiled.0 = true));
    (
        column(10.0),
        shown_if(is_veiled),
        children![text(Style::Strong, say!("graph-veiled")), (row(0.0), children![show])],
    )
}

/// Said while the graph is still free to look at.
pub(super) fn warning() -> impl Bundle {
    let has_stars_to_lose = |world: &World| {
        let play = model(world);
        !play.attempt().helped && !play.position().is_won() && play.par().is_some()
    };
    (text(Style::Tag, say!("graph-is-help")), shown_if(has_stars_to_lose))
}

fn count_as_help(
    mut unveiled: ResMut<Unveiled>,
    mut actions: MessageWriter<Action>,
    panel: Res<OpenPanel>,
    model: Res<Model>,
) {
    unveiled.0 = panel.is(GRAPH) && (unveiled.0 || !costs_stars(&model));
    if unveiled.0 && costs_stars(&model) {
        actions.write(Action::SeeGraph);
    }
}
