//! Small pictures of the cast and the signs, for the interface. Each is drawn when first needed.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::figure::figure;
use super::look::{Body, Look, member_and_turn};
use super::signs::Sign;
use crate::game::art::{MeshBuilder, palette, portrait};
use crate::game::ui::theme::Style;
use crate::game::ui::{row, word};
use crate::game::words::Phrase;
use crate::river::{Group, Member, Person, Puzzle};

/// The share of a figure that a picture leaves out, from its feet.
const WAIST: f32 = 0.3;
const WHOLE: [f32; 2] = [f32::MIN, f32::MAX];
/// More of one member than this are shown as one picture and a number.
pub const MOST_REPEATED: u32 = 3;

pub fn plugin(app: &mut App) {
    app.add_observer(draw_picture);
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Figure(Look),
    Sign(Sign),
}

impl Picture {
    /// One of a member, with an oar if nothing else tells them from someone who cannot row.
    pub fn of_member(puzzle: &Puzzle, member: usize, turn: u32) -> Self {
        let look = Look::of_member(puzzle, member, turn);
        let needs_oar = look.has_oar && look.without_oar().is_shared(puzzle, member, turn);
        if needs_oar { Self::Figure(look) } else { look.into() }
    }

    pub fn of_person(puzzle: &Puzzle, person: Person) -> Self {
        let (member, turn) = member_and_turn(puzzle, person);
        Self::of_member(puzzle, member, turn)
    }
}

impl From<Look> for Picture {
    /// An oar would only hide the face.
    fn from(look: Look) -> Self {
        Self::Figure(look.without_oar())
    }
}

impl From<Sign> for Picture {
    fn from(sign: Sign) -> Self {
        Self::Sign(sign)
    }
}

pub fn picture<P: Into<Picture>>(what: P, size: f32) -> impl Bundle + use<P> {
    let node = Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() };
    (what.into(), node, Pickable::IGNORE)
}

/// A row of everyone at a place. They stand `pitch` apart, and so may overlap. Those of whom the
/// puzzle has many are numbered, so that the row is about as wide in every state.
pub fn group_pictures(puzzle: &Puzzle, group: Group, size: f32, pitch: f32) -> impl Bundle + use<> {
    row_of(puzzle, group, size, pitch, |member, count| member.count > MOST_REPEATED && count > 1)
}

/// A row of everyone in a crossing.
pub fn load_pictures(puzzle: &Puzzle, load: Group, size: f32) -> impl Bundle + use<> {
    row_of(puzzle, load, size, size, |_, count| count > MOST_REPEATED)
}

fn row_of(
    puzzle: &Puzzle,
    group: Group,
    size: f32,
    pitch: f32,
    is_numbered: fn(&Member, u32) -> bool,
) -> impl Bundle + use<> {
    let members = puzzle.members(group).map(|(member, count)| {
        let is_numbered = is_numbered(&puzzle.cast()[member], count);
        let turns = 0..if is_numbered { 1 } else { count };
        let figures = Vec::from_iter(turns.map(|turn| Picture::of_member(puzzle, member, turn)));
        (figures, is_numbered.then_some(count))
    });
    let members = Vec::from_iter(members);
    let spawn = move |row: &mut ChildSpawner| {
        for (figures, number) in members {
            for figure in figures {
                let place = Node {
                    width: px(pitch),
                    flex_shrink: 0.0,
                    justify_content: JustifyContent::Center,
                    ..default()
                };
                row.spawn((place, Pickable::IGNORE, children![picture(figure, size)]));
            }
            if let Some(number) = number {
                row.spawn(word(Style::Tag, Phrase::from(number)));
            }
        }
    };
    (row(0.0), Children::spawn(SpawnWith(spawn)))
}

/// An oar at a figure's side would be lost in so small a picture.
fn oar_across(figure: &mut MeshBuilder, foot: f32) {
    let (handle, blade) = (vec3(-0.5, foot + 0.3, 0.8), vec3(0.32, foot + 0.52, 0.8));
    figure.rod(handle, blade, (0.1, 0.1), palette::GOLD);
    figure.ball(blade, vec3(0.27, 0.2, 0.1), 8, palette::GOLD);
}

fn draw_picture(
    added: On<Add<Picture>>,
    pictures: Query<&Picture>,
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut drawn: Local<HashMap<Picture, Handle<Image>>>,
) {
    let Ok(&picture) = pictures.get(added.entity) else { return };
    let image = drawn.entry(picture).or_insert_with(|| {
        images.add(match picture {
            Picture::Figure(look) => {
                let mut figure = figure(look.without_oar());
                let heights = match look.body {
                    // All of his mitre would leave no room for his face.
                    Body::Priest => [0.7, 1.9],
                    body if body.is_thing() => WHOLE,
                    _ => [WAIST * figure.top(), f32::MAX],
                };
                if look.has_oar {
                    oar_across(&mut figure, heights[0].max(0.0));
                }
                portrait(&figure, heights)
            }
            Picture::Sign(sign) => portrait(&sign.mesh(), WHOLE),
        })
    });
    commands.entity(added.entity).try_insert(ImageNode::new(image.clone()));
}
