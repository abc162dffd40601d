//! Labels that follow things in the scene: names, weights, minutes, and where the boat can go.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use bevy::ui_widgets::Button;

use super::components::{Boat, Character, Diorama, Land};
use crate::bindings::{Command, RiverCommand};
use crate::game::Scene;
use crate::game::art::palette;
use crate::game::river::action::Voyage;
use crate::game::river::auto_move::AutoMove;
use crate::game::river::cast::{Body, Look, Sign, has_known_name, picture};
use crate::game::river::model::{Model, model};
use crate::game::river::sentences::place_name;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::{Move, Person, Place, Puzzle};

const LONGEST_NAME: usize = 12;
/// The width of the widest usual tag. In a smaller scene tags shrink, to stay as wide as a figure.
const TAG_WIDTH: f32 = 42.0;
const LEAST_SIZE: f32 = 0.6;

#[derive(Component)]
pub(super) struct Tags;

/// Stands a node on a point of something in the scene.
#[derive(Component)]
pub(super) struct Pinned {
    to: Entity,
    offset: Vec3,
}

pub(super) fn spawn_tags(
    mut commands: Commands,
    _: Single<(), Added<Diorama>>,
    old: Query<Entity, With<Tags>>,
    characters: Query<(Entity, &Character)>,
    lands: Query<(Entity, &Land)>,
    boat: Single<Entity, With<Boat>>,
    model: Res<Model>,
) {
    old.iter().for_each(|old| commands.entity(old).despawn());
    let layer = Node { position_type: PositionType::Absolute, ..default() };
    let layer = (Tags, layer, GlobalZIndex(-1), TabGroup::new(1), Pickable::IGNORE);
    let mut layer = commands.spawn((layer, DespawnOnExit(Scene::River)));
    let puzzle = model.puzzle();
    for (entity, character) in &characters {
        let lines = lines(puzzle, character.person);
        if !lines.is_empty() {
            // Names are wider than figures, so neighbours hold theirs at different heights.
            let is_raised =
                character.person.0 % 2 == 1 && lines[0].0.is_none() && !puzzle.is_timed();
            let above = Vec3::Y * (character.height + if is_raised { 0.6 } else { 0.1 });
            layer.with_child((pinned(entity, above), children![tag(lines)]));
        }
    }
    if let Some(most) = puzzle.rules().weight {
        let carried = move |world: &World| {
            let play = self::model(world);
            let load = play.position().load();
            let weight = if play.position().is_won() {
                0
            } else {
                play.puzzle().total(load, |member| member.weight)
            };
            format!("{weight} / {most}").into()
        };
        let gauge = (sheet(), children![line(Some(Sign::Weight), word(Style::Tag, carried))]);
        layer.with_child((pinned(*boat, vec3(0.0, -0.55, 1.0)), children![gauge]));
    }
    if puzzle.rules().island {
        for (entity, land) in &lands {
            layer.with_child((pinned(entity, land.dock), children![destination(land.place)]));
        }
    }
}

/// What a person's figure does not say by itself.
fn lines(puzzle: &Puzzle, person: Person) -> Vec<(Option<Sign>, Phrase)> {
    let (rules, index) = (puzzle.rules(), puzzle.member_of(person).unwrap_or(0));
    let member = &rules.cast[index];
    let look = Look::of_member(puzzle, index, 0);
    let has_twin = look.is_shared(puzzle, index, 0);
    let needs_name =
        look.body == Body::Plain || has_twin || (member.look.is_some() && !has_known_name(member));
    let name = String::from_iter(member.name_of_one().chars().take(LONGEST_NAME));
    let has_strengths = rules.cast.iter().any(|member| member.strength != 1);
    let lines = [
        needs_name.then(|| (None, name.into())),
        puzzle.is_timed().then(|| (None, say!("tag-minutes", count = member.minutes.unwrap_or(1)))),
        rules.weight.map(|_| (Some(Sign::Weight), member.weight.into())),
        has_strengths.then(|| (Some(Sign::Coin), member.strength.into())),
    ];
    lines.into_iter().flatten().collect()
}

fn pinned(to: Entity, offset: Vec3) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: px(0),
        height: px(0),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        ..default()
    };
    // Out of sight until it has been placed.
    (Pinned { to, offset }, node, Visibility::Hidden, Pickable::IGNORE)
}

fn sheet() -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(3), px(1)),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(6)),
        ..column_node(0.0)
    };
    (node, BackgroundColor(palette::PAPER), Pickable::IGNORE)
}

fn tag(lines: Vec<(Option<Sign>, Phrase)>) -> impl Bundle {
    let lines = lines.into_iter().map(|(sign, words)| line(sign, word(Style::Tag, words)));
    (sheet(), Children::spawn(each(lines)))
}

fn line(sign: Option<Sign>, words: impl Bundle) -> impl Bundle {
    (row(1.0), Children::spawn((each(sign.map(|sign| picture(sign, 13.0))), Spawn(words))))
}

/// A button at an empty dock, there while the boat could sail to it.
fn destination(place: Place) -> impl Bundle {
    let command = match place {
        Place::Left => RiverCommand::Cross,
        Place::Right => RiverCommand::SailToRightBank,
        Place::Island => RiverCommand::SailToIsland,
    };
    let is_open = move |world: &World| {
        let is_busy =
            world.resource::<Voyage>().0.is_some() || world.resource::<AutoMove>().is_running();
        !is_busy && model(world).preview(Move::Cross(place)).is_ok()
    };
    let label = say!("destination", place = place_name(place));
    let size = Node { height: px(34), padding: UiRect::horizontal(px(10)), ..default() };
    (
        button_face(Tone::Main, size),
        gives(Command::River(command)),
        shown_if(is_open),
        children![word(Style::Strong, label)],
    )
}

pub(super) fn place_tags(
    mut tags: Query<(&Pinned, &Children, &mut UiTransform, &mut Visibility)>,
    buttons: Query<(), With<Button>>,
    things: Query<&Transform>,
    camera: Single<(&Camera, &GlobalTransform)>,
    scale: Res<UiScale>,
) {
    let project = |point: Vec3| camera.0.world_to_viewport(camera.1, point).ok();
    for (pinned, children, mut transform, mut visibility) in &mut tags {
        let Ok(thing) = things.get(pinned.to) else { continue };
        let point = thing.translation + pinned.offset;
        let Some((at, beside)) = project(point).zip(project(point + Vec3::X)) else { continue };
        let is_button = children.iter().any(|child| buttons.contains(child));
        let size = if is_button {
            1.0
        } else {
            (at.distance(beside) / scale.0 / TAG_WIDTH).clamp(LEAST_SIZE, 1.0)
        };
        let at = at.round() / scale.0;
        // Nearly full size is made full size, at which text is sharp.
        let size = Vec2::splat(if size > 0.88 { 1.0 } else { size });
        transform.set_if_neq(UiTransform {
            translation: Val2::px(at.x, at.y),
            scale: size,
            ..default()
        });
        visibility.set_if_neq(Visibility::Inherited);
    }
}
