//! The query of a link that opens the game on a level, a generated puzzle or a snake's seed.

use std::fmt::{self, Display};
use std::str::FromStr;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::notices::Notices;
use super::settings::Within;
use super::snake::{Course, SnakeOptions};
use super::words::Phrase;
use super::{Scene, river, snake};
use crate::river::{Level as RiverLevel, PuzzleId, generate};
use crate::snake::{Daily, Level as SnakeLevel, RuleSet, Size, Start};

/// A message quotes this many characters of a bad value.
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    RiverLevel(&'static str),
    RiverPuzzle(PuzzleId),
    SnakeLevel(&'static SnakeLevel),
    SnakeDaily(Daily),
    SnakeSeed(SeededGame),
}

/// All that decides a game of Classic. The speed is the player's own.
#[derive(Clone, Debug, PartialEq)]
pub struct SeededGame {
    seed: u64,
    size: Size,
    start: Start,
    rules: RuleSet,
    apples: Within<1, 255>,
    wrap: bool,
    speed_up: bool,
    bonus: bool,
}

/// Opens what a query names, or says what is wrong with it. Call it before the first frame.
pub fn follow(world: &mut World, query: &str) {
    match Link::read(query) {
        Ok(Some(link)) => link.open(world),
        Ok(None) => {}
        Err(notice) => world.resource_mut::<Notices>().post(notice),
    }
}

/// A query's values by name. Names that it does not know are other people's, and are ignored.
struct Query(HashMap<String, String>);

impl Query {
    fn read<T>(&self, name: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>, Phrase> {
        let Some(text) = self.0.get(name) else { return Ok(None) };
        let quote = text.chars().filter(|letter| !letter.is_control()).take(LONGEST_QUOTE);
        let (name, value) = (name.to_owned(), String::from_iter(quote));
        read(text).map(Some).ok_or(say!("notice-bad-link", name = name, value = value))
    }

    fn or_default<T: FromStr>(&self, name: &str, usual: T) -> Result<T, Phrase> {
        Ok(self.read(name, |text| text.parse().ok())?.unwrap_or(usual))
    }
}

impl Link {
    fn read(query: &str) -> Result<Option<Self>, Phrase> {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let tidy = |text: &str| text.trim().to_ascii_lowercase();
        let query = Query(pairs.map(|(name, value)| (tidy(&name), tidy(&value))).collect());
        let river = query.read("river", |name| match RiverLevel::named(name) {
            Some(level) => Some(Self::RiverLevel(level.name)),
            None => name.parse().ok().map(Self::RiverPuzzle),
        })?;
        let level = query.read("snake-level", |id| {
            SnakeLevel::all().iter().find(|level| level.id == id).map(Self::SnakeLevel)
        })?;
        let daily = query.read("snake-daily", |date| {
            let date: jiff::civil::Date = date.parse().ok()?;
            let (month, day) = (date.month().unsigned_abs(), date.day().unsigned_abs());
            Some(Self::SnakeDaily(Daily { year: date.year().try_into().ok()?, month, day }))
        })?;
        let seed = query.read("snake", |seed| seed.parse().ok())?;
        let seeded = seed.map(|seed| SeededGame::read(seed, &query)).transpose()?;
        Ok(river.or(level).or(daily).or(seeded.map(Self::SnakeSeed)))
    }

    /// What is being played, unless it is from a file or the lab, or has rivals.
    pub fn of(world: &World) -> Option<Self> {
        let options = world.resource::<SnakeOptions>();
        match (world.resource::<State<Scene>>().get(), &options.run.course) {
            (Scene::River, _) => {
                let puzzle = world.resource::<river::Model>().puzzle();
                let level = river::level(puzzle).map(|level| Self::RiverLevel(level.name));
                level.or(river::generated_id(puzzle).map(Self::RiverPuzzle))
            }
            (Scene::Snake, Course::Level(level)) => Some(Self::SnakeLevel(level)),
            (Scene::Snake, Course::Daily(daily)) => Some(Self::SnakeDaily(*daily)),
            (Scene::Snake, Course::Open) if !options.second_snake => {
                let seed = world.resource::<snake::Model>().game().setup().seed;
                Some(Self::SnakeSeed(SeededGame::of(seed, options)))
            }
            _ => None,
        }
    }

    fn open(self, world: &mut World) {
        let puzzle = match self {
            Self::RiverLevel(name) => RiverLevel::named(name).map(|level| level.puzzle.clone()),
            Self::RiverPuzzle(id) => Some(generate(id)),
            Self::SnakeLevel(level) => return open_snake(world, Course::Level(level)),
            Self::SnakeDaily(daily) => return open_snake(world, Course::Daily(daily)),
            Self::SnakeSeed(game) => {
                game.apply(&mut world.resource_mut());
                return open_snake(world, Course::Open);
            }
        };
        world.write_message_batch(puzzle.map(river::Action::Begin));
    }
}

fn open_snake(world: &mut World, course: Course) {
    let mut options = world.resource_mut::<SnakeOptions>();
    options.second_snake = false;
    options.run.course = course;
    options.run.has_chosen = true;
    world.resource_mut::<NextState<Scene>>().set(Scene::Snake);
}

impl SeededGame {
    fn read(seed: u64, query: &Query) -> Result<Self, Phrase> {
        let usual = SnakeOptions::default();
        let apples = query.read("apples", |count| count.parse::<u32>().ok()?.try_into().ok())?;
        Ok(Self {
            seed,
            size: query.or_default("size", usual.size)?,
            start: query.or_default("start", usual.start)?,
            rules: query.or_default("rules", usual.rules)?,
            apples: apples.unwrap_or(usual.apples),
            wrap: query.or_default("wrap", usual.wrap)?,
            speed_up: query.or_default("speed-up", usual.speed_up)?,
            bonus: query.or_default("bonus", usual.bonus)?,
        })
    }

    fn of(seed: u64, options: &SnakeOptions) -> Self {
        let SnakeOptions { size, start, rules, apples, wrap, speed_up, bonus, .. } = *options;
        Self { seed, size, start, rules, apples, wrap, speed_up, bonus }
    }

    fn apply(self, options: &mut SnakeOptions) {
        let Self { seed, size, start, rules, apples, wrap, speed_up, bonus } = self;
        *options =
            SnakeOptions { size, start, rules, apples, wrap, speed_up, bonus, ..options.clone() };
        options.run.linked_seed = Some(seed);
    }

    fn pairs(&self) -> [(&'static str, String); 7] {
        [
            ("size", self.size.to_string()),
            ("start", self.start.to_string()),
            ("rules", self.rules.to_string()),
            ("apples", self.apples.to_string()),
            ("wrap", self.wrap.to_string()),
            ("speed-up", self.speed_up.to_string()),
            ("bonus", self.bonus.to_string()),
        ]
    }
}

/// The query, without its `?`. Every value is a name, a number or a date, and needs no escaping.
impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RiverLevel(name) => write!(f, "river={name}"),
            Self::RiverPuzzle(id) => write!(f, "river={id}"),
            Self::SnakeLevel(level) => write!(f, "snake-level={}", level.id),
            Self::SnakeDaily(daily) => write!(f, "snake-daily={daily}"),
            Self::SnakeSeed(game) => {
                write!(f, "snake={}", game.seed)?;
                let usual = SeededGame::of(game.seed, &SnakeOptions::default()).pairs();
                let mut unusual = game.pairs().into_iter().filter(|pair| !usual.contains(pair));
                unusual.try_for_each(|(name, value)| write!(f, "&{name}={value}"))
            }
        }
    }
}
