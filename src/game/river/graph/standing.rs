//! What a state is to the player, or to the search on show. Each has a sign as well as a colour.

use bevy::prelude::*;

use super::replay::SearchReplay;
use crate::game::art::palette;
use crate::game::river::docked::DockedTrail;
use crate::river::Play;
use crate::search::Mark;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Plain,
    Here,
    Trail,
    Searched(Mark),
}

impl Standing {
    /// Of every state of the graph.
    pub(super) fn of_all(play: &Play, docked: &DockedTrail, replay: &SearchReplay) -> Vec<Self> {
        let graph = play.graph();
        if let Some(marks) = replay.marks() {
            let standing =
                |index| marks.node(index).map_or(Self::Plain, |node| Self::Searched(node.mark));
            return (0..graph.states().len()).map(standing).collect();
        }
        let mut standings = vec![Self::Plain; graph.states().len()];
        for index in docked.0.iter().filter_map(|&state| graph.index_of(state)) {
            standings[index] = Self::Trail;
        }
        if let Some(here) = graph.index_of(docked.state(play)) {
            standings[here] = Self::Here;
        }
        standings
    }

    pub(super) fn fill(self) -> Color {
        match self {
            Self::Plain => Color::WHITE,
            Self::Here => palette::GOLD,
            Self::Trail => palette::BUTTON,
            Self::Searched(Mark::Frontier) => palette::FRONTIER,
            Self::Searched(Mark::Visited) => palette::VISITED,
            Self::Searched(Mark::BackedOut | Mark::DeadEnd) => palette::DEAD_END,
            Self::Searched(Mark::Route) => palette::BLUSH,
        }
    }

    /// The width and colour of its border. Figures hide most of the fill, so what matters now is
    /// framed.
    pub(super) fn border(self) -> (f32, Color) {
        match self {
            Self::Here => (3.0, palette::TRAIL),
            Self::Searched(Mark::Frontier) => (3.0, palette::FOCUS),
            Self::Searched(Mark::Route) => (3.0, palette::ROUTE),
            _ => (1.5, palette::FADED_INK),
        }
    }

    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Here => "◀",
            Self::Trail | Self::Searched(Mark::Visited) => "✓",
            Self::Searched(Mark::Frontier) => "+",
            Self::Searched(Mark::BackedOut) => "↑",
            Self::Searched(Mark::DeadEnd) => "×",
            Self::Searched(Mark::Route) => "◆",
        }
    }
}
