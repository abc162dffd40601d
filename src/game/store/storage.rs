//! What stored files are kept on.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use bevy::prelude::*;

use crate::files;

/// The disk, unless the platform has put something else here.
#[derive(Resource, Clone, Copy, Deref)]
pub(in crate::game) struct Medium(pub &'static dyn Storage);

impl Default for Medium {
    fn default() -> Self {
        Self(&Disk)
    }
}

pub(in crate::game) trait Storage: Sync {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// Whole, or not at all.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Fails if a folder cannot be read. One that is not there yet is only empty.
    fn check(&self, folder: &Path) -> io::Result<()>;

    /// Keeps other windows from saving until what it returns is dropped.
    fn lock(&self, folder: &Path) -> io::Result<Option<File>>;

    /// Whether the game may end with no chance of a last save, so that no change may wait.
    fn must_save_at_once(&self) -> bool;
}

struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        files::read_bytes(path, limit)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        files::write_whole(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn check(&self, folder: &Path) -> io::Result<()> {
        match fs::read_dir(folder) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            _ => Ok(()),
        }
    }

    fn lock(&self, folder: &Path) -> io::Result<Option<File>> {
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join(".lock"))?;
        file.lock()?;
        Ok(Some(file))
    }

    fn must_save_at_once(&self) -> bool {
        false
    }
}
