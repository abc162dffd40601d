//! The fast path for Priests and Devils, under any names and in any numbers.

mod loads;
mod space;
mod table;

pub(super) use loads::PairMoves;
pub use table::HeadCounts;
pub(super) use table::PairState;
