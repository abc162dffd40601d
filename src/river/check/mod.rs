//! Judges a route that someone has written down.

mod line;
mod names;
mod review;

pub use line::{TypedCrossing, UnreadableLine};
pub use review::{Fault, Review};
