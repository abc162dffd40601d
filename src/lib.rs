//! Pathplay, a game about search.
//!
//! [`river`] and [`snake`] hold the rules and the searches, and know nothing of any screen. The
//! commands and the window are built on them.

#![warn(missing_docs)]

#[doc(hidden)]
pub mod cli;
mod files;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;
pub mod river;
pub mod snake;
