//! Writes a looping GIF from whole pictures, storing only what changes between them.

use std::io::{self, Write};
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;

/// The palette's first entry is transparent, and no picture may use it.
const UNCHANGED: u8 = 0;
/// Compression takes nearly all the time, so this many frames are compressed side by side.
const BATCH: usize = 16;

pub(crate) struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    width: usize,
    shown: Vec<u8>,
    waiting: Vec<Frame<'static>>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(output: W, [width, height]: [usize; 2], palette: &[[u8; 3]]) -> io::Result<Self> {
        let mut encoder = Encoder::new(output, width as u16, height as u16, palette.as_flattened())
            .map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, width, shown: vec![UNCHANGED; width * height], waiting: Vec::new() })
    }

    /// Adds a picture of palette indexes, shown for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: &[u8], delay: u16) -> io::Result<()> {
        let [columns, rows] = self.changed_part(pixels);
        let mut buffer = Vec::with_capacity(columns.len() * rows.len());
        for row in rows.clone() {
            let part = row * self.width + columns.start..row * self.width + columns.end;
            let pairs = pixels[part.clone()].iter().zip(&self.shown[part]);
            buffer.extend(pairs.map(|(&new, &old)| if new == old { UNCHANGED } else { new }));
        }
        self.waiting.push(Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..Frame::default()
        });
        self.shown.copy_from_slice(pixels);
        if self.waiting.len() < BATCH { Ok(()) } else { self.write_waiting() }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.write_waiting()?;
        self.encoder.into_inner().map(drop).map_err(io::Error::other)
    }

    /// The columns and the rows that hold every change. A frame needs one pixel at least.
    fn changed_part(&self, pixels: &[u8]) -> [Range<usize>; 2] {
        let rows = pixels.chunks(self.width).zip(self.shown.chunks(self.width)).enumerate();
        let parts = rows.filter(|(_, (new, old))| new != old).filter_map(|(row, (new, old))| {
            let differs = |&column: &usize| new[column] != old[column];
            Some([
                (0..self.width).find(differs)?..(0..self.width).rfind(differs)? + 1,
                row..row + 1,
            ])
        });
        let whole = parts.reduce(|[columns, rows], [more, row]| {
            [columns.start.min(more.start)..columns.end.max(more.end), rows.start..row.end]
        });
        whole.unwrap_or([0..1, 0..1])
    }

    fn write_waiting(&mut self) -> io::Result<()> {
        self.waiting.par_iter_mut().for_each(Frame::make_lzw_pre_encoded);
        for frame in self.waiting.drain(..) {
            self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(io::Error::other)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frames_add_up_to_the_pictures() {
        let mut picture = vec![1; 7 * 5];
        let pictures = Vec::from_iter((0..2 * BATCH + 3).map(|frame| {
            (0..frame % 3).for_each(|dot| picture[(frame * 11 + dot * 13) % 35] ^= 3);
            picture.clone()
        }));
        let mut file = Vec::new();
        let mut writer = GifWriter::new(&mut file, [7, 5], &[[0; 3], [1; 3], [2; 3]]).unwrap();
        pictures.iter().for_each(|picture| writer.add(picture, 1).unwrap());
        writer.finish().unwrap();

        let mut canvas = vec![0; 7 * 5];
        let seen = gif::Decoder::new(&file[..]).unwrap().into_iter().map(|frame| {
            let frame = frame.unwrap();
            for (at, &pixel) in (0..).zip(frame.buffer.iter()).filter(|(_, it)| **it != UNCHANGED) {
                let (x, y) = (frame.left + at % frame.width, frame.top + at / frame.width);
                canvas[usize::from(y * 7 + x)] = pixel;
            }
            canvas.clone()
        });
        assert_eq!(Vec::from_iter(seen), pictures);
    }
}
