//! All integration tests, in one binary because each binary links Bevy.

mod river;
mod snake;
