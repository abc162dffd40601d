//! The things in the scene.

use bevy::prelude::*;

use crate::game::river::cast::Look;
use crate::river::{Person, Place, Puzzle, Spot};

/// The root of the 3D scene, and the puzzle it was built for.
#[derive(Component)]
pub(super) struct Diorama(pub Puzzle);

/// A bank or the island. Whoever is there, and the boat, stand where it says, from its transform.
#[derive(Component)]
pub struct Land {
    pub place: Place,
    pub dock: Vec3,
    /// Each person's own spot.
    pub spots: Vec<Vec3>,
    /// Where a loss is acted out.
    pub clearing: Vec3,
}

/// The boat, or on a bridge the torch and the room round it.
#[derive(Component)]
pub struct Boat {
    /// The dock it is at or heading for.
    pub place: Place,
}

#[derive(Component)]
pub struct Character {
    pub person: Person,
    pub look: Look,
    /// How tall its figure is.
    pub height: f32,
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
