//! The player's own files: one that is read was uploaded, and one that is written is downloaded.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::host;
use crate::files::{Output, read_within};
use crate::game::file_requests::FileAccess;

/// A download waits in memory until it is whole.
const MOST_DOWNLOAD_BYTES: usize = 256 << 20;

pub(super) struct Transfers;

impl FileAccess for Transfers {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let most = u32::try_from(limit + 1).unwrap_or(u32::MAX);
        let bytes = host::read_upload(&path.to_string_lossy(), most);
        let unread = || io::Error::other("the browser could not read it");
        read_within(&*bytes.ok_or_else(unread)?, limit)
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Output>> {
        Ok(Box::new(Download { name: path.to_string_lossy().into_owned(), bytes: Vec::new() }))
    }

    /// The browser numbers a download whose name is taken.
    fn unused_path(&self, _: &Path, stem: &str, extension: &str) -> io::Result<PathBuf> {
        Ok(format!("{stem}.{extension}").into())
    }
}

struct Download {
    name: String,
    bytes: Vec<u8>,
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + bytes.len() > MOST_DOWNLOAD_BYTES {
            let message = format!("a download has a limit of {MOST_DOWNLOAD_BYTES} bytes");
            return Err(io::Error::new(ErrorKind::FileTooLarge, message));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Output for Download {
    fn commit(self: Box<Self>) -> io::Result<()> {
        host::download(&self.name, &self.bytes);
        Ok(())
    }
}
