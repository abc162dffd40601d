//! The options that the snake commands share with each other and with the window.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use crate::snake::{Driver, Effort, PilotOptions, Players, Setup, Size, Start};

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Board")]
pub struct BoardArgs {
    /// Playable cells, as WxH or one side of a square [default: 18x18]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Decides the food and a random start [default: a random one; 0 for bench]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Where the snake begins [default: corner; centre in the window or with a rival; random for bench]
    #[arg(long, value_name = "corner|centre|random")]
    pub start: Option<Start>,
}

impl BoardArgs {
    /// From the corner, a rival could pin the first snake to the wall.
    pub fn start(&self, has_rival: bool) -> Start {
        self.start.unwrap_or(if has_rival { Start::Centre } else { Start::Corner })
    }

    /// One game. A seed that was not given is drawn afresh, short enough to type again.
    pub fn setup(&self, has_rival: bool) -> Setup {
        Setup {
            size: self.size.unwrap_or_default(),
            start: self.start(has_rival),
            seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            players: if has_rival { Players::Two } else { Players::One },
        }
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Pilots")]
pub struct PilotArgs {
    /// How hard `ace` thinks, from 1 to 5 [default: 3]
    #[arg(long, value_name = "1-5")]
    pub effort: Option<Effort>,
    /// How long an `exec:` bot may take over one answer [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub bot_timeout: Option<Duration>,
}

impl PilotArgs {
    pub fn options(&self) -> PilotOptions {
        let default = PilotOptions::default();
        PilotOptions {
            effort: self.effort.unwrap_or(default.effort),
            bot_timeout: self.bot_timeout.unwrap_or(default.bot_timeout),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Play")]
pub struct LiveArgs {
    /// Who steers: human, ace, five-step, cycle or exec:COMMAND [default: human]
    #[arg(long, value_name = "NAME")]
    pub pilot: Option<Driver>,
    /// Add a second snake, steered by one of the same; a human uses IJKL
    #[arg(long, value_name = "NAME")]
    pub rival: Option<Driver>,
    /// Milliseconds between moves; 0 is as fast as possible [default: 200]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(0..=60_000))]
    pub interval: Option<u32>,
    /// The most frames to draw a second [default: 60; the display's rate in the window]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1000))]
    pub fps: Option<u32>,
    /// Move one step for each key press, not by the clock
    #[arg(long)]
    pub no_auto_move: bool,
    /// Write the grid after every move to this file
    #[arg(long, value_name = "FILE")]
    pub movements: Option<PathBuf>,
}
