//! Writes a looping GIF from whole pictures, storing only what changes between them.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

/// The palette's first entry is transparent, and no picture may use it.
const UNCHANGED: u8 = 0;

pub(crate) struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    size: [u16; 2],
    shown: Vec<u8>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(output: W, [width, height]: [usize; 2], palette: &[[u8; 3]]) -> io::Result<Self> {
        let size = [width as u16, height as u16];
        let mut encoder = Encoder::new(output, size[0], size[1], palette.as_flattened())
            .map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, size, shown: vec![UNCHANGED; width * height] })
    }

    /// Adds a picture of palette indexes, shown for `delay` hundredths of a second.
    pub fn add(&mut self, pixels: &[u8], delay: u16) -> io::Result<()> {
        let pairs = pixels.iter().zip(&self.shown);
        let frame = Frame {
            width: self.size[0],
            height: self.size[1],
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: pairs.map(|(&new, &old)| if new == old { UNCHANGED } else { new }).collect(),
            ..Frame::default()
        };
        self.shown.copy_from_slice(pixels);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io::Error::other)
    }
}
