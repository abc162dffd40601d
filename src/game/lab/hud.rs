//! The lab's screen: the legend, the brushes and the playback controls.

use bevy::prelude::*;

use super::action::{Action, MAPS, SEARCHES};
use super::banner::message;
use super::editor::Brush;
use super::model::lab;
use super::{ground, names, panels};
use crate::bindings::Command::Lab;
use crate::bindings::{Context, LabCommand};
use crate::game::Scene;
use crate::game::art::palette;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Lab), spawn_screen);
}

fn spawn_screen(mut commands: Commands) {
    let above = banner(|world: &World| message(world).0, |world: &World| message(world).1, ());
    let above = steady(above);
    let buttons = (
        tray(),
        children![
            (cluster(), brushes(), shown_if(has_room)),
            (cluster(), transport()),
            (cluster(), modes(), shown_if(has_room)),
        ],
    );
    let panels = children![
        panel(SEARCHES, say!("lab-searches"), 360.0, panels::searches()),
        panel(MAPS, say!("lab-map"), 390.0, panels::maps()),
    ];
    let help = help(say!("lab-help"), &[Context::Lab], |_, _| true);
    let screen = screen(key(), above, nothing(), buttons, help, panels);
    commands.spawn((screen, DespawnOnExit(Scene::Lab)));
}

fn key() -> impl Bundle {
    let expanded = |world: &World| match world.resource() {
        Shape::Wide => say!("legend-expanded-shades"),
        Shape::Tall => say!("legend-expanded"),
    };
    let has_dead_ends = |world: &World| lab(world).lanes.iter().any(|lane| lane.has_dead_ends);
    children![(
        stat_card(),
        children![
            legend(Vec2::splat(14.0), palette::WAITING, say!("legend-waiting")),
            (
                Node { width: px(11), height: px(11), margin: UiRect::right(px(-8)), ..default() },
                BackgroundColor(palette::FROM_START[0])
            ),
            legend(Vec2::splat(11.0), palette::FROM_START[1], expanded),
            (
                legend(Vec2::splat(8.0), palette::GIVEN_UP, say!("legend-given-up")),
                shown_if(has_dead_ends)
            ),
            legend(vec2(20.0, 5.0), palette::ROUTE, say!("legend-path")),
        ],
    )]
}

fn brushes() -> impl Bundle {
    let brush = |brush: Brush| {
        let is_eraser = brush == Brush::ERASER;
        let name = if is_eraser { say!("erase") } else { names::ground(brush.0) };
        let sample = Node {
            display: if is_eraser { Display::None } else { Display::Flex },
            width: px(12),
            height: px(12),
            border_radius: BorderRadius::all(px(3)),
            ..default()
        };
        let cost = move |world: &World| match world.resource() {
            Shape::Wide => names::ground_cost(brush.0),
            Shape::Tall => Phrase::Nothing,
        };
        let face = Node { height: px(32), padding: UiRect::horizontal(px(8)), ..default() };
        (
            button_face(Tone::Plain, face),
            lit_if(move |world| lab(world).brush == brush),
            enabled_if(|world| lab(world).quiz.is_none()),
            send(Action::SetBrush(brush)),
            children![
                word(Style::Strong, name),
                (sample, BackgroundColor(ground::colour(brush.0)), Pickable::IGNORE),
                word(Style::Tag, cost),
            ],
        )
    };
    let undo = (
        button(say!("undo")),
        gives(Lab(LabCommand::Undo)),
        enabled_if(|world| lab(world).editor.can_undo() && lab(world).quiz.is_none()),
    );
    Children::spawn((each(Brush::ALL.map(brush)), Spawn(undo)))
}

fn transport() -> impl Bundle {
    let label = |world: &World| if lab(world).is_playing { say!("pause") } else { say!("play") };
    let share = |world: &World| lab(world).step() as f64 / lab(world).steps().max(1) as f64;
    let seek = |world: &mut World, share| {
        world.write_message(Action::Seek(share));
    };
    children![
        (
            button_face(Tone::Main, Node { width: px(72), height: px(32), ..default() }),
            gives(Lab(LabCommand::TogglePlay)),
            enabled_if(|world| lab(world).steps() > 0),
            children![word(Style::Strong, label)]
        ),
        timeline(170.0, share, seek),
        (button(say!("step")), gives(Lab(LabCommand::StepOn))),
    ]
}

fn modes() -> impl Bundle {
    let quiz = |world: &World| {
        if lab(world).quiz.is_some() { say!("lab-end-quiz") } else { say!("lab-quiz") }
    };
    children![
        (
            button(say!("lab-race")),
            gives(Lab(LabCommand::ToggleRace)),
            lit_if(|world| lab(world).is_racing)
        ),
        (
            button(quiz),
            gives(Lab(LabCommand::ToggleQuiz)),
            lit_if(|world| lab(world).quiz.is_some())
        ),
        (
            button(say!("lab-searches")),
            gives(Lab(LabCommand::ToggleSearches)),
            lit_while_open(SEARCHES)
        ),
        (button(say!("lab-map")), gives(Lab(LabCommand::ToggleMaps)), lit_while_open(MAPS)),
    ]
}
