//! The Share button, which is there only where a link can open the game.

use bevy::prelude::*;

use super::ui::{button, field, send, shown_if};

/// Asks for a link to what is being played. Only a platform that answers it registers it.
#[derive(Message, Clone, Copy)]
pub(super) struct ShareRequest;

pub(super) fn share_field() -> impl Bundle {
    (
        field(say!("share-link"), (button(say!("share")), send(ShareRequest))),
        shown_if(|world| world.contains_resource::<Messages<ShareRequest>>()),
    )
}
