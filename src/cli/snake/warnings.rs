//! What the user should know of a pilot that has not failed.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::snake::{
    Ace, Board, Game, GameResult, Heading, Pilot, PilotError, PilotOptions, PilotSpec, Player,
    Variant,
};

/// A dead server would otherwise get a line for every move of a match.
const MOST_SHOWN: u64 = 3;

pub(super) const UNPROVEN: &str = "ace cannot prove a win here, and plays by judgement";

/// With standard error closed there is nobody to tell.
pub(super) fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "pathplay: {message}");
}

/// Whether `ace` plays alone in a game that its proof does not cover.
pub(super) fn is_unproven(spec: &PilotSpec, board: &Board) -> bool {
    let is_ace = matches!(spec, PilotSpec::Ace | PilotSpec::AceAt(_));
    is_ace && board.snakes().len() == 1 && !Ace::can_prove(board)
}

pub(super) fn warn_if_unproven(specs: &[PilotSpec], variant: &Variant) {
    let game = Game::of(variant, 0);
    if specs.iter().any(|spec| is_unproven(spec, game.board())) {
        warn(UNPROVEN);
    }
}

/// Counts the default moves that one named pilot gets, over all its copies. It reports the first
/// few as they come, and the total when it is dropped.
pub(super) struct Warnings<'a> {
    spec: &'a PilotSpec,
    count: AtomicU64,
}

impl<'a> Warnings<'a> {
    pub fn new(spec: &'a PilotSpec) -> Self {
        Self { spec, count: AtomicU64::new(0) }
    }

    pub fn count(&self) -> u64 {
        self.count.load(Relaxed)
    }

    pub fn build(&self, options: &PilotOptions) -> Result<Box<dyn Pilot + '_>, PilotError> {
        let pilot = self.spec.build(options)?;
        Ok(if self.spec.is_bot() { Box::new(Watched { pilot, count: &self.count }) } else { pilot })
    }
}

impl Drop for Warnings<'_> {
    fn drop(&mut self) {
        if self.count() > MOST_SHOWN {
            warn(format!("{} got the default move {} times in all", self.spec, self.count()));
        }
    }
}

struct Watched<'a> {
    pilot: Box<dyn Pilot>,
    count: &'a AtomicU64,
}

impl Pilot for Watched<'_> {
    fn steer(&mut self, board: &Board, me: Player) -> Result<Heading, PilotError> {
        let heading = self.pilot.steer(board, me);
        if let Some(warning) = self.pilot.take_warning()
            && self.count.fetch_add(1, Relaxed) < MOST_SHOWN
        {
            warn(warning);
        }
        heading
    }

    fn see_ending(&mut self, board: &Board, me: Player) {
        self.pilot.see_ending(board, me);
    }

    fn finish(&mut self, result: GameResult) {
        self.pilot.finish(result);
    }
}
