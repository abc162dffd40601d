//! A TOML table whose keys are known, and whose faults are reported by line.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::river::text::suggestion;

/// What is wrong with a puzzle file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct FileError {
    /// Counting from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

/// A fault, and the byte of the file at which it begins.
pub(super) struct Fault(pub(super) usize, pub(super) String);

impl Fault {
    pub(super) fn in_text(self, text: &str) -> FileError {
        let before = &text.as_bytes()[..self.0.min(text.len())];
        FileError { line: 1 + before.iter().filter(|&&byte| byte == b'\n').count(), cause: self.1 }
    }
}

type Value<'a> = &'a Spanned<DeValue<'a>>;

pub(super) struct Entries<'a> {
    /// Where the table begins.
    pub(super) at: usize,
    values: Vec<(&'static str, Value<'a>)>,
}

impl<'a> Entries<'a> {
    /// Takes a table whose keys, in any letter case, are among `known`.
    pub(super) fn new(
        table: &'a DeTable<'a>,
        at: usize,
        known: &[&'static str],
    ) -> Result<Self, Fault> {
        let mut entries = Self { at, values: Vec::new() };
        let mut in_order = Vec::from_iter(table);
        in_order.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in in_order {
            let (at, key) = (key.span().start, key.get_ref());
            let Some(&name) = known.iter().find(|name| name.eq_ignore_ascii_case(key)) else {
                let help = suggestion(key, known.iter().copied());
                return Err(Fault(at, format!("unknown key {key:?}{help}")));
            };
            if entries.get(name).is_some() {
                return Err(Fault(at, format!("{name} is given twice, in different letter case")));
            }
            entries.values.push((name, value));
        }
        Ok(entries)
    }

    fn get(&self, key: &str) -> Option<Value<'a>> {
        self.values.iter().find(|(name, _)| *name == key).map(|&(_, value)| value)
    }

    /// Where a key's value is, or else the table.
    pub(super) fn place_of(&self, key: &str) -> usize {
        self.get(key).map_or(self.at, |value| value.span().start)
    }

    pub(super) fn missing(&self, what: &str) -> Fault {
        Fault(self.at, format!("{what} is missing"))
    }

    fn read<T>(
        &self,
        key: &str,
        wanted: &str,
        convert: impl FnOnce(&'a DeValue<'a>) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let fault = || Fault(self.place_of(key), format!("{key} must be {wanted}"));
        self.get(key).map(|value| convert(value.get_ref()).ok_or_else(fault)).transpose()
    }

    pub(super) fn text(&self, key: &str) -> Result<Option<&'a str>, Fault> {
        self.read(key, "text in quotes", |value| value.as_str().map(str::trim))
    }

    pub(super) fn flag(&self, key: &str) -> Result<Option<bool>, Fault> {
        self.read(key, "true or false, without quotes", DeValue::as_bool)
    }

    /// A whole number, which may be written `2`, `2.0` or `"2"`.
    pub(super) fn number(&self, key: &str, most: u32) -> Result<Option<u32>, Fault> {
        let whole = |text: &str| {
            let number: f64 = text.trim().parse().ok()?;
            (number.fract() == 0.0 && number >= 0.0).then_some(number as u64)
        };
        self.read(key, &format!("a whole number, from 0 to the limit of {most}"), |value| {
            let number = match value {
                DeValue::Integer(number) => {
                    u64::from_str_radix(number.as_str(), number.radix()).ok()
                }
                DeValue::Float(number) => whole(number.as_str()),
                DeValue::String(text) => whole(text),
                _ => None,
            };
            u32::try_from(number?).ok().filter(|&number| number <= most)
        })
    }

    /// A list of names, or one alone, each with where it is.
    pub(super) fn names(&self, key: &str) -> Result<Option<Vec<(usize, &'a str)>>, Fault> {
        let name = |item: Value<'a>| match item.get_ref().as_str() {
            Some(name) => Ok((item.span().start, name)),
            None => {
                Err(Fault(item.span().start, format!("{key} must be a list of names in quotes")))
            }
        };
        self.get(key).map(|value| items(value).map(name).collect()).transpose()
    }

    /// A list of tables, or one alone.
    pub(super) fn tables(&self, key: &str, known: &[&'static str]) -> Result<Vec<Self>, Fault> {
        let table = |item: Value<'a>| match item.get_ref().as_table() {
            Some(table) => Self::new(table, item.span().start, known),
            None => Err(Fault(
                item.span().start,
                format!("{key} must be a table of {}", known.join(", ")),
            )),
        };
        self.get(key).into_iter().flat_map(items).map(table).collect()
    }
}

fn items<'a>(value: Value<'a>) -> impl Iterator<Item = Value<'a>> {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| array).iter()
}
