//! The snake scene's options. The live game follows them as they change.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::settings::Within;
use crate::game::store::{self, StoreKind, Stored};
use crate::game::ui::Nudge;
use crate::snake::{
    Arena, Driver, Effort, Explanations, LiveOptions, PilotOptions, PilotSpec, Player, Rules, Size,
    Start,
};

const INTERVALS_MS: [u32; 13] = [2, 5, 10, 20, 40, 70, 100, 140, 200, 300, 500, 1000, 2000];
const TURBO: Duration = Duration::from_micros(100);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::plugin::<SnakeOptions>);
}

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SnakeOptions {
    pub size: Size,
    pub start: Start,
    pub auto_move: bool,
    pub interval_ms: Interval,
    /// The pace when no human steers, which may be far too fast for one.
    pub watching_interval_ms: Interval,
    pub show_thinking: bool,
    pub effort: Within<1, 5>,
    /// Who takes the first snake when the AI is on.
    #[serde(with = "built_in", skip_serializing_if = "built_in::is_bot")]
    pub pilot: PilotSpec,
    pub second_snake: bool,
    #[serde(with = "built_in", skip_serializing_if = "built_in::is_bot")]
    pub rival: Driver,
    #[serde(skip)]
    pub run: ThisRun,
}

type Interval = Within<0, 60_000>;

/// The options that are not saved.
#[derive(Clone, Default)]
pub struct ThisRun {
    pub ai: bool,
    pub turbo: bool,
    pub seed: Option<u64>,
    pub write_movements: bool,
    pub movements_path: Option<PathBuf>,
    /// A bot named on the command line, which stays on offer beside the built-in pilots.
    pub bot: Option<PilotSpec>,
    pub bot_timeout: Option<Duration>,
}

impl Default for SnakeOptions {
    fn default() -> Self {
        Self {
            size: Size::DEFAULT,
            start: Start::Centre,
            auto_move: true,
            interval_ms: Within::nearest(200),
            watching_interval_ms: Within::nearest(200),
            show_thinking: false,
            effort: Within::nearest(Effort::default().level().into()),
            pilot: PilotSpec::default(),
            second_snake: false,
            rival: Driver::Pilot(PilotSpec::FiveStep),
            run: ThisRun::default(),
        }
    }
}

impl Stored for SnakeOptions {
    const NAME: &str = "snake";
    const KIND: StoreKind = StoreKind::Settings;
}

/// One change that a key or a button makes.
#[derive(Clone, Debug)]
pub enum OptionChange {
    Size(Size),
    Start(Start),
    HandOver(Player, Driver),
    SecondSnake(bool),
    AutoMove(bool),
    WriteMovements(bool),
    Effort(Nudge),
    Speed(Nudge),
    ToggleAi,
    ToggleTurbo,
    ToggleThinking,
}

impl SnakeOptions {
    /// Playing and watching each have their own speed, and `has_human` says which is meant.
    pub(super) fn apply(&mut self, change: OptionChange, has_human: bool) {
        match change {
            OptionChange::Size(size) => self.size = size,
            OptionChange::Start(start) => self.start = start,
            OptionChange::HandOver(player, driver) => self.hand_over(player, driver),
            OptionChange::SecondSnake(is_on) => self.second_snake = is_on,
            OptionChange::AutoMove(is_on) => self.auto_move = is_on,
            OptionChange::WriteMovements(is_on) => self.run.write_movements = is_on,
            OptionChange::Effort(nudge) => {
                self.effort = Within::nearest(nudge.along(1..=5, self.effort.get()));
            }
            OptionChange::Speed(nudge) => self.change_speed(nudge, has_human),
            OptionChange::ToggleAi => self.run.ai = !self.run.ai,
            OptionChange::ToggleTurbo => self.run.turbo = !self.run.turbo,
            OptionChange::ToggleThinking => self.show_thinking = !self.show_thinking,
        }
    }

    pub(super) fn live_options(&self) -> LiveOptions {
        let usual = PilotOptions::default();
        let first = if self.run.ai { Driver::Pilot(self.pilot.clone()) } else { Driver::Human };
        LiveOptions {
            arena: Arena::open(self.size),
            rules: Rules::default(),
            start: self.start,
            seed: self.run.seed,
            drivers: [first]
                .into_iter()
                .chain(self.second_snake.then(|| self.rival.clone()))
                .collect(),
            pilots: PilotOptions {
                effort: Effort::new(self.effort.get() as u8).unwrap_or(usual.effort),
                bot_timeout: self.run.bot_timeout.unwrap_or(usual.bot_timeout),
                server_timeout: self.run.bot_timeout.unwrap_or(usual.server_timeout),
            },
            auto_move: self.auto_move,
            interval: self.interval(self.has_human()),
            explanations: if self.show_thinking {
                Explanations::Shown
            } else {
                Explanations::Hidden
            },
        }
    }

    /// Whether any snake is steered by hand.
    pub fn has_human(&self) -> bool {
        !self.run.ai || self.second_snake && self.rival == Driver::Human
    }

    pub fn hand_over(&mut self, player: Player, driver: Driver) {
        if let Driver::Pilot(bot) = &driver
            && bot.is_bot()
        {
            self.run.bot = Some(bot.clone());
        }
        match (player, driver) {
            (Player::One, Driver::Human) => self.run.ai = false,
            (Player::One, Driver::Pilot(spec)) => {
                self.run.ai = true;
                self.pilot = spec;
            }
            (_, driver) => {
                self.second_snake = true;
                self.rival = driver;
            }
        }
    }

    pub(super) fn movements_path(&self) -> Option<PathBuf> {
        let path = || self.run.movements_path.clone().unwrap_or_else(|| "movements.txt".into());
        self.run.write_movements.then(path)
    }

    /// The time between moves.
    pub(super) fn interval(&self, has_human: bool) -> Duration {
        let milliseconds = match has_human {
            true => self.interval_ms.get(),
            false if self.run.turbo => 0,
            false => self.watching_interval_ms.get(),
        };
        Duration::from_millis(milliseconds.into()).max(TURBO)
    }

    fn change_speed(&mut self, nudge: Nudge, has_human: bool) {
        if has_human || !std::mem::take(&mut self.run.turbo) {
            let interval =
                if has_human { &mut self.interval_ms } else { &mut self.watching_interval_ms };
            *interval = Within::nearest(nudge.opposite().along(INTERVALS_MS, interval.get()));
        }
    }
}

/// Stores a pilot by name. A bot is a command, and opening the game must never run one unasked.
mod built_in {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn is_bot(pilot: &impl Display) -> bool {
        pilot.to_string().parse().is_ok_and(|spec: super::PilotSpec| spec.is_bot())
    }

    pub fn serialize<S: Serializer>(pilot: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(pilot)
    }

    pub fn deserialize<'de, D, T>(from: D) -> Result<T, D::Error>
    where
        D: Deserializer<'de>,
        T: FromStr<Err: Display> + Display,
    {
        let pilot: T = String::deserialize(from)?.parse().map_err(Error::custom)?;
        if is_bot(&pilot) {
            return Err(Error::custom("a bot is given on the command line"));
        }
        Ok(pilot)
    }
}
