//! The river's side panels.

use crate::game::ui::Panel;

pub(super) const GRAPH: Panel = Panel::Own("graph");
pub(super) const LEVELS: Panel = Panel::Own("levels");
pub(super) const OPTIONS: Panel = Panel::Own("options");
