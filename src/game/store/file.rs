//! One stored file: its version, its entries, and how a save changes it.
//!
//! A save reads the file again and changes only the entries that changed in the game. So another
//! window's results, a value that a flag overrides, an entry that could not be used and a comment
//! all stay as they are.

use std::path::Path;
use std::{fs, io};

use toml::{Table, Value};
use toml_edit::DocumentMut;

use super::{Shelf, Stored};
use crate::files;

const VERSION: i64 = 1;
const MAX_BYTES: u64 = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub(super) enum Trouble {
    #[error("it is from a newer version of Pathplay")]
    Newer,
    #[error("{0}")]
    Damaged(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What a readable file holds.
#[derive(Default)]
pub(super) struct Contents<T> {
    /// Made of the good entries.
    pub value: T,
    /// The name of each other entry, with its fault.
    pub refused: Vec<(String, String)>,
    text: String,
}

/// Nothing if there is no file.
pub(super) fn read<T: Stored>(path: &Path) -> Result<Option<Contents<T>>, Trouble> {
    if !path.exists() {
        return Ok(None);
    }
    let text = files::read_text(path, MAX_BYTES)?;
    let damaged = |error: toml::de::Error| Trouble::Damaged(error.message().to_owned());
    let table =
        if T::SHELF == Shelf::Settings { text.to_lowercase().parse() } else { text.parse() };
    let mut table: Table = table.map_err(damaged)?;
    match table.remove("version") {
        Some(Value::Integer(VERSION)) => {}
        Some(Value::Integer(version)) if version > VERSION => return Err(Trouble::Newer),
        // Someone who writes their own settings need not know about versions.
        None if T::SHELF == Shelf::Settings => {}
        _ => return Err(Trouble::Damaged("it has no version number".to_owned())),
    }
    let mut refused = Vec::new();
    if T::SHELF != Shelf::Game {
        table.retain(|name, entry| {
            let fault = Table::from_iter([(name.to_owned(), entry.clone())]).try_into::<T>().err();
            refused.extend(fault.iter().map(|fault| (name.to_owned(), fault.message().to_owned())));
            fault.is_none()
        });
    }
    Ok(Some(Contents { value: table.try_into().map_err(damaged)?, refused, text }))
}

pub(super) fn entries<T: Stored>(value: &T) -> Table {
    Table::try_from(value).expect("a stored resource is a table")
}

/// Makes in the file the changes that turn `before` into `after`.
pub(super) fn write_changes<T: Stored>(
    path: &Path,
    before: &Table,
    after: &Table,
) -> Result<(), Trouble> {
    let stored = read::<T>(path)?.unwrap_or_default();
    let mut changed = Table::from_iter([("version".to_owned(), Value::Integer(VERSION))]);
    changed.extend(after.clone());
    let text = if T::SHELF == Shelf::Game {
        changed.to_string()
    } else {
        let held = entries(&stored.value);
        let is_beaten =
            |name: &str, new: &Value| held.get(name).is_some_and(|held| T::beats(held, new));
        changed.retain(|name, new| before.get(name) != Some(new) && !is_beaten(name, new));
        let removed = before.keys().filter(|&name| !after.contains_key(name));
        edit(&stored.text, &changed, removed)?
    };
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(files::write_whole(path, text.as_bytes())?)
}

fn edit<'a>(
    text: &str,
    changed: &Table,
    removed: impl Iterator<Item = &'a String>,
) -> Result<String, Trouble> {
    // Only `TRUE` and the like parse in lower case and not as they were typed.
    let document = text.parse().or_else(|_| text.to_lowercase().parse());
    let damaged = |error: toml_edit::TomlError| Trouble::Damaged(error.message().to_owned());
    let mut document: DocumentMut = document.map_err(damaged)?;
    let as_typed = |document: &DocumentMut, name: &str| {
        let typed = document.iter().find(|(typed, _)| typed.eq_ignore_ascii_case(name));
        typed.map_or(name, |(typed, _)| typed).to_owned()
    };
    for name in removed {
        let name = as_typed(&document, name);
        document.remove(&name);
    }
    for (name, entry) in changed {
        let name = as_typed(&document, name);
        let mut value: toml_edit::Value = entry.to_string().parse().map_err(damaged)?;
        if let Some(old) = document.get(&name).and_then(toml_edit::Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        document[&name] = value.into();
    }
    Ok(document.to_string())
}
