//! The mesh for a look.

use super::look::{Body, Look};
use super::{animals, clergy, folk, parts};
use crate::game::art::MeshBuilder;

/// It stands on y = 0, faces +z, and is about a unit wide.
pub fn figure(Look { body, tint, has_oar }: Look) -> MeshBuilder {
    let mut builder = match body {
        Body::Priest => clergy::priest(),
        Body::Devil => clergy::devil(),
        Body::Farmer => folk::farmer(),
        Body::Wolf => animals::wolf(),
        Body::Goat => animals::goat(),
        Body::Cabbage => animals::cabbage(),
        Body::Dog => animals::dog(),
        Body::Father => folk::father(),
        Body::Mother => folk::mother(),
        Body::Son => folk::son(),
        Body::Daughter => folk::daughter(),
        Body::Grandmother => folk::grandmother(),
        Body::Grandfather => folk::grandfather(),
        Body::Officer => folk::officer(),
        Body::Thief => folk::thief(),
        Body::Robber => folk::robber(tint),
        Body::Sack => animals::sack(tint),
        Body::Husband => folk::husband(tint),
        Body::Wife => folk::wife(tint),
        Body::Plain => folk::plain(tint),
    };
    if has_oar {
        parts::oar(&mut builder);
    }
    builder
}
