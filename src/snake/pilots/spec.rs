//! Pilots by name, and their settings.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::exec::Bot;
use super::http::{Client, ServerUrl};
use super::{Ace, Cycle, Effort, FiveStep, Pilot, PilotError};
use crate::text::{ParseError, by_name, names, serde_as_text};

/// A pilot as a user names it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PilotSpec {
    /// [`Ace`].
    #[default]
    Ace,
    /// [`Ace`] with an effort of its own, written `ace:2`.
    AceAt(Effort),
    /// [`FiveStep`].
    FiveStep,
    /// [`Cycle`].
    Cycle,
    /// A command line that starts a bot.
    Exec(String),
    /// A Battlesnake server.
    Http(ServerUrl),
}

impl PilotSpec {
    /// The pilots that need no outside program.
    pub const BUILT_IN: &[PilotSpec] = &[Self::Ace, Self::FiveStep, Self::Cycle];

    /// Makes the pilot. For a bot, this starts its process or asks its server for its details.
    pub fn build(&self, options: &PilotOptions) -> Result<Box<dyn Pilot>, PilotError> {
        if cfg!(target_family = "wasm") && self.is_bot() {
            return Err(PilotError::new("a browser cannot run or contact a bot"));
        }
        Ok(match self {
            Self::Ace => Box::new(Ace::new(options.effort)),
            Self::AceAt(effort) => Box::new(Ace::new(*effort)),
            Self::FiveStep => Box::new(FiveStep::default()),
            Self::Cycle => Box::new(Cycle::default()),
            Self::Exec(command) => Box::new(Bot::start(command, options.bot_timeout)?),
            Self::Http(url) => Box::new(Client::connect(url, options.server_timeout)),
        })
    }

    /// Whether it runs or contacts another program, which must never happen unasked.
    pub fn is_bot(&self) -> bool {
        !matches!(self, Self::Ace | Self::AceAt(_) | Self::FiveStep | Self::Cycle)
    }

    fn choices() -> String {
        format!("{}, exec:COMMAND or http://HOST:PORT", names(Self::BUILT_IN))
    }
}

impl fmt::Display for PilotSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ace => f.write_str("ace"),
            Self::AceAt(effort) => write!(f, "ace:{effort}"),
            Self::FiveStep => f.write_str("five-step"),
            Self::Cycle => f.write_str("cycle"),
            Self::Exec(command) => write!(f, "exec:{command}"),
            Self::Http(url) => url.fmt(f),
        }
    }
}

impl FromStr for PilotSpec {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim().split_once(':') {
            Some((kind, command)) if kind.eq_ignore_ascii_case("exec") && !command.is_empty() => {
                Ok(Self::Exec(command.trim().to_owned()))
            }
            Some((kind, effort)) if kind.eq_ignore_ascii_case("ace") => {
                effort.parse().map(Self::AceAt)
            }
            Some((_, rest)) if rest.starts_with("//") => text.parse().map(Self::Http),
            _ => by_name(Self::BUILT_IN, text).map_err(|_| ParseError::new(Self::choices(), text)),
        }
    }
}

/// Who moves a snake in a live game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Driver {
    /// Someone at the keys.
    #[default]
    Human,
    /// A pilot.
    Pilot(PilotSpec),
}

impl Driver {
    /// The pilot, if it is one.
    pub fn pilot(&self) -> Option<&PilotSpec> {
        match self {
            Self::Human => None,
            Self::Pilot(spec) => Some(spec),
        }
    }
}

impl fmt::Display for Driver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Pilot(spec) => spec.fmt(f),
        }
    }
}

impl FromStr for Driver {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        by_name(&[Self::Human], text)
            .or_else(|_| text.parse().map(Self::Pilot))
            .map_err(|_| ParseError::new(format!("human, {}", PilotSpec::choices()), text))
    }
}

serde_as_text!(Driver);

/// The settings that [`PilotSpec::build`] hands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PilotOptions {
    /// How hard `ace` thinks, unless it is named with an effort of its own.
    pub effort: Effort,
    /// How long an `exec:` bot may take over one answer.
    pub bot_timeout: Duration,
    /// How long a Battlesnake server may.
    pub server_timeout: Duration,
}

impl Default for PilotOptions {
    fn default() -> Self {
        Self {
            effort: Effort::default(),
            bot_timeout: Duration::from_secs(10),
            server_timeout: Duration::from_millis(500),
        }
    }
}
