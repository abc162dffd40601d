//! The colours and lines that both picture formats share.

use unicode_width::UnicodeWidthStr;

use crate::search::Mark;

pub(super) const FONTS: &str = "Helvetica, Arial, sans-serif";
pub(super) const INK: &str = "#1f2937";
pub(super) const SOFT_INK: &str = "#5b6472";
pub(super) const STRIP: &str = "#f3f4f6";
pub(super) const PAPER: &str = "#ffffff";

/// What a search made of a state or an edge. Later roles are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// In a figure with no search.
    Plain,
    Untried,
    Tried,
    /// This and the next two are only for states.
    Frontier,
    BackedOut,
    DeadEnd,
    Route,
}

impl From<Mark> for Role {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Frontier => Self::Frontier,
            Mark::Visited => Self::Tried,
            Mark::BackedOut => Self::BackedOut,
            Mark::DeadEnd => Self::DeadEnd,
            Mark::Route => Self::Route,
        }
    }
}

/// About how wide `text` is in a font of this size, in any script. Capitals are the widest.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    let capitals = text.chars().filter(|c| c.is_uppercase()).count();
    size * (0.53 * text.width() as f64 + 0.16 * capitals as f64)
}

/// Roles differ in weight or dashes as well as colour, so a figure survives a grey printer.
pub(super) struct Style {
    pub(super) class: &'static str,
    pub(super) legend: &'static str,
    pub(super) line: &'static str,
    pub(super) fill: &'static str,
    pub(super) text: &'static str,
    pub(super) width: f64,
    pub(super) dashed: bool,
}

impl Role {
    pub(super) fn style(self) -> Style {
        let (class, legend, line, fill, text, width) = match self {
            Self::Plain => ("plain", "state", "#64748b", "#f1f5f9", INK, 1.5),
            Self::Untried => ("untried", "not visited", "#c3cad4", PAPER, "#737c8a", 1.0),
            Self::Tried => ("tried", "visited", "#2f6db5", "#e4effc", INK, 1.8),
            Self::Frontier => ("frontier", "still in the frontier", "#2f6db5", PAPER, INK, 1.8),
            Self::BackedOut => ("backed-out", "backed out of", "#c0362c", "#fdeceb", INK, 1.8),
            Self::DeadEnd => ("dead-end", "dead end", "#c0362c", "#fdeceb", INK, 1.8),
            Self::Route => ("route", "route", "#c96a06", "#fff0cf", INK, 3.2),
        };
        let dashed = matches!(self, Self::Frontier | Self::BackedOut | Self::DeadEnd);
        Style { class, legend, line, fill, text, width, dashed }
    }

    /// Whether an edge in this role is an arrow.
    pub(super) fn is_directed(self) -> bool {
        self >= Self::Tried
    }
}
