//! Pixels, with rectangles and numbers.

use anyhow::Result;
use std::io::Write;

pub type Colour = [u8; 3];

/// The digits and the minus, each as five rows of three dots.
const GLYPHS: [u16; 11] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717, 0o00700];
/// The pixels along one side of a dot.
const DOT: i32 = 2;

pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(width: i32, height: i32, colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour; (width * height) as usize] }
    }

    pub fn fill(&mut self, corner: [i32; 2], size: [i32; 2], colour: Colour) {
        self.paint(corner, size, |_| colour);
    }

    pub fn lighten(&mut self, corner: [i32; 2], size: [i32; 2]) {
        self.paint(corner, size, |colour| colour.map(|channel| channel + (255 - channel) / 4));
    }

    /// `shift` is the share of its width that lies to the left of the corner.
    pub fn number(&mut self, number: i32, [x, y]: [i32; 2], shift: f32, colour: Colour) {
        let text = number.to_string();
        let left = x - ((text.len() as i32 * 4 * DOT) as f32 * shift) as i32;
        for (index, sign) in (0..).zip(text.chars()) {
            let glyph = GLYPHS[sign.to_digit(10).unwrap_or(10) as usize];
            for dot in (0..15).filter(|dot| glyph >> (14 - dot) & 1 == 1) {
                self.fill([left + (index * 4 + dot % 3) * DOT, y + dot / 3 * DOT], [DOT; 2], colour);
            }
        }
    }

    pub fn write_png(&self, out: impl Write, software: &str) -> Result<()> {
        let mut encoder = png::Encoder::new(out, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.add_text_chunk("Software".to_owned(), software.to_owned())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    fn paint(&mut self, [x, y]: [i32; 2], [width, height]: [i32; 2], paint: impl Fn(Colour) -> Colour) {
        for row in y.max(0)..(y + height).min(self.height) {
            for column in x.max(0)..(x + width).min(self.width) {
                let pixel = &mut self.pixels[(row * self.width + column) as usize];
                *pixel = paint(*pixel);
            }
        }
    }
}
