//! The check that ends each line of a recording.
//!
//! Each covers its own line and all before it, so the first that fails names the place of an edit
//! even if the game is still legal.

/// A running CRC-32 of the words, blind to letter case and spacing.
#[derive(Default)]
pub(super) struct Check(crc32fast::Hasher);

impl Check {
    pub fn add(&mut self, line: &str) -> String {
        for word in line.split_whitespace() {
            self.0.update(word.to_ascii_lowercase().as_bytes());
            self.0.update(b" ");
        }
        format!("{:04x}", self.0.clone().finalize() & 0xffff)
    }
}
