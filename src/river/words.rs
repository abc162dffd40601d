//! English for the commands' output and the figures' captions.

use std::fmt;

use super::{Load, Method, Puzzle, Solution};

/// `1 crossing`, `2 crossings`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Leaves out a kind that is absent: `1 priest and 2 devils`, `2 devils`, `nobody`.
impl fmt::Display for Load {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let priests = counted(self.priests as usize, "priest");
        let devils = counted(self.devils as usize, "devil");
        match (self.priests, self.devils) {
            (0, 0) => f.write_str("nobody"),
            (_, 0) => f.write_str(&priests),
            (0, _) => f.write_str(&devils),
            _ => write!(f, "{priests} and {devils}"),
        }
    }
}

/// `3 priests and 3 devils, 2 seats`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.everyone(), counted(self.seats() as usize, "seat"))
    }
}

/// `DFS` or `BFS`.
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dfs => "DFS",
            Self::Bfs => "BFS",
        })
    }
}

/// The counts alone: `11 crossings, 15 states expanded, 4 shortest routes`.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expanded = counted(self.expanded, "state");
        let Some(route) = &self.route else {
            return write!(f, "no solution, {expanded} expanded");
        };
        write!(f, "{}, {expanded} expanded", counted(route.len(), "crossing"))?;
        match self.shortest_routes.and_then(|routes| usize::try_from(routes).ok()) {
            Some(routes) => write!(f, ", {}", counted(routes, "shortest route")),
            None => Ok(()),
        }
    }
}
