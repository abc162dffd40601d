//! Keeps each stored file in the browser's local storage, under its path.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use wasm_bindgen::JsValue;

use super::host;
use crate::files::read_within;
use crate::game::store::storage::Storage;

pub(super) struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let text = host::read_stored(&path.to_string_lossy()).map_err(describe)?;
        read_within(text.ok_or(ErrorKind::NotFound)?.as_bytes(), limit)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        host::write_stored(&path.to_string_lossy(), &String::from_utf8_lossy(bytes))
            .map_err(describe)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        host::remove_stored(&path.to_string_lossy()).map_err(describe)
    }

    fn check(&self, folder: &Path) -> io::Result<()> {
        host::read_stored(&folder.to_string_lossy()).map_err(describe)?;
        Ok(())
    }

    /// There is no lock that a page can wait for. A save reads and writes within one task.
    fn lock(&self, _: &Path) -> io::Result<Option<File>> {
        Ok(None)
    }

    /// A tab that is hidden or closed draws no last frame.
    fn must_save_at_once(&self) -> bool {
        true
    }
}

fn describe(error: JsValue) -> io::Error {
    match error.as_string().as_deref() {
        Some("QuotaExceededError") => io::Error::other("the browser's storage is full"),
        _ => io::Error::other("the browser does not let this page keep anything"),
    }
}
