//! All integration tests, in one binary because each binary links Bevy.

mod docs;
mod maze;
mod river;
#[cfg(feature = "game")]
mod scenes;
mod search;
mod snake;
mod source;
// These need Xvfb.
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
