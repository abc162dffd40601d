//! Pathplay, a game about search.
//!
//! [`search`], [`river`] and [`snake`] hold the searches and the rules, and know of no screen. The
//! commands and the window are built on them.

#![warn(missing_docs)]

#[doc(hidden)]
pub mod bindings;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
mod files;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;
mod gif_writer;
pub mod maze;
pub mod river;
pub mod search;
#[cfg(not(target_family = "wasm"))]
mod signals;
pub mod snake;
mod text;
