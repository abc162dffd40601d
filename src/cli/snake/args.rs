//! The options that the snake commands share with each other and with the window.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, value_parser};

use crate::maze::Map;
use crate::snake::{
    Arena, Driver, Effort, Layout, PilotOptions, Players, RuleSet, Rules, Size, Start, Variant,
};

const BATTLESNAKE_SIDE: u16 = 11;

#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Board")]
pub struct BoardArgs {
    /// Playable cells, as WxH or one side of a square [default: 18x18; 11x11 for battlesnake]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Decides the food and a random start [default: a random one; 0 for bench and duel]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Where the snake begins [default: corner; centre in the window or with a rival; random for bench, duel and battlesnake]
    #[arg(long, value_name = "corner|centre|random")]
    pub start: Option<Start>,
    /// The rule set [default: classic]
    #[arg(long, value_name = "classic|battlesnake")]
    pub rules: Option<RuleSet>,
    /// Take the board and its walls from a map, where S is the start; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    pub map: Option<PathBuf>,
    /// Join each edge to the opposite one
    #[arg(long)]
    pub wrap: bool,
    /// How many foods to keep on the board, up to 255 [default: 1]
    #[arg(long, value_name = "N")]
    pub foods: Option<NonZero<u8>>,
}

impl BoardArgs {
    /// The kind of game for that many snakes, which begin at `start` unless the options say.
    pub fn variant(&self, snakes: usize, start: Start) -> Result<Variant> {
        let players = Players::new(snakes).context("a game has at most four snakes")?;
        let rules = Rules::from(self.rules.unwrap_or_default());
        let rules = Rules { foods: self.foods.unwrap_or(rules.foods), ..rules };
        let (size, start) = match rules.set {
            RuleSet::Classic => (Size::DEFAULT, start),
            RuleSet::Battlesnake => (Size::new(BATTLESNAKE_SIDE, BATTLESNAKE_SIDE)?, Start::Random),
        };
        Ok(Variant { arena: self.arena(size)?, rules, start: self.start.unwrap_or(start), players })
    }

    /// As [`Self::variant`] for one game. From the corner, a rival could pin the first snake to the wall.
    pub fn single_game(&self, snakes: usize) -> Result<Variant> {
        self.variant(snakes, if snakes > 1 { Start::Centre } else { Start::Corner })
    }

    /// The arena, which has that size unless the options say.
    pub fn arena(&self, size: Size) -> Result<Arena> {
        let build = |layout| Ok(Arena::new(Layout { wrap: self.wrap, ..layout })?);
        let Some(path) = &self.map else {
            return build(Layout { size: self.size.unwrap_or(size), ..Layout::default() });
        };
        let load = || build(Layout::from_map(&Map::load(path)?)?);
        load().with_context(|| format!("cannot play on {}", path.display()))
    }
}

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Pilots")]
pub struct PilotArgs {
    /// How hard `ace` thinks, from 1 to 5 [default: 3]
    #[arg(long, value_name = "1-5")]
    pub effort: Option<Effort>,
    /// How long a bot may take over one answer [default: 10; 0.5 for a Battlesnake server]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub bot_timeout: Option<Duration>,
}

impl PilotArgs {
    pub fn options(&self) -> PilotOptions {
        let default = PilotOptions::default();
        PilotOptions {
            effort: self.effort.unwrap_or(default.effort),
            bot_timeout: self.bot_timeout.unwrap_or(default.bot_timeout),
            server_timeout: self.bot_timeout.unwrap_or(default.server_timeout),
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
    /// Who steers: human, ace, five-step, cycle, exec:COMMAND or http://HOST:PORT [default: human]
    #[arg(long, value_name = "NAME")]
    pub pilot: Option<Driver>,
    /// Add a snake, steered by one of the same, up to three times; a human second snake uses IJKL
    #[arg(long, value_name = "NAME")]
    pub rival: Vec<Driver>,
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

impl LiveArgs {
    /// Who steers each snake. Only the first two have keys.
    pub fn drivers(&self) -> Result<Vec<Driver>> {
        let drivers = [vec![self.pilot.clone().unwrap_or_default()], self.rival.clone()].concat();
        let is_keyless = drivers.iter().skip(2).any(|driver| *driver == Driver::Human);
        anyhow::ensure!(!is_keyless, "only the first two snakes can be steered by hand");
        Ok(drivers)
    }
}
