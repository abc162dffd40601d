//! What the text formats share: lines, names, and quoting what was not understood.

use std::fmt::Display;

/// Text that names no known value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}, found {found}")]
pub struct ParseError {
    expected: String,
    found: String,
}

impl ParseError {
    pub(crate) fn new(expected: impl Into<String>, found: &str) -> Self {
        Self { expected: expected.into(), found: quote(found) }
    }
}

/// The start of `text`, in quotes and safe to print on a terminal.
pub(crate) fn quote(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{ellipsis}")
}

/// Every line, numbered from 1, under any of the three line endings.
pub(crate) fn raw_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// Those that are not blank, trimmed.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    raw_lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty())
}

/// A number to two decimals at most.
pub(crate) fn short_number(number: f64) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

/// Reads `30x20`, `30X20`, `30×20`, `30*20`, or `30` for a square. A huge side is the largest.
pub(crate) fn dimensions(text: &str) -> Result<[u16; 2], ParseError> {
    let side = |digits: &str| match digits.trim().parse::<u16>() {
        Ok(side) => Ok(side),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(u16::MAX),
        Err(_) => Err(ParseError::new("a size such as 30x20, or 30 for a square", text)),
    };
    let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    Ok([side(width)?, side(height)?])
}

/// The one of `values` that prints as `name`, in any letter case.
pub(crate) fn by_name<T: Display + Clone>(values: &[T], name: &str) -> Result<T, ParseError> {
    let found = values.iter().find(|value| value.to_string().eq_ignore_ascii_case(name.trim()));
    found.cloned().ok_or_else(|| ParseError::new(format!("one of {}", names(values)), name))
}

pub(crate) fn names<T: Display>(values: &[T]) -> String {
    values.iter().map(T::to_string).collect::<Vec<_>>().join(", ")
}

/// Reads a value as a flag would give it, so that `30` means what `"30"` does.
pub(crate) struct TextOrNumber;

impl serde::de::Visitor<'_> for TextOrNumber {
    type Value = String;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("text in quotes, or a whole number")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }
}

/// Makes serde store a type as the text that it prints and parses.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let text = if input.is_human_readable() {
                    input.deserialize_any($crate::text::TextOrNumber)?
                } else {
                    input.deserialize_str($crate::text::TextOrNumber)?
                };
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
