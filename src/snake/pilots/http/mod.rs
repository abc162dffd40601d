//! The Battlesnake API: a pilot that asks a server for its moves, and a server that asks a pilot.

mod api;
mod client;
mod server;
mod situation;

pub(super) use client::Client;
pub use client::ServerUrl;
pub use server::Server;
