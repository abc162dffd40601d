//! The terminal's loop: keys and time go to the live game, and it is drawn and logged.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::keys::{self, Input, QUIT};
use super::screen::Screen;
use super::{captions, pace, view};
use crate::bindings::{Command, Context, SnakeCommand};
use crate::cli::snake::interrupt::STOP;
use crate::cli::snake::outputs::Outputs;
use crate::snake::{LiveGame, LiveOptions, Round, Status};

/// How often a pilot that is still choosing a due move is looked in on.
const POLL: Duration = Duration::from_millis(1);

pub(super) struct Session<'a> {
    pub live: LiveGame,
    record: Option<&'a Path>,
    movements: Option<&'a Path>,
    /// The present round's files; `None` once written.
    outputs: Option<Outputs<'a>>,
}

impl<'a> Session<'a> {
    pub fn new(
        options: LiveOptions,
        record: Option<&'a Path>,
        movements: Option<&'a Path>,
    ) -> Result<Self> {
        let live = LiveGame::new(options);
        let outputs = Some(Outputs::open(record, movements, live.game())?);
        Ok(Self { live, record, movements, outputs })
    }

    /// Plays until the user quits or a pilot fails.
    pub fn play(&mut self, frame: Duration) -> Result<()> {
        let (mut screen, inputs) =
            (Screen::open()?, keys::listen(&[Context::FirstSnake, Context::SecondSnake]));
        let (mut last_tick, mut next_frame) = (Instant::now(), Instant::now());
        let mut is_stale = true;
        while !STOP.load(Relaxed) {
            let steps = self.live.game().steps();
            self.make_due_moves()?;
            if let Status::Failed(fault) = self.live.status() {
                return Err(fault.clone().into());
            }
            is_stale |= self.live.game().steps() != steps;
            if Instant::now() >= next_frame {
                if std::mem::take(&mut is_stale) {
                    screen.show(self.lines()?)?;
                }
                next_frame = Instant::now() + frame;
            }

            let to_frame = next_frame.saturating_duration_since(Instant::now());
            let to_move = self.live.time_to_next_move().map_or(to_frame, |time| time.max(POLL));
            let input = inputs.recv_timeout(to_frame.min(to_move)).ok();
            let now = Instant::now();
            self.live.pass_time(now - std::mem::replace(&mut last_tick, now));
            match input {
                Some(Input::Command(QUIT)) => break,
                Some(Input::Command(Command::Snake(command))) => self.obey(command)?,
                Some(Input::Resized) => screen.forget(),
                Some(Input::Command(_)) | None => {}
            }
            is_stale |= input.is_some();
        }
        Ok(())
    }

    /// Writes the present round's files, if that has not been done.
    pub fn write_outputs(&mut self) -> Result<()> {
        write(self.outputs.take(), self.live.round())
    }

    fn obey(&mut self, command: SnakeCommand) -> Result<()> {
        match command {
            SnakeCommand::Live(action) => {
                if let Some(ended) = self.live.apply(action) {
                    write(self.outputs.take(), &ended)?;
                    let outputs = Outputs::open(self.record, self.movements, self.live.game())?;
                    self.outputs = Some(outputs);
                }
            }
            _ => {
                let interval = pace::changed(self.live.options().interval, command);
                self.live.configure(LiveOptions { interval, ..self.live.options().clone() });
            }
        }
        Ok(())
    }

    fn make_due_moves(&mut self) -> Result<()> {
        let Some(outputs) = &mut self.outputs else { return Ok(()) };
        self.live.make_due_moves(|game| {
            outputs.note_move(game);
            if outputs.has_failed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if outputs.has_failed() || self.live.game().outcome().is_some() {
            self.write_outputs()?;
        }
        Ok(())
    }

    fn lines(&self) -> Result<Vec<String>> {
        let keys = captions::keys(|player| self.live.is_human(player));
        Ok(view::page(self.live.game(), captions::status(&self.live), keys)?)
    }
}

/// A round with no moves does not replace an earlier one's files.
fn write(outputs: Option<Outputs>, round: &Round) -> Result<()> {
    match outputs {
        Some(outputs) if round.game().steps() > 0 => outputs.finish(round.recording()),
        _ => Ok(()),
    }
}
