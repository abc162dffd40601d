//! Puts the screen together.

use bevy::prelude::*;

use super::banner::Topic;
use super::{banner, cast_buttons, help, levels, options, rule_pictures, stack};
use crate::bindings::Command::River;
use crate::bindings::{Device, RiverCommand};
use crate::game::Scene;
use crate::game::input::DeviceInUse;
use crate::game::river::auto_move::AutoMove;
use crate::game::river::cast::people_counted;
use crate::game::river::docked::DockedTrail;
use crate::game::river::judgement::Verdict;
use crate::game::river::model::model;
use crate::game::river::panels::{GRAPH, LEVELS, OPTIONS};
use crate::game::river::results::{MOST_STARS, Win};
use crate::game::river::{graph, sentences};
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::Place;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::River), spawn_screen);
}

fn spawn_screen(mut commands: Commands) {
    let panels = children![
        panel_with_buttons(
            LEVELS,
            say!("levels"),
            420.0,
            levels::page_buttons(),
            levels::contents()
        ),
        panel_with_buttons(GRAPH, say!("state-graph"), 620.0, graph::buttons(), graph::contents()),
        panel(OPTIONS, say!("auto-move"), 340.0, options::contents()),
    ];
    let between = Node {
        justify_content: JustifyContent::SpaceBetween,
        align_items: AlignItems::End,
        ..row_node(6.0)
    };
    let between = by_shape(between, |wide| Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Stretch,
        ..wide
    });
    let rules = (
        between,
        shown_if(has_room),
        Pickable::IGNORE,
        children![
            head_count(Place::Left),
            rule_pictures::strip(),
            cast_buttons::strip(),
            head_count(Place::Right)
        ],
    );
    let below = (column(8.0), children![stack::stack(), rules]);
    commands.spawn((
        screen(stats(), banner::messages(), below, buttons(), help::contents(), panels),
        DespawnOnExit(Scene::River),
    ));
}

/// A phone has none for the clock or for captions: one more row would push the buttons off it.
fn has_spare_room(world: &World) -> bool {
    world.resource::<DeviceInUse>().0 != Device::Touch || !is_small_window(world.resource())
}

fn stats() -> impl Bundle {
    let is_timed = |world: &World| model(world).puzzle().is_timed();
    let cost = |world: &World| model(world).position().cost().into();
    let par = |world: &World| model(world).par().map_or(Phrase::verbatim("–"), Phrase::from);
    let clock = |world: &World| {
        let seconds = model(world).attempt().elapsed.as_secs();
        format!("{}:{:02}", seconds / 60, seconds % 60).into()
    };
    let title = word(Style::Strong, |world: &World| sentences::title(model(world).puzzle()));
    let stars_left = |world: &World| {
        let play = model(world);
        let left = |par| Win::so_far(play).map_or(0, |win| win.stars(par));
        let is_lost = matches!(world.resource(), Verdict::Lost(_));
        play.par()
            .map(|par| stars(if is_lost { 0 } else { left(par) }, MOST_STARS))
            .unwrap_or_default()
    };
    let figures = children![
        (stat(say!("crossings"), cost), shown_if(move |world| !is_timed(world))),
        (stat(say!("minutes"), cost), shown_if(is_timed)),
        stat(say!("par"), par),
        (
            row(4.0),
            children![
                word(Style::Strong, stars_left),
                (word(Style::Note, why_fewer_stars), shown_if(has_spare_room))
            ]
        ),
        // Beside the puzzle's own minutes, a clock would be taken for them.
        (
            stat(say!("time"), clock),
            shown_if(move |world| !is_timed(world) && has_spare_room(world))
        ),
    ];
    children![(stat_card(), children![title]), (stat_card(), figures)]
}

fn why_fewer_stars(world: &World) -> Phrase {
    let play = model(world);
    match play.par() {
        None => Phrase::Nothing,
        Some(_) if play.has_jumped() => say!("after-jump"),
        Some(_) if play.attempt().helped => say!("with-help"),
        Some(par) if play.position().cost() > par => say!("over-par"),
        Some(_) => Phrase::Nothing,
    }
}

/// Priests and Devils can be a crowd, and is all about the count. The graph, or a tall window,
/// leaves no room for it.
fn head_count(bank: Place) -> impl Bundle {
    let words = move |world: &World| {
        let (puzzle, position) = (model(world).puzzle(), model(world).position());
        let docked = world.resource::<DockedTrail>().state(model(world));
        // Those who are on their way are on neither bank.
        let state = if docked.boat() == bank { position.state() } else { docked };
        let people = people_counted(puzzle, puzzle.group_at(state, bank));
        let has_passengers = state.boat() == bank && position.passengers().next().is_some();
        let bank = sentences::direction(bank);
        if has_passengers {
            say!("bank-count-with-boat", bank = bank, people = people)
        } else {
            say!("bank-count", bank = bank, people = people)
        }
    };
    let is_shown = |world: &World| {
        model(world).puzzle().head_counts().is_some()
            && !world.resource::<OpenPanel>().is(GRAPH)
            && !cast_buttons::are_wanted(world)
    };
    let justify_content =
        if bank == Place::Left { JustifyContent::Start } else { JustifyContent::End };
    let sheet = card(Node { padding: UiRect::axes(px(10), px(4)), ..default() });
    (
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), justify_content, ..default() },
        Pickable::IGNORE,
        shown_if(|world| *world.resource::<Shape>() == Shape::Wide),
        children![(sheet, shown_if(is_shown), children![text(Style::Note, words)])],
    )
}

fn buttons() -> impl Bundle {
    let is_auto = |world: &World| world.resource::<AutoMove>().is_running();
    let auto_label =
        move |world: &World| if is_auto(world) { say!("auto-stop") } else { say!("auto-move") };
    let history = children![
        (
            command_button(Tone::Plain, say!("undo"), River(RiverCommand::Undo)),
            enabled_if(|world| model(world).can_undo())
        ),
        (
            command_button(Tone::Plain, say!("redo"), River(RiverCommand::Redo)),
            enabled_if(|world| model(world).can_redo())
        ),
        command_button(Tone::Plain, say!("restart"), River(RiverCommand::Restart)),
    ];
    let can_help = |world: &World| {
        *world.resource::<Verdict>() != Verdict::Won && model(world).par().is_some()
    };
    let auto = (
        command_button(Tone::Main, auto_label, River(RiverCommand::ToggleAuto)),
        lit_if(is_auto),
        enabled_if(move |world| is_auto(world) || can_help(world)),
        Topic::CostOfHelp,
    );
    let help = children![
        (
            word(Style::Note, say!("hints")),
            shown_if(|world| has_spare_room(world) && model(world).par().is_some()),
            Node { margin: UiRect::horizontal(px(4)), ..default() }
        ),
        (
            command_button(Tone::Main, say!("next-step"), River(RiverCommand::Hint)),
            Topic::CostOfHelp,
            enabled_if(move |world| !is_auto(world) && can_help(world))
        ),
        at_least(124.0, auto),
    ];
    let panels = children![
        panel_button(OPTIONS, say!("auto-options"), River(RiverCommand::ToggleOptions)),
        panel_button(LEVELS, say!("levels"), River(RiverCommand::ToggleLevels)),
        panel_button(GRAPH, say!("graph"), River(RiverCommand::ToggleGraph)),
    ];
    let lesser = || (cluster(), shown_if(has_room));
    (tray(), children![(lesser(), history), (cluster(), help), (lesser(), panels)])
}
