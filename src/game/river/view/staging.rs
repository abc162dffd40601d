//! Casts a loss: who goes where, and does what to whom.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy::prelude::*;

use super::components::{Character, Diorama};
use crate::game::art::motion::{Glide, Timing};
use crate::game::river::cast::{Body, Look};
use crate::game::river::judgement::Verdict;
use crate::game::river::model::Model;
use crate::game::settings::Settings;
use crate::river::{Danger, Group, Person, Place, Play, Threat};

const ENTRANCE_TIME: Duration = Duration::from_millis(900);
const EXIT_TIME: Duration = Duration::from_millis(380);
/// Half the width and half the depth of the round that a chase runs.
const TRACK: Vec2 = Vec2::new(1.5, 0.6);
const TURNS_A_SECOND: f32 = 0.4;
const SHOULDER: f32 = 0.85;

/// A character's part in a loss.
#[derive(Component, Clone, Copy)]
pub(super) struct Role {
    pub act: Act,
    /// In whose clearing. Under way there is none, and everyone keeps their seat.
    place: Option<Place>,
    /// Where it stands, from the middle of the action.
    pub offset: Vec3,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Act {
    /// Runs round the clearing, so many radians along.
    Run {
        lead: f32,
        is_chasing: bool,
    },
    /// Towers over those in the middle.
    Loom,
    Cower,
    /// Bends again and again to what is in the middle.
    Feast,
    /// Is eaten.
    Dwindle,
    Lie,
}

impl Role {
    /// The clearing, and where in it the character is at this time.
    pub(super) fn mark(&self, seconds: f32) -> Option<(Place, Vec3)> {
        let offset = match self.act {
            Act::Run { lead, .. } => {
                let at = Vec2::from_angle(Self::angle(lead, seconds)) * TRACK;
                vec3(at.x, 0.0, at.y)
            }
            _ => self.offset,
        };
        Some((self.place?, offset))
    }

    pub(super) fn angle(lead: f32, seconds: f32) -> f32 {
        lead + seconds * TURNS_A_SECOND * TAU
    }

    pub(super) fn keeps_its_spot(&self) -> bool {
        self.place.is_none()
    }
}

pub(super) fn give_roles(
    mut commands: Commands,
    characters: Query<(Entity, &Character, &Transform, Has<Role>)>,
    diorama: Single<Ref<Diorama>>,
    verdict: Res<Verdict>,
    model: Res<Model>,
    settings: Res<Settings>,
) {
    if !verdict.is_changed() && !diorama.is_added() {
        return;
    }
    let roles = match *verdict {
        Verdict::Lost(danger) => roles(&model, danger),
        Verdict::Playing | Verdict::Won => Vec::new(),
    };
    for (entity, character, transform, was_acting) in &characters {
        let mut entity = commands.entity(entity);
        let timing = match roles.iter().find(|(person, _)| *person == character.person) {
            // A game that was already lost is shown as it ended.
            Some(&(_, role)) if diorama.is_added() => {
                entity.insert(role);
                continue;
            }
            Some(&(_, role)) => {
                entity.insert(role);
                let comes_second =
                    matches!(role.act, Act::Loom | Act::Feast | Act::Run { is_chasing: true, .. });
                let timing =
                    Timing::eased(settings.motion(ENTRANCE_TIME), EaseFunction::QuadraticInOut);
                timing.after_share(if comes_second { 0.35 } else { 0.05 })
            }
            None if was_acting => {
                entity.remove::<Role>();
                Timing::linear(settings.motion(EXIT_TIME))
            }
            None => continue,
        };
        Glide::begin(&mut entity, transform.translation, timing);
    }
}

fn roles(play: &Play, danger: Danger) -> Vec<(Person, Role)> {
    let (puzzle, position) = (play.puzzle(), play.position());
    let is_there = |person: Person| match danger.place {
        Some(place) => position.place(person) == place,
        None => position.seat(person).is_some(),
    };
    let those_in = |group: Group| {
        let is_of = |person| {
            puzzle.members(group).any(|(member, _)| puzzle.member_of(person) == Some(member))
        };
        Vec::from_iter(puzzle.people().filter(|&person| is_there(person) && is_of(person)))
    };
    let (culprits, mut victims) = (those_in(danger.culprits), those_in(danger.victims));
    victims.retain(|victim| !culprits.contains(victim));
    let all_are = |people: &[Person], test: fn(Body) -> bool| {
        people.iter().all(|&person| test(Look::of_person(puzzle, person).body))
    };
    let is_chase = puzzle.rules().dangers[danger.rule].threat == Threat::Harms
        && danger.place.is_some()
        && culprits.len() + victims.len() <= 7
        && !all_are(&culprits, |body| matches!(body, Body::Father | Body::Mother));
    let role = |act, offset| Role { act, place: danger.place, offset };

    let (middle, inner_act, around, outer_act) = if all_are(&culprits, Body::is_thing) {
        (culprits, Act::Lie, victims, Act::Feast)
    } else if all_are(&victims, Body::is_thing) {
        (victims, Act::Dwindle, culprits, Act::Feast)
    } else if is_chase {
        let runners = victims
            .iter()
            .map(|&victim| (victim, false))
            .chain(culprits.iter().map(|&culprit| (culprit, true)));
        let gap = (TAU / (culprits.len() + victims.len() + 1) as f32).min(1.5);
        let run = |(index, (person, is_chasing))| {
            (person, role(Act::Run { lead: -gap * index as f32, is_chasing }, Vec3::ZERO))
        };
        return runners.enumerate().map(run).collect();
    } else {
        (victims, Act::Cower, culprits, Act::Loom)
    };
    let seat = |person| position.seat(person).unwrap_or(0) as f32;
    let inner = middle
        .iter()
        .enumerate()
        .map(|(index, &person)| (person, role(inner_act, huddle(index, middle.len()))));
    let outer = around.iter().enumerate().map(|(index, &person)| {
        let offset = match (danger.place, middle.first()) {
            (None, Some(&target)) => Vec3::X * (seat(person) - seat(target)),
            _ => ring(index, middle.len()),
        };
        (person, role(outer_act, offset))
    });
    inner.chain(outer).collect()
}

/// Rows of up to three.
fn huddle(index: usize, count: usize) -> Vec3 {
    let width = count.min(3);
    vec3((index % width) as f32 - (width - 1) as f32 / 2.0, 0.0, 0.3 - (index / width) as f32 * 0.6)
        * SHOULDER
}

/// One at each side of the huddle, and the rest behind it, so that it stays in sight.
fn ring(index: usize, huddled: usize) -> Vec3 {
    let angle = [0.0, 1.0, 0.35, 0.65, 0.18, 0.82, 0.5][index % 7] * PI;
    let wider = (index / 7) as f32 * 0.6;
    let reach = vec2((huddled.clamp(1, 3) + 1) as f32 / 2.0 * SHOULDER + 0.2, 1.25) + wider;
    vec3(angle.cos() * reach.x, 0.0, 0.25 - angle.sin() * reach.y)
}
