//! Poses each figure: breathing, cheering, or playing its part in a loss.

use bevy::prelude::*;

use super::components::{Character, Figure};
use super::staging::{Act, Role};
use crate::game::art::motion::{Ambient, Glide};
use crate::game::river::geography::side;
use crate::game::river::judgement::Verdict;
use crate::game::river::model::Model;
use crate::game::settings::Settings;

pub(super) fn pose(
    characters: Query<(&Character, Option<&Role>, &Glide)>,
    mut figures: Query<(&ChildOf, &mut Transform), With<Figure>>,
    model: Res<Model>,
    verdict: Res<Verdict>,
    ambient: Res<Ambient>,
    settings: Res<Settings>,
) {
    let lively = if settings.reduced_motion || ambient.resting { 0.0 } else { 1.0 };
    for (parent, mut transform) in &mut figures {
        let Ok((character, role, glide)) = characters.get(parent.parent()) else { continue };
        let beat = ambient.seconds + character.person.0 as f32 * 0.37;
        let breath = if character.look.body.is_thing() { 0.0 } else { 0.018 * (beat * 2.4).sin() };
        let place = model.position().place(character.person);
        let mut pose = Transform::from_rotation(Quat::from_rotation_y(-0.25 * side(place)))
            .with_scale(vec3(1.0, 1.0 + breath + 0.12 * glide.arc(), 1.0));
        if *verdict == Verdict::Won {
            pose.translation.y = 0.5 * (beat * 6.5).sin().abs() * lively;
            pose.rotation = Quat::from_rotation_z(0.14 * (beat * 6.5).cos() * lively);
        } else if let Some(role) = role {
            // The part is taken up as the character reaches its mark.
            let acted = act(role, ambient.seconds, beat, lively);
            pose.translation = acted.translation * glide.progress;
            pose.rotation = pose.rotation.slerp(acted.rotation, glide.progress);
            pose.scale = pose.scale.lerp(acted.scale, glide.progress);
        }
        *transform = pose;
    }
}

fn act(role: &Role, seconds: f32, beat: f32, lively: f32) -> Transform {
    let hop = |pace: f32| Vec3::Y * (beat * pace).sin().abs() * lively;
    let toward_middle = (-role.offset.x).clamp(-1.0, 1.0);
    let leaning = |turn: f32, bow: f32| {
        Transform::from_rotation(Quat::from_rotation_y(turn) * Quat::from_rotation_x(bow))
    };
    match role.act {
        Act::Run { lead, is_chasing } => {
            let heading = -Role::angle(lead, seconds).sin();
            let size = if is_chasing { 1.15 } else { 1.0 };
            leaning(1.1 * heading, 0.25)
                .with_translation(hop(11.0) * 0.3)
                .with_scale(Vec3::splat(size))
        }
        Act::Loom => leaning(0.8 * toward_middle, 0.25)
            .with_translation(hop(6.5) * 0.22)
            .with_scale(Vec3::splat(1.25)),
        Act::Feast => leaning(1.0 * toward_middle, 0.4 + 0.22 * (beat * 9.0).sin() * lively)
            .with_scale(Vec3::splat(1.1)),
        Act::Cower => {
            let tremble = Quat::from_rotation_z(0.06 * (beat * 42.0).sin() * lively);
            Transform::from_rotation(tremble).with_scale(vec3(0.95, 0.8, 0.95))
        }
        Act::Dwindle => {
            Transform::from_scale(Vec3::splat(0.72 + 0.05 * (beat * 9.0).sin() * lively))
        }
        Act::Lie => Transform::IDENTITY,
    }
}
