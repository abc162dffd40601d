//! News about files and bots, waiting to be shown.

use std::path::Path;

use bevy::prelude::*;

use super::words::Phrase;

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Phrase>);

impl Notices {
    pub fn post(&mut self, notice: Phrase) {
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }

    pub(super) fn not_opened(&mut self, path: &Path, cause: impl ToString) {
        self.post(say!("notice-not-opened", file = path, cause = cause.to_string()));
    }

    pub(super) fn not_written(&mut self, path: &Path, cause: impl ToString) {
        self.post(say!("notice-not-written", file = path, cause = cause.to_string()));
    }
}
