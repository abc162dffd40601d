//! Moves the scene toward the model, and has the characters act out the verdict.

use std::time::Duration;

use bevy::prelude::*;

use super::geography::{Geography, side};
use super::input::Pointed;
use super::scene::{Cloud, Figure, Halo};
use super::{Boat, Character, Model, Target, Verdict, Voyage};
use crate::game::art::motion::{Ambient, Glide, Timing};
use crate::game::art::{Paint, Paints};
use crate::game::settings::Settings;
use crate::game::{Phase, Scene};
use crate::river::{Kind, Place, Spot};

const HOP_TIME: Duration = Duration::from_millis(380);
/// The share of a crossing that the boat waits for anyone still boarding.
const BOARDING_SHARE: f32 = 0.28;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            start_glides.in_set(Phase::Animate),
            (place_everyone, act, mark_pointed, drift_clouds).chain().in_set(Phase::Show),
        )
            .run_if(in_state(Scene::River)),
    );
}

fn start_glides(
    mut commands: Commands,
    mut characters: Query<(Entity, &mut Character, &Transform)>,
    boat: Single<(Entity, &mut Boat, &Transform)>,
    model: Res<Model>,
    voyage: Res<Voyage>,
    settings: Res<Settings>,
) {
    let position = model.position();
    let crossing = voyage.0.as_ref().map(Timer::duration);
    let hop = crossing.map_or(HOP_TIME, |crossing| crossing.mul_f32(BOARDING_SHARE).min(HOP_TIME));
    let mut wait = 0.0;
    for (entity, mut character, transform) in &mut characters {
        let spot = position.spot(character.person);
        if character.spot != spot {
            character.spot = spot;
            wait = BOARDING_SHARE;
            Glide::begin(
                &mut commands.entity(entity),
                transform.translation,
                Timing::linear(settings.motion(hop)),
            );
        }
    }
    let (entity, mut boat, transform) = boat.into_inner();
    if boat.bank != position.boat() {
        boat.bank = position.boat();
        let duration = settings.motion(crossing.unwrap_or(HOP_TIME));
        let timing = Timing::eased(duration, EaseFunction::SineInOut).after_share(wait);
        Glide::begin(&mut commands.entity(entity), transform.translation, timing);
    }
}

fn place_everyone(
    boat: Single<(&Boat, &Glide, &mut Transform)>,
    mut characters: Query<(&Character, &Glide, &mut Transform), Without<Boat>>,
    model: Res<Model>,
    ambient: Res<Ambient>,
) {
    let geography = Geography::of(model.puzzle());
    let (boat, glide, mut hull) = boat.into_inner();
    let swell = ambient.seconds * 1.7;
    let plunge = glide.arc() * (glide.progress * 11.0).sin() * 0.11 / geography.half_boat();
    hull.translation = glide.toward(geography.dock(boat.bank));
    hull.rotation = Quat::from_rotation_z(plunge + 0.012 * swell.sin())
        * Quat::from_rotation_x(0.035 * (swell * 0.8).cos() + 0.6 * plunge);

    for (character, glide, mut transform) in &mut characters {
        let (home, rotation) = match character.spot {
            Spot::Ashore(bank) => (geography.place(character.person, bank), Quat::IDENTITY),
            Spot::Seated(seat) => (*hull * geography.seat(seat), hull.rotation),
        };
        let leap = 0.7 + 0.08 * glide.from.distance(home);
        transform.translation = glide.toward(home) + Vec3::Y * glide.arc() * leap;
        transform.rotation = rotation;
    }
}

fn act(
    characters: Query<(&Character, &Glide)>,
    mut figures: Query<(&ChildOf, &mut Transform), With<Figure>>,
    model: Res<Model>,
    verdict: Res<Verdict>,
    ambient: Res<Ambient>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut since_verdict: Local<f32>,
) {
    *since_verdict = if verdict.is_changed() { 0.0 } else { *since_verdict + time.delta_secs() };
    let lively = if settings.reduced_motion || ambient.resting { 0.0 } else { 1.0 };
    let since = if settings.reduced_motion { f32::MAX } else { *since_verdict };
    for (parent, mut transform) in &mut figures {
        let Ok((character, glide)) = characters.get(parent.parent()) else { continue };
        let beat = ambient.seconds + character.person.0 as f32 * 0.37;
        let bank = model.position().bank(character.person);
        let stretch = 1.0 + 0.018 * (beat * 2.4).sin() + 0.12 * glide.arc();
        let bounce = (beat * 6.5).sin().abs() * lively;
        let mut pose = Transform::from_rotation(Quat::from_rotation_y(-0.25 * side(bank)))
            .with_scale(vec3(1.0, stretch, 1.0));

        let is_there = |place| match place {
            Place::Bank(there) => there == bank,
            Place::Boat => matches!(character.spot, Spot::Seated(_)),
        };
        match (*verdict, character.kind) {
            (Verdict::Won, _) => {
                pose.translation.y = 0.5 * bounce;
                pose.rotation = Quat::from_rotation_z(0.14 * (beat * 6.5).cos() * lively);
            }
            (Verdict::Lost(danger), Kind::Devil) if is_there(danger.place) => {
                pose.translation.y = 0.3 * bounce;
                pose.rotation = Quat::from_rotation_y(0.45 * side(bank));
                pose.scale *= 1.0 + 0.3 * EaseFunction::BackOut.sample_clamped(since / 0.4);
            }
            // The priests tremble, then faint away from the water, where the devils stand.
            (Verdict::Lost(danger), Kind::Priest) if is_there(danger.place) => {
                let fall = EaseFunction::BounceOut.sample_clamped((since - 0.6) / 0.7);
                let tremble = if fall == 0.0 { 0.07 * (since * 45.0).sin() } else { 0.0 };
                pose.rotation = Quat::from_rotation_z(tremble - 1.2 * side(bank) * fall)
                    * Quat::from_rotation_x(-0.3 * fall);
                pose.translation = vec3(-0.4 * side(bank), 0.35, 0.6) * fall;
            }
            _ => {}
        }
        *transform = pose;
    }
}

fn mark_pointed(
    mut figures: Query<(&Target, &ChildOf, &mut MeshMaterial3d<Paint>)>,
    places: Query<&Transform, Without<Halo>>,
    halo: Single<(&mut Transform, &mut Visibility), With<Halo>>,
    pointed: Res<Pointed>,
    paints: Res<Paints>,
    model: Res<Model>,
) {
    let (mut ring, mut visibility) = halo.into_inner();
    let mut shown = Visibility::Hidden;
    for (&target, parent, mut paint) in &mut figures {
        let is_marked = pointed.target == Some(target) && (pointed.is_live || pointed.by_keys);
        let wanted = if is_marked { &paints.bright } else { &paints.matte };
        if paint.0 != *wanted {
            paint.0 = wanted.clone();
        }
        if let Some(place) = places.get(parent.parent()).ok().filter(|_| is_marked) {
            shown = Visibility::Inherited;
            ring.translation = place.translation;
            ring.scale = match target {
                Target::Boat => vec3(Geography::of(model.puzzle()).half_boat() * 1.7, 1.0, 1.8),
                Target::Person(_) => Vec3::ONE,
            };
        }
    }
    visibility.set_if_neq(shown);
}

fn drift_clouds(mut clouds: Query<(&Cloud, &mut Transform)>, ambient: Res<Ambient>) {
    for (cloud, mut transform) in &mut clouds {
        transform.translation =
            cloud.home + Vec3::X * 1.2 * (ambient.seconds * 0.09 + cloud.home.x).sin();
    }
}
