//! The rules of the puzzle in play, as a row of small pictures.

use bevy::prelude::*;

use super::banner::Topic;
use super::rebuilt::{self, rebuilt};
use crate::game::river::auto_move::AutoMove;
use crate::game::river::cast::{Look, Picture, Sign, is_on_foot, picture};
use crate::game::river::model::model;
use crate::game::river::sentences;
use crate::game::ui::theme::Style;
use crate::game::ui::*;
use crate::game::words::Phrase;
use crate::river::{DangerRule, Puzzle, Threat};

const SIZE: f32 = 28.0;
/// More cards than this would crowd out the scene.
const MOST_DANGERS: usize = 6;
const MOST_FACES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(rebuilt::plugin::<Puzzle>);
}

enum Piece {
    Picture(Picture),
    Sign(Sign),
    Symbol(Phrase),
    Words(Phrase),
}

pub(super) fn strip() -> impl Bundle {
    (
        Name::new("Rules"),
        Node {
            // With no slack to grow into, rounding could wrap a row that fits.
            flex_grow: 0.05,
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::Center,
            ..row_node(5.0)
        },
        Pickable::IGNORE,
        // The stack takes its room.
        shown_if(|world| !world.resource::<AutoMove>().is_running()),
        rebuilt(|world| model(world).puzzle().clone(), build),
    )
}

fn build(puzzle: &Puzzle, strip: &mut EntityCommands) {
    strip.with_children(|strip| {
        for pieces in cards(puzzle) {
            let layout = Node {
                height: px(SIZE + 8.0),
                padding: UiRect::horizontal(px(8)),
                ..row_node(2.0)
            };
            strip.spawn((Name::new("Rule"), Topic::Rules, card(layout))).with_children(|card| {
                let margin = Node { margin: UiRect::horizontal(px(3)), ..default() };
                for piece in pieces {
                    match piece {
                        Piece::Picture(what) => card.spawn(picture(what, SIZE)),
                        Piece::Sign(sign) => card.spawn(picture(sign, SIZE - 7.0)),
                        Piece::Symbol(symbol) => {
                            card.spawn((word(Style::Strong, symbol), margin.clone()))
                        }
                        Piece::Words(words) => {
                            card.spawn((word(Style::Note, words), margin.clone()))
                        }
                    };
                }
            });
        }
    });
}

fn cards(puzzle: &Puzzle) -> Vec<Vec<Piece>> {
    let rules = puzzle.rules();
    let vessel = Sign::of_vessel(puzzle);
    let mut boat =
        vec![Piece::Picture(vessel.into()), Piece::Words(say!("rule-seats", count = rules.seats))];
    if let Some(weight) = rules.weight {
        boat.extend([Piece::Sign(Sign::Weight), Piece::Words(say!("rule-weight", count = weight))]);
    }
    let mut cards = vec![boat];
    let rowers = Vec::from_iter((0..rules.cast.len()).filter(|&member| rules.cast[member].rows));
    if rowers.len() < rules.cast.len() {
        let mut card = faces_as(puzzle, &rowers, Picture::of_member);
        card.insert(0, Piece::Words(say!("rule-only")));
        card.push(Piece::Words(say!("rule-rows", vessel = sentences::vessel(puzzle))));
        card.push(Piece::Sign(if is_on_foot(puzzle) { Sign::Torch } else { Sign::Oar }));
        cards.push(card);
    }
    if puzzle.is_timed() {
        cards.push(vec![Piece::Words(say!("rule-slowest", seats = rules.seats))]);
    }
    if rules.island {
        cards.push(vec![Piece::Picture(Sign::Island.into()), Piece::Words(say!("rule-island"))]);
    }
    let mut dangers = &rules.dangers[..];
    let mut shown = 0;
    while let Some(danger) = dangers.first() {
        let alike = dangers
            .iter()
            .take_while(|other| differ_in_colour_alone(puzzle, danger, other))
            .count();
        // One rival stands for all.
        let who = if alike > 2 { &danger.who[..1] } else { &danger.who };
        let mut card = danger_card(puzzle, danger, who);
        if alike > 2 {
            card.push(Piece::Words(say!("rule-example")));
        }
        dangers = &dangers[if alike > 2 { alike } else { 1 }..];
        cards.push(card);
        shown += 1;
        if shown == MOST_DANGERS && !dangers.is_empty() {
            cards.push(vec![Piece::Words(say!("rule-others", count = dangers.len()))]);
            break;
        }
    }
    cards
}

fn danger_card(puzzle: &Puzzle, danger: &DangerRule, who: &[usize]) -> Vec<Piece> {
    let mut card = vec![Piece::Sign(Sign::Forbidden)];
    let has_strengths = puzzle.cast().iter().any(|member| member.strength != 1);
    let worth = || {
        (danger.threat == Threat::Outnumbers && has_strengths).then_some(Piece::Sign(Sign::Coin))
    };
    card.extend(faces(puzzle, who).into_iter().chain(worth()));
    card.push(Piece::Symbol(Phrase::verbatim(if danger.threat == Threat::Harms {
        "+"
    } else {
        ">"
    })));
    card.extend(faces(puzzle, &danger.victims).into_iter().chain(worth()));
    if !danger.unless.is_empty() {
        card.push(Piece::Words(say!("rule-without")));
        let mut guards = faces(puzzle, &danger.unless);
        if guards.len() == 2 {
            guards.insert(1, Piece::Words(say!("rule-or")));
        }
        card.extend(guards);
    }
    card
}

/// Without oars, which make no difference to a danger.
fn faces(puzzle: &Puzzle, members: &[usize]) -> Vec<Piece> {
    faces_as(puzzle, members, |puzzle, member, turn| Look::of_member(puzzle, member, turn).into())
}

/// Those who look alike share one picture.
fn faces_as(
    puzzle: &Puzzle,
    members: &[usize],
    picture: fn(&Puzzle, usize, u32) -> Picture,
) -> Vec<Piece> {
    let mut faces = Vec::new();
    for &member in members {
        for turn in 0..puzzle.cast()[member].count.min(2) {
            let face = picture(puzzle, member, turn);
            if !faces.contains(&face) {
                faces.push(face);
            }
        }
    }
    let more = (faces.len() > MOST_FACES).then(|| Piece::Symbol(Phrase::verbatim("…")));
    faces.into_iter().take(MOST_FACES).map(Piece::Picture).chain(more).collect()
}

/// Whether two dangers are the same but for which colour the victims and their guards wear, and
/// each is from everyone of the other colours: the rule of the couples.
fn differ_in_colour_alone(puzzle: &Puzzle, first: &DangerRule, other: &DangerRule) -> bool {
    let look = |member: usize| Look::of_member(puzzle, member, 0);
    let shape = |danger: &DangerRule| {
        let (&[victim], &[guard]) = (&danger.victims[..], &danger.unless[..]) else { return None };
        let is_rival = |member: usize| member != guard && look(member).body == look(guard).body;
        let rivals = (0..puzzle.cast().len()).filter(|&member| is_rival(member));
        let fits = look(victim).tint == look(guard).tint && rivals.eq(danger.who.iter().copied());
        fits.then_some((danger.threat, look(victim).body, look(guard).body))
    };
    shape(first).is_some() && shape(first) == shape(other)
}
