//! `pathplay snake path` and `pathplay snake maze`.

mod compare;
mod drawing;
pub(super) mod generate;
pub(super) mod path;
mod scenario;
mod shown;
