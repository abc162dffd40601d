//! Builds the 3D scene for the puzzle in play.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;

use super::geography::{Geography, side};
use super::{Model, Target, figures, landscape};
use crate::game::art::motion::Glide;
use crate::game::art::{MeshAssets, MeshBuilder, palette, props};
use crate::game::camera::Subject;
use crate::game::{Phase, Scene};
use crate::river::{Bank, Kind, Person, Puzzle, Spot};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build_scene.in_set(Phase::Judge).run_if(in_state(Scene::River)));
}

/// The root of the 3D scene, and the puzzle it was built for.
#[derive(Component)]
struct Diorama(Puzzle);

#[derive(Component)]
pub struct Land(pub Bank);

#[derive(Component)]
pub struct Boat {
    /// The dock it is at or heading for.
    pub bank: Bank,
}

#[derive(Component)]
pub struct Character {
    pub person: Person,
    pub kind: Kind,
    /// The spot it is at or heading for.
    pub spot: Spot,
}

/// A character's body, which acts while the character's own transform says where it is.
#[derive(Component)]
pub(super) struct Figure;

/// The ring under whatever is pointed at.
#[derive(Component)]
pub(super) struct Halo;

#[derive(Component)]
pub(super) struct Cloud {
    pub home: Vec3,
}

fn build_scene(
    mut commands: Commands,
    built: Option<Single<(Entity, &Diorama)>>,
    model: Res<Model>,
    mut assets: MeshAssets,
) {
    let (puzzle, position) = (model.puzzle(), model.position());
    match built.as_deref() {
        Some((_, diorama)) if diorama.0 == puzzle => return,
        Some(&(old, _)) => commands.entity(old).despawn(),
        None => {}
    }
    let geography = Geography::of(puzzle);
    commands.insert_resource(Subject {
        bounds: geography.bounds(),
        pitch: geography.pitch(),
        ..default()
    });
    let root = (Name::new("River"), Diorama(puzzle), Transform::default(), Visibility::default());
    let mut root = commands.spawn((root, DespawnOnExit(Scene::River)));

    for bank in [Bank::Left, Bank::Right] {
        let (scenery, at) = (landscape::land(geography, bank), geography.land(bank));
        let back = Transform::from_translation(-at);
        root.with_child((
            Name::new(format!("{bank} land")),
            Land(bank),
            Transform::from_translation(at),
            Visibility::default(),
            children![(assets.solid(scenery.builder), back), (assets.veil(scenery.shadows), back)],
        ));
    }
    let water = assets.paints.water.clone();
    root.with_child((
        Name::new("Water"),
        assets.painted(landscape::water(geography), water),
        NotShadowCaster,
    ));

    let mut shadow = MeshBuilder::default();
    shadow.shadow(vec3(0.08, 0.025, 0.0), 0.62);
    let shadow = assets.veil(shadow);
    let hull_shadow =
        Transform::from_xyz(0.0, 0.02, 0.1).with_scale(vec3(geography.half_boat() * 1.9, 1.0, 1.8));
    root.with_child((
        Name::new("Boat"),
        Boat { bank: position.boat() },
        Glide::DONE,
        Transform::default(),
        Visibility::default(),
        children![
            (
                Figure,
                Target::Boat,
                Pickable::default(),
                assets.solid(figures::boat(geography, puzzle.seats()))
            ),
            (shadow.clone(), hull_shadow),
        ],
    ));

    let (priest, devil) = (assets.solid(figures::priest()), assets.solid(figures::devil()));
    for person in position.people() {
        let kind = position.kind(person);
        let body = if kind == Kind::Priest { &priest } else { &devil };
        root.with_child((
            Name::new(format!("{kind:?} {}", person.0)),
            Character { person, kind, spot: position.spot(person) },
            Glide::DONE,
            Transform::default(),
            Visibility::default(),
            children![
                (Figure, Target::Person(person), Pickable::default(), body.clone()),
                shadow.clone()
            ],
        ));
    }

    let mut halo = MeshBuilder::default();
    halo.ring(Vec3::Y * 0.05, (0.52, palette::GOLD), (0.68, palette::GOLD));
    halo.ring(Vec3::Y * 0.05, (0.68, palette::INK), (0.72, palette::INK));
    root.with_child((Name::new("Halo"), Halo, assets.marks(halo), Visibility::Hidden));

    let (mesh, _) = assets.solid(props::cloud());
    for (bank, out, y, size) in [
        (Bank::Left, 0.08, 1.2, 1.0),
        (Bank::Right, 0.22, 1.8, 0.7),
        (Bank::Left, 1.12, 1.0, 1.1),
        (Bank::Right, 1.15, 0.2, 1.3),
    ] {
        let home = vec3(side(bank) * out * geography.edge(), y, geography.back() - 4.0);
        let paint = MeshMaterial3d(assets.paints.cloud.clone());
        root.with_child((
            Name::new("Cloud"),
            Cloud { home },
            mesh.clone(),
            paint,
            NotShadowCaster,
            Transform::from_scale(Vec3::splat(size)),
        ));
    }
}
