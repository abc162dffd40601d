//! Stores a pilot by name. A bot is a command or an address, and opening the game must never run or
//! contact one unasked.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::snake::PilotSpec;

pub fn is_bot(pilot: &impl Display) -> bool {
    pilot.to_string().parse().is_ok_and(|spec: PilotSpec| spec.is_bot())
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
