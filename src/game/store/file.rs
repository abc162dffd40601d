//! One stored file: its version and its entries.

use std::io;
use std::path::Path;

use toml::{Table, Value};

use super::storage::Medium;
use super::text::{Changes, LetterCase, TextError, TomlText};
use super::{StoreKind, Stored};

const MAX_BYTES: u64 = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub(super) enum StoreError {
    #[error("it is from a newer version of Pathplay")]
    Newer,
    #[error("it has no version number")]
    NoVersion,
    #[error("neither it nor its spare can be read")]
    NoSpare,
    #[error("{}", .0.message())]
    Contents(#[from] toml::de::Error),
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What a readable file holds.
pub(super) struct Contents<T> {
    pub exists: bool,
    /// Made of the good entries.
    pub value: T,
    /// The name of each other entry, with its fault.
    pub refused: Vec<(String, String)>,
    text: TomlText,
}

/// A file that is not there holds the defaults.
pub(super) fn read<T: Stored>(medium: Medium, path: &Path) -> Result<Contents<T>, StoreError> {
    let case = if T::KIND == StoreKind::Settings { LetterCase::Any } else { LetterCase::Exact };
    let text = match medium.read(path, MAX_BYTES) {
        Ok(bytes) => TomlText::decode(&bytes, case)?,
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            let text = TomlText::decode(format!("version = {}\n", T::VERSION).as_bytes(), case)?;
            return Ok(Contents { exists: false, value: T::default(), refused: Vec::new(), text });
        }
        Err(cause) => return Err(cause.into()),
    };
    let mut table = text.table()?;
    match table.remove("version") {
        Some(Value::Integer(version)) if (1..=T::VERSION).contains(&version) => {}
        Some(Value::Integer(version)) if version > T::VERSION => return Err(StoreError::Newer),
        // Someone who writes their own settings need not know about versions: these are version 1.
        None if T::KIND == StoreKind::Settings => {}
        _ => return Err(StoreError::NoVersion),
    }
    let mut refused = Vec::new();
    if T::KIND != StoreKind::Game {
        table.retain(|name, entry| {
            let fault = Table::from_iter([(name.to_owned(), entry.clone())]).try_into::<T>().err();
            refused.extend(fault.iter().map(|fault| (name.to_owned(), fault.message().to_owned())));
            fault.is_none()
        });
    }
    Ok(Contents { exists: true, value: table.try_into()?, refused, text })
}

pub(super) fn entries<T: Stored>(value: &T) -> Table {
    Table::try_from(value).expect("a stored resource is a table")
}

pub(super) fn changes_between<T: Stored>(before: &T, after: &T) -> Changes {
    let (before, after) = (entries(before), entries(after));
    let names = before.keys().chain(after.keys());
    let changed = names.filter(|&name| before.get(name) != after.get(name));
    changed.map(|name| (name.clone(), after.get(name).cloned())).collect()
}

impl<T: Stored> Contents<T> {
    /// Changes these entries, and not a byte else.
    pub fn write_changes(
        self,
        medium: Medium,
        path: &Path,
        changes: &Changes,
    ) -> Result<(), StoreError> {
        if !changes.is_empty() {
            medium.write(path, &self.text.edited(changes)?.encode())?;
        }
        Ok(())
    }

    pub fn write_whole(medium: Medium, path: &Path, value: &T) -> Result<(), StoreError> {
        let text = format!("version = {}\n{}", T::VERSION, entries(value));
        Ok(medium.write(path, text.as_bytes())?)
    }
}
