//! Draws a replay as a GIF.

use std::io::{self, Write};

use super::Replay;
use super::canvas::{Canvas, PALETTE};
use crate::gif_writer::GifWriter;

/// Delays, in hundredths of a second.
const MOVE_DELAY: u16 = 10;
const ENDING_MOVE_DELAY: u16 = 40;
const TIME_LAPSE_DELAY: u16 = 5;
const END_DELAY: u16 = 300;

impl Replay {
    /// Writes a looping GIF with a frame for each move or, if that is over `max_frames`, a time
    /// lapse. The first and last positions are always shown.
    pub fn write_gif(&mut self, output: impl Write, max_frames: u32) -> io::Result<()> {
        self.animate(output, self.steps(), max_frames, MOVE_DELAY)
    }

    /// As [`Self::write_gif`] for only the last moves, shown slowly enough to study.
    pub fn write_ending_gif(
        &mut self,
        output: impl Write,
        moves: u64,
        max_frames: u32,
    ) -> io::Result<()> {
        self.animate(output, moves.min(self.steps()), max_frames, ENDING_MOVE_DELAY)
    }

    fn animate(
        &mut self,
        output: impl Write,
        moves: u64,
        max_frames: u32,
        delay: u16,
    ) -> io::Result<()> {
        let mut canvas = Canvas::new(self.game().board().arena());
        let mut gif = GifWriter::new(output, [canvas.width, canvas.height], &PALETTE)?;

        let last = moves.min(u64::from(max_frames.max(2)) - 1);
        let delay = if last == moves { delay } else { TIME_LAPSE_DELAY };
        for index in 0..=last {
            self.seek(self.steps() - moves + moves * index / last.max(1));
            canvas.draw(self.game(), index as f64 / last.max(1) as f64);
            gif.add(&canvas.pixels, if index == last { END_DELAY } else { delay })?;
        }
        gif.finish()
    }
}
