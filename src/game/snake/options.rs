//! The snake scene's options. The live game follows them as they change.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::stored_pilot;
use super::way::Course;
use crate::game::settings::Within;
use crate::game::store::{self, StoreKind, Stored};
use crate::snake::{
    Arena, Contest, Driver, Effort, Explanations, Layout, Level, LiveOptions, PilotOptions,
    PilotSpec, Player, RuleSet, Rules, Size, Start,
};

pub(super) const USUAL_INTERVAL_MS: u32 = 200;
pub(super) const USUAL_RIVAL: Driver = Driver::Pilot(PilotSpec::AceAt(Effort::MIN));
const DAILY_INTERVAL: Duration = Duration::from_millis(170);
const TURBO: Duration = Duration::from_micros(100);
/// The apples that win a round of a match outright.
pub(super) const MATCH_QUOTA: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::plugin::<SnakeOptions>);
}

#[derive(Resource, Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SnakeOptions {
    pub size: Size,
    pub start: Start,
    pub rules: RuleSet,
    pub wrap: bool,
    pub apples: Within<1, 255>,
    pub speed_up: bool,
    pub bonus: bool,
    pub auto_move: bool,
    pub interval_ms: Interval,
    /// The pace when no human steers, which may be far too fast for one.
    pub watching_interval_ms: Interval,
    pub show_thinking: bool,
    pub effort: Within<1, 5>,
    /// Who takes the first snake when the AI is on.
    #[serde(with = "stored_pilot", skip_serializing_if = "stored_pilot::is_bot")]
    pub pilot: PilotSpec,
    /// Whether the first snake has rivals.
    pub second_snake: bool,
    #[serde(with = "stored_pilot", skip_serializing_if = "stored_pilot::is_bot")]
    pub rival: Driver,
    /// How many snakes the rival steers, if it is a pilot.
    pub rivals: Within<1, 3>,
    #[serde(skip)]
    pub run: ThisRun,
}

type Interval = Within<0, 60_000>;

/// The options that are not saved.
#[derive(Clone, Default)]
pub struct ThisRun {
    pub course: Course,
    /// The level that was chosen last, even if another way has been since.
    pub last_level: Option<&'static Level>,
    pub role: Role,
    /// It ends when another way is chosen or the snake changes hands, where it would be a surprise.
    pub turbo: bool,
    pub seed: Option<u64>,
    /// The seed from a link, which lasts until another game is chosen.
    pub linked_seed: Option<u64>,
    /// Rivals named on the command line. They play the same single rounds as under other commands.
    pub named_rivals: Vec<Driver>,
    /// The pilot whose place a friend has taken.
    pub benched_rival: Option<PilotSpec>,
    /// Whether the start card has been shown, or the command line has said what to play.
    pub has_chosen: bool,
    pub write_movements: bool,
    pub movements_path: Option<PathBuf>,
    /// A bot named on the command line, which stays on offer beside the built-in pilots.
    pub bot: Option<PilotSpec>,
    pub bot_timeout: Option<Duration>,
}

/// What the player does with the first snake.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Steering,
    Watching {
        /// Whether the AI has a friend's snake too.
        has_stand_in: bool,
    },
    /// The AI has it for this round only.
    Lending,
}

impl Default for SnakeOptions {
    fn default() -> Self {
        Self {
            size: Size::DEFAULT,
            start: Start::Centre,
            rules: RuleSet::Classic,
            wrap: false,
            apples: Within::nearest(1),
            speed_up: false,
            bonus: false,
            auto_move: true,
            interval_ms: Within::nearest(USUAL_INTERVAL_MS),
            watching_interval_ms: Within::nearest(USUAL_INTERVAL_MS),
            show_thinking: false,
            effort: Within::nearest(Effort::default().level().into()),
            pilot: PilotSpec::default(),
            second_snake: false,
            rival: USUAL_RIVAL,
            rivals: Within::nearest(1),
            run: ThisRun::default(),
        }
    }
}

impl Stored for SnakeOptions {
    const NAME: &str = "snake";
    const KIND: StoreKind = StoreKind::Settings;
}

impl SnakeOptions {
    pub(super) fn live_options(&self) -> LiveOptions {
        let usual = PilotOptions::default();
        LiveOptions {
            arena: self.arena(),
            rules: self.rules(),
            start: if self.is_match() { Start::Centre } else { self.start },
            seed: match self.run.course {
                Course::Level(_) => Some(Level::SEED),
                Course::Daily(daily) => Some(daily.seed()),
                Course::Open | Course::Map(_) => self.run.seed.or(self.run.linked_seed),
            },
            drivers: self.drivers(),
            contest: if self.is_match() { Contest::BestOfFive } else { Contest::SingleRound },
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

    fn is_match(&self) -> bool {
        self.second_snake && self.run.named_rivals.is_empty()
    }

    /// The rival, unless that is a friend: then the pilot that was chosen before.
    pub(super) fn ai_rival(&self) -> Driver {
        let pilot = self.rival.pilot().or(self.run.benched_rival.as_ref());
        pilot.cloned().map_or(USUAL_RIVAL, Driver::Pilot)
    }

    fn drivers(&self) -> Vec<Driver> {
        let first = match self.run.role {
            Role::Steering => Driver::Human,
            Role::Watching { .. } | Role::Lending => Driver::Pilot(self.pilot.clone()),
        };
        let rivals = match &self.rival {
            _ if !self.is_match() => self.run.named_rivals.clone(),
            Driver::Human if self.run.role == (Role::Watching { has_stand_in: true }) => {
                vec![self.ai_rival()]
            }
            Driver::Human => vec![Driver::Human],
            pilot => vec![pilot.clone(); self.rivals.get() as usize],
        };
        [vec![first], rivals].concat()
    }

    fn arena(&self) -> Arena {
        match &self.run.course {
            Course::Level(level) => level.variant.arena.clone(),
            Course::Daily(daily) => daily.arena(),
            Course::Map(arena) => arena.clone(),
            Course::Open if self.wrap && !self.is_match() => {
                let layout = Layout { size: self.size, wrap: true, ..default() };
                Arena::new(layout).expect("an open board is an arena")
            }
            Course::Open => Arena::open(self.size),
        }
    }

    /// The rules of Classic, with its switches.
    pub(super) fn classic_rules(&self) -> Rules {
        let foods = NonZero::new(self.apples.get() as u8).expect("there is at least one");
        Rules { set: self.rules, foods, bonus: self.bonus, speed_up: self.speed_up, quota: None }
    }

    fn rules(&self) -> Rules {
        match self.run.course {
            Course::Level(level) => level.variant.rules,
            Course::Daily(_) => Rules::default(),
            _ if self.is_match() => Rules {
                foods: NonZero::new(self.drivers().len() as u8).expect("someone plays"),
                quota: NonZero::new(MATCH_QUOTA),
                ..self.rules.into()
            },
            _ => self.classic_rules(),
        }
    }

    /// Whether any snake is steered by hand.
    pub fn has_human(&self) -> bool {
        self.drivers().contains(&Driver::Human)
    }

    pub fn hand_over(&mut self, player: Player, driver: Driver) {
        match (player, driver) {
            (Player::One, Driver::Human) => self.run.role = Role::Steering,
            (Player::One, Driver::Pilot(spec)) => {
                self.run.role = Role::Watching { has_stand_in: false };
                self.pilot = spec;
            }
            (_, driver) => {
                self.second_snake = true;
                self.run.course = Course::Open;
                self.run.named_rivals.clear();
                self.run.benched_rival = self.ai_rival().pilot().cloned();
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
        let milliseconds = match (has_human, &self.run.course) {
            (true, Course::Level(level)) => return level.chapter.interval(),
            (true, Course::Daily(_)) => return DAILY_INTERVAL,
            (true, _) => self.interval_ms.get(),
            (false, _) if self.run.turbo => 0,
            (false, _) => self.watching_interval_ms.get(),
        };
        Duration::from_millis(milliseconds.into()).max(TURBO)
    }
}
