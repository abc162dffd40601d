//! Answers a request for a file with the system's dialog.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};
use rfd::AsyncFileDialog;

use crate::game::file_requests::{FileChosen, FileRequest};
use crate::game::notices::Notices;
use crate::game::{Busy, Phase};

/// A system with no dialog to show answers as a person who cancels does, but sooner than any can.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, serve_requests.in_set(Phase::Input));
}

struct OpenDialog {
    request: FileRequest,
    answer: Task<(Option<PathBuf>, Duration)>,
}

fn serve_requests(
    mut requests: MessageReader<FileRequest>,
    mut chosen: MessageWriter<FileChosen>,
    mut busy: MessageWriter<Busy>,
    mut notices: ResMut<Notices>,
    mut open: Local<Option<OpenDialog>>,
    _main_thread: NonSendMarker,
) {
    for &request in requests.read() {
        open.get_or_insert_with(|| show(request));
    }
    if open.is_some() {
        busy.write(Busy);
    }
    if let Some(OpenDialog { request, answer }) = open.take_if(|open| open.answer.is_finished()) {
        match block_on(answer) {
            (Some(path), _) => {
                chosen.write(FileChosen { request, path });
            }
            (None, time) if time < QUICKEST_CANCEL => notices.post(say!("notice-no-dialog")),
            (None, _) => {}
        }
    }
}

fn show(request: FileRequest) -> OpenDialog {
    let began = Instant::now();
    let answer = IoTaskPool::get().spawn(async move {
        let dialog = AsyncFileDialog::new();
        let file = match (request, request.name_to_save()) {
            (_, Some(name)) => dialog.set_file_name(name).save_file().await,
            (FileRequest::OpenPuzzle, _) => dialog.add_filter("TOML", &["toml"]).pick_file().await,
            _ => dialog.pick_file().await,
        };
        (file.map(PathBuf::from), began.elapsed())
    });
    OpenDialog { request, answer }
}
