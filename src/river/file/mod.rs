//! The puzzle file: TOML, with a version.

mod entries;
mod read;
mod write;

pub use entries::FileError;

/// The version that this program writes, and the newest that it reads.
const VERSION: u32 = 1;
/// The most bytes in a puzzle file.
pub const MOST_FILE_BYTES: u64 = 1 << 20;
