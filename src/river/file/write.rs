//! Writes a puzzle file, leaving out every key that has its default.

use std::fmt::{self, Display, Formatter};

use toml::Value;

use super::VERSION;
use crate::river::description::{Description, Member, Rules, Threat};

/// The text of its file.
impl Display for Description {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "version = {VERSION}")?;
        for (key, text) in [("id", &self.id), ("title", &self.title), ("story", &self.story)] {
            entry(f, key, Some(text.as_str()).filter(|text| !text.is_empty()))?;
        }
        self.rules.fmt(f)
    }
}

/// Their part of a file.
impl Display for Rules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        entry(f, "island", self.island.then_some(true))?;
        writeln!(f, "\n[boat]\nseats = {}", self.seats)?;
        entry(f, "weight", self.weight)?;
        self.cast.iter().try_for_each(|member| write_member(f, member))?;
        let names = |members: &[usize]| {
            let names = members.iter().map(|&member| self.cast[member].name.as_str());
            Some(Vec::from_iter(names)).filter(|names| !names.is_empty())
        };
        for danger in &self.dangers {
            writeln!(f, "\n[[danger]]")?;
            entry(f, "who", names(&danger.who))?;
            let threat = if danger.threat == Threat::Harms { "harms" } else { "outnumber" };
            entry(f, threat, names(&danger.victims))?;
            entry(f, "unless", names(&danger.unless))?;
        }
        Ok(())
    }
}

fn write_member(f: &mut Formatter<'_>, member: &Member) -> fmt::Result {
    let unless_one = |number: u32| (number != 1).then_some(number);
    writeln!(f, "\n[[cast]]")?;
    entry(f, "name", Some(member.name.as_str()))?;
    entry(f, "singular", member.singular.as_deref())?;
    entry(f, "count", unless_one(member.count))?;
    entry(f, "rows", (!member.rows).then_some(false))?;
    entry(f, "weight", unless_one(member.weight))?;
    entry(f, "strength", unless_one(member.strength))?;
    entry(f, "minutes", member.minutes)?;
    entry(f, "look", member.look.as_deref())
}

fn entry(f: &mut Formatter<'_>, key: &str, value: Option<impl Into<Value>>) -> fmt::Result {
    value.map_or(Ok(()), |value| writeln!(f, "{key} = {}", value.into()))
}
