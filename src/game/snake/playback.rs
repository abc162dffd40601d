//! The replay viewer: the round so far or a recording from a file, with pause, step and seek.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::controller::not_written;
use super::{Action, Mode, Round};
use crate::game::store::Folders;
use crate::game::ui::Notices;
use crate::game::words::Phrase;
use crate::game::{Phase, Scene};
use crate::snake::{Recording, Replay};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReplayAction>()
        .add_systems(
            Update,
            (open_dropped_file, control_replay)
                .chain()
                .in_set(Phase::Control)
                .run_if(in_state(Scene::Snake)),
        )
        .add_systems(OnExit(Scene::Snake), |mut mode: ResMut<Mode>| {
            if let Mode::Replay(playback) = &mut *mode {
                playback.is_playing = false;
            }
        });
}

#[derive(Message, Clone, Copy, Debug)]
pub enum ReplayAction {
    OpenRound,
    /// Pauses, and goes this many moves on or back.
    Move(i64),
    /// Goes on or back by a share of the game.
    Skip(f64),
    /// Goes to a share of the way through.
    Seek(f64),
    Save,
}

pub struct Playback {
    pub replay: Replay,
    pub is_playing: bool,
    /// A game that is in no file yet.
    pub(super) unsaved: Option<Recording>,
}

impl Playback {
    pub fn new(recording: Recording) -> Box<Self> {
        Box::new(Self { replay: Replay::new(recording), is_playing: true, unsaved: None })
    }

    /// How far through it is, from 0 to 1.
    pub(super) fn share(&self) -> f64 {
        self.replay.game().steps() as f64 / self.replay.steps().max(1) as f64
    }

    fn go(&mut self, moves: i64) {
        self.replay
            .seek(self.replay.game().steps().saturating_add_signed(moves).min(self.replay.steps()));
        self.is_playing &= self.share() < 1.0;
    }

    fn seek(&mut self, share: f64) {
        self.replay.seek((share.clamp(0.0, 1.0) * self.replay.steps() as f64).round() as u64);
    }
}

fn open_dropped_file(
    mut drops: MessageReader<FileDragAndDrop>,
    mut mode: ResMut<Mode>,
    mut notices: ResMut<Notices>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop {
            match Recording::load(path) {
                Ok(recording) => *mode = Mode::Replay(Playback::new(recording)),
                Err(cause) => notices.post(say!(
                    "notice-not-opened",
                    file = Phrase::verbatim(path.display()),
                    cause = cause.to_string()
                )),
            }
        }
    }
}

fn control_replay(
    mut own: MessageReader<ReplayAction>,
    mut shared: MessageReader<Action>,
    mut mode: ResMut<Mode>,
    mut notices: ResMut<Notices>,
    round: Res<Round>,
    folders: Option<Res<Folders>>,
) {
    for &action in own.read() {
        match (action, &mut *mode) {
            (ReplayAction::OpenRound, mode) if round.recording().steps() > 0 => {
                let mut playback = Playback::new(round.recording().clone());
                playback.unsaved = Some(round.recording().clone());
                *mode = Mode::Replay(playback);
            }
            (ReplayAction::Move(moves), Mode::Replay(playback)) => {
                playback.is_playing = false;
                playback.go(moves);
            }
            (ReplayAction::Skip(share), Mode::Replay(playback)) => {
                playback.seek(playback.share() + share)
            }
            (ReplayAction::Seek(share), Mode::Replay(playback)) => playback.seek(share),
            (ReplayAction::Save, Mode::Replay(playback)) => {
                if let Some((recording, folders)) = playback.unsaved.as_ref().zip(folders.as_ref())
                {
                    let (notice, is_saved) = save(recording, folders.data.join("recordings"));
                    notices.post(notice);
                    playback.unsaved.take_if(|_| is_saved);
                }
            }
            _ => {}
        }
    }
    for &action in shared.read() {
        let Mode::Replay(playback) = &mut *mode else { continue };
        match action {
            Action::Advance(moves) if playback.is_playing => playback.go(moves.into()),
            Action::Step => {
                playback.is_playing = false;
                playback.go(1);
            }
            Action::TogglePause if playback.share() < 1.0 => playback.is_playing ^= true,
            Action::TogglePause | Action::Restart => {
                playback.seek(0.0);
                playback.is_playing = true;
            }
            Action::Advance(_) | Action::Turn(..) | Action::LostFocus => {}
        }
    }
}

/// Saves under the first unused number, and says where or why not.
fn save(recording: &Recording, folder: PathBuf) -> (Phrase, bool) {
    let mut paths = (1..).map(|number: u64| folder.join(format!("game-{number}.snake")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    let saved = std::fs::create_dir_all(&folder)
        .map_err(anyhow::Error::from)
        .and_then(|()| Ok(recording.save(&path)?));
    match saved {
        Ok(()) => (say!("notice-saved", file = Phrase::verbatim(path.display())), true),
        Err(cause) => (not_written(&path, cause), false),
    }
}
