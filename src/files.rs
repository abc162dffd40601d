//! Reading users' text files, and writing files so that a failure never damages the old one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// Reads a text file of at most `limit` bytes: UTF-8, or what its byte-order mark says.
pub(crate) fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    Ok(decode(&read_bytes(path, limit)?))
}

/// Like [`read_text`], and `-` is standard input.
pub(crate) fn read_input(path: &Path, limit: u64) -> io::Result<String> {
    if path == Path::new("-") {
        Ok(decode(&read_within(io::stdin(), limit)?))
    } else {
        read_text(path, limit)
    }
}

/// Reads a file of at most `limit` bytes.
pub(crate) fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    read_within(File::open(path)?, limit)
}

/// UTF-8, or what a byte-order mark says.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Reads to the end, which must come within `limit` bytes.
pub(crate) fn read_within(input: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let message = format!("the file is over the limit of {limit} bytes");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// Writes `bytes` to `path`, whole or not at all.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = PendingFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The file that writing to `path` replaces, however it is spelt. A link is followed, and stays.
pub(crate) fn destination(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| {
        let path = Path::new(".").join(path);
        let path = fs::read_link(&path).map_or(path.clone(), |target| path.with_file_name(target));
        let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
        folder.zip(path.file_name()).map_or(path.clone(), |(folder, name)| folder.join(name))
    })
}

/// Bytes on their way to a file, which has none of them until they are committed.
pub(crate) trait Output: Write + Send + Sync {
    fn commit(self: Box<Self>) -> io::Result<()>;
}

/// A file being written beside its destination, which it replaces only on [`Self::commit`].
pub(crate) struct PendingFile {
    writer: BufWriter<File>,
    /// Removes the file unless it is committed.
    temporary: tempfile::TempPath,
    destination: PathBuf,
}

impl PendingFile {
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let destination = destination(path);
        let old = fs::metadata(&destination).ok();
        // Renaming would replace a device or a read-only file, which writing to it would not.
        let is_stream =
            ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name));
        if is_stream || old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        let folder = destination.parent().unwrap_or(&destination);
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".pathplay-")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { writer: BufWriter::new(file), temporary, destination })
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        self.writer.into_inner()?.sync_all()?;
        Ok(self.temporary.persist(self.destination)?)
    }
}

impl Output for PendingFile {
    fn commit(self: Box<Self>) -> io::Result<()> {
        PendingFile::commit(*self)
    }
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
