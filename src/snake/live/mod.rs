//! Snake in real time, for any front end: the pause, the clock, takeover and the ending.
//!
//! A front end gives a [`LiveGame`] its actions and the time that passes, and draws what it holds.

mod clock;
mod controls;
mod link;
mod midend;
mod options;
mod replay_player;
mod round;
mod runner;
mod seed;
mod status;
mod tally;
mod turns;
mod worker;

pub use link::{PilotHost, PilotLink, pilots_on_a_thread};
pub use midend::LiveGame;
pub use options::{Contest, Explanations, LiveOptions};
pub use replay_player::ReplayPlayer;
pub use round::{Pace, Round};
pub use runner::{Briefing, Choice, MoveRequest, PilotRunner};
pub use status::{LiveAction, Status};
pub use tally::Tally;
pub use turns::TurnQueue;
