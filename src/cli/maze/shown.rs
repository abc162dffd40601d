//! Cells and costs, as text and as JSON.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::maze::Cell;
use crate::search::Limits;
use crate::text::short_number;

/// `(x, y)` in text, and `[x, y]` in JSON.
#[derive(Clone, Copy)]
pub(super) struct Point(pub Cell);

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.0.x, self.0.y].serialize(serializer)
    }
}

/// Rounded in text, and in full in JSON.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Number(pub f64);

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&short_number(self.0))
    }
}

pub(super) fn why_stopped() -> String {
    format!("it stopped at the limit of {} expansions", Limits::DEFAULT.expansions)
}
