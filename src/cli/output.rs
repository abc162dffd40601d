//! JSON that streams, and tables.

use std::hash::Hash;
use std::io::{self, Write};

use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};

/// A JSON array written straight from an iterator, since a copy could be millions of items.
pub(super) struct Sequence<I>(pub(super) I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Sequence<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// Writes `value` as one line of JSON.
pub(super) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// One line of JSON, an object that is written a field at a time. Names must need no escapes.
pub(super) struct Object<W> {
    out: W,
    /// What comes before the next field.
    separator: char,
}

impl<W: Write> Object<W> {
    pub fn new(out: W) -> Self {
        Self { out, separator: '{' }
    }

    pub fn field(&mut self, name: &str, value: impl Serialize) -> io::Result<()> {
        self.name(name)?;
        Ok(serde_json::to_writer(&mut self.out, &value)?)
    }

    /// A field that is left out where it has no value.
    pub fn optional(&mut self, name: &str, value: Option<impl Serialize>) -> io::Result<()> {
        value.map_or(Ok(()), |value| self.field(name, value))
    }

    /// A long array of few different items, each of which is turned into JSON once; or null.
    pub fn repeating<T: Copy + Eq + Hash, S: Serialize>(
        &mut self,
        name: &str,
        items: Option<impl Iterator<Item = T>>,
        show: impl Fn(T) -> S,
    ) -> io::Result<()> {
        let Some(items) = items else { return self.field(name, ()) };
        self.name(name)?;
        self.out.write_all(b"[")?;
        let mut texts = FxHashMap::default();
        for (index, item) in items.enumerate() {
            let text = match texts.get(&item) {
                Some(text) => text,
                None => &*texts
                    .entry(item)
                    .or_insert(format!(",{}", serde_json::to_string(&show(item))?)),
            };
            self.out.write_all(&text.as_bytes()[usize::from(index == 0)..])?;
        }
        self.out.write_all(b"]")
    }

    /// Ends an object that has a field.
    pub fn end(mut self) -> io::Result<()> {
        writeln!(self.out, "}}")
    }

    fn name(&mut self, name: &str) -> io::Result<()> {
        write!(self.out, "{}\"{name}\":", std::mem::replace(&mut self.separator, ','))
    }
}

/// Writes rows in columns. The first `words` columns are set to the left, and the rest to the right.
pub(super) fn write_table(
    out: &mut impl Write,
    words: usize,
    rows: &[Vec<String>],
) -> io::Result<()> {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in rows {
        let cells = row.iter().enumerate().map(|(column, cell)| match width(column) {
            width if column < words => format!("{cell:<width$}"),
            width => format!("{cell:>width$}"),
        });
        writeln!(out, "{}", Vec::from_iter(cells).join("  ").trim_end())?;
    }
    Ok(())
}
