//! Draws the path lab, and turns the pointer on its floor into strokes.

use bevy::picking::pointer::Location;
use bevy::prelude::*;

use super::figures;
use super::model::{Mode, in_lab};
use super::overlay::Marks;
use super::path_lab::{Lab, LabAction};
use super::scene::{BoardRoot, Floor, cell_at, centre_of};
use crate::game::Phase;
use crate::game::art::{MeshAssets, MeshBuilder, palette};
use crate::snake::{Cell, Player};

const WALL_HEIGHT: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (furnish, redraw).chain().in_set(Phase::Animate).run_if(in_lab))
        .add_observer(|press: On<Pointer<Press>>, mut pointer: FloorPointer| {
            pointer.touch(press.entity, press.button, &press.pointer_location, LabAction::Press);
        })
        .add_observer(|drag: On<Pointer<Drag>>, mut pointer: FloorPointer| {
            pointer.touch(drag.entity, drag.button, &drag.pointer_location, LabAction::DragTo);
        });
}

#[derive(bevy::ecs::system::SystemParam)]
struct FloorPointer<'w, 's> {
    floors: Query<'w, 's, (), With<Floor>>,
    cameras: Query<'w, 's, (&'static Camera, &'static GlobalTransform)>,
    lab: Res<'w, Lab>,
    mode: Res<'w, Mode>,
    actions: MessageWriter<'w, LabAction>,
}

impl FloorPointer<'_, '_> {
    fn touch(
        &mut self,
        entity: Entity,
        button: PointerButton,
        at: &Location,
        action: fn(Cell) -> LabAction,
    ) {
        if button == PointerButton::Primary
            && self.floors.contains(entity)
            && matches!(*self.mode, Mode::Lab)
        {
            self.actions.write_batch(self.cell_under(at.position).map(action));
        }
    }

    /// Aims half way up a wall, which is right enough for both its top and the floor.
    fn cell_under(&self, pointer: Vec2) -> Option<Cell> {
        let (camera, transform) = self.cameras.single().ok()?;
        let ray = camera.viewport_to_world(transform, pointer).ok()?;
        let distance =
            ray.intersect_plane(Vec3::Y * WALL_HEIGHT / 2.0, InfinitePlane3d::new(Vec3::Y))?;
        Some(cell_at(self.lab.size, ray.get_point(distance)))
    }
}

#[derive(Component, Clone, Copy)]
enum Part {
    Walls,
    Search,
    Start,
    Goal,
}

fn furnish(
    mut commands: Commands,
    root: Single<Entity, Added<BoardRoot>>,
    mut assets: MeshAssets,
    mut lab: ResMut<Lab>,
) {
    let marker = Transform::from_scale(Vec3::splat(1.25));
    commands.entity(*root).with_children(|root| {
        root.spawn((Name::new("Walls"), Part::Walls, assets.solid(MeshBuilder::default())));
        root.spawn((Name::new("Search"), Part::Search, assets.marks(MeshBuilder::default())));
        root.spawn((
            Name::new("Start"),
            Part::Start,
            assets.solid(figures::head(Player::One, false)),
            marker.looking_to(Vec3::X, Vec3::Y),
        ));
        root.spawn((Name::new("Goal"), Part::Goal, assets.solid(figures::apple()), marker));
    });
    lab.set_changed();
}

fn redraw(
    mut parts: Query<(&Part, &Mesh3d, &mut Transform)>,
    mut assets: MeshAssets,
    lab: Res<Lab>,
) {
    if !lab.is_changed() {
        return;
    }
    for (part, mesh, mut transform) in &mut parts {
        match part {
            Part::Start => transform.translation = centre_of(lab.size, lab.map.start()),
            Part::Goal => transform.translation = centre_of(lab.size, lab.map.goal()),
            Part::Walls => assets.reshape(mesh, walls(&lab)),
            Part::Search => {
                let mut marks = Marks::on(lab.size);
                marks.squares(lab.scanned(), 0.36, palette::SCANNED.lighter(0.12));
                marks.line(lab.path().iter().copied(), 0.17, palette::ROUTE);
                if let Some(cursor) = lab.cursor {
                    let height = if lab.map.is_wall(cursor) { WALL_HEIGHT } else { 0.0 } + 0.12;
                    let at = centre_of(lab.size, cursor) + Vec3::Y * height;
                    marks.builder.ring(at, (0.5, palette::FOCUS), (0.72, palette::FOCUS));
                }
                assets.reshape(mesh, marks.builder);
            }
        }
    }
}

fn walls(lab: &Lab) -> MeshBuilder {
    let mut walls = MeshBuilder::default();
    for cell in lab.size.cells().filter(|&cell| lab.map.is_wall(cell)) {
        let stone = palette::BEDROCK.lighter(0.03 * f32::from((cell.x + cell.y) % 2));
        walls.block(
            centre_of(lab.size, cell) + Vec3::Y * WALL_HEIGHT / 2.0,
            vec3(1.0, WALL_HEIGHT, 1.0),
            stone,
        );
    }
    walls
}
